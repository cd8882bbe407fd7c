//! How positions and moves are written under rules of one's own.

use super::amounts::{Clause, Context, Spread, Term};
use super::parts::{Change, Parts, heaps_in};
use super::{Custom, NAMED};
use crate::doc::words::{capital, is_in, label, list, read_number};
use crate::games::MoveError::{self, Unreadable};
use crate::games::error::{GameError, Result};
use crate::games::notation::{read_count, read_heaps};
use crate::games::{Move, MoveResult, Notation, heap_move, heaps, several_heaps};
use crate::solver::{Ending, Position, Rules};

const MOST_REORDERED: usize = 30_000;

impl Custom {
    fn named(&self) -> Option<(&str, &str)> {
        let written = self.parts.written();
        NAMED
            .iter()
            .find(|named| named.2 == written)
            .map(|&(name, title, _)| (name, title))
    }

    /// The multiplying or dividing that makes this change, if no plain amount does.
    fn operation(&self, position: &Position, heap: usize, amount: u64) -> Option<&Term> {
        let context = Parts::context(position, heap);
        let allowing = self
            .parts
            .clauses
            .iter()
            .filter(|clause| !clause.excludes(amount, context));
        let giving = allowing
            .flat_map(|clause| &clause.terms)
            .filter(|term| term.has(amount, context));
        giving.min().filter(|term| term.is_operation())
    }

    fn change(&self, position: &Position, change: Change) -> MoveResult<Position> {
        match change {
            _ if self.parts.allows(position, change) => Ok(self.parts.made(position, change)),
            Change::One { heap, amount } if !self.parts.rises => {
                heap_move::take(position, heap, amount)?;
                Err(MoveError::Amount(amount))
            }
            _ => Err(MoveError::Forbidden),
        }
    }

    fn read_words(&self, position: &Position, words: &[&str]) -> MoveResult<Move> {
        let heaps = position.heaps();
        let number = |word: &str| read_number(word).ok_or(Unreadable);
        let heap = |source: &[&str]| {
            let named: Vec<&str> = source
                .iter()
                .copied()
                .filter(|word| !is_in("to from by", word))
                .collect();
            heap_move::heap(heaps, &named)
        };
        let by_term = |source: &[&str], term: Term| {
            let heap = heap(source)?;
            let amount = term
                .after(0, Parts::context(position, heap))
                .ok_or(MoveError::Forbidden)?;
            let is_right_way = self.parts.rises == matches!(term, Term::Times(_));
            let change = Some(Change::One { heap, amount })
                .filter(|&change| is_right_way && self.parts.allows(position, change));
            change
                .map(|change| self.parts.made(position, change))
                .ok_or(MoveError::Forbidden)
        };
        let factor = |word: &str| {
            Some(number(word)?)
                .filter(|&by| by > 1)
                .ok_or(MoveError::Forbidden)
        };
        let next = match words {
            ["split", rest @ ..] => self.read_split(position, rest),
            ["double", source @ ..] => by_term(source, Term::Times(2)),
            ["triple", source @ ..] => by_term(source, Term::Times(3)),
            ["halve", source @ ..] => by_term(source, Term::Divide(2)),
            ["half", source @ ..] => by_term(source, Term::Share(2)),
            ["divide", source @ .., "by", by]
            | [source @ .., "/", by]
            | [source @ .., "divided", "by", by] => by_term(source, Term::Divide(factor(by)?)),
            ["multiply" | "times", source @ .., "by", by]
            | [source @ .., "times" | "x" | "*" | "×", by]
            | ["times" | "x" | "*" | "×", by, source @ ..] => {
                by_term(source, Term::Times(factor(by)?))
            }
            _ if self.parts.split.is_some()
                && let Some(pieces) = self.pieces_named(position, words) =>
            {
                self.move_to(position, &pieces)
            }
            _ if self.parts.rises => self.read_adding(position, words),
            _ => match heap_move::resolve(self, position, words) {
                Err(Unreadable) if self.parts.spreads() => self.read_several(position, words),
                read => return read,
            },
        };
        next.map(Move::To)
    }

    /// "3 4" or "3 + 4", with one heap more than there is.
    fn pieces_named(&self, position: &Position, words: &[&str]) -> Option<Position> {
        let sizes: Vec<&str> = words
            .iter()
            .copied()
            .filter(|word| !is_in("+ into", word))
            .collect();
        heap_move::numbers(&sizes)
            .ok()
            .filter(|sizes| sizes.len() == position.heaps().len() + 1)
            .map(Position::Heaps)
    }

    fn read_split(&self, position: &Position, words: &[&str]) -> MoveResult<Position> {
        let (heaps, words): (_, Vec<&str>) = (
            position.heaps(),
            words
                .iter()
                .copied()
                .filter(|word| !is_in("into in to and + as", word))
                .collect(),
        );
        let [source @ .., one, other] = words.as_slice() else {
            return Err(MoveError::WhichPieces);
        };
        let (Some(one), Some(other)) = (read_number(one), read_number(other)) else {
            return Err(MoveError::WhichPieces);
        };
        let whole = one.checked_add(other);
        let heap = match source {
            [] => heaps.iter().position(|&size| Some(size) == whole),
            [size] if read_number(size).is_some() => Some(heap_move::heap(heaps, &["the", size])?),
            _ => Some(heap_move::heap(heaps, source)?),
        };
        let heap = heap
            .filter(|&heap| Some(heaps[heap]) == whole)
            .ok_or(MoveError::PiecesDiffer)?;
        self.change(
            position,
            Change::Split {
                heap,
                smaller: one.min(other),
            },
        )
    }

    fn read_several(&self, position: &Position, words: &[&str]) -> MoveResult<Position> {
        let amounts = several_heaps::amounts(position.heaps(), words)?;
        let changed = |(heap, (&size, amount)): (usize, (&u64, u64))| match self.parts.rises {
            true => size.checked_add(amount).ok_or(MoveError::Forbidden),
            false => size
                .checked_sub(amount)
                .ok_or(MoveError::TooFew { heap, amount }),
        };
        let next = position
            .heaps()
            .iter()
            .zip(amounts)
            .enumerate()
            .map(changed)
            .collect::<MoveResult<_>>()?;
        self.exactly(position, &Position::Heaps(next))
            .ok_or(MoveError::Forbidden)
    }

    fn read_adding(&self, position: &Position, words: &[&str]) -> MoveResult<Position> {
        let (heaps, number) = (position.heaps(), |word: &str| {
            read_number(word).ok_or(Unreadable)
        });
        let adding = |amount: &str, source: &[&str]| {
            let amount = number(amount)?;
            if source.is_empty() && heaps.len() > 1 {
                return Err(MoveError::WhichHeap);
            }
            self.change(
                position,
                Change::One {
                    heap: heap_move::heap(heaps, source)?,
                    amount,
                },
            )
        };
        match words {
            ["add" | "+" | "plus", amount, "to", source @ ..]
            | ["add" | "+" | "plus", amount, source @ ..] => match adding(amount, source) {
                Err(Unreadable) if self.parts.spreads() => self.read_several(position, &words[1..]),
                added => added,
            },
            [source @ .., "+" | "plus", amount] => adding(amount, source),
            [said] if heaps.len() == 1 => match (
                self.move_to(position, &Position::pile(number(said)?)),
                adding(said, &[]),
            ) {
                (Ok(total), Ok(added)) if total != added => {
                    Err(MoveError::TotalOrStep(number(said)?))
                }
                (total, added) => total.or(added),
            },
            ["say" | "to" | "leave" | "leaving" | "make", sizes @ ..] | sizes => {
                self.move_to(position, &Position::Heaps(heap_move::numbers(sizes)?))
            }
        }
    }

    /// The move that leaves these heaps in this order.
    fn exactly(&self, position: &Position, wanted: &Position) -> Option<Position> {
        let next = self
            .change(position, Change::between(position, wanted)?)
            .ok()?;
        (next.heaps() == wanted.heaps()).then_some(next)
    }
}

impl Notation for Custom {
    fn name(&self) -> String {
        self.named()
            .map_or_else(|| self.parts.written(), |(name, _)| name.to_owned())
    }

    fn title(&self) -> String {
        self.named().map_or_else(
            || capital(&self.parts.written()),
            |(_, title)| title.to_owned(),
        )
    }

    fn choice(&self) -> String {
        self.parts.choice()
    }

    fn goal(&self, ending: Ending) -> String {
        let result = ending.last_move_verb();
        let takes_any_last_stone = |clause: &Clause| {
            clause.spread != Spread::Every
                && !clause.except.iter().any(|term| !term.is_fixed())
                && clause.terms.iter().any(|term| {
                    !matches!(term, Term::Last | Term::MultiplesOfOther)
                        && (1..=3).all(|pile| {
                            term.has(
                                1,
                                Context {
                                    pile,
                                    last: Some(1),
                                    other: 0,
                                },
                            )
                        })
                })
                && !clause.excludes(1, Context::default())
        };
        match self.parts.target {
            Some(target) => format!(
                "Whoever brings the total to {target} or {} {result}.",
                if self.parts.rises { "more" } else { "less" }
            ),
            None if self.parts.clauses.iter().any(takes_any_last_stone) => {
                heaps::last_stone(ending)
            }
            None => heaps::no_move(ending),
        }
    }

    fn read_position(&self, text: &str) -> Result<Position> {
        match text
            .to_lowercase()
            .split_once("after")
            .filter(|_| self.parts.remembers())
        {
            Some((pile, last)) => match *read_heaps(pile)? {
                [pile] => Ok(Position::After {
                    pile,
                    last: read_count(last.trim())?,
                }),
                _ => Err(GameError::NeedsOnePile),
            },
            None => read_heaps(text).map(Position::Heaps),
        }
    }

    fn admit(&self, position: &Position, ending: Ending) -> Result<()> {
        self.check_shape(position)?;
        match self.shortcut(position, ending) {
            Some(_) => Ok(()),
            None => self.check_budget(position, ending.naming(self.name())),
        }
    }

    fn describe(&self, from: &Position, to: &Position) -> String {
        let ((verb, link), is_alone) = (self.parts.verb(), from.heaps().len() == 1);
        let named = |heap: usize| {
            if is_alone {
                String::new()
            } else {
                format!(" {}", label(heap))
            }
        };
        match Change::between(from, to) {
            Some(Change::One { heap, amount }) => match self.operation(from, heap, amount) {
                Some(Term::Times(2)) => format!("double{}", named(heap)),
                Some(Term::Times(by)) => format!("multiply{} by {by}", named(heap)),
                Some(Term::Divide(by)) => format!("divide{} by {by}", named(heap)),
                _ if is_alone => format!("{verb} {amount}"),
                _ => format!("{verb} {amount} {link} {}", label(heap)),
            },
            Some(Change::Several { amount, .. }) if from.heaps().len() == 2 => {
                format!("{verb} {amount} {link} both")
            }
            Some(Change::Several { chosen, amount }) => format!(
                "{verb} {amount} {link} {}",
                list(heaps_in(chosen).map(label), "and")
            ),
            Some(Change::Split { heap, smaller }) => format!(
                "split{} into {smaller} and {}",
                named(heap),
                from.heaps()[heap] - smaller
            ),
            None => format!("leave {to}"),
        }
    }

    fn narrate(&self, from: &Position, to: &Position) -> String {
        let (described, left) = (
            self.describe(from, to),
            Position::Heaps(to.heaps().to_vec()),
        );
        match (from.single(), to.single()) {
            (Some(_), None) => described,
            _ if self.parts.rises => format!("{described}, making {left}"),
            _ => heaps::leaving(described, to, left.to_string()),
        }
    }

    fn read_move(&self, position: &Position, text: &str) -> MoveResult<Move> {
        let (text, last) = text
            .split_once(" after ")
            .map_or((text, None), |(text, last)| (text, Some(last)));
        let chosen = heap_move::with_leaving(self, position, text, |words| {
            self.read_words(position, words)
        })?;
        match last.map(|last| (read_count(last.trim()).ok(), self.play(position, &chosen))) {
            Some((None, _)) => Err(Unreadable),
            Some((said, Ok(next))) if said != next.last() => Err(MoveError::LeavesOther(next)),
            _ => Ok(chosen),
        }
    }

    fn take(&self, position: &Position, heap: usize, amount: u64) -> MoveResult<Position> {
        self.change(position, Change::One { heap, amount })
    }

    fn move_to(&self, position: &Position, wanted: &Position) -> MoveResult<Position> {
        let sorted = wanted.sorted();
        let reordered = || {
            self.moves(position)
                .take(MOST_REORDERED)
                .find(|next| Position::Heaps(next.heaps().to_vec()).sorted() == sorted)
        };
        match self.exactly(position, wanted).or_else(reordered) {
            Some(next) => Ok(next),
            None if self.parts.rises || self.parts.spreads() || self.parts.split.is_some() => {
                Err(MoveError::Forbidden)
            }
            None => heap_move::move_to(self, position, wanted),
        }
    }

    /// The examples are of the kinds of move that there are, and say nothing of which is good.
    fn move_help(&self, position: &Position) -> String {
        let is_alone = position.single().is_some();
        let (heap, (verb, link)) = (if is_alone { "" } else { " A" }, self.parts.verb());
        let example = |term: &Term| match term {
            Term::Times(by) => format!("`multiply{heap} by {by}`"),
            Term::Divide(by) => format!("`divide{heap} by {by}`"),
            _ if is_alone => format!("`{verb} 1`"),
            _ => format!("`{verb} 1 {link} B`"),
        };
        let mut examples: Vec<String> = self
            .parts
            .clauses
            .iter()
            .filter(|clause| is_alone || clause.spread != Spread::Every)
            .flat_map(|clause| &clause.terms)
            .map(example)
            .collect();
        examples.extend(
            (self.parts.spreads() && !is_alone).then(|| format!("`{verb} 1 {link} A and B`")),
        );
        examples.extend(
            self.parts
                .split
                .map(|_| format!("`split{heap} into 1 and 2`")),
        );
        examples.dedup();
        match examples.as_slice() {
            [_] if !self.parts.rises
                && !self.parts.spreads()
                && self.parts.split.is_none()
                && !self.parts.terms().any(Term::is_operation) =>
            {
                heaps::move_help(position)
            }
            _ => format!("a move like {}", list(examples, "or")),
        }
    }
}
