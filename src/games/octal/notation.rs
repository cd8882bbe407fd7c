//! How an octal game's rules, rows and moves are written.

use super::{Cut, MOST_SEARCHED, NAMED, Octal, TWO_ROWS};
use crate::doc::words::{self, label};
use crate::games::error::{GameError, Result};
use crate::games::{Move, MoveResult, Notation, heap_move, heaps};
use crate::solver::{Ending, Position};

impl Notation for Octal {
    fn name(&self) -> String {
        let code = format!(
            "{}.{}",
            self.digits[0],
            if self.digits.len() > 1 {
                words::join(&self.digits[1..], "")
            } else {
                "0".to_owned()
            }
        );
        NAMED
            .iter()
            .find(|named| named.1 == code)
            .map_or_else(|| format!("octal {code}"), |named| named.0.to_owned())
    }

    fn title(&self) -> String {
        match self.name().as_str() {
            "dawson" => "Dawson's chess".to_owned(),
            name => words::capital(name),
        }
    }

    fn choice(&self) -> String {
        const PLACES: [&str; 8] = [
            "",
            "if that is the whole row",
            "from the end of a longer row",
            "from the end of a row",
            "from the middle of a row",
            "from the middle of a row, or if that is the whole row",
            "from anywhere in a longer row",
            "from anywhere in a row",
        ];
        let choice = |(taken, &digit): (usize, &u8)| match taken {
            0 => "split a row in two".to_owned(),
            1 => format!("take 1 pin {}", PLACES[usize::from(digit)]),
            _ => format!(
                "take {taken} neighbouring pins {}",
                PLACES[usize::from(digit)]
            ),
        };
        let choices = words::join(
            self.digits
                .iter()
                .enumerate()
                .filter(|(_, digit)| **digit != 0)
                .map(choice),
            ", or ",
        );
        let splits = self.digits.iter().any(|digit| digit & TWO_ROWS != 0);
        format!(
            "{choices}.{}",
            if splits {
                " A gap splits a row in two."
            } else {
                ""
            }
        )
    }

    fn goal(&self, ending: Ending) -> String {
        heaps::no_move(ending)
    }

    fn noun(&self) -> &'static str {
        "row"
    }

    fn admit(&self, position: &Position, ending: Ending) -> Result<()> {
        heaps::admit(position)?;
        if ending == Ending::Misere && position.total() > MOST_SEARCHED.into() {
            return Err(GameError::NeedsSearch {
                game: self.name(),
                pieces: "pins",
                limit: MOST_SEARCHED,
                found: position.total(),
            });
        }
        let longest = position.largest();
        let reach = self.values_for(longest).reach();
        if longest > reach {
            return Err(GameError::NoPeriod {
                game: self.name(),
                limit: reach,
                found: longest,
            });
        }
        Ok(())
    }

    /// No pin is named by its number, since the words must fit a move's mirror image too.
    fn describe(&self, from: &Position, to: &Position) -> String {
        let Cut {
            row,
            left,
            taken,
            right,
        } = Cut::between(from, to);
        let name = if from.single().is_some() {
            "the row".to_owned()
        } else {
            label(row)
        };
        match (taken, left, right) {
            (0, ..) => format!("split {name} into {left} and {right}"),
            (_, 0, _) => format!("take {taken}{}", heaps::source(from, row)),
            (.., 0) => format!("take {taken} from the end of {name}"),
            _ => format!("take {taken} and split {name} into {left} and {right}"),
        }
    }

    fn narrate(&self, from: &Position, to: &Position) -> String {
        let words = self.describe(from, to);
        match (from.single(), to.single()) {
            (Some(_), None) => words,
            _ => heaps::leaving(words, to, to.to_string()),
        }
    }

    fn read_move(&self, position: &Position, text: &str) -> MoveResult<Move> {
        heap_move::with_leaving(self, position, text, |words| {
            self.read_words(position, words).map(Move::To)
        })
    }

    fn move_to(&self, position: &Position, wanted: &Position) -> MoveResult<Position> {
        self.leave(position, wanted.heaps().to_vec())
    }

    fn move_help(&self, position: &Position) -> String {
        let source = heaps::source(position, 0);
        if self.digits[0] == 0 {
            format!(
                "the pins to take, counting from the left, like `pin 1{source}` or `pins 1-2{source}`"
            )
        } else {
            format!("a move like `pin 1{source}` or `split A into 1 and 2`")
        }
    }
}
