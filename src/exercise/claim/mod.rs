//! Checks what a lesson says about a game. Every word counts, and every reading must be true.

mod assertion;
mod clause;
mod sentence;
mod subject;

use self::assertion::{Assertion, Verifier};
use self::sentence::Reading;
use crate::doc::words::{join, quote};
use crate::error::{Result, refuse};
use crate::games::Game;
use crate::games::Range;
use crate::solver::Position;

/// What a step's prose is about.
#[derive(Clone, Copy)]
pub(crate) struct Topic<'a> {
    pub game: &'a Game,
    /// What "this position" means.
    pub at: Option<&'a Position>,
    pub over: Option<&'a Range>,
}

/// A true claim.
pub(crate) struct Checked {
    readings: Vec<Reading>,
    /// For a general claim, how far it was tested.
    pub scope: Option<String>,
}

const ARTICLES: [&str; 7] = [
    "a pile of ",
    "piles of ",
    "a heap of ",
    "heaps of ",
    "a row of ",
    "rows of ",
    "the position ",
];

impl Topic<'_> {
    pub(super) fn position(&self, text: &str) -> Result<Position> {
        match ARTICLES.iter().fold(text.trim(), |text, article| {
            text.strip_prefix(article).unwrap_or(text)
        }) {
            "" | "it" | "this" | "this position" | "this picture" | "here" => self.here(),
            text => self.game.position(text),
        }
    }

    fn here(&self) -> Result<Position> {
        let Some(at) = self.at else {
            refuse!("No position is named here. Write one, or give the step an `at`.")
        };
        Ok(at.clone())
    }
}

impl Checked {
    /// How the claim was read, and what it was checked on, a line each.
    pub fn explanation(&self, game: &Game) -> String {
        let lead = |index| {
            if index == 0 {
                "Read as"
            } else {
                "Also read as"
            }
        };
        let readings = self
            .readings
            .iter()
            .enumerate()
            .map(|(index, reading)| format!("  {}: {}.", lead(index), worded(reading)));
        let scope = self
            .scope
            .as_deref()
            .unwrap_or("Checked at each position named.");
        format!("{}\n  The game is {game}. {scope}", join(readings, "\n"))
    }
}

fn worded(reading: &Reading) -> String {
    const MOST_SHOWN: usize = 8;
    let more = if reading.assertions.len() > MOST_SHOWN {
        "; and so on"
    } else {
        ""
    };
    join(
        reading
            .assertions
            .iter()
            .take(MOST_SHOWN)
            .map(Assertion::words),
        "; and ",
    ) + more
}

/// Refuses a false claim with its counterexample, and one that is unclear with a wording that is not.
pub(crate) fn check(text: &str, topic: Topic) -> Result<Checked> {
    let readings = sentence::readings(text, topic)?;
    let mut verifier = Verifier::new(
        topic,
        text.to_lowercase().contains("position"),
        readings.iter().flat_map(|reading| &reading.assertions),
    )?;
    let faults: Vec<_> = readings
        .iter()
        .filter_map(|reading| Some((reading, verifier.fault(&reading.assertions)?)))
        .collect();
    let Some((reading, fault)) = faults.first() else {
        return Ok(Checked {
            scope: verifier.scope,
            readings,
        });
    };
    let remedies = join(
        readings
            .iter()
            .flat_map(|reading| &reading.remedies)
            .take(1)
            .map(|remedy| format!(" {remedy}")),
        "",
    );
    if faults.len() < readings.len() {
        refuse!(
            "The claim {} has two readings, and one does not hold: {}. {fault}{remedies}",
            quote(text),
            worded(reading)
        );
    }
    if verifier.scope_is_general() {
        refuse!("{fault} I read it as: {}.", worded(reading));
    }
    refuse!("{fault}")
}
