//! A game in progress, against the computer or a second person.

use super::command;
use crate::dice::Dice;
use crate::doc::words::capital;
use crate::doc::{Doc, Tone};
use crate::exercise::kinds::{Setup, read_player};
use crate::exercise::opponent::Opponent;
use crate::exercise::review::review;
use crate::games::{Game, Method};
use crate::lesson::First;
use crate::solver::{Outcome, Position};

pub(crate) struct Bout {
    pub game: Game,
    method: Method,
    /// `None` for a second person.
    opponent: Option<Opponent>,
    /// `Choose` until the learner has chosen.
    first: First,
    /// Every position so far. Never empty.
    line: Vec<Position>,
    dice: Dice,
    help: Help,
}

/// What has been given at the position in hand.
#[derive(Default)]
struct Help {
    hints: usize,
    answer: bool,
}

impl Bout {
    pub fn new(
        game: Game,
        start: Position,
        method: Method,
        first: First,
        opponent: Option<Opponent>,
        dice: Dice,
    ) -> Self {
        let first = if opponent.is_some() { first } else { First::Learner };
        Self { game, method, opponent, first, line: vec![start], dice, help: Help::default() }
    }

    pub(super) fn now(&self) -> &Position {
        &self.line[self.line.len() - 1]
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.is_over(self.now())
    }

    /// 0 when it is the first player's turn, and 1 for the second's.
    fn turn(&self) -> usize {
        (self.line.len() - 1) % 2
    }

    fn is_computers_turn(&self) -> bool {
        self.opponent.is_some()
            && self.first != First::Choose
            && self.turn() == usize::from(self.first == First::Learner)
    }

    pub(super) fn prompt(&self) -> String {
        match self.opponent {
            _ if self.first == First::Choose => "first or second".to_owned(),
            Some(_) => "your move".to_owned(),
            None => format!("player {}", self.turn() + 1),
        }
    }

    /// The opening position, and the computer's move if it starts.
    pub(super) fn begin(&mut self) -> Doc {
        if self.is_computers_turn() || self.is_over() {
            self.game.figure(self.now()).then(self.reply())
        } else {
            self.show()
        }
    }

    pub(super) fn show(&self) -> Doc {
        let help = self.game.move_help(self.now());
        let how = match self.first {
            _ if self.is_over() => "The game is over.".to_owned(),
            First::Choose => {
                return self.game.figure(self.now()).say("Do you want to go `first` or `second`?");
            }
            _ if self.line.len() == 1 && self.opponent.is_some() => {
                format!("You start: type {help}. Or type `second`, and I will start.")
            }
            _ => format!("Type {help}. Also: `hint`, `undo`, `why`, `skip`."),
        };
        self.game.figure(self.now()).note(Tone::Aside, how)
    }

    pub(super) fn play(&mut self, line: &str) -> Doc {
        let played = self.game.after(self.now(), line);
        let is_number = line.trim().parse::<u64>().is_ok();
        let may_choose = self.line.len() == 1
            && self.opponent.is_some()
            && (self.first == First::Choose || (played.is_err() && !is_number));
        // "a1" has a 1 in it, and is a move all the same.
        let is_move =
            played.is_ok() && line.trim().starts_with(char::is_alphabetic) && line.contains(char::is_numeric);
        if is_move && self.first == First::Choose {
            self.first = First::Learner;
        }
        match (read_player(line).filter(|_| may_choose && !is_move), played) {
            (Some(Outcome::Lose), _) => {
                (self.first, self.help) = (First::Computer, Help::default());
                self.reply()
            }
            (Some(Outcome::Win), _) => {
                (self.first, self.help.answer) = (First::Learner, false);
                Doc::new().note(Tone::Aside, format!("You start. Type {}.", self.game.move_help(self.now())))
            }
            (None, _) if self.first == First::Choose => {
                Doc::new().note(Tone::Notice, "Before we play, type `first` or `second`.")
            }
            (None, Err(error)) => {
                let remark =
                    command::near_miss(line).unwrap_or_else(|| self.game.explain(self.now(), &error));
                Doc::new().note(Tone::Notice, remark)
            }
            (None, Ok(next)) => {
                let words = self.game.narrate(self.now(), &next);
                let told = if self.opponent.is_some() {
                    format!("You {words}.")
                } else {
                    format!("Player {}: {words}.", self.turn() + 1)
                };
                self.line.push(next);
                self.help = Help::default();
                self.reply_after(told)
            }
        }
    }

    fn reply(&mut self) -> Doc {
        self.reply_after(String::new())
    }

    fn reply_after(&mut self, mut told: String) -> Doc {
        let from = self.now().clone();
        let opponent = self.opponent.filter(|_| self.is_computers_turn());
        if let Some(next) = opponent.and_then(|opponent| opponent.choose(&self.game, &from, &mut self.dice)) {
            told += &format!(" **I {}.**", self.game.narrate(&from, &next));
            self.line.push(next);
        }
        let doc = if told.is_empty() { Doc::new() } else { Doc::new().say(told.trim_start()) };
        match self.line.len() {
            _ if self.is_over() => doc.then(self.result()),
            2 => doc.then(self.show()),
            _ => doc.then(self.game.figure(self.now())),
        }
    }

    pub(super) fn learner_won(&self) -> bool {
        self.is_over() && self.game.loses(self.now()) == self.is_computers_turn()
    }

    fn result(&self) -> Doc {
        let (verdict, people) = match self.opponent {
            None => {
                let winner = (self.turn() + usize::from(self.game.loses(self.now()))) % 2 + 1;
                (
                    Doc::new().note(Tone::Right, format!("**Player {winner} wins.**")),
                    [Some("player 1"), Some("player 2")],
                )
            }
            Some(_) => {
                let (tone, words) = if self.learner_won() {
                    (Tone::Right, "**You win.**")
                } else {
                    (Tone::Wrong, "**I win.**")
                };
                (
                    Doc::new().note(tone, words),
                    if self.first == First::Computer { [None, Some("you")] } else { [Some("you"), None] },
                )
            }
        };
        if self.line.len() == 1 {
            verdict.say("There was no move to make.")
        } else {
            verdict.then(review(&self.game, &self.line, people))
        }
    }

    pub(super) fn undo(&mut self) -> Doc {
        if self.line.len() == 1 {
            return Doc::new().note(Tone::Notice, "There is no move to take back.");
        }
        self.line.pop();
        if self.is_computers_turn() && self.line.len() > 1 {
            self.line.pop();
        }
        if self.is_computers_turn() {
            self.first = First::Choose;
        }
        self.help = Help::default();
        Doc::new().say(format!("Back to {}.", self.game.phrase(self.now()))).then(self.show())
    }

    pub(super) fn again(&mut self) -> Doc {
        self.line.truncate(1);
        self.help = Help::default();
        if self.first == First::Computer {
            self.first = First::Choose;
        }
        Doc::new().say("A new game.").then(self.begin())
    }

    pub(super) fn hint(&mut self) -> Doc {
        let hints = Setup::new(self.game.clone(), self.method, self.now().clone()).hints();
        super::quiz::next_hint(&hints, &mut self.help.hints)
    }

    pub(super) fn is_revealed(&self) -> bool {
        self.help.answer
    }

    pub(super) fn answer(&mut self) -> Doc {
        self.help.answer = true;
        let advice = match (self.first, self.game.outcome(self.now())) {
            (First::Choose, Outcome::Win) => "go `first`.",
            (First::Choose, Outcome::Lose) => "go `second`.",
            (_, Outcome::Lose) if self.line.len() == 1 && self.opponent.is_some() => {
                "type `second`, and let me start."
            }
            (_, Outcome::Lose) if self.line.len() > 1 => "`undo` goes back to where you had a choice.",
            _ => return self.game.solution(self.now(), self.method),
        };
        self.game.solution(self.now(), self.method).say(capital(advice))
    }

    /// After the game, the position where it was lost. During it, the one that the last move was made from.
    pub(super) fn why(&self) -> Doc {
        let slip =
            self.line.windows(2).rfind(|pair| !self.game.loses(&pair[0]) && !self.game.loses(&pair[1]));
        let position = match self.line.len() {
            _ if self.is_over() => slip.map_or(&self.line[0], |pair| &pair[0]),
            1 => {
                return Doc::new().note(
                    Tone::Notice,
                    "Nobody has moved yet. `hint` gives a nudge, and `answer` the whole working.",
                );
            }
            length => &self.line[length.saturating_sub(if self.opponent.is_some() { 3 } else { 2 })],
        };
        Doc::new()
            .say(format!("Look back at {}.", self.game.phrase(position)))
            .then(self.game.solution(position, self.method))
    }
}
