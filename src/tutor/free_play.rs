//! One game at the prompt, with no course around it.

use super::command::{self, Command, Line};
use super::wording::{notice, of_match};
use super::{Conversation, typed_play};
use crate::doc::Doc;
use crate::session::{Action, Match};

pub(crate) struct FreePlay {
    game: Match,
    has_quit: bool,
}

impl FreePlay {
    pub fn start(mut game: Match) -> (Self, Doc) {
        let view = game.begin();
        let opening = Doc::new()
            .heading(game.game.title())
            .say(game.game.summary())
            .then(of_match(view, &game));
        (
            Self {
                game,
                has_quit: false,
            },
            opening,
        )
    }
}

impl Conversation for FreePlay {
    fn reply(&mut self, line: &str) -> Doc {
        let game = &mut self.game;
        match command::read(line) {
            Line::TooLong => notice(command::TOO_LONG),
            Line::Command(Command::Quit | Command::Skip, _) => self.quit(),
            Line::Command(Command::Help, _) => command::help(),
            Line::Command(Command::Lessons | Command::Goto, _) => {
                notice("This is a free game. For the lessons, `quit` and run `nimtutor`.")
            }
            Line::Command(Command::Back, _) => typed_play::apply(game, Action::Undo),
            Line::Command(command, _) => typed_play::obey(game, command)
                .unwrap_or_else(|| notice("The game is over. `why` looks at where it turned.")),
            Line::Words(words) if !game.is_over() => typed_play::answer(game, &words),
            Line::Words(words) if words.trim().eq_ignore_ascii_case("yes") => {
                typed_play::apply(game, Action::Again)
            }
            Line::Words(_) => notice("The game is over. Type `again`, `undo`, `why` or `quit`."),
        }
    }

    fn prompt(&self) -> String {
        if self.game.is_over() {
            "again, undo or quit> ".to_owned()
        } else {
            typed_play::prompt(&self.game) + "> "
        }
    }

    fn quit(&mut self) -> Doc {
        self.has_quit = true;
        Doc::new()
    }

    fn has_ended(&self) -> bool {
        self.has_quit
    }
}
