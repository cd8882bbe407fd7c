//! What games played on heaps have in common: figures and the words for a move.

use super::error::{GameError, Result};
use super::{FirstLook, Gesture, Playable, Range, Spot};
use crate::doc::words::{self, count, label};
use crate::doc::{Cell, Figure, Grid, Layout, Piece, Row, Shading, Shape};
use crate::solver::{Ending, Pattern, Position};

/// A figure or table shows no more heaps than this.
pub(super) const MOST_SHOWN: usize = 26;

const LONGEST_LIST: u64 = 60;

pub(super) fn admit(position: &Position) -> Result<()> {
    match position {
        Position::Heaps(heaps) if !heaps.is_empty() => Ok(()),
        _ => Err(GameError::NeedsHeaps),
    }
}

pub(super) fn in_order(game: &dyn Playable, position: &Position) -> Position {
    let mut position = position.clone();
    if let (Position::Heaps(heaps), true) = (&mut position, game.has_heaps()) {
        heaps.sort_unstable();
    }
    position
}

/// Whether more than one heap has stones in it.
pub(super) fn has_several(position: &Position) -> bool {
    position.heaps().iter().filter(|&&heap| heap > 0).count() > 1
}

pub(super) fn rows(heaps: &[u64]) -> Vec<Row> {
    let name = |index| {
        if heaps.len() > 1 {
            label(index)
        } else {
            String::new()
        }
    };
    heaps
        .iter()
        .enumerate()
        .map(|(index, &count)| Row {
            label: name(index),
            count,
            unpaired: 0,
            lots: None,
        })
        .collect()
}

pub(super) fn figure(position: &Position, piece: Piece) -> Figure {
    let (heap, thing) = if piece == Piece::Pin {
        ("row", "pin")
    } else {
        ("heap", "[stone]")
    };
    let rows = rows(position.heaps());
    let description = match rows.as_slice() {
        [only] => count(only.count, thing),
        _ => words::capital(&words::join(
            rows.iter()
                .map(|row| format!("{heap} {} has {}", row.label, row.count)),
            ", ",
        )),
    };
    Figure {
        description,
        shape: Shape::Rows(piece, rows),
    }
}

/// " from A", or nothing when there is only one heap.
pub(super) fn source(position: &Position, heap: usize) -> String {
    if position.heaps().len() > 1 {
        [" from ", &label(heap)].concat()
    } else {
        String::new()
    }
}

pub(super) fn describe(from: &Position, to: &Position) -> String {
    let heap = from.changed_heap(to);
    let taken = from.heaps()[heap] - to.heaps()[heap];
    format!("take {taken}{}", source(from, heap))
}

pub(super) fn leaving(described: String, to: &Position, phrase: String) -> String {
    format!(
        "{described}, leaving {}",
        if to.total() == 0 { "nothing" } else { &phrase }
    )
}

/// How far to list single piles, which is `usual` unless two losing ones need more. `None` if that is too far.
pub(super) fn span_to_list(pattern: Option<Pattern>, usual: u64) -> Option<u64> {
    let gap = pattern.map_or(0, |pattern| {
        pattern.period / pattern.remainders.len().max(1) as u64
    });
    Some(usual.max(gap.saturating_mul(2))).filter(|&span| span <= LONGEST_LIST)
}

pub(super) fn first_look(game: &dyn Playable, ending: Ending) -> FirstLook {
    let (start, piles) = (game.default_start(ending), |low, high| {
        Range::of_heaps([(low, high)])
    });
    let (to_list, to_draw) = match *start.heaps() {
        [size @ ..20] => (Some(piles(1, 12)), piles(4, size + 6)),
        [size] => {
            let pattern = game.pattern(ending);
            let usual = pattern
                .as_ref()
                .map_or(0, |pattern| pattern.period)
                .saturating_mul(3)
                .clamp(20, 36);
            (
                span_to_list(pattern, usual).map(|span| piles(1, span)),
                piles(size / 2, size + 19),
            )
        }
        ref heaps => {
            let each = |high| Range::of_heaps(heaps.iter().map(|_| (1, high)));
            (Some(each(if heaps.len() > 2 { 3 } else { 5 })), each(9))
        }
    };
    FirstLook { to_list, to_draw }
}

/// The first few heaps vary, and grow only as far as the game allows.
pub(super) fn around(game: &dyn Playable, position: &Position, ending: Ending) -> Range {
    const VARIED: usize = 4;
    let spans = |growth: u64| {
        let span = move |(heap, &size): (usize, &u64)| match heap {
            ..VARIED => (
                (size / 2).max(size.saturating_sub(8)).max(1).min(size),
                size.saturating_add(growth),
            ),
            _ => (size, size),
        };
        position.heaps().iter().enumerate().map(span)
    };
    let can_grow = game
        .admit(
            &Position::Heaps(spans(4).map(|span| span.1).collect()),
            ending,
        )
        .is_ok();
    Range::of_heaps(spans(if can_grow { 4 } else { 0 }))
}

pub(super) fn move_help(position: &Position) -> String {
    let help = if position.single().is_some() {
        "how many to take"
    } else {
        "a move like `1 from B`"
    };
    help.to_owned()
}

pub(super) fn gesture(row: usize, places: std::ops::Range<u64>) -> Gesture {
    places.map(|place| Spot::InRow { row, place }).collect()
}

pub(super) fn last_stone(ending: Ending) -> String {
    format!(
        "Whoever takes the last [stone] {}.",
        if ending == Ending::Normal {
            "wins"
        } else {
            "loses"
        }
    )
}

pub(super) fn no_move(ending: Ending) -> String {
    format!(
        "A player who cannot move {}.",
        if ending == Ending::Normal {
            "loses"
        } else {
            "wins"
        }
    )
}

/// Numbers in a line with the losing ones marked. `beat` lines up the ones that many apart.
pub(crate) fn strip(numbers: impl IntoIterator<Item = (u64, bool)>, beat: u64) -> Figure {
    let cell = |(number, loses): (u64, bool)| Cell {
        text: number.to_string(),
        mark: if loses {
            Shading::Losing
        } else {
            Shading::Plain
        },
        ..Cell::default()
    };
    let cells: Vec<Cell> = numbers.into_iter().map(cell).collect();
    let losing = words::list(
        cells
            .iter()
            .filter(|cell| cell.mark == Shading::Losing)
            .map(|cell| &cell.text),
        "and",
    );
    let end = |cell: Option<&Cell>| cell.map(|cell| cell.text.clone()).unwrap_or_default();
    let description = format!(
        "The numbers {} to {}. Losing: {}",
        end(cells.first()),
        end(cells.last()),
        if losing.is_empty() { "none" } else { &losing }
    );
    let layout = Layout::Strip {
        beat: usize::try_from(beat).unwrap_or(0),
    };
    let key = "{} loses for the player to move".to_owned();
    Figure {
        description,
        shape: Shape::Grid(Grid { layout, cells, key }),
    }
}

/// Numbers in a line with nothing marked, to work on.
pub(crate) fn number_line(numbers: &[u64]) -> Figure {
    let ends = numbers.first().into_iter().chain(numbers.last());
    Figure {
        description: format!("The numbers {}", words::join(ends, " to ")),
        ..strip(numbers.iter().map(|&number| (number, false)), 0).without_key()
    }
}

/// Numbers in a line, each with its value underneath.
pub(crate) fn value_strip(values: impl IntoIterator<Item = (u64, u64)>) -> Figure {
    let cell = |(number, value): (u64, u64)| Cell {
        text: number.to_string(),
        below: value.to_string(),
        mark: if value == 0 {
            Shading::Losing
        } else {
            Shading::Plain
        },
    };
    let cells: Vec<Cell> = values.into_iter().map(cell).collect();
    let description = words::join(
        cells
            .iter()
            .map(|cell| format!("{} is worth {}", cell.text, cell.below)),
        ", ",
    );
    let key = "Each size has its value underneath".to_owned();
    Figure {
        description,
        shape: Shape::Grid(Grid {
            layout: Layout::Strip { beat: 0 },
            cells,
            key,
        }),
    }
}

/// Two heaps as squares up to `corner`.
pub(crate) fn shaded_board(corner: (u64, u64), shading: impl Fn(&Position) -> Shading) -> Figure {
    let squares =
        (0..=corner.1).flat_map(|b| (0..=corner.0).map(move |a| Position::Heaps(vec![a, b])));
    let shaded: Vec<(Shading, Position)> =
        squares.map(|square| (shading(&square), square)).collect();
    let having = |wanted: Shading| {
        shaded
            .iter()
            .filter(move |(mark, _)| *mark == wanted)
            .map(|(_, square)| square)
    };
    let (mut description, mut key) = (Vec::new(), Vec::new());
    if let Some(&[a, b]) = having(Shading::Token).next().map(Position::heaps) {
        description.push(format!("The queen is {a} across and {b} up."));
        key.push(format!("A is {a} and B is {b}"));
    }
    if having(Shading::Losing).next().is_some() {
        description.push(format!(
            "The losing squares are {}.",
            words::list(having(Shading::Losing), "and")
        ));
        let crosses = if having(Shading::Winning).next().is_some() {
            ", and × wins"
        } else {
            ""
        };
        key.push(format!("{{}} loses for the player to move{crosses}"));
    }
    if description.is_empty() {
        description.push(format!(
            "A board of squares up to {} {}.",
            corner.0, corner.1
        ));
    }
    let cell = |&(mark, _): &(Shading, Position)| Cell {
        mark,
        ..Cell::default()
    };
    let layout = Layout::Board {
        columns: corner.0 as usize + 1,
    };
    Figure {
        description: description.join(" "),
        shape: Shape::Grid(Grid {
            layout,
            cells: shaded.iter().map(cell).collect(),
            key: key.join(". "),
        }),
    }
}

/// The same, with any queen and the losing squares marked.
pub(crate) fn losing_squares(
    corner: (u64, u64),
    queen: Option<&Position>,
    loses: impl Fn(&Position) -> bool,
) -> Figure {
    shaded_board(corner, |square| match square {
        _ if Some(square) == queen => Shading::Token,
        _ if loses(square) => Shading::Losing,
        _ => Shading::Plain,
    })
}
