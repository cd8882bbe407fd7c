//! What a page's script looks things up in. `templates/book.d.ts` describes the same data.

use std::hash::Hash;

use foldhash::HashMap;
use serde::Serialize;
use serde_json::Value;

use crate::doc::Doc;
use crate::exercise::Verdict;
use crate::render::html;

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
    /// Each as JSON.
    widgets: Vec<String>,
}

impl Script {
    pub fn doc(&mut self, doc: &Doc) -> Vec<usize> {
        doc.blocks.iter().map(|block| self.blocks.index(html::block(block).trim_end().to_owned())).collect()
    }

    pub fn verdict(&mut self, verdict: &Verdict) -> Value {
        serde_json::json!([verdict.grade, self.doc(&verdict.reply)])
    }

    pub fn add(&mut self, widget: &impl Serialize) -> usize {
        self.widgets.push(serde_json::to_string(widget).unwrap_or_default());
        self.widgets.len() - 1
    }

    /// A script and not JSON, since a page opened from a disk may not fetch.
    pub fn finish(self) -> Option<String> {
        let blocks = serde_json::to_string(&self.blocks.in_order()).ok()?;
        (!self.widgets.is_empty()).then(|| {
            format!(
                "window.nimtutorPage = {{\"blocks\":{blocks},\n\"widgets\":[\n{}]}};\n",
                self.widgets.join(",\n")
            )
        })
    }
}
