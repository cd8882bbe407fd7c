//! A game's answer to "which positions lose, and why?".

use super::{Playable, heaps};
use crate::doc::Doc;
use crate::doc::words;
use crate::solver::period::Period;
use crate::solver::{Ending, Outcome, Position};

pub(super) const DEFAULT_UPTO: u64 = 30;
const LONGEST_STRIP: u64 = 120;

#[derive(Default)]
pub(crate) struct Puzzle {
    /// The losing positions in a few words, where a short rule exists.
    pub rule: Option<String>,
    pub proved: bool,
    pub losing: Vec<Position>,
    pub values: Option<Period>,
    /// The answer in a sentence.
    pub headline: String,
    pub figure: Doc,
    pub strategy: String,
    /// The proof, or else what was checked.
    pub proof: Doc,
}

impl Puzzle {
    /// The answer, the strategy and the reason, in the order that a reader wants them.
    pub fn explained(&self) -> Doc {
        Doc::new()
            .say(&self.headline)
            .then(self.figure.clone())
            .heading("How to win")
            .say(&self.strategy)
            .heading(if self.proved {
                "Why it always holds"
            } else {
                "What was checked"
            })
            .then(self.proof.clone())
    }

    /// The part that is alike for every game with one number for a position.
    pub(super) fn of_one_heap(game: &dyn Playable, ending: Ending, upto: u64) -> Self {
        let loses = |size: u64| game.outcome(&Position::pile(size), ending) == Outcome::Lose;
        let losing: Vec<Position> = (0..=upto)
            .filter(|&size| loses(size))
            .map(Position::pile)
            .collect();
        let pattern = game.pattern(ending);
        let rule = pattern.as_ref().and_then(|pattern| pattern.words());
        let noun = game.noun();
        let headline = match (&rule, &pattern) {
            (Some(rule), _) => format!("The {noun}s that lose for the player to move: **{rule}**."),
            (None, Some(pattern)) => format!(
                "The losing {noun}s have no short rule, but they settle into a pattern that repeats every **{}**.",
                pattern.period
            ),
            (None, None) => {
                format!("No rule for the losing {noun}s was found. Here are the first of them.")
            }
        };
        let beat = pattern.as_ref().map_or(0, |pattern| pattern.period);
        let figure = match upto {
            ..=LONGEST_STRIP => Doc::new().figure(heaps::strip(
                (0..=upto).map(|size| (size, loses(size))),
                beat,
            )),
            _ => Doc::new().say(format!("Up to {upto}: {}.", words::join(&losing, ", "))),
        };
        let strategy = format!(
            "Leave a losing {noun} every time. From any other {noun} some move does that. \
             If the game starts on a losing {noun}, let the other player go first."
        );
        Self {
            rule,
            proved: pattern.is_some(),
            losing,
            headline,
            figure,
            strategy,
            ..Self::default()
        }
    }
}

pub(super) fn checked_only(noun: &str, bound: u64) -> Doc {
    Doc::new().say(format!(
        "This is checked, not proved: the solver works out each {noun} from the smaller ones, and can go as far as {}. \
         It knows no rule for larger ones.",
        words::thousands(bound)
    ))
}
