//! Misère Hackenbush by search, with a picture's standing edges as the bits of a number.

use std::sync::{Mutex, PoisonError};

use crate::solver::{Edge, Outcome};

pub(super) const MOST_EDGES: usize = 16;

type EdgeSet = u16;

/// Keeps what is known of the last picture, since the next question is nearly always about a part of it.
#[derive(Default)]
pub(super) struct MisereSearch(Mutex<Picture>);

#[derive(Default)]
struct Picture {
    ends: Vec<(u32, u32)>,
    grounded: EdgeSet,
    /// For each edge, those that share a joint with it.
    touching: Vec<EdgeSet>,
    /// By the set of standing edges.
    outcomes: Vec<Option<Outcome>>,
}

fn set_of(flags: impl Iterator<Item = bool>) -> EdgeSet {
    flags
        .enumerate()
        .map(|(index, flag)| EdgeSet::from(flag) << index)
        .sum()
}

fn members(mut set: EdgeSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

impl MisereSearch {
    pub fn outcome(&self, edges: &[Edge]) -> Outcome {
        let mut picture = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let ends: Vec<(u32, u32)> = edges.iter().map(|edge| edge.ends).collect();
        if picture.ends != ends || picture.outcomes.is_empty() {
            *picture = Picture::new(ends);
        }
        picture.outcome(set_of(edges.iter().map(|edge| edge.standing)))
    }
}

impl Picture {
    fn new(ends: Vec<(u32, u32)>) -> Self {
        let at = |joint: u32| set_of(ends.iter().map(|&(a, b)| a == joint || b == joint));
        let touching = ends.iter().map(|&(a, b)| at(a) | at(b)).collect();
        Self {
            grounded: at(0),
            touching,
            outcomes: vec![None; 1 << ends.len()],
            ends,
        }
    }

    fn still_standing(&self, uncut: EdgeSet) -> EdgeSet {
        let (mut standing, mut newest) = (0, uncut & self.grounded);
        while newest != 0 {
            standing |= newest;
            newest = members(newest).fold(0, |near, edge| near | self.touching[edge])
                & uncut
                & !standing;
        }
        standing
    }

    /// Each cut loses an edge, so this goes no deeper than `MOST_EDGES`.
    fn outcome(&mut self, standing: EdgeSet) -> Outcome {
        if let Some(known) = self.outcomes[usize::from(standing)] {
            return known;
        }
        let wins = standing == 0
            || members(standing).any(|edge| {
                self.outcome(self.still_standing(standing & !(1 << edge))) == Outcome::Lose
            });
        *self.outcomes[usize::from(standing)].insert(Outcome::losing_if(!wins))
    }
}
