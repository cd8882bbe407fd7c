//! Plain search, which knows only the moves. Each game bounds the positions that reach it.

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
        Self {
            ending,
            known: Mutex::default(),
        }
    }

    pub fn outcome(&self, rules: &dyn Rules, position: &Position) -> Outcome {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() > MOST_REMEMBERED {
            known.clear();
        }
        let start = rules.canonical(position);
        // The line of play being followed, each position with the moves that might still win.
        let mut line: Vec<(Position, Vec<Position>)> = Vec::new();
        let mut unknown = Some(start.clone()).filter(|start| !known.contains_key(start));
        loop {
            if let Some(position) = unknown.take() {
                let moves: Vec<Position> = rules
                    .moves(&position)
                    .map(|next| rules.canonical(&next))
                    .collect();
                if moves.is_empty() {
                    known.insert(position, Outcome::losing_if(self.ending == Ending::Normal));
                } else {
                    line.push((position, moves));
                }
            }
            let Some((_, moves)) = line.last_mut() else {
                return known[&start];
            };
            match moves.last().map(|next| known.get(next).copied()) {
                Some(None) => unknown = moves.last().cloned(),
                Some(Some(Outcome::Win)) => drop(moves.pop()),
                found => known.extend(
                    line.pop()
                        .map(|(position, _)| (position, Outcome::losing_if(found.is_none()))),
                ),
            }
        }
    }
}
