//! What a game is to the solver, and the general tools: nimbers, periods and bounded search.

pub(crate) mod nimber;
mod pattern;
pub(crate) mod period;
mod position;
mod search;

pub(crate) use pattern::Pattern;
pub(crate) use position::{Edge, Position};
pub(crate) use search::Search;

/// How a position ends for the player about to move, when both players do their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player to move can force a win.
    Win,
    /// The other player can force a win.
    Lose,
}

impl Outcome {
    pub(crate) fn losing_if(loses: bool) -> Self {
        if loses { Self::Lose } else { Self::Win }
    }

    pub(crate) fn verb(self) -> &'static str {
        if self == Self::Win { "wins" } else { "loses" }
    }

    pub(crate) fn adjective(self) -> &'static str {
        if self == Self::Win {
            "winning"
        } else {
            "losing"
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ending {
    /// A player who cannot move loses.
    Normal,
    /// A player who cannot move wins.
    Misere,
}

/// Positions, produced one at a time since a heap may allow 2^64 moves.
pub(crate) type Moves<'a> = Box<dyn Iterator<Item = Position> + 'a>;

/// A game's moves and theorems. A move is known by the position that it leaves.
///
/// Each method may assume a position that its game has admitted, or one reached from it.
pub(crate) trait Rules: Send + Sync {
    /// Every legal move, by heap and then by amount.
    fn moves<'a>(&'a self, position: &'a Position) -> Moves<'a>;

    /// The Grundy value in normal play, where it is known.
    fn value(&self, position: &Position) -> Option<u64>;

    fn outcome(&self, position: &Position, ending: Ending) -> Outcome;

    /// The moves that leave a losing position, in the order of `moves`.
    fn winning_moves<'a>(&'a self, position: &'a Position, ending: Ending) -> Moves<'a> {
        Box::new(
            self.moves(position)
                .filter(move |next| self.outcome(next, ending) == Outcome::Lose),
        )
    }

    /// How many moves win. Counting may stop once there are `enough`.
    fn count_winning_moves(&self, position: &Position, ending: Ending, enough: u64) -> u128 {
        self.winning_moves(position, ending)
            .take(usize::try_from(enough).unwrap_or(usize::MAX))
            .count() as u128
    }

    /// One form for positions that differ only in order, so that search meets each once.
    fn canonical(&self, position: &Position) -> Position {
        position.clone()
    }

    /// The losing positions of one heap, where they are proved to repeat.
    fn pattern(&self, _ending: Ending) -> Option<Pattern> {
        None
    }
}
