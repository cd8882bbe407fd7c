//! The amounts that one turn may take in a subtraction game, or add in a race.

use std::fmt;

use super::error::{GameError, Result};
use super::notation::{items, read_count, read_span, refuse_thousands_in_list};
use crate::doc::words;

const LARGEST_LISTED: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Takes {
    UpTo(u64),
    /// In order, and never all of 1 to k.
    List(Vec<u64>),
    Squares,
}

impl Takes {
    /// Reads tidy text. `verb` is the word before it, for the remedies.
    pub fn read(text: &str, verb: &str) -> Result<Self> {
        refuse_thousands_in_list(text)?;
        let words: Vec<&str> = items(text)
            .filter(|word| !["or", "and", "stones", "stone"].contains(word))
            .collect();
        let spans = match words.as_slice() {
            [] => {
                return Err(GameError::NoAmounts {
                    game: verb.to_owned(),
                });
            }
            ["squares" | "square"] => return Ok(Self::Squares),
            ["up", "to", most] | ["upto", most] | ["at", "most", most] => {
                vec![(1.min(read_count(most)?), read_count(most)?)]
            }
            [low, "to", high] => vec![read_span(&format!("{low}-{high}"))?],
            ["exactly", listed @ ..] if !listed.is_empty() => listed
                .iter()
                .copied()
                .map(read_span)
                .collect::<Result<_>>()?,
            [only] if words::read_number(only).is_some_and(|amount| amount > 1) => {
                return Err(GameError::LoneAmount {
                    game: verb.to_owned(),
                    amount: (*only).to_owned(),
                });
            }
            listed => listed
                .iter()
                .copied()
                .map(read_span)
                .collect::<Result<_>>()?,
        };
        Self::from_spans(spans)
    }

    pub fn from_spans(mut spans: Vec<(u64, u64)>) -> Result<Self> {
        spans.sort_unstable();
        if spans.iter().any(|&(low, _)| low == 0) {
            return Err(GameError::ZeroAmount);
        }
        let largest = spans.iter().map(|&(_, high)| high).max().unwrap_or(1);
        let unbroken = spans.iter().fold(0, |reach: u64, &(low, high)| {
            if low - 1 <= reach {
                reach.max(high)
            } else {
                reach
            }
        });
        match largest {
            u64::MAX => Err(GameError::EndlessAmount),
            _ if unbroken == largest => Ok(Self::UpTo(largest)),
            ..=LARGEST_LISTED => {
                let listed = |amount: &u64| {
                    spans
                        .iter()
                        .any(|(low, high)| (low..=high).contains(&amount))
                };
                Ok(Self::List((1..=largest).filter(listed).collect()))
            }
            _ => Err(GameError::LargeAmount(largest)),
        }
    }

    /// The amounts that fit in a heap, smallest first.
    pub fn within(&self, heap: u64) -> Box<dyn Iterator<Item = u64> + '_> {
        match self {
            Self::UpTo(most) => Box::new(1..=heap.min(*most)),
            Self::List(amounts) => Box::new(
                amounts
                    .iter()
                    .copied()
                    .take_while(move |&amount| amount <= heap),
            ),
            Self::Squares => Box::new((1..=heap.isqrt()).map(|root| root * root)),
        }
    }

    pub fn largest_within(&self, heap: u64) -> Option<u64> {
        match self {
            Self::UpTo(most) => (heap > 0).then(|| heap.min(*most)),
            _ => self.within(heap).last(),
        }
    }

    pub fn allows(&self, amount: u64) -> bool {
        match self {
            Self::UpTo(most) => (1..=*most).contains(&amount),
            Self::List(amounts) => amounts.binary_search(&amount).is_ok(),
            Self::Squares => amount > 0 && amount.isqrt().pow(2) == amount,
        }
    }

    /// "1, 2 or 3".
    pub fn in_words(&self) -> String {
        match self {
            Self::UpTo(most @ ..=3) => words::list(1..=*most, "or"),
            Self::UpTo(most) => format!("1 to {most}"),
            Self::List(amounts) if amounts.len() == 1 => format!("exactly {}", amounts[0]),
            Self::List(amounts) => words::list(runs(amounts, " to "), "or"),
            Self::Squares => "1, 4, 9 or any other square number of".to_owned(),
        }
    }
}

/// The amounts, with each run of three or more shortened to its ends.
fn runs(amounts: &[u64], between: &str) -> Vec<String> {
    let written = |run: &[u64]| match run {
        [first, _, .., last] => vec![format!("{first}{between}{last}")],
        _ => run.iter().map(u64::to_string).collect(),
    };
    amounts
        .chunk_by(|a, b| a + 1 == *b)
        .flat_map(written)
        .collect()
}

impl fmt::Display for Takes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UpTo(1) => out.write_str("exactly 1"),
            Self::UpTo(most) => write!(out, "1-{most}"),
            Self::List(amounts) if amounts.len() == 1 => write!(out, "exactly {}", amounts[0]),
            Self::List(amounts) => out.write_str(&runs(amounts, "-").join(",")),
            Self::Squares => out.write_str("squares"),
        }
    }
}
