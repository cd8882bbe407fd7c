//! A class list as rows of cells: its separator, its titles and its header.

use super::MOST_PUPILS;
use super::heading::{Heading, Kind};
use super::stray::looks_like_title;
use crate::doc::one_line;
use crate::doc::words::{join, list, quote, slug};
use crate::error::{Result, refuse};

/// A header may have this many lines of title above it.
const LONGEST_TITLE: usize = 20;
/// Past this the list is too long, however many of its rows are not pupils.
pub(super) const MOST_ROWS: usize = 3 * MOST_PUPILS;
pub(super) const MOST_COLUMNS: usize = 500;
/// No text holds this byte, so with it as the separator each line is one cell.
const NO_SEPARATOR: u8 = 0;

pub(super) struct Row {
    pub line: u64,
    pub cells: Vec<String>,
}

pub(super) struct Table {
    pub header: Option<Row>,
    /// What each column's heading means, where that is known.
    pub headings: Vec<Option<Heading>>,
    pub body: Vec<Row>,
    /// What the teacher chooses columns with.
    pub control: &'static str,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    pub fn joined(&self, columns: &[usize]) -> String {
        join(
            columns
                .iter()
                .map(|&column| self.cell(column))
                .filter(|part| !part.is_empty()),
            " ",
        )
    }

    pub fn text(&self) -> String {
        join(self.cells.iter().filter(|cell| !cell.is_empty()), ", ")
    }

    pub fn has_heading(&self, heading: &str) -> Option<usize> {
        self.cells
            .iter()
            .position(|cell| !cell.is_empty() && slug(cell) == slug(heading))
    }

    fn kinds(&self) -> Vec<Kind> {
        self.cells
            .iter()
            .filter_map(|cell| Some(Heading::read(cell)?.kind))
            .collect()
    }
}

impl Table {
    /// The rows that come before the list, and the list. `wanted` is the teacher's own choice of columns.
    pub fn new(
        mut rows: Vec<Row>,
        wanted: Option<&str>,
        control: &'static str,
    ) -> Result<(Vec<Row>, Self)> {
        if rows.len() > MOST_ROWS {
            refuse!("This list is past the limit of 2,000 sheets. Split it in two.");
        }
        let titles = rows
            .iter()
            .take_while(|row| row.filled() == 1 && looks_like_title(&row.text()))
            .count();
        let header = find_header(&rows, wanted)
            .or_else(|| heads_other_things(&rows[titles..]).then_some(titles));
        let body = rows.split_off(header.map_or(titles, |header| header + 1));
        let header = header.and_then(|_| rows.pop());
        let headings = header
            .iter()
            .flat_map(|header| &header.cells)
            .map(|cell| Heading::read(cell))
            .collect();
        Ok((
            rows,
            Self {
                header,
                headings,
                body,
                control,
            },
        ))
    }

    pub fn heading(&self, column: usize) -> Option<Heading> {
        self.headings.get(column).copied().flatten()
    }

    pub fn width(&self) -> usize {
        self.body
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0)
    }

    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.body
            .iter()
            .map(move |row| row.cell(column))
            .filter(|cell| !cell.is_empty())
    }

    pub fn used_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(|&column| self.cells(column).next().is_some())
    }

    /// A column's number, with its heading or else its first cell.
    pub fn label(&self, column: usize) -> String {
        let heading = self
            .header
            .as_ref()
            .map(|header| header.cell(column))
            .filter(|cell| !cell.is_empty());
        format!(
            "{} ({})",
            column + 1,
            quote(
                heading
                    .or_else(|| self.cells(column).next())
                    .unwrap_or_default()
            )
        )
    }

    /// Which columns were used, and which were not.
    pub fn source(&self, names: &[usize], levels: Option<usize>) -> String {
        let labels = |columns: &[usize]| {
            let more = (columns.len() > 8).then(|| "others".to_owned());
            let labels = columns
                .iter()
                .take(8)
                .map(|&column| self.label(column))
                .chain(more);
            format!(
                "column{} {}",
                if columns.len() > 1 { "s" } else { "" },
                list(labels, "and")
            )
        };
        let unused: Vec<usize> = self
            .used_columns()
            .filter(|column| !names.contains(column) && Some(*column) != levels)
            .collect();
        let mut source = match &self.header {
            None if self.width() == 1 => {
                "Each line was read as a name, in one column with no heading.".to_owned()
            }
            _ => format!("The names are from {}.", labels(names)),
        };
        source.extend(levels.map(|levels| format!(" The levels are from {}.", labels(&[levels]))));
        source.extend((!unused.is_empty()).then(|| format!(" Not used: {}.", labels(&unused))));
        source
    }
}

pub(super) fn tidy(cell: &str) -> String {
    let cell = one_line(&cell.replace(['\u{200b}', '\u{feff}'], ""));
    // A space after the separator hides the quotes from the CSV reader.
    let unquoted = cell
        .strip_prefix('"')
        .and_then(|cell| cell.strip_suffix('"'))
        .filter(|inner| !inner.contains('"'));
    unquoted.map_or_else(|| cell.clone(), str::to_owned)
}

fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // The reader counts the blank lines before a row as part of it.
        let blanks = |start: &csv::Position| {
            text.bytes()
                .skip(start.byte() as usize)
                .take_while(|&byte| byte == b'\n')
                .count()
        };
        let line = record
            .position()
            .map_or(0, |start| start.line() + blanks(start) as u64);
        Row {
            line,
            cells: record.iter().take(MOST_COLUMNS).map(tidy).collect(),
        }
    };
    // Excel's "sep=;" is an instruction, and no row.
    let is_row = |row: &Row| {
        row.filled() > 0 && !(row.line == 1 && row.cell(0).to_lowercase().starts_with("sep="))
    };
    reader
        .records()
        .flatten()
        .map(row)
        .filter(is_row)
        .take(MOST_ROWS + 1)
        .collect()
}

/// The rows under the separator that divides most of them. A header of one cell means that nothing does.
pub(super) fn rows(text: &str) -> Result<Vec<Row>> {
    let is_unbalanced = |text: &str| text.matches('"').count() % 2 == 1;
    if is_unbalanced(text)
        && text
            .split([',', ';', '\t', '\n'])
            .any(|cell| cell.starts_with('"'))
    {
        let line = text.lines().position(is_unbalanced).unwrap_or(0) + 1;
        refuse!(
            "Line {line} has a quotation mark with no partner, which would run several names together. Remove it."
        );
    }
    let lines = split(text, NO_SEPARATOR);
    let header_width =
        |rows: &[Row]| find_header(rows, None).map(|header| rows[header].cells.len());
    let score = |rows: &Vec<Row>| {
        (
            header_width(rows).is_some_and(|width| width > 1),
            rows.iter().filter(|row| row.cells.len() > 1).count(),
        )
    };
    let best = [b'|', b',', b';', b'\t']
        .map(|separator| split(text, separator))
        .into_iter()
        .max_by_key(score)
        .unwrap_or_default();
    let (has_header, divided) = score(&best);
    Ok(
        if has_header || (2 * divided > best.len() && header_width(&lines).is_none()) {
            best
        } else {
            lines
        },
    )
}

/// Of the rows that could be the header, the first with the most headings: a title may be just "Pupils".
fn find_header(rows: &[Row], wanted: Option<&str>) -> Option<usize> {
    let is_wanted = |row: &Row| {
        wanted
            .into_iter()
            .flat_map(|wanted| wanted.split(','))
            .any(|heading| {
                heading.trim().parse::<usize>().is_err() && row.has_heading(heading).is_some()
            })
    };
    let score = |index: usize| {
        let (row, kinds) = (&rows[index], rows[index].kinds());
        // "Child" and "Given" are surnames too, so on its own such a word heads a list only below titles.
        let is_below_titles = rows[..index]
            .iter()
            .all(|above| above.filled() < row.filled() || looks_like_title(&above.text()));
        let names = kinds.iter().filter(|kind| kind.is_name()).count();
        let is_header = is_wanted(row)
            || kinds.contains(&Kind::Whole)
            || (names > 0 && (is_below_titles || kinds.len() > 1));
        is_header.then_some(((kinds.len(), row.filled()), index))
    };
    (0..rows.len().min(LONGEST_TITLE))
        .rev()
        .filter_map(score)
        .max_by_key(|(score, _)| *score)
        .map(|(_, index)| index)
}

/// With no heading for names that we know, a first row is still a header if it heads other things, such as numbers.
fn heads_other_things(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else {
        return false;
    };
    let has_digit = |cell: &str| cell.contains(|c: char| c.is_ascii_digit());
    let heads_numbers = |column: usize| {
        !first.cell(column).is_empty()
            && !has_digit(first.cell(column))
            && rest.iter().all(|row| has_digit(row.cell(column)))
    };
    let is_plain_heading = |cell: &String| {
        !cell.contains(' ')
            && !has_digit(cell)
            && !cell.contains('@')
            && Heading::read(cell).is_some()
    };
    first.filled() > 1
        && ((rest.len() > 1 && (0..first.cells.len()).any(heads_numbers))
            || first.cells.iter().any(is_plain_heading))
}
