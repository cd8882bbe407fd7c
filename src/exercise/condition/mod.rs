//! What a condition means. One grammar serves `where`, claims and a learner's rule.

mod every_pile;
mod loose;
mod words;

pub(super) use every_pile::Tested;
pub(super) use loose::And;

use crate::games::Game;
use crate::solver::nimber::nim_sum;
use crate::solver::{Outcome, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Outcome(Outcome),
    EqualHeaps,
    Test(Measure, Numbers),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Total,
    NimSum,
    Value,
    WinningMoves,
    /// How many heaps are not empty.
    Heaps,
    EveryHeap,
    SomeHeap,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Numbers {
    Remainders { modulus: u64, remainders: Vec<u64> },
    Between(u64, u64),
    Listed(Vec<u64>),
    Squares,
    PowersOfTwo,
}

impl Numbers {
    fn contains(&self, number: u128) -> bool {
        let small = u64::try_from(number).unwrap_or(u64::MAX);
        match self {
            Self::Remainders { modulus, remainders } => {
                remainders.contains(&((number % u128::from(*modulus)) as u64))
            }
            Self::Between(low, high) => (low..=high).contains(&&small),
            Self::Listed(listed) => listed.iter().any(|&item| u128::from(item) == number),
            Self::Squares => number.isqrt().pow(2) == number,
            Self::PowersOfTwo => number.is_power_of_two(),
        }
    }
}

impl Condition {
    pub fn holds(&self, game: &Game, position: &Position) -> bool {
        let heaps = || position.heaps().iter().copied();
        match self {
            Self::Outcome(outcome) => game.outcome(position) == *outcome,
            Self::EqualHeaps => heaps().zip(heaps().skip(1)).all(|(heap, next)| heap == next),
            Self::Not(inner) => !inner.holds(game, position),
            Self::All(parts) => parts.iter().all(|part| part.holds(game, position)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(game, position)),
            Self::Test(measure, numbers) => match measure {
                Measure::Total => numbers.contains(position.total()),
                Measure::NimSum => numbers.contains(nim_sum(heaps()).into()),
                Measure::Value => {
                    game.rules.value(position).is_some_and(|value| numbers.contains(value.into()))
                }
                Measure::WinningMoves => {
                    numbers.contains(game.winning_moves(position).take(2000).count() as u128)
                }
                Measure::Heaps => numbers.contains(heaps().filter(|&heap| heap > 0).count() as u128),
                Measure::EveryHeap => heaps().all(|heap| numbers.contains(heap.into())),
                Measure::SomeHeap => heaps().any(|heap| numbers.contains(heap.into())),
            },
        }
    }

    pub fn negated(self) -> Self {
        Self::Not(Box::new(self))
    }

    pub fn implying(self, then: Self) -> Self {
        Self::Any(vec![self.negated(), then])
    }

    pub fn exactly_when(self, other: Self) -> Self {
        Self::All(vec![self.clone().implying(other.clone()), other.implying(self)])
    }

    /// The tests that this condition is made of.
    pub fn atoms(&self) -> Vec<&Self> {
        match self {
            Self::Not(inner) => inner.atoms(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::atoms).collect(),
            atom => vec![atom],
        }
    }
}
