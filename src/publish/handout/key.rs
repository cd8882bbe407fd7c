//! The key to a pack: the marking grid, and the same answers as JSON.

use serde::Serialize;
use serde_json::json;

use super::item::{self, Items};
use super::roster::Pupil;
use super::{Order, Sheet, framed};
use crate::error::Result;
use crate::exercise::Level;
use crate::lesson::Lesson;
use crate::publish::{File, Templates};

pub(super) fn page(
    order: &Order,
    lessons: &[&Lesson],
    sheets: &[Sheet],
    items: &Items,
    templates: &Templates,
    frame: &str,
) -> Result<File> {
    let grid = |(index, lesson): (usize, &&Lesson)| {
        let row = |((pupil, sheet), number): ((&Pupil, &Sheet), usize)| {
            let marks: Vec<_> = sheet[index].iter().map(|&item| json!({ "about": items[item].about, "marking": items[item].marking, "solution": item + 1 })).collect();
            json!({ "number": number, "name": pupil.name, "level": pupil.level, "marks": marks })
        };
        let rows: Vec<_> = order.pupils.iter().zip(sheets).zip(1..).map(row).collect();
        templates.render(
            "marking.html",
            &json!({ "title": lesson.title, "sheets": rows }),
        )
    };
    framed("key.html", frame, lessons.iter().enumerate().map(grid))
}

pub(super) fn json(order: &Order, sheets: &[Sheet], items: &Items) -> String {
    #[derive(Serialize)]
    struct Entry<'a> {
        number: usize,
        name: Option<&'a str>,
        level: Level,
        questions: Vec<&'a item::Key>,
    }
    #[derive(Serialize)]
    struct Key<'a> {
        seed: u64,
        sheets: Vec<Entry<'a>>,
    }
    let entries = order
        .pupils
        .iter()
        .zip(sheets)
        .zip(1..)
        .map(|((pupil, sheet), number)| {
            let questions = sheet
                .iter()
                .flatten()
                .map(|&index| &items[index].key)
                .collect();
            Entry {
                number,
                name: pupil.name.as_deref(),
                level: pupil.level,
                questions,
            }
        });
    serde_json::to_string(&Key {
        seed: order.seed,
        sheets: entries.collect(),
    })
    .unwrap_or_default()
        + "\n"
}
