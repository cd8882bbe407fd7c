//! A game at the prompt: a typed line as a move, a choice of who starts, or a command.

use super::command::{self, Command};
use super::wording::{notice, of_match};
use crate::doc::Doc;
use crate::exercise::First;
use crate::exercise::kinds::read_player;
use crate::session::{Action, Cue, Match};
use crate::solver::Outcome;

pub(super) fn prompt(game: &Match) -> String {
    if game.cue() == Cue::ChooseWhoStarts {
        "first or second"
    } else {
        game.mover().unwrap_or("your move")
    }
    .to_owned()
}

pub(super) fn apply(game: &mut Match, action: Action) -> Doc {
    let view = game.apply(action);
    of_match(view, game)
}

pub(super) fn answer(game: &mut Match, line: &str) -> Doc {
    read(game, line).map_or_else(notice, |action| apply(game, action))
}

fn read(game: &Match, line: &str) -> Result<Action, String> {
    let (played, must_choose) = (
        game.game.after(game.now(), line),
        game.cue() == Cue::ChooseWhoStarts,
    );
    // "1" may be the first player, but "a1" is a move even before anyone has chosen.
    let is_plainly_a_move =
        line.trim().starts_with(char::is_alphabetic) && line.contains(char::is_numeric);
    let may_be_a_choice = must_choose || (game.may_choose() && line.trim().parse::<u64>().is_err());
    match (played, read_player(line).filter(|_| may_be_a_choice)) {
        (Ok(next), _) if !must_choose || is_plainly_a_move => Ok(Action::Move(next)),
        (_, Some(Outcome::Win)) => Ok(Action::Start(First::Learner)),
        (_, Some(Outcome::Lose)) => Ok(Action::Start(First::Computer)),
        (Err(error), None) if !must_choose => {
            Err(command::near_miss(line).unwrap_or_else(|| game.game.explain(game.now(), &error)))
        }
        _ => Err("Before we play, type `first` or `second`.".to_owned()),
    }
}

/// The commands that mean the same in every game, or `None` for any other.
pub(super) fn obey(game: &mut Match, command: Command) -> Option<Doc> {
    let action = match command {
        Command::Board => return Some(of_match(game.show(), game)),
        Command::Rules => return Some(Doc::new().say(game.game.summary())),
        Command::Why => Action::Why,
        Command::Undo => Action::Undo,
        Command::Again => Action::Again,
        Command::Hint if !game.is_over() => Action::Hint,
        Command::Answer if !game.is_over() => Action::Reveal,
        _ => return None,
    };
    Some(apply(game, action))
}
