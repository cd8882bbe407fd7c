//! What a page's script looks things up in. `templates/book.d.ts` describes the same data.

use std::hash::Hash;

use foldhash::HashMap;
use serde::Serialize;

use crate::doc::Doc;
use crate::exercise::{Grade, Verdict};
use crate::render::html;

/// A script and not JSON, since a page opened from a disk may not fetch.
const OPENING: &str = "window.nimtutorPage = {\"widgets\":[\n";

/// A `Doc`, as indices of a page's blocks of HTML.
pub(super) type Blocks = Vec<usize>;

pub(super) type Graded = (Grade, Blocks);

/// Things stored once each, and named by their index.
pub(super) struct Shelf<T>(HashMap<T, usize>);

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(HashMap::default())
    }
}

impl<T: Eq + Hash> Shelf<T> {
    pub fn index(&mut self, item: T) -> usize {
        let next = self.0.len();
        *self.0.entry(item).or_insert(next)
    }

    pub fn in_order(self) -> Vec<T> {
        let mut items: Vec<(T, usize)> = self.0.into_iter().collect();
        items.sort_unstable_by_key(|item| item.1);
        items.into_iter().map(|item| item.0).collect()
    }
}

#[derive(Default)]
pub(super) struct Script {
    blocks: Shelf<String>,
    widgets: usize,
    text: Vec<u8>,
}

impl Script {
    pub fn doc(&mut self, doc: &Doc) -> Blocks {
        let shelved = |mut html: String| {
            html.truncate(html.trim_end().len());
            self.blocks.index(html)
        };
        doc.blocks.iter().map(html::block).map(shelved).collect()
    }

    pub fn verdict(&mut self, verdict: &Verdict) -> Graded {
        (verdict.grade, self.doc(&verdict.reply))
    }

    pub fn add(&mut self, widget: &impl Serialize) -> usize {
        self.text.extend(if self.widgets == 0 { OPENING } else { ",\n" }.bytes());
        self.push(widget);
        self.widgets += 1;
        self.widgets - 1
    }

    pub fn finish(mut self) -> Option<Vec<u8>> {
        (self.widgets > 0).then(|| {
            let blocks = std::mem::take(&mut self.blocks).in_order();
            self.text.extend(b"],\n\"blocks\":");
            self.push(&blocks);
            self.text.extend(b"};\n");
            self.text
        })
    }

    fn push(&mut self, value: &impl Serialize) {
        // Neither a write to memory nor a map with text for keys can fail.
        let _ = serde_json::to_writer(&mut self.text, value);
    }
}
