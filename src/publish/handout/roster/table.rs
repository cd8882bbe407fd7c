//! A class list as rows of cells: its separator, and its header.

use super::MOST_SHEETS;
use super::heading::Heading::{self, First, Last, Name, Other, Person};
use crate::doc::one_line;
use crate::doc::words::slug;

/// A header may have this many lines of title above it.
const LONGEST_TITLE: usize = 20;
/// No text holds this byte, so with it as the separator each line is one cell.
const NO_SEPARATOR: u8 = 0;

pub(super) struct Row {
    pub line: u64,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// The columns with the likeliest spelling of this heading.
    pub fn columns(&self, heading: Heading) -> Vec<usize> {
        let spelt: Vec<String> = self.cells.iter().map(|cell| heading.spelling_of(cell)).collect();
        let named = |name: &str| (0..spelt.len()).filter(|&column| spelt[column] == name).collect::<Vec<_>>();
        heading.spellings().map(named).find(|columns| !columns.is_empty()).unwrap_or_default()
    }

    /// How many of these headings it has.
    pub fn has(&self, headings: &[Heading]) -> usize {
        headings.iter().filter(|&&heading| !self.columns(heading).is_empty()).count()
    }

    pub fn names_names(&self) -> bool {
        self.has(&[Name, Person, First, Last]) > 0
    }

    pub fn has_heading(&self, heading: &str) -> Option<usize> {
        self.cells.iter().position(|cell| !cell.is_empty() && slug(cell) == slug(heading))
    }
}

pub(super) fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let tidy = |cell: &str| {
        let cell = one_line(&cell.replace(['\u{200b}', '\u{feff}'], ""));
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
pub(super) fn rows(text: &str) -> Vec<Row> {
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
    let is_plausible = |index: usize| {
        index == 0
            || rows[index].filled() == 1
            || rows[index].has(&[Person, First, Last, Other]) > 1
            || rows[index - 1].filled() < rows[index].filled()
            || rows[index].has(&[Name]) > 0
    };
    let candidates =
        (0..rows.len().min(LONGEST_TITLE)).filter(|&index| is_header(&rows[index]) && is_plausible(index));
    candidates.rev().max_by_key(|&index| rows[index].filled())
}

/// The header's place among the rows. `wanted` is the teacher's own choice of columns.
pub(super) fn header(rows: &[Row], wanted: Option<&str>) -> Option<usize> {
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
    let is_header = |row: &&Row| row.filled() > 1 && (heads_numbers(row) || row.has(&[Other]) > 0);
    find_header(rows, wanted).or_else(|| rows.first().filter(is_header).map(|_| 0))
}
