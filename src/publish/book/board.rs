//! A figure as something that the script can draw and the reader can tap.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::script::Script;
use crate::doc::{Doc, Figure, Layout, Line, Piece, Row, Shape};
use crate::games::{Gesture, Spot};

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

/// The ways to make one move. Each is written as its spots with spaces between, and a spot in a row as `row.place`.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Gestures(pub Vec<Gesture>);

impl Serialize for Gestures {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0.iter().map(|spots| {
            let (mut names, mut digits) = (String::with_capacity(6 * spots.len()), itoa::Buffer::new());
            for spot in spots {
                match *spot {
                    Spot::InRow { row, place } => {
                        names.extend([digits.format(row), "."]);
                        names.extend([digits.format(place), " "]);
                    }
                    Spot::Index(index) => names.extend([digits.format(index), " "]),
                }
            }
            names.pop();
            names
        }))
    }
}
