//! Plain search, which knows only the moves. Each game's `admit` bounds what reaches it.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::{Ending, Outcome, Position, Rules};

/// Past this the memory is emptied between searches, so a long run of positions cannot fill the machine.
const MOST_REMEMBERED: usize = 150_000;

pub(crate) struct Search {
    ending: Ending,
    known: Mutex<HashMap<Position, Outcome>>,
}

impl Search {
    pub fn new(ending: Ending) -> Self {
        Self { ending, known: Mutex::default() }
    }

    pub fn outcome(&self, rules: &dyn Rules, position: &Position) -> Outcome {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() > MOST_REMEMBERED {
            known.clear();
        }
        self.explore(rules, rules.canonical(position), &mut known)
    }

    fn explore(
        &self,
        rules: &dyn Rules,
        position: Position,
        known: &mut HashMap<Position, Outcome>,
    ) -> Outcome {
        if let Some(&outcome) = known.get(&position) {
            return outcome;
        }
        let mut moves = rules.moves(&position).peekable();
        let wins = match moves.peek() {
            None => self.ending == Ending::Misere,
            Some(_) => moves.any(|next| self.explore(rules, rules.canonical(&next), known) == Outcome::Lose),
        };
        drop(moves);
        known.insert(position, Outcome::losing_if(!wins));
        Outcome::losing_if(!wins)
    }
}
