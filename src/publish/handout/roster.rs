//! Class lists as people really save them.

use super::MOST_SHEETS;
use crate::doc::without_controls;
use crate::doc::words::{self, quote, slug};
use crate::exercise::Level;
use crate::lesson::encoding;
use crate::solver::{Result, refuse};

pub(crate) const LARGEST_FILE: usize = 5 << 20;
const LONGEST_NAME: usize = 200;
/// A header may have this many lines of title above it.
const LONGEST_TITLE: usize = 20;
/// No text holds this byte, so with it as the separator each line is one cell.
const NO_SEPARATOR: u8 = 0;

/// Headings as slugs without hyphens.
const FULL: &[&str] = &[
    "name",
    "names",
    "fullname",
    "pupilname",
    "studentname",
    "learnername",
    "childname",
    "childsname",
    "pupilsname",
    "studentsname",
    "nameofpupil",
    "nameofstudent",
    "displayname",
    "nom",
    "nombre",
    "nome",
    "naam",
    "pupil",
    "pupils",
    "student",
    "students",
    "learner",
    "learners",
    "child",
    "children",
    "élève",
    "schüler",
    "alumno",
];
const FIRST: &[&str] = &[
    "first",
    "firstname",
    "firstnames",
    "forename",
    "forenames",
    "givenname",
    "givennames",
    "given",
    "fname",
    "prénom",
    "prenom",
    "vorname",
    "voornaam",
];
const LAST: &[&str] = &[
    "last",
    "lastname",
    "surname",
    "familyname",
    "family",
    "secondname",
    "lname",
    "nachname",
    "apellido",
    "apellidos",
    "cognome",
    "achternaam",
    "nomdefamille",
];
const OTHER: &[&str] = &[
    "level", "id", "no", "number", "age", "year", "class", "form", "grade", "group", "email", "notes",
    "gender", "dob", "house", "set",
];
const TITLE_WORDS: &[&str] = &["class", "list", "roster", "register", "year", "grade", "form", "total"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pupil {
    pub name: Option<String>,
    pub level: Level,
}

#[derive(Debug, Default)]
pub(crate) struct Roster {
    pub pupils: Vec<(String, Option<Level>)>,
    /// What was passed over, so that nothing is dropped in silence.
    pub remarks: Vec<String>,
}

struct Row {
    line: u64,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// The columns whose heading is one of `names`, best first.
    fn columns(&self, names: &[&str]) -> Vec<usize> {
        let headings: Vec<String> = self.cells.iter().map(|cell| slug(cell).replace('-', "")).collect();
        let is_part = names == FIRST || names == LAST;
        let bare = |heading: &'_ str| {
            ["student", "pupil", "legal"]
                .iter()
                .find_map(|word| heading.strip_prefix(word))
                .filter(|_| is_part)
                .unwrap_or(heading)
                .to_owned()
        };
        let headings: Vec<String> = headings.iter().map(|heading| bare(heading)).collect();
        let named =
            |name: &&str| (0..headings.len()).filter(|&column| headings[column] == *name).collect::<Vec<_>>();
        names.iter().map(named).find(|columns| !columns.is_empty()).unwrap_or_default()
    }

    fn names_names(&self) -> bool {
        [FULL, FIRST, LAST].iter().any(|names| !self.columns(names).is_empty())
    }

    fn has_heading(&self, heading: &str) -> Option<usize> {
        self.cells.iter().position(|cell| !cell.is_empty() && slug(cell) == slug(heading))
    }
}

fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let tidy = |cell: &str| {
        let cell =
            words::join(without_controls(cell).replace(['\u{200b}', '\u{feff}'], "").split_whitespace(), " ");
        // A space after the separator hides the quotes from the CSV reader.
        cell.strip_prefix('"')
            .and_then(|cell| cell.strip_suffix('"'))
            .filter(|inner| !inner.contains('"'))
            .map_or_else(|| cell.clone(), str::to_owned)
    };
    let row = |record: csv::StringRecord| Row {
        line: record.position().map_or(0, csv::Position::line),
        cells: record.iter().take(500).map(tidy).collect(),
    };
    reader
        .records()
        .flatten()
        .map(row)
        .filter(|row| row.filled() > 0)
        .take(MOST_SHEETS + 2 * LONGEST_TITLE)
        .collect()
}

/// The rows under the separator that divides most of them. A header of one cell means that nothing does.
fn table(text: &str) -> Vec<Row> {
    let lines = split(text, NO_SEPARATOR);
    let header_width = |rows: &[Row]| find_header(rows, None).map(|header| rows[header].cells.len());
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
    if has_header || (2 * divided > best.len() && header_width(&lines).is_none()) { best } else { lines }
}

/// Of the rows that could be the header, the first of the widest: a title may be just "Pupils".
fn find_header(rows: &[Row], wanted: Option<&str>) -> Option<usize> {
    let is_header = |row: &Row| {
        row.names_names()
            || wanted.is_some_and(|wanted| {
                wanted.split(',').any(|heading| {
                    heading.trim().parse::<usize>().is_err() && row.has_heading(heading).is_some()
                })
            })
    };
    let headings =
        |row: &Row| [FULL, FIRST, LAST, OTHER].iter().filter(|names| !row.columns(names).is_empty()).count();
    let is_plausible = |index: usize| {
        index == 0
            || rows[index].filled() == 1
            || headings(&rows[index]) > 1
            || rows[index - 1].filled() < rows[index].filled()
            || !rows[index].columns(&FULL[..12]).is_empty()
    };
    let candidates =
        (0..rows.len().min(LONGEST_TITLE)).filter(|&index| is_header(&rows[index]) && is_plausible(index));
    candidates.rev().max_by_key(|&index| rows[index].filled())
}

fn level(cell: &str) -> Option<Level> {
    Level::NAMED.iter().find(|(name, _)| cell.eq_ignore_ascii_case(name)).map(|(_, level)| *level)
}

fn looks_like_title(cell: &str) -> bool {
    let words = slug(cell);
    cell.ends_with(':')
        || cell.starts_with('#')
        || (words.contains('-') && words.split('-').any(|word| TITLE_WORDS.contains(&word)))
}

fn unclear<T>(why: &str, sample: &Row) -> Result<T> {
    let columns = sample
        .cells
        .iter()
        .zip(1..)
        .filter(|(cell, _)| !cell.is_empty())
        .take(12)
        .map(|(cell, number)| format!("{number} ({})", quote(cell)));
    refuse!(
        "{why} The columns are {}. Choose with --name-column, by number or heading. To join two, list them: --name-column 1,2",
        words::list(columns, "and")
    )
}

fn name_columns(header: Option<&Row>, body: &[Row], wanted: Option<&str>) -> Result<Vec<usize>> {
    let Some(sample) = header.or(body.first()) else { return Ok(Vec::new()) };
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if let Some(wanted) = wanted {
        let by_number =
            |part: &str| part.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&column| column < width);
        let column =
            |part: &str| header.and_then(|header| header.has_heading(part)).or_else(|| by_number(part));
        let columns = header
            .and_then(|header| header.has_heading(wanted))
            .map(|column| vec![column])
            .or_else(|| wanted.split(',').map(column).collect());
        return columns
            .map_or_else(|| unclear(&format!("There is no column {}.", quote(wanted)), sample), Ok);
    }
    let holds_names = |column: &usize| {
        let is_name = |cell: &str| {
            cell.contains(char::is_alphabetic)
                && !cell.contains(|c: char| c.is_ascii_digit() || c == '@')
                && level(cell).is_none()
                && cell.len() > 1
        };
        2 * body.iter().filter(|row| is_name(row.cell(*column))).count() > body.len()
    };
    if let Some(header) = header.filter(|header| header.names_names()) {
        let mut full = header.columns(FULL);
        // "Student" may head a column of numbers.
        full.retain(|column| width == 1 || holds_names(column) || !header.columns(&FULL[..13]).is_empty());
        let is_bare = |column: usize| {
            ["name", "nom", "nombre", "nome", "naam"].contains(&slug(header.cell(column)).as_str())
        };
        match (full.as_slice(), header.columns(FIRST).as_slice(), header.columns(LAST).as_slice()) {
            (_, &[first], &[last]) => return Ok(vec![first, last]),
            (&[name], &[], &[last]) if is_bare(name) => return Ok(vec![name, last]),
            (&[name], &[first], &[])
                if is_bare(name) && body.iter().all(|row| !row.cell(name).contains(row.cell(first))) =>
            {
                return Ok(vec![first, name]);
            }
            (&[only], ..) | (&[], &[only], &[]) | (&[], &[], &[only]) => return Ok(vec![only]),
            ([], [], []) => {}
            _ => return unclear("More than one column is headed as the names.", sample),
        }
    }
    let used: Vec<usize> =
        (0..width).filter(|&column| body.iter().any(|row| !row.cell(column).is_empty())).collect();
    match if used.len() == 1 { used } else { used.into_iter().filter(holds_names).collect() } {
        columns if columns.len() == 1 => Ok(columns),
        _ => unclear("It is not clear which column holds the names.", sample),
    }
}

/// `wanted` is the teacher's own choice of columns.
pub(crate) fn read(bytes: &[u8], wanted: Option<&str>) -> Result<Roster> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        refuse!(
            "This is a spreadsheet's own file. Open it, choose File, Save As (or Download), pick CSV, and give that file instead."
        );
    }
    if bytes.len() > LARGEST_FILE {
        refuse!("This file is past the limit of 5 MB for a class list.");
    }
    let text = encoding::decode(bytes)?;
    if let Some((_, line)) =
        text.lines().zip(1..).find(|(line, _)| line.matches('"').count() % 2 == 1).filter(|_| {
            text.matches('"').count() % 2 == 1
                && text.split([',', ';', '\t', '\n']).any(|cell| cell.starts_with('"'))
        })
    {
        refuse!(
            "Line {line} has a quotation mark with no partner, which would run several names together. Remove it."
        );
    }
    let mut rows = table(&text);
    rows.retain(|row| !row.cell(0).to_lowercase().starts_with("sep="));
    let mut roster = Roster::default();
    let has_digit = |cell: &str| cell.contains(|c: char| c.is_ascii_digit());
    // With no heading that we know, a first row of words over a column of numbers is still a header.
    let heads_numbers = |row: &Row| {
        rows.len() > 2
            && (0..row.cells.len()).any(|column| {
                !row.cell(column).is_empty()
                    && !has_digit(row.cell(column))
                    && rows[1..].iter().all(|row| has_digit(row.cell(column)))
            })
    };
    let header = find_header(&rows, wanted).or_else(|| {
        rows.first()
            .filter(|row| row.filled() > 1 && (heads_numbers(row) || !row.columns(OTHER).is_empty()))
            .map(|_| 0)
    });
    let titles = rows.iter().take_while(|row| row.filled() == 1 && looks_like_title(row.cell(0))).count();
    if header.is_none() {
        roster.remarks.extend(
            rows[..titles]
                .iter()
                .map(|row| format!("Line {}, {}, was taken for a title.", row.line, quote(row.cell(0)))),
        );
    }
    let (body, header) =
        (&rows[header.map_or(titles, |header| header + 1)..], header.map(|header| &rows[header]));
    let columns = if body.is_empty() { Vec::new() } else { name_columns(header, body, wanted)? };
    let is_levels = |column: &usize| {
        body.iter().any(|row| level(row.cell(*column)).is_some()) && !columns.contains(column)
    };
    let headed = header.and_then(|header| header.has_heading("level"));
    let unheaded =
        || (0..body.first().map_or(0, |row| row.cells.len())).filter(|_| header.is_none()).find(is_levels);
    let levels = headed.filter(is_levels).or_else(unheaded);
    if levels.is_none() && headed.is_some_and(|column| body.iter().any(|row| !row.cell(column).is_empty())) {
        roster.remarks.push("The level column was not used: it has no easy, core or hard in it.".to_owned());
    }
    for row in body.iter().filter(|row| header.is_none_or(|header| header.cells != row.cells)) {
        let name =
            words::join(columns.iter().map(|&column| row.cell(column)).filter(|part| !part.is_empty()), " ");
        let given = levels.map_or("", |column| row.cell(column));
        if header.is_some_and(|header| row.cells.iter().skip(header.cells.len()).any(|cell| !cell.is_empty()))
        {
            refuse!(
                "Line {} has more columns than the header. If a name has a comma in it, put the name in quotes.",
                row.line
            );
        } else if name.is_empty()
            || ["total", "totals"]
                .contains(&slug(&name).trim_end_matches(|c: char| c == '-' || c.is_ascii_digit()))
        {
            roster.remarks.push(format!("Line {} has no name, so it has no sheet.", row.line));
        } else if name.chars().count() > LONGEST_NAME {
            refuse!("The name on line {} is past the limit of {LONGEST_NAME} characters.", row.line);
        } else if !given.is_empty() && level(given).is_none() {
            refuse!(
                "Line {} has the level {}. Use easy, core or hard, or leave it blank.",
                row.line,
                quote(given)
            );
        } else {
            roster.pupils.push((name, level(given)));
        }
    }
    match roster.pupils.len() {
        0 => refuse!("There are no names in this file. Put one on each line."),
        1..=MOST_SHEETS => Ok(roster),
        _ => refuse!("This list is past the limit of 2,000 sheets. Split it in two."),
    }
}
