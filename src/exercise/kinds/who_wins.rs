//! Who wins from this position?

use super::{Kind, Setup, Subject, my_win};
use crate::doc::Doc;
use crate::doc::words::capital;
use crate::error::{Result, refuse};
use crate::exercise::{Answer, Form, Question, Verdict};
use crate::games::Slip;
use crate::games::notation::tokens;
use crate::solver::{Outcome, Position};

pub(super) const KIND: Kind = Kind {
    one_loss_in: 2,
    ..Kind::new("who-wins", Subject::Position, |setup, _| {
        Ok(Box::new(WhoWins(setup)))
    })
};

const MOST_REFUTED: usize = 4;

pub(super) struct WhoWins(pub Setup);

/// The outcome for the player to move that an answer names.
pub(crate) fn read_player(answer: &str) -> Option<Outcome> {
    let words = tokens(answer);
    let filler = [
        "the", "player", "go", "goes", "to", "will", "it", "is", "s", "position", "a", "start",
        "starts", "do", "whoever", "who",
    ];
    match *words
        .iter()
        .map(String::as_str)
        .filter(|word| !filler.contains(word))
        .collect::<Vec<_>>()
    {
        ["i" | "me", "lose"]
        | ["first", "loses"]
        | ["lose" | "loses" | "losing" | "l"]
        | ["i", "second"]
        | ["you", "first"] => Some(Outcome::Lose),
        ["you", "lose"]
        | ["second", "loses"]
        | ["win" | "wins" | "winning" | "w"]
        | ["i", "first"] => Some(Outcome::Win),
        [who] | [who, "st" | "nd" | "win" | "wins"] | [who, "st" | "nd", "wins"] => match who {
            "first" | "1" | "one" | "me" | "i" | "f" | "mover" => Some(Outcome::Win),
            "second" | "2" | "two" | "you" | "other" | "computer" => Some(Outcome::Lose),
            _ => None,
        },
        _ => None,
    }
}

fn word(outcome: Outcome) -> String {
    let word = if outcome == Outcome::Win {
        "first"
    } else {
        "second"
    };
    word.to_owned()
}

impl WhoWins {
    /// Why going first loses: each opening move with its answer.
    fn refutation(&self) -> Verdict {
        let Setup { game, at, .. } = &self.0;
        let moves: Vec<Position> = game.moves(at).take(MOST_REFUTED + 1).collect();
        let line = |next: &Position| {
            let reply = game.plainest_win(next).filter(|reply| !game.is_over(reply));
            let answer = reply.map_or_else(
                || my_win(game, next),
                |reply| format!("I {}", game.narrate(next, &reply)),
            );
            format!("If you {}, {answer}.", game.describe(at, next))
        };
        let (lead, shown) = match moves.len() {
            0 => return Verdict::wrong("You have no move, so you have already lost."),
            1..=MOST_REFUTED => ("I have a winning answer to every move.", MOST_REFUTED),
            _ => ("I have a winning answer to every move. For instance:", 2),
        };
        let verdict = Verdict::wrong(lead);
        Verdict {
            reply: verdict.reply.bullets(moves.iter().take(shown).map(line)),
            ..verdict
        }
    }
}

impl Question for WhoWins {
    fn prompt(&self) -> String {
        format!(
            "Who can be sure of winning{}: the player who goes first, or second?",
            self.0.place("from")
        )
    }

    fn scene(&self) -> Doc {
        self.0.board()
    }

    fn how(&self) -> String {
        "`first` or `second`".to_owned()
    }

    fn read(&self, text: &str) -> Result<Answer> {
        let Some(outcome) = read_player(text) else {
            refuse!("I need `first` or `second` here. The first player is the one about to move.");
        };
        Ok(Answer::Winner(outcome))
    }

    fn judge(&self, answer: &Answer) -> Option<Verdict> {
        let (Setup { game, at, .. }, &Answer::Winner(said)) = (&self.0, answer) else {
            return None;
        };
        let verdict = match (said, game.outcome(at)) {
            (Outcome::Win, Outcome::Win) => Verdict::right(match game.winning_moves(at).next() {
                Some(best) => format!("The first player can {}.", game.narrate(at, &best)),
                None => "The game is over, and the last move lost it.".to_owned(),
            }),
            (Outcome::Lose, Outcome::Lose) => {
                Verdict::right("Whatever the first player tries, the second has an answer.")
            }
            (Outcome::Win, Outcome::Lose) => self.refutation(),
            (Outcome::Lose, Outcome::Win) => {
                Verdict::wrong(format!("Let me go first. Then {}.", my_win(game, at)))
            }
        };
        let mistake = self
            .0
            .mistakes()
            .iter()
            .find(|mistake| mistake.outcome == Some(said));
        Some(verdict.diagnosed(mistake.filter(|_| said != game.outcome(at))))
    }

    fn key(&self) -> String {
        word(self.0.game.outcome(&self.0.at))
    }

    fn hints(&self) -> Vec<Doc> {
        self.0.hints()
    }

    fn solution(&self) -> Doc {
        self.0.solution()
    }

    fn form(&self) -> Form {
        Form::Options(
            [Outcome::Win, Outcome::Lose]
                .map(|outcome| {
                    (
                        format!("{} player", capital(&word(outcome))),
                        Answer::Winner(outcome),
                    )
                })
                .to_vec(),
        )
    }

    fn choices(&self) -> Option<usize> {
        Some(2)
    }

    fn mistaken_answers(&self) -> Vec<(Slip, Answer)> {
        self.0
            .mistakes()
            .iter()
            .filter_map(|mistake| Some((mistake.slip, Answer::Winner(mistake.outcome?))))
            .collect()
    }
}
