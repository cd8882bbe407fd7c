//! Theorems for taking from several heaps at once.

use super::Shortcut;
use crate::doc::Doc;
use crate::doc::words::{label, list};
use crate::games::puzzle::Theory;
use crate::games::wythoff::Wythoff;
use crate::games::{Coach, Method, Working};
use crate::solver::{Ending, Moves, Outcome, Position, Rules};

/// Take 1 from any heaps.
pub(super) struct AllEven;

impl Shortcut for AllEven {
    fn covers(&self, _: &Position, ending: Ending) -> bool {
        ending == Ending::Normal
    }

    fn loses(&self, position: &Position, _: Ending) -> bool {
        position.heaps().iter().all(|heap| heap.is_multiple_of(2))
    }

    fn winning_moves<'a>(&'a self, position: &'a Position, _: Ending) -> Moves<'a> {
        let evened = Position::Heaps(position.heaps().iter().map(|heap| heap & !1).collect());
        Box::new(Some(evened).filter(|evened| evened != position).into_iter())
    }

    fn working(&self, position: &Position, _: Ending, method: Method) -> Option<Working> {
        let heaps = position.heaps();
        let odd = list(
            (0..heaps.len())
                .filter(|&heap| heaps[heap] % 2 == 1)
                .map(label),
            "and",
        );
        let (board, reason) = match odd.is_empty() {
            true => (
                "Every heap is even.".to_owned(),
                "The second player can copy every move.",
            ),
            false => (
                format!("The odd heaps: {odd}."),
                "Making every heap even is within reach, and then you can copy.",
            ),
        };
        (method > Method::Search).then(|| Working {
            idea: "When could you answer every move by making the same move?".to_owned(),
            look: "Which heaps are odd?".to_owned(),
            board: Doc::new().say(board),
            reason: reason.to_owned(),
        })
    }

    fn theory(&self, ending: Ending) -> Option<Theory> {
        (ending == Ending::Normal).then(|| Theory {
            rule: "every heap is even".to_owned(),
            strategy: "Take 1 from each odd heap, and then copy every move. If all are even at the start, let the other player go first.".to_owned(),
            proof: Doc::new().bullets([
                "From even heaps, any move makes at least one heap odd.".to_owned(),
                "From any others, taking 1 from each odd heap makes them all even.".to_owned(),
                "Empty heaps are even, so the player who keeps leaving even heaps takes the last [stone].".to_owned(),
            ]),
        })
    }
}

/// Take any from any heaps, which on two heaps is Wythoff's game.
#[derive(Default)]
pub(super) struct Queen(Wythoff);

impl Shortcut for Queen {
    fn covers(&self, position: &Position, _: Ending) -> bool {
        position.heaps().len() == 2
    }

    fn loses(&self, position: &Position, ending: Ending) -> bool {
        self.0.outcome(position, ending) == Outcome::Lose
    }

    fn winning_moves<'a>(&'a self, position: &'a Position, ending: Ending) -> Moves<'a> {
        self.0.winning_moves(position, ending)
    }

    fn value(&self, position: &Position) -> Option<u64> {
        self.0
            .has_values(position)
            .then(|| self.0.value(position))?
    }

    fn working(&self, position: &Position, ending: Ending, method: Method) -> Option<Working> {
        self.0.working(position, ending, method)
    }

    fn theory(&self, ending: Ending) -> Option<Theory> {
        let wythoff = self.0.puzzle(ending, Some(0)).ok()?;
        Some(Theory {
            rule: wythoff.rule?,
            strategy: wythoff.strategy,
            proof: Doc::new()
                .say("On two heaps this is Wythoff's game.")
                .then(wythoff.proof),
        })
    }
}
