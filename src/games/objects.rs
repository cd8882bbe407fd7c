//! What a lesson calls the stones. The games' sentences leave a slot for the word, which `Game` fills.

use serde::{Deserialize, Serialize};

use super::{Puzzle, Working};
use crate::doc::words::quote;
use crate::doc::{Block, Doc, Figure, Shape};
use crate::error::{Result, refuse};

const ONE: &str = "[stone]";
const SEVERAL: &str = "[stone]s";
const LONGEST: usize = 30;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Objects {
    pub one: String,
    pub several: String,
}

impl Default for Objects {
    fn default() -> Self {
        Self {
            one: "stone".to_owned(),
            several: "stones".to_owned(),
        }
    }
}

impl Objects {
    /// Reads `flag`, or `match, matches`.
    pub fn read(text: &str) -> Result<Self> {
        let names: Vec<&str> = text.split(',').map(str::trim).collect();
        let is_name = |name: &&str| {
            name.chars().count() <= LONGEST
                && name.starts_with(char::is_alphabetic)
                && name
                    .chars()
                    .all(|c| c.is_alphabetic() || " -'’".contains(c))
        };
        let takes_s = |name: &str| {
            let ends_in = |endings: &str| endings.split(' ').any(|end| name.ends_with(end));
            !ends_in("s x z ch sh y f fe o") || ends_in("ay ey oy")
        };
        let (one, several) = match names[..] {
            _ if names.len() > 2 || !names.iter().all(is_name) => refuse!(
                "{} will not do as a name for the stones. Give one of up to {LONGEST} letters, like `flag`, or it and its plural, like `[match, matches]`.",
                quote(text)
            ),
            [one, several] => (one, several.to_owned()),
            [one] if takes_s(one) => (one, format!("{one}s")),
            _ => refuse!(
                "The plural of {} is not sure. Give the word for one and then for several, like `[match, matches]`.",
                quote(text)
            ),
        };
        Ok(Self {
            one: one.to_owned(),
            several,
        })
    }

    fn fill(&self, words: &mut String) {
        if words.contains(ONE) {
            *words = words
                .replace(SEVERAL, &self.several)
                .replace(ONE, &self.one);
        }
    }

    pub fn in_words(&self, mut words: String) -> String {
        self.fill(&mut words);
        words
    }

    pub(super) fn in_figure(&self, mut figure: Figure) -> Figure {
        self.fill(&mut figure.description);
        if let Shape::Parts(parts) = &mut figure.shape {
            let named = |(title, part)| (title, self.in_figure(part));
            *parts = std::mem::take(parts).into_iter().map(named).collect();
        }
        figure
    }

    fn in_doc(&self, mut doc: Doc) -> Doc {
        doc.for_each_span(&|span| self.fill(&mut span.text));
        for block in &mut doc.blocks {
            if let Block::Figure(figure) = block {
                *figure = self.in_figure(figure.clone());
            }
        }
        doc
    }

    pub(super) fn in_working(&self, working: Working) -> Working {
        Working {
            idea: self.in_words(working.idea),
            look: self.in_words(working.look),
            board: self.in_doc(working.board),
            reason: self.in_words(working.reason),
        }
    }

    pub(super) fn in_puzzle(&self, puzzle: Puzzle) -> Puzzle {
        Puzzle {
            rule: puzzle.rule.map(|rule| self.in_words(rule)),
            headline: self.in_words(puzzle.headline),
            strategy: self.in_words(puzzle.strategy),
            proof: self.in_doc(puzzle.proof),
            ..puzzle
        }
    }
}
