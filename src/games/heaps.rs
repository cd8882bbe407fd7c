//! What games played on heaps have in common: figures and the words for a move.

use std::fmt::Write;
use std::ops::Range;

use super::{Gesture, Spot};
use crate::doc::words::{self, count, label};
use crate::doc::{Cell, Figure, Grid, Layout, Mark, Piece, Row, Shape};
use crate::solver::{Ending, Position, Result, refuse};

/// A figure or table shows no more heaps than this.
pub(super) const MOST_SHOWN: usize = 26;

/// A move's words are mostly added to, and a book has tens of thousands of them.
const ROOM_FOR_NARRATION: usize = 40;

pub(super) fn admit(position: &Position) -> Result<()> {
    if position.heaps().is_empty() {
        refuse!("This game is played on heaps, like `3 4 5`, and not on edges.");
    }
    Ok(())
}

/// Whether more than one heap has stones in it.
pub(super) fn has_several(position: &Position) -> bool {
    position.heaps().iter().filter(|&&heap| heap > 0).count() > 1
}

pub(super) fn rows(heaps: &[u64]) -> Vec<Row> {
    let name = |index| if heaps.len() > 1 { label(index) } else { String::new() };
    heaps.iter().enumerate().map(|(index, &count)| Row { label: name(index), count, unpaired: 0 }).collect()
}

pub(super) fn figure(position: &Position, piece: Piece) -> Figure {
    let (heap, thing) = if piece == Piece::Pin { ("row", "pin") } else { ("heap", "stone") };
    let rows = rows(position.heaps());
    let description = match rows.as_slice() {
        [only] => count(only.count, thing),
        _ => words::capital(&words::join(
            rows.iter().map(|row| format!("{heap} {} has {}", row.label, row.count)),
            ", ",
        )),
    };
    Figure { description, shape: Shape::Rows(piece, rows) }
}

/// " from A", or nothing when there is only one heap.
pub(super) fn source(position: &Position, heap: usize) -> String {
    if position.heaps().len() > 1 { [" from ", &label(heap)].concat() } else { String::new() }
}

pub(super) fn describe(from: &Position, to: &Position) -> String {
    let heap = from.changed_heap(to);
    let taken = from.heaps()[heap] - to.heaps()[heap];
    let mut words = String::with_capacity(ROOM_FOR_NARRATION);
    let _ = write!(words, "take {taken}");
    words + &source(from, heap)
}

pub(super) fn move_help(position: &Position) -> String {
    let help = if position.single().is_some() { "how many to take" } else { "a move like `1 from B`" };
    help.to_owned()
}

pub(super) fn gesture(row: usize, places: Range<u64>) -> Gesture {
    places.map(|place| Spot::InRow { row, place }).collect()
}

pub(super) fn last_stone(ending: Ending) -> String {
    format!("Whoever takes the last stone {}.", if ending == Ending::Normal { "wins" } else { "loses" })
}

pub(super) fn no_move(ending: Ending) -> String {
    format!("A player who cannot move {}.", if ending == Ending::Normal { "loses" } else { "wins" })
}

/// Numbers in a line with the losing ones marked. `beat` lines up the ones that many apart.
pub(crate) fn strip(numbers: impl IntoIterator<Item = (u64, bool)>, beat: u64) -> Figure {
    let cell = |(number, loses): (u64, bool)| Cell {
        text: number.to_string(),
        mark: if loses { Mark::Losing } else { Mark::Plain },
        ..Cell::default()
    };
    let cells: Vec<Cell> = numbers.into_iter().map(cell).collect();
    let losing =
        words::list(cells.iter().filter(|cell| cell.mark == Mark::Losing).map(|cell| &cell.text), "and");
    let end = |cell: Option<&Cell>| cell.map(|cell| cell.text.clone()).unwrap_or_default();
    let description = format!(
        "The numbers {} to {}. Losing: {}",
        end(cells.first()),
        end(cells.last()),
        if losing.is_empty() { "none" } else { &losing }
    );
    let layout = Layout::Strip { beat: usize::try_from(beat).unwrap_or(0) };
    let key = "{} loses for the player to move".to_owned();
    Figure { description, shape: Shape::Grid(Grid { layout, cells, key }) }
}

/// Numbers in a line, each with its value underneath.
pub(crate) fn value_strip(values: impl IntoIterator<Item = (u64, u64)>) -> Figure {
    let cell = |(number, value): (u64, u64)| Cell {
        text: number.to_string(),
        below: value.to_string(),
        mark: if value == 0 { Mark::Losing } else { Mark::Plain },
    };
    let cells: Vec<Cell> = values.into_iter().map(cell).collect();
    let description =
        words::join(cells.iter().map(|cell| format!("{} is worth {}", cell.text, cell.below)), ", ");
    let key = "Each size has its value underneath".to_owned();
    Figure { description, shape: Shape::Grid(Grid { layout: Layout::Strip { beat: 0 }, cells, key }) }
}

/// Two heaps as squares up to `corner`, perhaps with a queen on one, or with the losing ones marked.
pub(crate) fn chessboard(
    corner: (u64, u64),
    queen: Option<(u64, u64)>,
    marked: Option<&dyn Fn(&Position) -> bool>,
) -> Figure {
    let squares = || (0..=corner.1).flat_map(|b| (0..=corner.0).map(move |a| (a, b)));
    let is_marked = |(a, b): (u64, u64)| marked.is_some_and(|loses| loses(&Position::Heaps(vec![a, b])));
    let cell = |square: (u64, u64)| Cell {
        mark: match square {
            _ if queen == Some(square) => Mark::Token,
            _ if is_marked(square) => Mark::Losing,
            _ => Mark::Plain,
        },
        ..Cell::default()
    };
    let mut description =
        queen.map(|(a, b)| format!("The queen is {a} across and {b} up. ")).unwrap_or_default();
    let mut key = String::new();
    if marked.is_some() {
        let losing = squares().filter(|&square| is_marked(square)).map(|(a, b)| format!("{a} {b}"));
        description += &format!("The losing squares are {}.", words::list(losing, "and"));
        key += "{} loses for the player to move";
    } else if let Some((a, b)) = queen {
        key = format!("A is {a} and B is {b}");
    }
    let grid = Grid {
        layout: Layout::Board { columns: corner.0 as usize + 1 },
        cells: squares().map(cell).collect(),
        key,
    };
    Figure { description: description.trim_end().to_owned(), shape: Shape::Grid(grid) }
}
