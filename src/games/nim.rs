//! Nim: take any number of stones from one heap.

use std::sync::Arc;

use super::error::Result;
use super::{
    Board, Coach, Entry, Extent, FirstLook, Method, Mistake, Move, MoveResult, Notation, Puzzle,
    Range, Showcase, Slip, Working, heap_move, heaps, mistake, working,
};
use crate::doc::Doc;
use crate::doc::words::count;
use crate::solver::nimber::{Sum, groups, nim_sum};
use crate::solver::{Ending, Moves, Outcome, Position, Rules};

pub(super) const ENTRY: Entry = Entry {
    names: &["nim"],
    read: |name, rest| super::reading::without_settings(name, rest, Arc::new(Nim)),
    showcases: &[
        Showcase {
            title: "Nim",
            game: "nim",
            starts: &["3 4 5", "1 3 6", "1 2 2 3"],
        },
        Showcase {
            title: "Misère Nim",
            game: "misere nim",
            starts: &["1 3 5", "2 3 4", "1 1 2 4"],
        },
    ],
};

pub(super) struct Nim;

fn sum(position: &Position, ending: Ending) -> Sum {
    Sum::new(position.heaps().iter().copied(), ending)
}

fn balancing(position: &Position, sum: Sum) -> Moves<'_> {
    let heaps = position.heaps().iter().enumerate();
    let shrinking = heaps.filter(move |&(_, &size)| sum.needed(size) < size);
    Box::new(shrinking.map(move |(heap, &size)| position.replacing(heap, &[sum.needed(size)])))
}

impl Rules for Nim {
    fn moves<'a>(&'a self, position: &'a Position) -> Moves<'a> {
        let from_heap = move |(heap, &size): (usize, &u64)| {
            (0..size)
                .rev()
                .map(move |left| position.replacing(heap, &[left]))
        };
        Box::new(position.heaps().iter().enumerate().flat_map(from_heap))
    }

    fn value(&self, position: &Position) -> Option<u64> {
        Some(sum(position, Ending::Normal).nim_sum)
    }

    fn outcome(&self, position: &Position, ending: Ending) -> Outcome {
        sum(position, ending).outcome()
    }

    fn winning_moves<'a>(&'a self, position: &'a Position, ending: Ending) -> Moves<'a> {
        balancing(position, sum(position, ending))
    }

    fn moves_worth<'a>(&'a self, position: &'a Position, wanted: u64) -> Moves<'a> {
        balancing(position, sum(position, Ending::Normal).beside(wanted))
    }

    fn canonical(&self, position: &Position) -> Position {
        position.sorted()
    }
}

impl Notation for Nim {
    fn name(&self) -> String {
        "nim".to_owned()
    }

    fn choice(&self) -> String {
        "take as many [stone]s as you like from one heap.".to_owned()
    }

    fn goal(&self, ending: Ending) -> String {
        heaps::last_stone(ending)
    }

    fn admit(&self, position: &Position, _: Ending) -> Result<()> {
        heaps::admit(position)
    }

    fn read_move(&self, position: &Position, text: &str) -> MoveResult<Move> {
        heap_move::read(self, position, text)
    }

    fn take(&self, position: &Position, heap: usize, amount: u64) -> MoveResult<Position> {
        heap_move::take(position, heap, amount)
    }

    fn move_to(&self, position: &Position, wanted: &Position) -> MoveResult<Position> {
        heap_move::move_to(self, position, wanted)
    }
}

impl Board for Nim {
    fn lots(&self, heap: u64, method: Method) -> Option<Vec<u64>> {
        matches!(method, Method::Groups | Method::Xor).then(|| groups(heap).collect())
    }
}

impl Coach for Nim {
    fn default_start(&self, _: Ending) -> Position {
        Position::Heaps(vec![3, 5, 7])
    }

    fn survey(&self, _: Ending) -> Range {
        Range::of_heaps([(0, 7); 4])
    }

    fn first_look(&self, ending: Ending) -> FirstLook {
        heaps::first_look(self, ending)
    }

    fn around(&self, position: &Position, ending: Ending) -> Range {
        heaps::around(self, position, ending)
    }

    fn working(&self, position: &Position, ending: Ending, method: Method) -> Option<Working> {
        let heaps = position.heaps();
        let usual = match method {
            Method::Copying if ending == Ending::Normal => return working::by_copying(heaps),
            Method::Search | Method::Remainders | Method::Copying => return None,
            Method::Groups => working::by_groups(heaps),
            Method::Xor | Method::Values => working::by_xor(heaps),
        };
        Some(if ending == Ending::Misere {
            misere_working(position, usual)
        } else {
            usual
        })
    }

    fn valuation(&self, position: &Position, method: Method, extent: Extent) -> Option<Working> {
        let heaps = position.heaps();
        (method >= Method::Groups && heaps::has_several(position)).then(|| Working {
            idea: "Split each heap into its groups. Two groups of one size cancel.".to_owned(),
            look: "Take one size at a time. Keep it only if it appears an odd number of times."
                .to_owned(),
            board: match method {
                Method::Groups => working::groups_figure(heaps),
                _ => working::binary_table(heaps, extent == Extent::Whole),
            },
            reason: format!(
                "The groups with no partner come to {}.",
                nim_sum(heaps.iter().copied())
            ),
        })
    }

    fn mistakes(&self, position: &Position, ending: Ending) -> Vec<Mistake> {
        let heaps = position.heaps();
        let sum = nim_sum(heaps.iter().copied());
        let mut mistakes = vec![mistake::leave_for_take(self, position, ending)];
        if heaps.len() == 1 {
            return mistakes;
        }
        let mut tried: Vec<usize> = (0..heaps.len())
            .filter(|&heap| sum > 0 && heaps[heap] > 0)
            .collect();
        tried.sort_by_key(|&heap| heaps[heap] < sum);
        mistakes.push(Mistake {
            moves: tried.into_iter().map(|heap| Move::Take { heap, amount: sum }).collect(),
            after: Some(Method::Groups),
            ..Mistake::new(
                Slip::TakeTheNimSum,
                "Did you take away exactly the unpaired amount? That works only in a heap that holds all of those groups.",
            )
        });
        let biggest = (0..heaps.len())
            .rev()
            .max_by_key(|&heap| heaps[heap])
            .unwrap_or(0);
        let mut winning_heaps = self
            .winning_moves(position, ending)
            .map(|next| position.changed_heap(&next));
        if self.outcome(position, ending) == Outcome::Win
            && winning_heaps.all(|heap| heap != biggest)
        {
            let question = "Did you go for the biggest heap because it is the biggest? The right heap can be a small one.";
            mistakes.push(Mistake {
                heap: Some(biggest),
                ..Mistake::new(Slip::BiggestHeap, question)
            });
        }
        mistakes.push(mistake::carries(heaps.iter().copied()));
        mistakes
    }

    fn puzzle(&self, ending: Ending, upto: Option<u64>) -> Result<Puzzle> {
        let losing = Puzzle::of_one_heap(self, ending, upto.unwrap_or(1).min(1))?.losing;
        let mut puzzle = Puzzle {
            rule: Some("nim-sum 0".to_owned()),
            proved: true,
            losing,
            headline: "Bouton's rule: the player to move loses exactly when the **nim-sum is 0**.".to_owned(),
            figure: Doc::new()
                .say("To find the nim-sum, write the heaps in binary and put a 1 under each column with an odd number of 1s.")
                .then(working::binary_table(&[3, 4, 5], true)),
            strategy: "XOR the nim-sum with each heap. One that comes out smaller is the heap to play in, and that is how many to leave.".to_owned(),
            proof: Doc::new().bullets([
                "From a nim-sum of 0, a move changes one heap. That flips at least one column, so the nim-sum is no longer 0.".to_owned(),
                "From any other nim-sum, find its leftmost 1 and a heap with a 1 in that column. Flip that heap's digits in every odd column. The heap shrinks, and the nim-sum becomes 0.".to_owned(),
                "So one player can leave 0 every time. The empty table has nim-sum 0, so that player takes the last [stone].".to_owned(),
            ]),
            ..Puzzle::default()
        };
        if ending == Ending::Misere {
            puzzle.rule = Some(
                "nim-sum 0 and some heap at least 2, or nim-sum 1 and every heap at most 1"
                    .to_owned(),
            );
            puzzle.headline = "Bouton's rule: while some heap has 2 or more, the player to move loses exactly when the **nim-sum is 0**. With only single [stone]s left, an **odd number** of them loses.".to_owned();
            puzzle.strategy += " When only one heap has 2 or more, cut it to 1 or 0 so that an odd number of single [stone]s is left.";
            puzzle.proof = Doc::new().say("First, with the usual ending:").then(puzzle.proof).say(
                "A position with exactly one heap of 2 or more never has nim-sum 0. So it is the player who keeps leaving 0 that meets it, and can switch to leaving an odd number of single [stone]s.",
            );
        }
        Ok(puzzle)
    }
}

fn misere_working(position: &Position, usual: Working) -> Working {
    let singles = position.heaps().iter().filter(|&&size| size == 1).count();
    let idea = "Count the heaps with two or more [stone]s. The ending matters only when at most one is left."
        .to_owned();
    let (board, reason) = match sum(position, Ending::Misere).large {
        0 => (
            format!(
                "There is nothing here but {}.",
                count(singles, "single [stone]")
            ),
            "Each turn takes one, so whoever faces an odd number takes the last.",
        ),
        1 if singles == 0 => (
            "There is just one heap.".to_owned(),
            "Leave a single [stone], which the other player must take.",
        ),
        1 => (
            format!(
                "One heap has two or more, and beside it you have {}.",
                count(singles, "single [stone]")
            ),
            "Cut the big heap to 1 or to 0, whichever leaves an odd number of single [stone]s.",
        ),
        _ => {
            let lead = "At least two heaps have two or more [stone]s, so play as in ordinary Nim.";
            return Working {
                idea,
                look: format!("{lead} {}", usual.look),
                board: Doc::new().say(lead).then(usual.board),
                ..usual
            };
        }
    };
    let look =
        "The end is near. Would you rather face an odd or an even number of single [stone]s?"
            .to_owned();
    Working {
        idea,
        look,
        board: Doc::new().say(board),
        reason: reason.to_owned(),
    }
}
