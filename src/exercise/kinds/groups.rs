//! Split a number into groups of 1, 2, 4, 8, or write it in binary.

mod group_list;

use super::{Kind, Setup, Subject, around_ellipses, hint};
use crate::doc::Doc;
use crate::doc::words::{join, read_number};
use crate::exercise::{Form, Grade, Question, Verdict};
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

    fn unreadable(&self) -> Verdict {
        Verdict::unread(format!("I could not read that. Type {}.", self.how()))
    }

    /// Grades what stands on one side of an equals sign.
    fn grade_side(&self, side: &str) -> Verdict {
        let words = tokens(side.trim().trim_start_matches("0b"));
        if let Ok(written) = u64::from_str_radix(&words.concat(), 2)
            && (self.binary || (words.len() == 1 && written == self.number))
        {
            return self.grade_groups(&groups(written).collect::<Vec<_>>());
        }
        let mut readings =
            if around_ellipses(side).len() > 1 { Vec::new() } else { group_list::readings(side) };
        readings.retain(|sizes| !self.binary || sizes.iter().all(|size| size.is_power_of_two()));
        let mut verdicts: Vec<Verdict> = readings.iter().map(|sizes| self.grade_groups(sizes)).collect();
        match (&*readings, &*verdicts) {
            ([one, other], [first, second]) if first.grade != second.grade => Verdict::unread(format!(
                "Do you mean `{}`, or `{}`? Type it with `+`.",
                join(one, "+"),
                join(other, "+")
            )),
            _ => verdicts.pop().unwrap_or_else(|| self.unreadable()),
        }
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
        let answer = ["equals", "makes", " is "]
            .iter()
            .fold(answer.to_lowercase(), |text, word| text.replace(word, "="));
        let mut sides: Vec<&str> = answer.split('=').filter(|side| !side.trim().is_empty()).collect();
        let restates =
            |side: &&str| matches!(&*tokens(side), [word] if read_number(word) == Some(self.number));
        if !sides.iter().all(restates) {
            sides.retain(|side| !restates(side));
        }
        let mut verdicts: Vec<Verdict> = sides.iter().take(4).map(|side| self.grade_side(side)).collect();
        verdicts.sort_by_key(|verdict| (verdict.grade == Grade::Right, verdict.grade == Grade::Wrong));
        verdicts.into_iter().next().unwrap_or_else(|| self.unreadable())
    }

    fn key(&self) -> String {
        if self.binary { format!("{:b}", self.number) } else { join(groups(self.number), "+") }
    }

    fn hints(&self) -> Vec<Doc> {
        let largest = 1_u64 << self.number.ilog2();
        let look = match self.number - largest {
            0 => "Double up from 1, and stop before you pass the number. How much is left?".to_owned(),
            left => {
                format!("A group of {largest} fits. What is the biggest group that fits in the {left} left?")
            }
        };
        // This number's own groups would be the answer.
        let other = if self.number == 22 { 21 } else { 22 };
        let figure = if self.binary { binary_table(&[other], false) } else { groups_figure(&[other]) };
        let example = format!("Here is {other} done in the same way: {}.", join(groups(other), " + "));
        vec![
            hint("Take out the biggest group that fits, then do the same with what is left."),
            hint(&look),
            hint(&example).then(figure),
        ]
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
