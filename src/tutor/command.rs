//! The words that work at every prompt.

use crate::doc::{Doc, Table};
use crate::games::notation::LONGEST_LINE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Help,
    Hint,
    Answer,
    Why,
    Skip,
    Back,
    Undo,
    Again,
    Board,
    Rules,
    Lessons,
    Goto,
    Quit,
}

pub(super) const COMMANDS: [(&str, Command, &str); 13] = [
    ("hint", Command::Hint, "a nudge; ask again for more"),
    ("answer", Command::Answer, "the worked solution"),
    ("why", Command::Why, "explain what just happened"),
    ("skip", Command::Skip, "move on"),
    ("back", Command::Back, "the step before"),
    ("undo", Command::Undo, "take back a move"),
    ("again", Command::Again, "start the game afresh"),
    ("board", Command::Board, "show the position again"),
    ("rules", Command::Rules, "the rules of this game"),
    ("lessons", Command::Lessons, "the list of lessons"),
    ("goto", Command::Goto, "open a lesson, as in goto 2"),
    ("help", Command::Help, "this list"),
    ("quit", Command::Quit, "stop for now"),
];

const OTHER_NAMES: [(&str, Command); 8] = [
    ("?", Command::Help),
    ("exit", Command::Quit),
    ("stop", Command::Quit),
    ("next", Command::Skip),
    ("list", Command::Lessons),
    ("solution", Command::Answer),
    ("restart", Command::Again),
    ("why?", Command::Why),
];

pub(super) const TOO_LONG: &str = "That line is past the limit of 100,000 characters.";

pub(super) enum Line {
    /// With what follows `goto`. Other commands stand alone on their line.
    Command(Command, String),
    Words(String),
    TooLong,
}

pub(super) fn read(typed: &str) -> Line {
    if typed.chars().count() > LONGEST_LINE {
        return Line::TooLong;
    }
    let line = typed
        .trim()
        .trim_start_matches([':', '/'])
        .trim_matches('`')
        .to_lowercase();
    if let Some(lesson) = ["goto ", "go to lesson "]
        .iter()
        .find_map(|word| line.strip_prefix(word))
    {
        return Line::Command(
            Command::Goto,
            lesson.trim().trim_start_matches("lesson ").to_owned(),
        );
    }
    let mut names = COMMANDS
        .iter()
        .map(|&(name, command, _)| (name, command))
        .chain(OTHER_NAMES);
    match names.find(|(name, _)| *name == line.trim_end_matches(['.', '!'])) {
        Some((_, command)) => Line::Command(command, String::new()),
        None => Line::Words(typed.replace('\n', " ")),
    }
}

pub(super) fn help() -> Doc {
    let rows = COMMANDS
        .iter()
        .map(|(name, _, job)| vec![(*name).to_owned(), (*job).to_owned()]);
    Doc::new().table(Table::new(&["Type", "For"], rows))
}

/// A remark for a line that looks like a misspelt command, or a call for help.
pub(super) fn near_miss(line: &str) -> Option<String> {
    let stuck = [
        "idk",
        "dunno",
        "t know",
        "dont know",
        "no idea",
        "not sure",
        "give up",
        "help me",
        "stuck",
    ];
    if stuck
        .iter()
        .any(|words| line.to_lowercase().contains(words))
    {
        return Some("Type `hint` for a nudge, or `answer` to see it worked.".to_owned());
    }
    let near = crate::doc::words::nearest(line.trim(), COMMANDS.map(|(name, ..)| name))?;
    Some(format!("Did you mean `{near}`?"))
}
