//! The column of a class list that sets each pupil's level.

use super::heading::Kind;
use super::table::Table;
use crate::doc::words::{quote, slug};
use crate::error::{Result, refuse};
use crate::exercise::Level;

const OTHER_WORDS: &str = "low lower mid middle medium high higher top bottom support extension extend challenge foundation \
    intermediate advanced beginner basic standard normal difficult tough la ma ha lap map hap";

pub(super) fn named(cell: &str) -> Option<Level> {
    Level::NAMED
        .iter()
        .find(|(name, _)| cell.eq_ignore_ascii_case(name))
        .map(|(_, level)| *level)
}

pub(super) fn is_like_a_level(cell: &str) -> bool {
    named(cell).is_some()
        || OTHER_WORDS
            .split_whitespace()
            .any(|word| cell.eq_ignore_ascii_case(word))
}

/// Any other column that looks meant for levels is remarked on.
pub(super) fn column(
    table: &Table,
    names: &[usize],
    remarks: &mut Vec<String>,
) -> Result<Option<usize>> {
    let others = || {
        table
            .used_columns()
            .filter(|column| !names.contains(column))
    };
    let has_levels = |column: &usize| table.cells(*column).any(|cell| named(cell).is_some());
    let is_headed_level = |column: &usize| {
        table
            .header
            .as_ref()
            .is_none_or(|header| slug(header.cell(*column)) == "level")
    };
    // Under another heading, a column counts only if it holds nothing but levels.
    let is_pure = |column: &usize| table.cells(*column).all(|cell| named(cell).is_some());
    let Some(column) = others()
        .filter(has_levels)
        .find(is_headed_level)
        .or_else(|| others().find(is_pure))
    else {
        let is_meant = |&column: &usize| {
            table
                .heading(column)
                .is_some_and(|heading| heading.kind == Kind::Level)
                || 2 * table
                    .cells(column)
                    .filter(|cell| is_like_a_level(cell))
                    .count()
                    > table.cells(column).count()
        };
        remarks.extend(others().filter(is_meant).map(|column| {
            let word = table.cells(column).find(|cell| named(cell).is_none()).unwrap_or_default();
            format!(
                "Column {} was not used for levels, since it has {}. A level is easy, core or hard.",
                table.label(column),
                quote(word)
            )
        }));
        return Ok(None);
    };
    match table
        .body
        .iter()
        .find(|row| !row.cell(column).is_empty() && named(row.cell(column)).is_none())
    {
        Some(row) => refuse!(
            "Line {} has the level {}. Use easy, core or hard, or leave it blank.",
            row.line,
            quote(row.cell(column))
        ),
        None => Ok(Some(column)),
    }
}
