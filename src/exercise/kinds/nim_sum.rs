//! Find the nim-sum of some heaps.

use super::{Kind, Setup, Subject, grade_number, hints, number_form};
use crate::doc::Doc;
use crate::doc::words::join;
use crate::exercise::{Form, Question, Verdict};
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
        grade_number(answer, |said| {
            let Some(size) = groups(said ^ self.sum()).next() else { return Verdict::right(self.reason()) };
            if said.to_string() == format!("{:b}", self.sum()) {
                return Verdict::right(format!("That is it in binary. {}", self.reason()));
            }
            let has = if said & size == 0 { "has no" } else { "has a" };
            let mistake = self.0.mistakes().iter().find(|mistake| mistake.number == Some(said));
            Verdict::wrong(format!("{said} {has} group of {size} in it. Count the {size}s in the heaps again: is the count odd or even?")).diagnosed(mistake)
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
            &self.mistaken_answers(),
        )
    }

    fn mistaken_answers(&self) -> Vec<(&'static str, String)> {
        self.0.mistaken_numbers()
    }
}
