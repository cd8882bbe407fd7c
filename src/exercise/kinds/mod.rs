//! The kinds of question, one file each, and what several of them share.

mod all_winning_moves;
mod choice;
mod discuss;
mod find_the_blunder;
mod groups;
mod losing_positions;
mod missing_heap;
mod nim_sum;
mod rule;
mod value;
mod who_wins;
mod winning_move;

use std::sync::OnceLock;

pub(crate) use who_wins::read_player;

use super::{Exercise, Form, Question, Verdict};
use crate::doc::words::{read_number, read_ordinal};
use crate::doc::{Doc, Tone};
use crate::games::notation::tokens;
use crate::games::{Game, Method, Mistake, Working};
use crate::solver::{Position, Result};

pub(crate) const KINDS: &[Kind] = &[
    who_wins::KIND,
    winning_move::KIND,
    all_winning_moves::KIND,
    losing_positions::KIND,
    rule::KIND,
    groups::KIND,
    nim_sum::KIND,
    value::KIND,
    missing_heap::KIND,
    find_the_blunder::KIND,
    choice::KIND,
    discuss::KIND,
];

pub(crate) struct Kind {
    pub name: &'static str,
    pub subject: Subject,
    /// Whether it counts towards progress.
    pub is_counted: bool,
    pub uses_rules: bool,
    /// How often a drawn position should be a losing one.
    pub one_loss_in: u64,
    pub pose: Pose,
}

type Pose = fn(Setup, &Exercise) -> Result<Box<dyn Question>>;

/// What a kind of question is about, which settles the keys that its step may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    Position,
    /// One heap, as a number to be written another way.
    Number,
    Range,
    /// The author supplies options and names the right one.
    Options,
    /// The author supplies a model answer.
    Essay,
}

impl Kind {
    const fn new(name: &'static str, subject: Subject, pose: Pose) -> Self {
        Self {
            name,
            subject,
            is_counted: true,
            uses_rules: matches!(subject, Subject::Position | Subject::Range),
            one_loss_in: 4,
            pose,
        }
    }
}

pub(crate) struct Setup {
    pub game: Game,
    pub method: Method,
    pub at: Position,
    mistakes: OnceLock<Vec<Mistake>>,
}

impl Setup {
    pub fn new(game: Game, method: Method, at: Position) -> Self {
        Self { game, method, at, mistakes: OnceLock::new() }
    }

    fn name(&self) -> String {
        self.game.phrase(&self.at)
    }

    /// " at 3 4 5", or nothing where only the picture can say it.
    fn place(&self, word: &str) -> String {
        if self.at.heaps().is_empty() { " here".to_owned() } else { format!(" {word} **{}**", self.name()) }
    }

    fn board(&self) -> Doc {
        self.game.figure(&self.at)
    }

    pub fn hints(&self) -> Vec<Doc> {
        let Working { idea, look, board, .. } = self.game.working(&self.at, self.method);
        hints(&idea, &look, board)
    }

    fn solution(&self) -> Doc {
        self.game.solution(&self.at, self.method)
    }

    fn mistakes(&self) -> &[Mistake] {
        self.mistakes.get_or_init(|| self.game.mistakes(&self.at, self.method))
    }

    fn mistaken_numbers(&self) -> Vec<(&'static str, String)> {
        self.mistakes().iter().filter_map(|mistake| Some((mistake.id, mistake.number?.to_string()))).collect()
    }
}

fn hint(words: &str) -> Doc {
    Doc::new().note(Tone::Hint, words)
}

fn hints(idea: &str, look: &str, working: Doc) -> Vec<Doc> {
    vec![hint(idea), hint(look), hint("Here is the working.").then(working)]
}

/// Grades an answer that is one number, perhaps with a few words around it.
fn grade_number(answer: &str, grade: impl Fn(u64) -> Verdict) -> Verdict {
    const QUALIFIERS: &str = "- < > + * / ^ not no or more less fewer than over under above below least most minus plus times half twice double";
    let words = tokens(&answer.to_lowercase().replace("nim-", "nim "));
    let is_qualified = words.iter().any(|word| QUALIFIERS.split(' ').any(|qualifier| qualifier == word));
    let mut numbers = words.iter().filter_map(|word| read_number(word).or_else(|| read_ordinal(word)));
    match (numbers.next(), numbers.next()) {
        (Some(number), None) if !is_qualified && !answer.contains("!=") => grade(number),
        _ => Verdict::unread("I need one whole number here."),
    }
}

/// The parts of an answer on either side of "...", "etc" or "and so on".
fn around_ellipses(answer: &str) -> Vec<String> {
    let marked = ["and so on", "etc.", "etc", "...", ".."]
        .iter()
        .fold(answer.to_lowercase(), |text, mark| text.replace(mark, "…"));
    marked.split('…').map(str::to_owned).collect()
}

/// Numbers to pick from that include the key and the mistaken answers, and give no hint which is which.
fn number_form(key: u64, scale: u64, mistaken: &[(&'static str, String)]) -> Form {
    let top = key.max(scale).max(7).checked_ilog2().map_or(7, |bits| u64::MAX >> (63 - bits));
    let mut numbers: Vec<u64> = if top < 32 { (0..=top).collect() } else { (key & !15..=key | 15).collect() };
    numbers.extend(mistaken.iter().filter_map(|(_, answer)| answer.parse::<u64>().ok()));
    numbers.sort_unstable();
    numbers.dedup();
    Form::Number(numbers)
}

/// How the player to move wins a winning position, told in the first person.
fn my_win(game: &Game, position: &Position) -> String {
    match game.plainest_win(position) {
        None => "the game is over, and whoever moved last has lost".to_owned(),
        Some(reply) => my_move(game, position, &reply),
    }
}

fn my_move(game: &Game, position: &Position, reply: &Position) -> String {
    let then = if game.is_over(reply) { "I win" } else { "from there you cannot stop me" };
    ["I ", &game.rules.narrate(position, reply), ", and ", then].concat()
}
