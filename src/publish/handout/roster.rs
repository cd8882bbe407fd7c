//! Class lists as people really save them.

mod columns;
mod heading;
mod table;

use super::MOST_SHEETS;
use crate::doc::words::{self, quote, slug};
use crate::exercise::Level;
use crate::lesson::encoding;
use crate::solver::{Result, refuse};

pub(crate) const LARGEST_FILE: usize = 5 << 20;
const LONGEST_NAME: usize = 200;
const TITLE_WORDS: &[&str] = &[
    "class", "list", "roster", "register", "year", "grade", "form", "total", "club", "maths", "group",
    "period", "section",
];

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

fn level(cell: &str) -> Option<Level> {
    Level::NAMED.iter().find(|(name, _)| cell.eq_ignore_ascii_case(name)).map(|(_, level)| *level)
}

fn looks_like_title(cell: &str) -> bool {
    let words = slug(cell);
    cell.ends_with(':')
        || cell.starts_with('#')
        || (words.contains('-') && words.split('-').any(|word| TITLE_WORDS.contains(&word)))
}

fn text_of(bytes: &[u8]) -> Result<String> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        refuse!(
            "This is a spreadsheet's own file. Open it, choose File, Save As (or Download), pick CSV, and give that file instead."
        );
    }
    if bytes.starts_with(b"{\\rtf") || bytes.starts_with(b"%PDF-") {
        refuse!(
            "This is a formatted document. Save the names as plain text or CSV, and give that file instead."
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
    Ok(text)
}

/// `wanted` is the teacher's own choice of columns.
pub(crate) fn read(bytes: &[u8], wanted: Option<&str>) -> Result<Roster> {
    let mut rows = table::rows(&text_of(bytes)?);
    rows.retain(|row| !row.cell(0).to_lowercase().starts_with("sep="));
    let mut roster = Roster::default();
    let header = table::header(&rows, wanted);
    let titles = rows.iter().take_while(|row| row.filled() == 1 && looks_like_title(row.cell(0))).count();
    let doubtful = match header {
        None => &rows[..titles],
        Some(header) if rows[header].filled() == 1 => &rows[titles.min(header)..header],
        Some(_) => &[],
    };
    roster.remarks.extend(
        doubtful
            .iter()
            .map(|row| format!("Line {}, {}, was taken for a title.", row.line, quote(row.cell(0)))),
    );
    let (body, header) =
        (&rows[header.map_or(titles, |header| header + 1)..], header.map(|header| &rows[header]));
    let columns = if body.is_empty() { Vec::new() } else { columns::of_names(header, body, wanted)? };
    let is_levels = |column: &usize| {
        body.iter().any(|row| level(row.cell(*column)).is_some()) && !columns.contains(column)
    };
    let headed = header.and_then(|header| header.has_heading("level"));
    // Under another heading, a column counts only if it holds nothing but levels.
    let is_pure = |column: &usize| {
        header.is_none()
            || body.iter().all(|row| row.cell(*column).is_empty() || level(row.cell(*column)).is_some())
    };
    let unheaded = || (0..table::width(body)).filter(is_pure).find(is_levels);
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
