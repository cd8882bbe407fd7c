//! Split a number into groups of 1, 2, 4, 8, or write it in binary.

use super::{Kind, Setup, Subject, hints};
use crate::doc::Doc;
use crate::doc::words::{join, read_number};
use crate::exercise::{Form, Question, Verdict};
use crate::games::notation::tokens;
use crate::games::{binary_table, groups_figure};
use crate::solver::nimber::groups;
use crate::solver::refuse;

pub(super) const KIND: Kind =
    Kind::new("groups", Subject::Number, |setup, exercise| match setup.at.single() {
        Some(number @ 1..) => Ok(Box::new(Groups { setup, number, binary: exercise.authored.binary })),
        _ => refuse!("This question splits one heap of at least 1, like `at: 13`."),
    });

struct Groups {
    setup: Setup,
    number: u64,
    binary: bool,
}

impl Groups {
    fn sum(&self) -> String {
        join(groups(self.number), " + ")
    }

    fn figure(&self) -> Doc {
        if self.binary { binary_table(&[self.number], false) } else { groups_figure(&[self.number]) }
    }

    fn grade_groups(&self, sizes: &[u64]) -> Verdict {
        let total: u128 = sizes.iter().map(|&size| u128::from(size)).sum();
        let repeated = sizes.iter().enumerate().find(|&(index, size)| sizes[..index].contains(size));
        match (sizes.iter().find(|size| !size.is_power_of_two()), repeated) {
            (Some(odd), _) => Verdict::wrong(format!(
                "{odd} is not one of the sizes. They double each time: 1, 2, 4, 8, 16."
            )),
            _ if total != self.number.into() => {
                Verdict::wrong(format!("That makes {total}, and you need {}.", self.number))
            }
            (_, Some((_, size))) => Verdict::wrong(format!(
                "Two groups of {size} join into one bigger group. Use each size once at most."
            )),
            _ if sizes.len() == 1 => Verdict::right(format!("{} is a single group.", self.number)),
            _ if self.binary => Verdict::right(format!(
                "{} = {}, which is written {:b}.",
                self.number,
                self.sum(),
                self.number
            )),
            _ => Verdict::right(format!("{} = {}.", self.number, self.sum())),
        }
    }
}

impl Question for Groups {
    fn prompt(&self) -> String {
        if self.binary {
            return format!("Write **{}** in binary.", self.number);
        }
        format!("Split **{}** into groups of 1, 2, 4, 8 or 16, with no two the same size.", self.number)
            .replace("or 16", if self.number < 32 { "or 16" } else { "and so on" })
    }

    fn scene(&self) -> Doc {
        if self.binary { Doc::new() } else { self.setup.board() }
    }

    fn how(&self) -> String {
        if self.binary {
            "the 1s and 0s, biggest group first"
        } else {
            "the sizes, with spaces or `+` between them"
        }
        .to_owned()
    }

    fn grade(&self, answer: &str) -> Verdict {
        let tokens = tokens(answer.trim().trim_start_matches("0b").rsplit('=').next().unwrap_or(answer));
        let words: Vec<&str> = tokens
            .iter()
            .map(String::as_str)
            .filter(|word| !["+", "and", "a", "an"].contains(word))
            .collect();
        match u64::from_str_radix(&words.concat(), 2) {
            Ok(written) if self.binary || (words.len() == 1 && written == self.number) => {
                self.grade_groups(&groups(written).collect::<Vec<_>>())
            }
            _ => match words.iter().take(100).map(|word| read_number(word)).collect::<Option<Vec<u64>>>() {
                Some(sizes)
                    if !sizes.is_empty()
                        && (!self.binary || sizes.iter().all(|size| size.is_power_of_two())) =>
                {
                    self.grade_groups(&sizes)
                }
                _ => Verdict::unread(format!("I could not read that. Type {}.", self.how())),
            },
        }
    }

    fn key(&self) -> String {
        if self.binary { format!("{:b}", self.number) } else { join(groups(self.number), "+") }
    }

    fn hints(&self) -> Vec<Doc> {
        let largest = 1 << self.number.ilog2();
        let look = format!(
            "A group of {largest} fits. That leaves {} to split in the same way.",
            self.number - largest
        );
        hints(
            "Take out the biggest group that fits, then do the same with what is left.",
            &look,
            groups_figure(&[self.number]),
        )
    }

    fn solution(&self) -> Doc {
        let written = if self.binary { format!(", written **{}**", self.key()) } else { String::new() };
        self.figure().say(format!("Biggest group first, {} = **{}**{written}.", self.number, self.sum()))
    }

    fn form(&self) -> Form {
        let bits = self.number.ilog2().max(3);
        if self.binary && bits < 6 {
            let numeral = |number: u64| (format!("{number:b}"), format!("{number:b}"));
            return Form::Options((self.number & !7..=self.number | 7).map(numeral).collect());
        }
        Form::Set(
            (0..=bits).rev().map(|bit| ((1_u64 << bit).to_string(), self.number >> bit & 1 == 1)).collect(),
        )
    }
}
