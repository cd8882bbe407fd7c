//! Take up to k times the last take. Split the pile greedily on the right scale, and only the smallest part matters.

use std::iter::successors;

use super::Shortcut;
use crate::doc::Doc;
use crate::doc::words::{join, spell};
use crate::games::puzzle::Theory;
use crate::games::{Method, Working};
use crate::solver::{Ending, Moves, Position};

/// Schwenk's numbers: the powers of 2 where k is 1, and the Fibonacci numbers where it is 2.
pub(crate) struct Scale {
    times: u64,
    sizes: Vec<u64>,
}

impl Scale {
    pub fn fibonacci() -> Self {
        Self::new(2)
    }

    pub(super) fn new(times: u64) -> Self {
        let (mut sizes, mut newest) = (vec![1_u64], 1_u64);
        while let Some(next) = newest
            .checked_add(sizes[sizes.partition_point(|size| size.saturating_mul(times) < newest)])
        {
            sizes.push(next);
            newest = next;
        }
        Self { times, sizes }
    }

    /// The parts of a number, taking out the biggest that fits each time.
    pub fn parts(&self, number: u64) -> Vec<u64> {
        let biggest = |left: u64| {
            self.sizes[..self.sizes.partition_point(|&size| size <= left)]
                .last()
                .map(|&part| (part, left - part))
        };
        successors(biggest(number), |&(_, left)| biggest(left))
            .map(|(part, _)| part)
            .collect()
    }

    /// The most that may be taken.
    fn most(&self, position: &Position) -> u64 {
        let pile = position.heaps()[0];
        position.last().map_or(pile.saturating_sub(1), |last| {
            last.saturating_mul(self.times).min(pile)
        })
    }

    fn listed(&self) -> String {
        format!("{} and so on", join(&self.sizes[..6], ", "))
    }

    fn name(&self) -> String {
        match self.times {
            1 => format!("groups of {}", self.listed()),
            2 => format!("Fibonacci numbers ({})", self.listed()),
            _ => format!("numbers from the list {}", self.listed()),
        }
    }
}

impl Shortcut for Scale {
    fn covers(&self, _: &Position, ending: Ending) -> bool {
        ending == Ending::Normal
    }

    fn loses(&self, position: &Position, _: Ending) -> bool {
        self.parts(position.heaps()[0])
            .last()
            .is_none_or(|&smallest| smallest > self.most(position))
    }

    fn winning_moves<'a>(&'a self, position: &'a Position, ending: Ending) -> Moves<'a> {
        let pile = position.heaps()[0];
        let tails = self.parts(pile).into_iter().rev().scan(0, |tail, part| {
            *tail += part;
            Some(*tail)
        });
        let moves = tails
            .take_while(|&amount| amount <= self.most(position))
            .map(move |last| Position::After {
                pile: pile - last,
                last,
            });
        Box::new(moves.filter(move |next| self.loses(next, ending)))
    }

    fn working(&self, position: &Position, ending: Ending, method: Method) -> Option<Working> {
        let (pile, most) = (position.heaps()[0], self.most(position));
        let parts = self.parts(pile);
        let smallest = parts.last().filter(|_| method >= Method::Groups)?;
        let split = if parts.len() > 1 {
            format!("{pile} = {}.", join(&parts, " + "))
        } else {
            format!("{pile} is a single part.")
        };
        Some(Working {
            idea: format!(
                "Split the pile into {}, taking out the biggest that fits each time.",
                self.name()
            ),
            look: "Look at the smallest part. May you take all of it?".to_owned(),
            board: Doc::new().say(format!(
                "Split into {}, biggest first: {split} The most that may be taken is {most}.",
                self.name()
            )),
            reason: match self.loses(position, ending) {
                true => format!("The smallest part, {smallest}, is out of reach."),
                false => format!(
                    "The smallest part, {smallest}, is within reach, and any other is too big for the reply."
                ),
            },
        })
    }

    fn theory(&self, ending: Ending) -> Option<Theory> {
        let (rule, gap) = match self.times {
            1 => (
                "powers of 2, and also 0".to_owned(),
                "bigger than".to_owned(),
            ),
            2 => ("Fibonacci numbers".to_owned(), "more than twice".to_owned()),
            times => (
                format!(
                    "0, and the list {}, which grows by adding the earliest of its numbers that is at least 1/{times} of the latest",
                    self.listed()
                ),
                format!("more than {} times", spell(times)),
            ),
        };
        (ending == Ending::Normal).then(|| Theory {
            rule,
            strategy: format!(
                "Split the pile into {}, taking out the biggest that fits each time. Take the smallest part, and do the same on every turn. \
                 If the pile starts as a single part, let the other player go first.",
                self.name()
            ),
            proof: Doc::new().bullets([
                format!("In such a split each part is {gap} the next smaller. So once you take the smallest part, the other player cannot take all of the next."),
                "They take only some of it. What they leave of it splits into parts of its own, and the smallest of those is always within your reach.".to_owned(),
                "So you can always take a whole smallest part, and they never can. The last [stone] ends a part, so it is yours.".to_owned(),
                "The first move may not take everything, so it is a start of one part that loses.".to_owned(),
            ]),
        })
    }

    fn lots(&self, heap: u64) -> Option<Vec<u64>> {
        Some(self.parts(heap))
    }
}
