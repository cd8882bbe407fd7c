//! Which columns of a class list hold the names.

use super::heading::Heading::{First, Last, Name, Person};
use super::level;
use super::table::{self, Row};
use crate::doc::words::{self, quote, slug};
use crate::solver::{Result, refuse};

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

pub(super) fn of_names(header: Option<&Row>, body: &[Row], wanted: Option<&str>) -> Result<Vec<usize>> {
    let Some(sample) = header.or(body.first()) else { return Ok(Vec::new()) };
    let width = table::width(body);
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
        let mut full = header.columns(Name);
        if full.is_empty() {
            full.extend(
                header.columns(Person).into_iter().filter(|column| width == 1 || holds_names(column)),
            );
        }
        let is_bare = |column: usize| {
            ["name", "nom", "nombre", "nome", "naam"].contains(&slug(header.cell(column)).as_str())
        };
        match (full.as_slice(), header.columns(First).as_slice(), header.columns(Last).as_slice()) {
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
