//! Find the Grundy value of a position.

use std::collections::BTreeSet;

use super::{Kind, Setup, Subject, grade_number, hints, number_form};
use crate::doc::words::list;
use crate::doc::{Doc, Table};
use crate::exercise::{Form, Question, Verdict};
use crate::solver::{Position, refuse};

pub(super) const KIND: Kind =
    Kind::new("value", Subject::Position, |setup, _| match setup.game.value(&setup.at) {
        Some(value) => Ok(Box::new(Value { setup, value })),
        None => refuse!("In {}, {} has no known value. Values belong to normal play.", setup.game, setup.at),
    });

const MOST_LISTED: usize = 12;

struct Value {
    setup: Setup,
    value: u64,
}

impl Value {
    /// The moves with the values that they leave, when the value is best found from them.
    fn options(&self) -> Option<Vec<(Position, u64)>> {
        let Setup { game, at, .. } = &self.setup;
        at.single()?;
        let options =
            game.moves(at).take(MOST_LISTED + 1).map(|next| game.value(&next).map(|value| (next, value)));
        options.collect::<Option<Vec<_>>>().filter(|options| options.len() <= MOST_LISTED)
    }

    fn working(&self) -> Doc {
        let Setup { game, at, method, .. } = &self.setup;
        let row = |(next, value): &(Position, u64)| vec![game.rules.narrate(at, next), value.to_string()];
        match self.options() {
            Some(options) if !options.is_empty() => {
                Doc::new().table(Table::new(&["Move", "Value left"], options.iter().map(row)))
            }
            _ => game.working(at, *method).board,
        }
    }

    fn reason(&self) -> String {
        match self.options().filter(|options| !options.is_empty()) {
            Some(options) => {
                let reached: BTreeSet<u64> = options.iter().map(|option| option.1).collect();
                format!(
                    "The moves reach values {}, and the least one missing is **{}**.",
                    list(reached, "and"),
                    self.value
                )
            }
            None => format!("It is worth **{}**.", self.value),
        }
    }
}

impl Question for Value {
    fn prompt(&self) -> String {
        let name = if self.setup.at.heaps().is_empty() {
            "this picture".to_owned()
        } else {
            format!("**{}**", self.setup.name())
        };
        format!("What is the value of {name}?")
    }

    fn scene(&self) -> Doc {
        self.setup.board()
    }

    fn how(&self) -> String {
        "a number".to_owned()
    }

    fn grade(&self, answer: &str) -> Verdict {
        let Setup { game, at, .. } = &self.setup;
        grade_number(answer, |said| {
            if said == self.value {
                return Verdict::right(self.reason());
            }
            let verdict = match game.moves(at).take(200).find(|next| game.value(next) == Some(said)) {
                Some(next) => Verdict::wrong(format!(
                    "You can {}, which is worth {said}. No move keeps the value the same.",
                    game.rules.narrate(at, &next)
                )),
                None if said > self.value => Verdict::wrong(format!(
                    "To be worth {said}, it would need a move to every smaller value, and one is missing."
                )),
                None => Verdict::wrong(format!(
                    "Some move leaves a position worth {said}, and no move keeps the value the same."
                )),
            };
            verdict.diagnosed(self.setup.mistakes().iter().find(|mistake| mistake.number == Some(said)))
        })
    }

    fn key(&self) -> String {
        self.value.to_string()
    }

    fn hints(&self) -> Vec<Doc> {
        match self.options() {
            Some(_) => hints(
                "The value is the least number missing from the values that you can move to.",
                "Work up from 0, so that you know the value of everything smaller.",
                self.working(),
            ),
            None => self.setup.hints(),
        }
    }

    fn solution(&self) -> Doc {
        self.working().say(self.reason())
    }

    fn form(&self) -> Form {
        number_form(self.value, 0, &self.mistaken_answers())
    }

    fn mistaken_answers(&self) -> Vec<(&'static str, String)> {
        self.setup.mistaken_numbers()
    }
}
