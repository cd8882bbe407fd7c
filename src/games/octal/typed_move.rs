//! The ways to type a move that takes pins from a row.

use super::{Cut, Octal};
use crate::doc::words::{count, read_number};
use crate::games::MoveError::{Ambiguous, Illegal, Unreadable};
use crate::games::heap_move::{self, Attempt};
use crate::games::{Played, Teachable};
use crate::solver::Position;

impl Octal {
    fn play(&self, position: &Position, cut: Cut) -> Played {
        if self.allows(cut) {
            Ok(cut.made(position))
        } else {
            Err(Illegal(format!("The rules do not allow that. {}", self.turn())))
        }
    }

    fn take_pins(&self, position: &Position, source: &[&str], pins: &[&str]) -> Played {
        let row = heap_move::heap(position.heaps(), source)?;
        let size = position.heaps()[row];
        let (first, last) = match *pins {
            [first, "-" | "to", last] => (read_number(first), read_number(last)),
            _ => {
                let listed = heap_move::numbers(pins)?;
                if listed.windows(2).any(|pair| pair[0].checked_add(1) != Some(pair[1])) {
                    return Err(Illegal("The pins must stand side by side.".to_owned()));
                }
                (listed.first().copied(), listed.last().copied())
            }
        };
        match first.zip(last).ok_or(Unreadable)? {
            (first, last) if first == 0 || first > last || last > size => Err(Illegal(format!(
                "That row has {}. Count them from 1, left to right.",
                count(size, "pin")
            ))),
            (first, last) => {
                self.play(position, Cut { row, left: first - 1, taken: last - first + 1, right: size - last })
            }
        }
    }

    fn split(&self, position: &Position, row: usize, pieces: &[u64]) -> Played {
        let (left, right) = match *pieces {
            [] => (0, 0),
            [only] => (only, 0),
            [left, right] => (left, right),
            _ => {
                return Err(Illegal(
                    "One move cannot leave that. It changes one row, into two at most.".to_owned(),
                ));
            }
        };
        let taken = position.heaps()[row].checked_sub(left).and_then(|rest| rest.checked_sub(right));
        self.play(
            position,
            Cut {
                row,
                left,
                right,
                taken: taken.ok_or_else(|| Illegal("Pins cannot be added.".to_owned()))?,
            },
        )
    }

    pub(super) fn read_words(&self, position: &Position, words: &[&str]) -> Played {
        let rows = position.heaps();
        let after = |marks: &[&str]| words.iter().position(|word| marks.contains(word));
        if let [amount, "and" | "to", rest @ ..] = words
            && rest.first() == Some(&"split")
        {
            // Read first, so that "split to split to…" cannot recurse without bound.
            let amount = read_number(amount).ok_or(Unreadable)?;
            let next = self.read_words(position, rest)?;
            let taken = position.total() - next.total();
            return match u128::from(amount) == taken {
                true => Ok(next),
                false => Err(Ambiguous(format!("That split takes {taken}. Which did you mean?"))),
            };
        }
        if let (Some(amount), Some(at)) = (words.first().and_then(|word| read_number(word)), after(&["end"]))
        {
            let source = &words[at + 1..];
            let row = heap_move::heap(rows, source.strip_prefix(&["of"]).unwrap_or(source))?;
            let Some(right) = rows[row].checked_sub(amount) else {
                return Err(Illegal(format!("That row has only {}.", count(rows[row], "pin"))));
            };
            return self.play(position, Cut { row, left: 0, taken: amount, right });
        }
        if let (Some(&"split"), Some(at)) = (words.first(), after(&["into"])) {
            return self.split(
                position,
                heap_move::heap(rows, &words[1..at])?,
                &heap_move::numbers(&words[at + 1..])?,
            );
        }
        if let Some(at) = after(&["pin", "pins"])
            .filter(|&at| words.get(at + 1).is_some_and(|word| read_number(word).is_some()))
        {
            return match after(&["from", "of", "in"]).filter(|&from| from > at) {
                Some(from) => self.take_pins(position, &words[from + 1..], &words[at + 1..from]),
                None => self.take_pins(position, &words[..at], &words[at + 1..]),
            };
        }
        if let [source @ .., _, "-", _] = words {
            return self.take_pins(position, source, &words[source.len()..]);
        }
        let words: Vec<&str> = words.iter().copied().filter(|word| !["pin", "pins"].contains(word)).collect();
        let attempt = match heap_move::numbers(&words) {
            Ok(left) if left.len() > 1 => Attempt::Leave(left),
            _ => heap_move::attempt(rows, &words)?,
        };
        match attempt {
            Attempt::Leave(mut left) => {
                let in_place = (0..rows.len()).find(|&row| left.get(row) != Some(&rows[row]));
                let mut gone = Vec::new();
                for row in (0..rows.len()).filter(|&row| rows[row] > 0) {
                    match left.iter().position(|&size| size == rows[row]) {
                        Some(index) => drop(left.remove(index)),
                        None => gone.push(row),
                    }
                }
                left.retain(|&size| size > 0);
                let &[row] = gone.as_slice() else {
                    return Err(Illegal("A move changes exactly one row.".to_owned()));
                };
                self.split(position, in_place.filter(|&same| rows[same] == rows[row]).unwrap_or(row), &left)
            }
            Attempt::Take { heap, amount } => {
                match *self.cuts(heap, rows[heap], amount).take(2).collect::<Vec<_>>() {
                    [only] => Ok(only.made(position)),
                    [] => Err(Illegal(format!("You cannot take {amount} there. {}", self.turn()))),
                    _ => Err(Ambiguous(format!("Which pins? Type {}.", self.move_help(position)))),
                }
            }
        }
    }
}
