//! Find the nim-sum of some heaps.

use super::{Kind, Setup, Subject, grade_number, hints, number_form};
use crate::doc::Doc;
use crate::doc::words::join;
use crate::exercise::{Form, Question, Verdict};
use crate::games::notation::tokens;
use crate::games::{Method, binary_table, groups_figure};
use crate::solver::nimber::{groups, nim_sum};
use crate::solver::refuse;

pub(super) const KIND: Kind = Kind {
    uses_rules: false,
    ..Kind::new("nim-sum", Subject::Position, |setup, _| {
        if setup.at.heaps().is_empty() {
            refuse!("A nim-sum needs heaps. For a picture, ask for its `value`.");
        }
        // A nim-sum is of the sizes, whatever game the lesson is about.
        Ok(Box::new(NimSum(Setup::new("nim".parse()?, setup.method.max(Method::Groups), setup.at))))
    })
};

struct NimSum(Setup);

impl NimSum {
    fn sum(&self) -> u64 {
        nim_sum(self.0.at.heaps().iter().copied())
    }

    fn working(&self, with_total: bool) -> Doc {
        let heaps = self.0.at.heaps();
        if self.0.method < Method::Xor { groups_figure(heaps) } else { binary_table(heaps, with_total) }
    }

    fn grade_ordinary(&self, said: u64) -> Verdict {
        if said == self.sum() {
            Verdict::right(self.reason())
        } else {
            self.miscounted(said, &said.to_string())
        }
    }

    fn miscounted(&self, said: u64, name: &str) -> Verdict {
        let size = groups(said ^ self.sum()).next().unwrap_or(1);
        let has = if said & size == 0 { "has no" } else { "has a" };
        let mistake = self.0.mistakes().iter().find(|mistake| mistake.number == Some(said));
        Verdict::wrong(format!("{name} {has} group of {size} in it. Count the {size}s in the heaps again: is the count odd or even?")).diagnosed(mistake)
    }

    fn reason(&self) -> String {
        match self.sum() {
            0 => "Every group has a partner, so the nim-sum is **0**.".to_owned(),
            sum => format!(
                "Once the pairs cancel, what is left is {}, so the nim-sum is **{sum}**.",
                join(groups(sum), " + ")
            ),
        }
    }
}

impl Question for NimSum {
    fn prompt(&self) -> String {
        format!("What is the nim-sum of **{}**?", self.0.at)
    }

    fn scene(&self) -> Doc {
        Doc::new()
    }

    fn how(&self) -> String {
        "an ordinary number".to_owned()
    }

    fn grade(&self, answer: &str) -> Verdict {
        let answer = answer
            .to_lowercase()
            .replace("0b", "binary ")
            .replace("base 2", "binary")
            .replace("base 10", "decimal");
        let words = tokens(&answer);
        let says = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
        let digits = words.iter().find(|word| {
            word.len() > 1
                && !says(&["decimal", "ordinary"])
                && word.bytes().all(|digit| b"01".contains(&digit))
        });
        let Some((digits, binary)) =
            digits.and_then(|digits| Some((digits, u64::from_str_radix(digits, 2).ok()?)))
        else {
            return grade_number(&answer, |said| self.grade_ordinary(said));
        };
        // No slip in adding gives more than the heaps hold between them.
        let ordinary = digits.parse::<u64>().ok().filter(|&said| {
            u128::from(said) <= self.0.at.total() && !digits.starts_with('0') && !says(&["binary"])
        });
        grade_number(&answer.replacen(digits, "1", 1), |_| match ordinary {
            Some(said) if said != self.sum() && binary == self.sum() => Verdict::unread(format!(
                "`{digits}` could be an ordinary number, or binary. Which do you mean? Type `ordinary {digits}` or `binary {digits}`."
            )),
            Some(said) => self.grade_ordinary(said),
            None if binary == self.sum() => {
                Verdict::right(format!("That is it in binary. {}", self.reason()))
            }
            None => self.miscounted(binary, &format!("In binary that is {binary}, which")),
        })
    }

    fn key(&self) -> String {
        self.sum().to_string()
    }

    fn hints(&self) -> Vec<Doc> {
        hints(
            "Split each number into its groups. Two groups of one size cancel.",
            "Take one size at a time. Keep it only if it appears an odd number of times.",
            self.working(false),
        )
    }

    fn solution(&self) -> Doc {
        self.working(true).say(self.reason())
    }

    fn form(&self) -> Form {
        number_form(
            self.sum(),
            self.0.at.heaps().iter().copied().max().unwrap_or(0),
            &self.0.mistaken_numbers(),
        )
    }

    fn mistaken_answers(&self) -> Vec<(&'static str, String)> {
        let answers = self.0.mistaken_numbers().into_iter();
        answers.map(|(mistake, number)| (mistake, format!("ordinary {number}"))).collect()
    }
}
