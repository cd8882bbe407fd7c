//! Find a winning move, or say that there is none.

use super::{Kind, Setup, Subject, my_win};
use crate::doc::Doc;
use crate::doc::words::{join, label, read_number};
use crate::exercise::{Form, Question, Verdict};
use crate::games::notation::tokens;
use crate::games::{Mistake, MoveError, Played};
use crate::solver::Position;

pub(super) const KIND: Kind =
    Kind::new("winning-move", Subject::Position, |setup, _| Ok(Box::new(WinningMove(setup))));

const MOST_LISTED: usize = 100;

pub(super) struct WinningMove(pub Setup);

pub(super) fn says_none(answer: &str) -> bool {
    let words = tokens(answer);
    let rest =
        ["there", "is", "are", "s", "move", "moves", "wins", "win", "winning", "i", "you", "t", "one", "any"];
    let words: Vec<&str> = words.iter().map(String::as_str).filter(|word| !rest.contains(word)).collect();
    matches!(
        *words,
        ["none" | "no" | "nothing" | "impossible" | "lose" | "losing" | "isn" | "isnt" | "cant" | "cannot"]
    )
}

impl WinningMove {
    pub fn moves(&self) -> Vec<Position> {
        self.0.game.winning_moves(&self.0.at).take(MOST_LISTED).collect()
    }

    pub fn described(&self, between: &str) -> String {
        let described =
            join(self.moves().iter().map(|next| self.0.game.rules.describe(&self.0.at, next)), between);
        if described.is_empty() { "none".to_owned() } else { described }
    }

    fn mistake_behind(&self, typed: &str, played: &Played) -> Option<&Mistake> {
        let Setup { game, at, .. } = &self.0;
        let in_heap = played.as_ref().ok().map(|next| at.changed_heap(next));
        let would_play = |mistake: &&Mistake| {
            (mistake.heap.is_some() && mistake.heap == in_heap)
                || mistake.moves.iter().any(|typed| game.rules.read_move(at, typed) == *played)
        };
        self.0
            .mistakes()
            .iter()
            .filter(|_| !matches!(played, Err(MoveError::Unreadable | MoveError::Ambiguous(_))))
            .filter(|mistake| !mistake.is_in_the_amount || game.rules.gives_amount(at, typed))
            .find(would_play)
    }

    /// Whether heaps that were read in another order could also be, as typed, a move in several heaps at once.
    fn changes_several_heaps(&self, answer: &str, next: &Position) -> bool {
        let (words, before) = (tokens(answer), self.0.at.heaps());
        let said: Option<Vec<u64>> =
            words.iter().filter(|word| *word != "leave").map(|word| read_number(word)).collect();
        said.is_some_and(|said| {
            said.len() == before.len()
                && said != next.heaps()
                && said.iter().zip(before).all(|(said, before)| said <= before)
                && Position::Heaps(said).sorted() == next.sorted()
        })
    }

    pub fn grade_move(&self, typed: &str, played: &Played) -> Verdict {
        let Setup { game, at, .. } = &self.0;
        let verdict = match played {
            Err(MoveError::Unreadable) => {
                Verdict::unread(format!("I could not read that as a move. Type {}.", self.how()))
            }
            Err(error) => Verdict::unread(game.explain(at, error)),
            Ok(next) if game.loses(next) => {
                let then =
                    if game.is_over(next) { "and the game is yours" } else { "and I have no way to win" };
                return Verdict::right(format!("You {}, {then}.", game.rules.narrate(at, next)));
            }
            Ok(next) => {
                Verdict::wrong(format!("You {}. Then {}.", game.rules.narrate(at, next), my_win(game, next)))
                    .leading_to(next.clone())
            }
        };
        verdict.diagnosed(self.mistake_behind(typed, played))
    }
}

impl Question for WinningMove {
    fn prompt(&self) -> String {
        format!("It is your turn{}. Find a winning move, if there is one.", self.0.place("at"))
    }

    fn scene(&self) -> Doc {
        self.0.board()
    }

    fn how(&self) -> String {
        format!("{}, or `none`", self.0.game.rules.move_help(&self.0.at))
    }

    fn grade(&self, answer: &str) -> Verdict {
        let Setup { game, at, .. } = &self.0;
        if !says_none(answer) {
            return match game.rules.read_move(at, answer) {
                Ok(next) if !game.loses(&next) && self.changes_several_heaps(answer, &next) => {
                    Verdict::unread(format!(
                        "That changes more than one heap. If you meant `{}`, type that.",
                        game.rules.describe(at, &next)
                    ))
                }
                played => self.grade_move(answer, &played),
            };
        }
        if game.winning_moves(at).next().is_none() {
            return Verdict::right("No move wins from here.");
        }
        let mistake = self.0.mistakes().iter().find(|mistake| mistake.moves == ["none"]);
        Verdict::wrong("There is a winning move here.").diagnosed(mistake)
    }

    fn key(&self) -> String {
        let Setup { game, at, .. } = &self.0;
        game.winning_moves(at).next().map_or_else(|| "none".to_owned(), |next| game.rules.describe(at, &next))
    }

    fn answers(&self) -> Vec<String> {
        let moves = self.moves();
        if moves.is_empty() { vec![self.key()] } else { moves.iter().map(Position::to_string).collect() }
    }

    fn marking(&self) -> String {
        self.described(", or ")
    }

    fn hints(&self) -> Vec<Doc> {
        self.0.hints()
    }

    fn solution(&self) -> Doc {
        self.0.solution()
    }

    fn form(&self) -> Form {
        Form::Move
    }

    fn mistaken_answers(&self) -> Vec<(&'static str, String)> {
        let typed = |mistake: &Mistake| {
            let whole_heap = mistake.heap.map(|heap| format!("all from {}", label(heap)));
            mistake
                .moves
                .iter()
                .cloned()
                .chain(whole_heap)
                .map(|answer| (mistake.id, answer))
                .collect::<Vec<_>>()
        };
        self.0.mistakes().iter().flat_map(typed).collect()
    }
}
