//! A figure as something that the script can draw and the reader can tap.

use serde_json::{Value, json};

use super::script::Script;
use crate::doc::{Doc, Figure, Layout, Line, Mark, Piece, Row, Shape};

const MOST_CELLS: usize = 300;
const MOST_ROWS: usize = 26;

/// What stays the same through a game, or `None` if the figure is too large to tap.
pub(super) fn frame(figure: &Figure, script: &mut Script) -> Option<Value> {
    match &figure.shape {
        Shape::Rows(piece, rows)
            if rows.len() <= MOST_ROWS && rows.iter().all(|row| row.count <= Row::MOST_DRAWN) =>
        {
            Some(json!({ "shape": if *piece == Piece::Pin { "pins" } else { "stones" } }))
        }
        Shape::Grid(grid) if grid.cells.len() <= MOST_CELLS => Some(match grid.layout {
            Layout::Strip { .. } => {
                json!({ "shape": "track", "cells": grid.cells.iter().map(|cell| &cell.text).collect::<Vec<_>>() })
            }
            Layout::Board { columns } => {
                json!({ "shape": "squares", "columns": columns, "rows": grid.cells.len() / columns })
            }
        }),
        Shape::Graph(lines) if lines.len() <= Line::MOST_DRAWN => {
            Some(json!({ "shape": "graph", "picture": script.doc(&Doc::new().figure(figure.clone())) }))
        }
        _ => None,
    }
}

/// What changes from move to move: the size of each row, the cell that holds the token, or the edges that stand.
pub(super) fn view(figure: &Figure) -> Vec<u64> {
    match &figure.shape {
        Shape::Rows(_, rows) | Shape::Groups(rows) => rows.iter().map(|row| row.count).collect(),
        Shape::Grid(grid) => (0..)
            .zip(&grid.cells)
            .filter(|(_, cell)| cell.mark == Mark::Token)
            .map(|(index, _)| index)
            .collect(),
        Shape::Graph(lines) => {
            (0..).zip(lines).filter(|(_, line)| line.standing).map(|(index, _)| index).collect()
        }
    }
}
