//! The grammar of conditions.
//!
//! From loosest to tightest, the joining words are: and also, except, or, and, not.

use super::{Condition, Measure, Numbers};
use crate::doc::words::{quote, read_number, read_ordinal};
use crate::solver::{Outcome, Result, refuse};

/// What a plain "and" joins. "Even and a multiple of 3" wants both, but "7k and 7k + 2" names two families.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum And {
    Both,
    Either,
}

impl And {
    fn join(self, parts: Vec<Condition>) -> Option<Condition> {
        one_or_many(parts, if self == Self::Both { Condition::All } else { Condition::Any })
    }
}

impl Condition {
    pub fn read(text: &str) -> Result<Self> {
        Self::read_ignoring(text, &[], And::Both)
    }

    pub(crate) fn read_ignoring(text: &str, ignored: &[&str], and: And) -> Result<Self> {
        let words = super::words::read(text, ignored)?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut parser = Parser { rest: &words, and };
        let condition = parser.also();
        // "(mod 4)" lost its opening bracket in respelling.
        parser.eat(&[")"]);
        match condition {
            Some(condition) if parser.rest.is_empty() => Ok(condition),
            _ => refuse!("I could not read {} as a condition.", quote(text)),
        }
    }
}

struct Parser<'a> {
    rest: &'a [&'a str],
    and: And,
}

fn remainders(modulus: u64, listed: &[u64]) -> Option<Numbers> {
    (modulus > 0).then(|| Numbers::Remainders {
        modulus,
        remainders: listed.iter().map(|number| number % modulus).collect(),
    })
}

fn short_of(modulus: u64, gap: u64) -> Option<Numbers> {
    remainders(modulus, &[modulus - gap.checked_rem(modulus)?])
}

/// What "6, 12, 18 and so on" means, if the steps are even and a rising list leaves out nothing before its start.
fn progression(listed: &[u64]) -> Option<Numbers> {
    let &[first, second, _, ..] = listed else { return None };
    let rise = |pair: &[u64]| i128::from(pair[1]) - i128::from(pair[0]);
    let step = first.abs_diff(second);
    let is_even = listed.windows(2).all(|pair| rise(pair) == rise(listed));
    remainders(step, &[first]).filter(|_| is_even && (second < first || first <= step))
}

fn one_or_many(mut parts: Vec<Condition>, many: fn(Vec<Condition>) -> Condition) -> Option<Condition> {
    if parts.len() == 1 { parts.pop() } else { Some(many(parts)) }
}

impl Parser<'_> {
    fn eat(&mut self, words: &[&str]) -> bool {
        let found = self.rest.starts_with(words);
        if found {
            self.rest = &self.rest[words.len()..];
        }
        found
    }

    fn number(&mut self) -> Option<u64> {
        let number = read_number(self.rest.first()?)?;
        self.rest = &self.rest[1..];
        Some(number)
    }

    fn joined(&mut self, word: &str, part: fn(&mut Self) -> Option<Condition>) -> Option<Vec<Condition>> {
        let mut parts = vec![part(self)?];
        while self.eat(&[word]) {
            parts.push(part(self)?);
        }
        Some(parts)
    }

    fn also(&mut self) -> Option<Condition> {
        one_or_many(self.joined("also", Self::except)?, Condition::Any)
    }

    fn except(&mut self) -> Option<Condition> {
        let parts = self.joined("except", Self::or)?.into_iter().enumerate();
        one_or_many(
            parts.map(|(index, part)| if index == 0 { part } else { part.negated() }).collect(),
            Condition::All,
        )
    }

    fn or(&mut self) -> Option<Condition> {
        one_or_many(self.joined("or", Self::and)?, Condition::Any)
    }

    fn and(&mut self) -> Option<Condition> {
        self.and.join(self.joined("and", Self::both)?)
    }

    /// What can only mean both: "a && b", and "even multiples of 3".
    fn both(&mut self) -> Option<Condition> {
        let mut parts = vec![self.atom()?];
        while self.eat(&["&"]) || self.rest.first() == Some(&"multiple") {
            parts.push(self.atom()?);
        }
        one_or_many(parts, Condition::All)
    }

    fn atom(&mut self) -> Option<Condition> {
        if self.eat(&["not"]) {
            return Some(self.atom()?.negated());
        }
        if self.eat(&["("]) {
            let inner = self.also()?;
            return self.eat(&[")"]).then_some(inner);
        }
        let (condition, length) = match *self.rest {
            ["winning", ..] => (Condition::Outcome(Outcome::Win), 1),
            ["losing", ..] => (Condition::Outcome(Outcome::Lose), 1),
            ["every", outcome @ ("winning" | "losing"), ..] => {
                (Condition::Outcome(Outcome::losing_if(outcome == "losing")), 2)
            }
            ["both" | "two" | "every", "equal", "heap", ..]
            | ["both" | "two" | "every", "heap", "equal", ..] => (Condition::EqualHeaps, 3),
            ["equal", "heap", ..] | ["heap" | "both", "equal", ..] => (Condition::EqualHeaps, 2),
            ["equal", ..] => (Condition::EqualHeaps, 1),
            ["every", "group", "partner", ..] | ["groups", "pair", "off", ..] => {
                (Condition::Test(Measure::NimSum, Numbers::Listed(vec![0])), 3)
            }
            ["balanced", ..] => (Condition::Test(Measure::NimSum, Numbers::Listed(vec![0])), 1),
            _ => return self.test(),
        };
        self.rest = &self.rest[length..];
        Some(condition)
    }

    fn test(&mut self) -> Option<Condition> {
        let measures: [(&[&str], Measure); 5] = [
            (&["nimsum"], Measure::NimSum),
            (&["value"], Measure::Value),
            (&["every", "heap"], Measure::EveryHeap),
            (&["some", "heap"], Measure::SomeHeap),
            (&["heap"], Measure::Total),
        ];
        let named = measures.into_iter().find(|(words, _)| self.eat(words)).map(|(_, measure)| measure);
        self.eat(&["n"]);
        let modulus = if self.eat(&["mod"]) { Some(self.number()?) } else { None };
        let negated = self.eat(&["!", "="]) || self.eat(&["not"]);
        self.eat(&["="]);
        let is_and_list = matches!(self.rest, ["multiple", _, "and", ..]);
        let sets = match modulus {
            Some(modulus) => {
                self.eat(&["remainder"]);
                vec![remainders(modulus, &self.list()?)?]
            }
            None => self.numbers()?,
        };
        let measure = match named {
            Some(measure) => measure,
            None if self.eat(&["winning", "move"]) => Measure::WinningMoves,
            None if self.eat(&["heap"]) => Measure::Heaps,
            None => Measure::Total,
        };
        let and = if is_and_list { self.and } else { And::Either };
        let test = and.join(sets.into_iter().map(|numbers| Condition::Test(measure, numbers)).collect())?;
        Some(if negated { test.negated() } else { test })
    }

    /// One set of numbers, or several for "multiples of 2 or 3".
    fn numbers(&mut self) -> Option<Vec<Numbers>> {
        if matches!(self.rest, ["every", "multiple" | "even" | "odd", ..]) {
            self.eat(&["every"]);
        }
        if self.eat(&["multiple"]) {
            let mut moduli = vec![self.number()?];
            let joiner = self.rest.first().copied().filter(|word| ["or", "and"].contains(word));
            while joiner.is_some()
                && self.rest.first().copied() == joiner
                && self.continues_list(1)
                && self.rest.get(2) != Some(&"mod")
            {
                self.rest = &self.rest[1..];
                moduli.push(self.number()?);
            }
            return moduli.into_iter().map(|modulus| self.offset(modulus)).collect();
        }
        if self.eat(&["remainder"]) {
            let listed = self.list()?;
            return Some(vec![remainders(self.eat(&["mod"]).then(|| self.number())??, &listed)?]);
        }
        if self.eat(&["ends"]) || self.eat(&["ending"]) || self.eat(&["end"]) {
            return Some(vec![remainders(10, &self.list()?)?]);
        }
        if let [modulus, "n", ..] | [modulus, "*", "n", ..] = *self.rest {
            self.rest = &self.rest[1..];
            self.eat(&["*"]);
            self.eat(&["n"]);
            return Some(vec![self.offset(read_number(modulus)?)?]);
        }
        if let Some((numbers, length)) = phrase(self.rest) {
            self.rest = &self.rest[length..];
            return Some(vec![numbers]);
        }
        let listed = self.list()?;
        Some(vec![if self.eat(&["mod"]) {
            remainders(self.number()?, &listed)?
        } else if self.eat(&["etc"]) {
            progression(&listed)?
        } else {
            Numbers::Listed(listed)
        }])
    }

    /// Multiples of `modulus`, moved by any "+ 1" or "- 1" that follows.
    fn offset(&mut self, modulus: u64) -> Option<Numbers> {
        if self.eat(&["-"]) {
            return short_of(modulus, self.number()?);
        }
        remainders(modulus, &[if self.eat(&["+"]) { self.number()? } else { 0 }])
    }

    fn list(&mut self) -> Option<Vec<u64>> {
        let mut listed = vec![self.number()?];
        loop {
            let skip = usize::from(matches!(self.rest.first(), Some(&("or" | "and"))));
            if !self.continues_list(skip) {
                return Some(listed);
            }
            self.rest = &self.rest[skip..];
            listed.push(self.number()?);
        }
    }

    /// Whether the word at `index` is a number that does not start a phrase of its own.
    fn continues_list(&self, index: usize) -> bool {
        let rest = self.rest.get(index..).unwrap_or_default();
        rest.first().is_some_and(|word| read_number(word).is_some())
            && phrase(rest).is_none()
            && !matches!(rest.get(1), Some(&("n" | "*" | "winning" | "heap")))
    }
}

/// A set of numbers named by a fixed phrase, and the length of the phrase.
fn phrase(words: &[&str]) -> Option<(Numbers, usize)> {
    let number = read_number;
    let from = |low: u64| Numbers::Between(low, u64::MAX);
    Some(match *words {
        ["even", ..] => (remainders(2, &[0])?, 1),
        ["odd", ..] => (remainders(2, &[1])?, 1),
        ["square" | "squares", ..] => (Numbers::Squares, 1),
        ["power" | "powers", "2" | "two", ..] => (Numbers::PowersOfTwo, 2),
        ["every", step, "th" | "rd" | "nd", ..] => (remainders(number(step)?, &[0])?, 3),
        ["every", step, ..] if number(step).is_some() => (remainders(number(step)?, &[0])?, 2),
        ["every", "other", ..] => (remainders(2, &[0])?, 2),
        ["every", step, ..] if read_ordinal(step).is_some() => (remainders(read_ordinal(step)?, &[0])?, 2),
        ["every", ..] => (from(0), 1),
        [gap, "more", "multiple", step, ..] => (remainders(number(step)?, &[number(gap)?])?, 4),
        [gap, "less", "multiple", step, ..] => (short_of(number(step)?, number(gap)?)?, 4),
        ["at", "least", low, ..] | [">", "=", low, ..] | [low, "or", "more", ..] => (from(number(low)?), 3),
        ["at", "most", high, ..] | ["<", "=", high, ..] | [high, "or", "less", ..] => {
            (Numbers::Between(0, number(high)?), 3)
        }
        ["more" | ">", low, ..] => (from(number(low)?.checked_add(1)?), 2),
        ["less" | "<", high, ..] => (Numbers::Between(0, number(high)?.checked_sub(1)?), 2),
        [low, "-", high, ..] => (Numbers::Between(number(low)?, number(high)?), 3),
        _ => return None,
    })
}
