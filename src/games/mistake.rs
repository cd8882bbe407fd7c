//! Typical mistakes, each known by the answers that it would produce in a position.

use super::{Method, Teachable, heaps};
use crate::solver::{Ending, Outcome, Position};

/// More moves than this are not compared, so that a huge heap costs nothing.
const MOST_COMPARED: usize = 120;

#[derive(Clone, Debug, Default)]
pub(crate) struct Mistake {
    pub id: &'static str,
    /// The likely slip, offered as a question.
    pub question: &'static str,
    /// Who it says wins.
    pub outcome: Option<Outcome>,
    /// The moves that it would type, legal or not, or `none`.
    pub moves: Vec<String>,
    /// It would make any move in this heap.
    pub heap: Option<usize>,
    /// Whether it is a slip in typing an amount, which a move given in another way cannot show.
    pub is_in_the_amount: bool,
    /// What it gives as the nim-sum or the value.
    pub number: Option<u64>,
    /// The method that a learner must have met for the question to make sense.
    pub after: Option<Method>,
}

impl Mistake {
    pub(super) fn new(id: &'static str, question: &'static str) -> Self {
        Self { id, question, ..Self::default() }
    }

    /// Adds the moves of a player who believes that a position is `outcome` and that `moves` win from it.
    pub(super) fn believing(self, outcome: Outcome, moves: impl Iterator<Item = String>) -> Self {
        let moves = match outcome {
            Outcome::Lose => vec!["none".to_owned()],
            Outcome::Win => moves.take(MOST_COMPARED).collect(),
        };
        Self { outcome: Some(outcome), moves, ..self }
    }

    /// The same, for a belief about every position.
    pub(super) fn judging(
        self,
        game: &dyn Teachable,
        at: &Position,
        loses: impl Fn(&Position) -> bool,
    ) -> Self {
        let moves = game.moves(at).take(MOST_COMPARED).filter(|next| loses(next));
        self.believing(Outcome::losing_if(loses(at)), moves.map(|next| game.describe(at, &next)))
    }
}

/// Typing the number to leave where the number to take belongs.
pub(super) fn leave_for_take(game: &dyn Teachable, at: &Position, ending: Ending) -> Mistake {
    let typed = |next: Position| {
        let heap = at.changed_heap(&next);
        let left = next.heaps()[heap];
        (left > 0 && 2 * u128::from(left) != at.heaps()[heap].into())
            .then(|| format!("take {left}{}", heaps::source(at, heap)))
    };
    let question = "Did you give the number to leave? I read it as the number to take.";
    let moves = game.winning_moves(at, ending).take(MOST_COMPARED).filter_map(typed).collect();
    Mistake { moves, is_in_the_amount: true, ..Mistake::new("leave-for-take", question) }
}

/// Treating heaps as Nim heaps when their values are not their sizes.
pub(super) fn sizes_for_values(game: &dyn Teachable, at: &Position) -> Mistake {
    let nim_sum = |position: &Position| crate::solver::nimber::nim_sum(position.heaps().iter().copied());
    let question = "Did you use the sizes of the heaps, as in Nim? These rules can make a heap worth less than its size.";
    let mistake =
        Mistake::new("sizes-for-values", question).judging(game, at, |position| nim_sum(position) == 0);
    Mistake { number: Some(nim_sum(at)), ..mistake }
}

/// Adding in the ordinary way where a nim-sum is needed.
pub(super) fn carries(mut numbers: impl Iterator<Item = u64>) -> Mistake {
    let question = "Did you add in the usual way? Here two equal groups cancel, and nothing is carried.";
    Mistake {
        number: numbers.try_fold(0, u64::checked_add),
        after: Some(Method::Groups),
        ..Mistake::new("carries", question)
    }
}

pub(super) fn of_misere_play(game: &dyn Teachable, at: &Position) -> [Mistake; 2] {
    let normal_moves = game.winning_moves(at, Ending::Normal).map(|next| game.describe(at, &next));
    let normal =
        Mistake::new("normal-in-misere", "Were you playing to make the last move? Here the last move loses.");
    let reversed = Mistake::new(
        "misere-reverses",
        "Did you turn the usual answer upside down? Changing the ending does not simply swap winners and losers.",
    );
    [
        normal.believing(game.outcome(at, Ending::Normal), normal_moves),
        reversed.judging(game, at, |position| game.outcome(position, Ending::Normal) == Outcome::Win),
    ]
}

/// The first guesses that people make about any game.
pub(super) fn of_beginners(game: &dyn Teachable, at: &Position) -> [Mistake; 2] {
    let first = Mistake::new(
        "first-always-wins",
        "Did you expect the first player always to win? Having to move can hurt.",
    );
    let parity = Mistake::new(
        "odd-or-even",
        "Were you going by odd and even? That is not enough to decide this game.",
    );
    let mut parity = parity.judging(game, at, |position| game.size(position).is_multiple_of(2));
    // With several heaps half of all moves leave an even total, so such a move shows nothing.
    if at.single().is_none() {
        parity.moves.clear();
    }
    [Mistake { outcome: Some(Outcome::Win), ..first }, parity]
}
