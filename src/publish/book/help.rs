//! The tutor's hints at each position of a game, as far as a page has room for them.

use super::script::{Blocks, Script, Shelf};
use crate::doc::Doc;
use crate::exercise::Play;
use crate::exercise::kinds::Setup;
use crate::render::html;
use crate::solver::Position;

/// The last hint shows a position's working. A game whose workings come to more bytes than this goes without it.
const MOST_WORKING: usize = 40_000;

#[derive(Clone, Copy)]
pub(super) enum Help {
    /// The first hint of the opening position, throughout. The playground has too many positions for more.
    Idea,
    EachPosition,
}

impl Help {
    /// The different lists of hints, and the index of each position's list.
    pub fn shelve(
        self,
        play: &Play,
        positions: &[Position],
        script: &mut Script,
    ) -> (Vec<Vec<Blocks>>, Vec<usize>) {
        let hints = |at: &Position| {
            if play.game.is_over(at) {
                Vec::new()
            } else {
                Setup::new(play.game.clone(), play.method, at.clone()).hints()
            }
        };
        let mut first =
            |hints: Vec<Doc>, many: usize| hints.iter().take(many).map(|hint| script.doc(hint)).collect();
        if let Self::Idea = self {
            return (vec![first(hints(&play.start), 1)], vec![0; positions.len()]);
        }
        let mut sizes =
            positions.iter().map(|at| hints(at).last().map_or(0, |hint| html::render(hint).len()));
        let has_room = sizes.try_fold(MOST_WORKING, usize::checked_sub).is_some();
        let mut lists = Shelf::default();
        let shelved = |at: &Position| {
            let all = hints(at);
            let many = all.len().saturating_sub(usize::from(!has_room));
            lists.index(first(all, many))
        };
        let indices = positions.iter().map(shelved).collect();
        (lists.in_order(), indices)
    }
}
