//! Find every winning move, all at once or one at a time.

use std::collections::BTreeSet;

use super::winning_move::{WinningMove, says_none};
use super::{Kind, Setup, Subject};
use crate::doc::Doc;
use crate::doc::words::count;
use crate::exercise::{Form, Grade, Question, Verdict};
use crate::games::Played;
use crate::solver::refuse;

const MOST_MOVES: usize = 12;

pub(super) const KIND: Kind = Kind {
    one_loss_in: 8,
    ..Kind::new("all-winning-moves", Subject::Position, |setup, _| {
        if setup.game.winning_moves(&setup.at).nth(MOST_MOVES).is_some() {
            refuse!("More moves win from {} than the limit of {MOST_MOVES} for this question.", setup.at);
        }
        Ok(Box::new(AllWinningMoves(WinningMove(setup))))
    })
};

struct AllWinningMoves(WinningMove);

impl AllWinningMoves {
    /// A line as one move if it can be, since commas and spaces also occur inside a move.
    fn read(&self, line: &str) -> Vec<(String, Played)> {
        let Setup { game, at, .. } = &self.0.0;
        let listed = line.to_lowercase().replace(" and ", ";").replace(" or ", ";");
        let split = |text: &str, marks: &[char]| -> Vec<(String, Played)> {
            let parts = text.split(marks).filter(|part| !part.trim().is_empty());
            parts.take(4 * MOST_MOVES).map(|part| (part.to_owned(), game.rules.read_move(at, part))).collect()
        };
        let readings = [
            split(line, &[]),
            split(line, &[';']),
            split(&listed, &[';']),
            split(&listed, &[';', ',']),
            split(&listed, &[';', ',', ' ']),
        ];
        let is_legal = |moves: &&Vec<(String, Played)>| {
            !moves.is_empty() && moves.iter().all(|(_, played)| played.is_ok())
        };
        readings
            .iter()
            .find(is_legal)
            .unwrap_or(&readings[if readings[3].is_empty() { 0 } else { 3 }])
            .clone()
    }
}

impl Question for AllWinningMoves {
    fn prompt(&self) -> String {
        format!("It is your turn{}. Find **every** winning move.", self.0.0.place("at"))
    }

    fn scene(&self) -> Doc {
        self.0.scene()
    }

    fn how(&self) -> String {
        format!("{}. Give one move at a time, or several with commas", self.0.how())
    }

    fn grade(&self, answer: &str) -> Verdict {
        if let Some(none) = answer.lines().find(|line| says_none(line)) {
            let has_found_some = !answer.starts_with(none);
            return if has_found_some {
                Verdict::wrong("There is another winning move.")
            } else {
                self.0.grade(none)
            };
        }
        let (typed, played): (Vec<String>, Vec<Played>) =
            answer.lines().flat_map(|line| self.read(line)).unzip();
        let verdicts = typed.iter().zip(&played).map(|(typed, played)| self.0.grade_move(typed, played));
        if let Some(fault) = verdicts
            .filter(|verdict| verdict.grade != Grade::Right)
            .min_by_key(|verdict| verdict.grade == Grade::Wrong)
        {
            return fault;
        }
        let earlier: Vec<Played> =
            answer.lines().rev().skip(1).flat_map(|line| self.read(line)).map(|(_, played)| played).collect();
        if !earlier.is_empty() && played.iter().all(|played| earlier.contains(played)) {
            return Verdict::unread("You have that one already. There is more to find.");
        }
        match (played.iter().flatten().collect::<BTreeSet<_>>().len(), self.0.moves().len()) {
            (0, _) => Verdict::unread(format!("Type {}.", self.how())),
            (1, 1) => Verdict::right("That is the only winning move."),
            (found, all) if found == all => Verdict::right(format!("You have found all {all}.")),
            (found, _) => Verdict::new(
                Grade::Partial,
                format!("That makes {}. There is more to find.", count(found, "winning move")),
            ),
        }
    }

    fn key(&self) -> String {
        self.0.described("; ")
    }

    fn answers(&self) -> Vec<String> {
        self.0.answers()
    }

    fn hints(&self) -> Vec<Doc> {
        self.0.hints()
    }

    fn solution(&self) -> Doc {
        self.0.solution()
    }

    fn form(&self) -> Form {
        Form::EveryMove
    }

    fn mistaken_answers(&self) -> Vec<(&'static str, String)> {
        self.0.mistaken_answers()
    }
}
