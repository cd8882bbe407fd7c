//! The games: one file each, a registry, and `Game`, which hides which one it is.

mod game;
mod heap_move;
pub(crate) mod heaps;
#[cfg(test)]
mod laws;
mod mistake;
pub(crate) mod notation;
mod puzzle;
mod takes;
mod working;

mod hackenbush;
mod nim;
mod octal;
mod race;
mod subtraction;
mod wythoff;

use std::sync::Arc;

pub use game::{Analysis, Game, WinningMove};
pub(crate) use mistake::Mistake;
pub(crate) use puzzle::Puzzle;
pub(crate) use working::{Extent, Method, Working, binary_table, groups_figure};

use crate::doc::{Figure, Piece};
use crate::solver::{Ending, Error, Position, Result, Rules};

pub(crate) const REGISTRY: &[Entry] =
    &[subtraction::ENTRY, race::ENTRY, nim::ENTRY, wythoff::ENTRY, hackenbush::ENTRY, octal::ENTRY];

pub(crate) struct Entry {
    /// The first words that name this game.
    names: &'static [&'static str],
    read: fn(first_word: &str, rest: &str) -> Result<Arc<dyn Teachable>>,
    pub showcases: &'static [Showcase],
}

/// A member of a family of games, for the book's playground.
pub(crate) struct Showcase {
    pub title: &'static str,
    pub game: &'static str,
    pub starts: &'static [&'static str],
}

/// Why a typed move was not played. None of these costs an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MoveError {
    Unreadable,
    Illegal(String),
    Ambiguous(String),
}

impl From<Error> for MoveError {
    fn from(error: Error) -> Self {
        Self::Illegal(error.0)
    }
}

pub(crate) type Played = std::result::Result<Position, MoveError>;

/// Something on a board that can be tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Spot {
    InRow {
        row: usize,
        place: u64,
    },
    /// A cell or an edge.
    Index(u64),
}

/// A way to make a move on a page: the spot to tap, then the others that go with it.
pub(crate) type Gesture = Vec<Spot>;

/// What a game adds to its rules so that people can read, play and learn it. The defaults suit heaps.
pub(crate) trait Teachable: Rules {
    /// The canonical spelling, without the ending.
    fn name(&self) -> String;

    /// The name as a heading.
    fn title(&self) -> String {
        crate::doc::words::capital(&self.name())
    }

    /// What a turn is, in a sentence or two.
    fn turn(&self) -> String;

    /// Who wins, in a sentence.
    fn goal(&self, ending: Ending) -> String;

    fn default_start(&self, ending: Ending) -> Position;

    /// The range over which a general claim is checked, when it names none and cannot be proved.
    fn survey(&self, ending: Ending) -> String;

    /// What one number of a position is called.
    fn noun(&self) -> &'static str {
        "pile"
    }

    /// Whether a position's numbers are heaps, which can be counted, compared and given a nim-sum.
    fn has_heaps(&self) -> bool {
        true
    }

    /// The largest number that a position may hold, where the rules set one.
    fn ceiling(&self) -> Option<u64> {
        None
    }

    fn read_position(&self, text: &str) -> Result<Position> {
        notation::read_heaps(text).map(Position::Heaps)
    }

    /// A position as a sentence names it.
    fn phrase(&self, position: &Position) -> String {
        position.to_string()
    }

    /// How much of the game is left to play.
    fn size(&self, position: &Position) -> u128 {
        position.total()
    }

    /// A move as a command, such as "take 2 from A", which `read_move` reads back.
    fn describe(&self, from: &Position, to: &Position) -> String {
        heaps::describe(from, to)
    }

    /// A move and what it leaves, with `{}` for the phrase of `to`, so that many moves can share the words.
    fn narration(&self, from: &Position, to: &Position) -> String {
        leaving(self.describe(from, to), to)
    }

    /// The narration, filled in.
    fn narrate(&self, from: &Position, to: &Position) -> String {
        self.narration(from, to).replace("{}", &self.phrase(to))
    }

    fn read_move(&self, position: &Position, text: &str) -> Played;

    /// Whether a typed move says how many to take, and not what to leave.
    fn gives_amount(&self, position: &Position, text: &str) -> bool {
        heap_move::gives_amount(position, text)
    }

    /// How to type a move, to follow the word "Type".
    fn move_help(&self, position: &Position) -> String {
        heaps::move_help(position)
    }

    fn figure(&self, position: &Position) -> Figure {
        heaps::figure(position, Piece::Stone)
    }

    /// The figure to tap, which keeps its frame through a game that began at `start`.
    fn board(&self, position: &Position, _start: &Position) -> Figure {
        self.figure(position)
    }

    /// What changes on the board: the size of each row, the cell that holds the token, or the edges that stand.
    fn view(&self, position: &Position, _start: &Position) -> Vec<u64> {
        position.heaps().to_vec()
    }

    fn gestures(&self, from: &Position, to: &Position, _start: &Position) -> Vec<Gesture> {
        let heap = from.changed_heap(to);
        vec![heaps::gesture(heap, to.heaps()[heap]..from.heaps()[heap])]
    }

    /// The best explanation that `method` allows, or `None` to fall back on trying every move.
    fn working(&self, position: &Position, ending: Ending, method: Method) -> Option<Working>;

    /// A way to the value other than listing the moves. For a hint it stops short of the last step.
    fn valuation(&self, _position: &Position, _method: Method, _extent: Extent) -> Option<Working> {
        None
    }

    /// What this game's typical mistakes would produce here, the most telling first.
    fn mistakes(&self, _position: &Position, _ending: Ending) -> Vec<Mistake> {
        Vec::new()
    }

    fn puzzle(&self, ending: Ending, upto: Option<u64>) -> Result<Puzzle>;
}

fn leaving(words: String, to: &Position) -> String {
    words + if to.total() == 0 { ", leaving nothing" } else { ", leaving {}" }
}
