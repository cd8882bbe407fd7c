//! Figures of three shapes: rows of pieces, a grid of cells, and a graph standing on the ground.

#[derive(Clone, Debug)]
pub(crate) struct Figure {
    /// The text equivalent, which also stands in for a figure too large to draw.
    pub description: String,
    pub shape: Shape,
}

impl Figure {
    /// For a figure whose neighbour explains the marks.
    pub fn without_key(mut self) -> Self {
        if let Shape::Grid(grid) = &mut self.shape {
            grid.key.clear();
        }
        self
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Rows(Piece, Vec<Row>),
    /// Rows split into groups of 1, 2, 4, 8 and 16, with equal groups paired off.
    Groups(Vec<Row>),
    Grid(Grid),
    Graph(Vec<Line>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Stone,
    Pin,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub label: String,
    pub count: u64,
    /// In `Shape::Groups`, the sizes of this row's groups that have no partner, added up.
    pub unpaired: u64,
}

impl Row {
    /// A longer row is drawn as a few pieces and its number.
    pub const MOST_DRAWN: u64 = 60;

    /// The sizes of group that some row needs, largest first.
    pub fn group_sizes(rows: &[Row]) -> Vec<u64> {
        let largest = rows.iter().map(|row| row.count).max().unwrap_or(0).max(1);
        (0..=largest.ilog2()).rev().map(|bit| 1 << bit).collect()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub layout: Layout,
    pub cells: Vec<Cell>,
    /// What the marks mean. `{}` stands for the look of a losing cell.
    pub key: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Cells in reading order, best broken into lines of a multiple of `beat` cells.
    Strip { beat: usize },
    /// Squares counted from the bottom left corner, with numbered axes A and B.
    Board { columns: usize },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cell {
    pub text: String,
    pub below: String,
    pub mark: Shading,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shading {
    #[default]
    Plain,
    Losing,
    /// Where the game stands now.
    Token,
}

/// An edge of a graph. Joint 0 is the ground. Fallen lines keep their room, so the rest never shift.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub label: String,
    pub ends: (u64, u64),
    pub standing: bool,
}

impl Line {
    /// A larger graph is listed.
    pub const MOST_DRAWN: usize = 16;

    pub fn other_end(&self, joint: u64) -> Option<u64> {
        match self.ends {
            (near, far) | (far, near) if near == joint => Some(far),
            _ => None,
        }
    }
}

impl Layout {
    pub fn cells_per_line(self, room: usize) -> usize {
        match self {
            Self::Strip { beat } if (1..=room).contains(&beat) => room - room % beat,
            Self::Strip { .. } => room.max(1),
            Self::Board { columns } => columns.max(1),
        }
    }
}
