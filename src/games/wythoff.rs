//! Wythoff's game: take from one heap, or the same number from both. It is a queen's walk to the corner.

use super::strips;
use std::sync::{Arc, OnceLock};

use super::MoveError::{self, Unreadable};
use super::error::{GameError, Result};
use super::heap_move;
use super::puzzle::DEFAULT_UPTO;
use super::{
    Board, Coach, Entry, FirstLook, Gesture, Method, Mistake, Move, MoveResult, Notation, Puzzle,
    Range, Showcase, Slip, Spot, Working, heaps,
};
use crate::doc::words::{is_in, read_number};
use crate::doc::{Doc, Figure, Piece, Table};
use crate::solver::nimber::Mex;
use crate::solver::{Ending, Moves, Outcome, Position, Rules};

pub(super) const ENTRY: Entry = Entry {
    names: &["wythoff", "wythoff's"],
    read: |name, rest| super::reading::without_settings(name, rest, Arc::new(Wythoff::default())),
    showcases: &[Showcase {
        title: "Wythoff's queen",
        game: "wythoff",
        starts: &["7 5", "4 7", "9 6"],
    }],
};

const LARGEST_DRAWN: u64 = 16;
/// Values need a table. The small one spares small positions the cost of the large.
const TABLE_SIDES: [usize; 2] = [24, 128];

#[derive(Default)]
pub(super) struct Wythoff {
    tables: [OnceLock<Vec<u16>>; 2],
}

fn pair(position: &Position) -> (u64, u64) {
    if let &[a, b] = position.heaps() {
        (a, b)
    } else {
        (0, 0)
    }
}

fn at(a: u64, b: u64) -> Position {
    Position::Heaps(vec![a, b])
}

/// Whether n ≤ dφ, in whole numbers: floating point already fails at 165580140 267914295.
fn within_golden(n: u128, d: u128) -> bool {
    n <= d || n * (n - d) <= d * d
}

/// The largest number up to `most` that passes `test`, which passes 0 and fails from some point on.
fn last_passing(most: u64, test: impl Fn(u128) -> bool) -> u64 {
    (0..u64::BITS).rev().fold(0, |found, bit| {
        let tried = found | 1 << bit;
        if tried <= most && test(tried.into()) {
            tried
        } else {
            found
        }
    })
}

/// The smaller heap of the losing pair with this difference, or 2^64 − 1 if that is larger still.
fn smaller_heap(difference: u64) -> u64 {
    last_passing(u64::MAX, |n| within_golden(n, difference.into()))
}

fn loses(a: u64, b: u64, ending: Ending) -> bool {
    let (small, difference) = (u128::from(a.min(b)), u128::from(a.abs_diff(b)));
    match ending {
        Ending::Misere if a.max(b) <= 2 => matches!((small, difference), (0, 1) | (2, 0)),
        _ => within_golden(small, difference) && !within_golden(small + 1, difference),
    }
}

/// Sizes that include the one that makes a losing pair with `heap`, in either ending.
fn partners(heap: u64) -> impl Iterator<Item = u64> {
    let n = u128::from(heap);
    let gap_above = last_passing(heap, |d| !within_golden(n, d)).saturating_add(1);
    let gap_below = last_passing(heap, |d| !within_golden(n - d, d)).saturating_add(1);
    [heap.checked_add(gap_above), heap.checked_sub(gap_below)]
        .into_iter()
        .flatten()
        .chain(0..=2)
}

fn value_table(side: usize) -> Vec<u16> {
    let (mut table, mut mex) = (Vec::<u16>::with_capacity(side * side), Mex::new());
    for (a, b) in (0..side).flat_map(|a| (0..side).map(move |b| (a, b))) {
        let steps = [(a, side), (b, 1), (a.min(b), side + 1)];
        let reached = steps
            .into_iter()
            .flat_map(|(most, stride)| (1..=most).map(move |step| a * side + b - step * stride));
        table.push(mex.of(reached.map(|index| table[index])));
    }
    table
}

fn is_drawn(position: &Position) -> bool {
    position.heaps().iter().all(|&heap| heap <= LARGEST_DRAWN)
}

/// The queen's cell on the board whose far corner is `start`.
fn square(position: &Position, start: &Position) -> u64 {
    let (a, b) = pair(position);
    b * (pair(start).0 + 1) + a
}

impl Rules for Wythoff {
    fn canonical(&self, position: &Position) -> Position {
        let (a, b) = pair(position);
        at(a.min(b), a.max(b))
    }

    fn moves<'a>(&'a self, position: &'a Position) -> Moves<'a> {
        let (a, b) = pair(position);
        let straight = (0..a)
            .rev()
            .map(move |left| at(left, b))
            .chain((0..b).rev().map(move |left| at(a, left)));
        Box::new(straight.chain((1..=a.min(b)).map(move |amount| at(a - amount, b - amount))))
    }

    fn value(&self, position: &Position) -> Option<u64> {
        let (a, b) = pair(position);
        let Some((side, table)) = TABLE_SIDES
            .into_iter()
            .zip(&self.tables)
            .find(|&(side, _)| a.max(b) < side as u64)
        else {
            return loses(a, b, Ending::Normal).then_some(0);
        };
        Some(table.get_or_init(|| value_table(side))[a as usize * side + b as usize].into())
    }

    fn has_values(&self, position: &Position) -> bool {
        position
            .heaps()
            .iter()
            .all(|&heap| TABLE_SIDES.iter().any(|&side| heap < side as u64))
    }

    fn outcome(&self, position: &Position, ending: Ending) -> Outcome {
        let (a, b) = pair(position);
        Outcome::losing_if(loses(a, b, ending))
    }

    fn winning_moves<'a>(&'a self, position: &'a Position, ending: Ending) -> Moves<'a> {
        let (a, b) = pair(position);
        let diagonal = [smaller_heap(a.abs_diff(b)), 0, 2]
            .into_iter()
            .filter(|&left| left < a.min(b));
        let mut moves: Vec<(u64, u64)> =
            (partners(b).filter(|&left| left < a).map(|left| (left, b)))
                .chain(partners(a).filter(|&left| left < b).map(|left| (a, left)))
                .chain(diagonal.map(|left| (a - (a.min(b) - left), b - (a.min(b) - left))))
                .filter(|&(a, b)| loses(a, b, ending))
                .collect();
        moves.dedup();
        Box::new(moves.into_iter().map(|(a, b)| at(a, b)))
    }
}

impl Notation for Wythoff {
    fn name(&self) -> String {
        "wythoff".to_owned()
    }

    fn title(&self) -> String {
        "Wythoff's game".to_owned()
    }

    fn choice(&self) -> String {
        "take any number from one heap, or the same number from both: the queen moves left, down, or diagonally towards the corner.".to_owned()
    }

    fn goal(&self, ending: Ending) -> String {
        format!("Whoever reaches 0 0 {}.", ending.last_move_verb())
    }

    fn admit(&self, position: &Position, _: Ending) -> Result<()> {
        heaps::admit(position)?;
        match position.heaps().len() {
            2 => Ok(()),
            other => Err(GameError::NeedsTwoHeaps(other)),
        }
    }

    fn describe(&self, from: &Position, to: &Position) -> String {
        match (pair(from), pair(to)) {
            ((a, b), (new_a, new_b)) if a != new_a && b != new_b => {
                format!("take {} from both", a - new_a)
            }
            _ => heaps::describe(from, to),
        }
    }

    fn narrate(&self, from: &Position, to: &Position) -> String {
        format!("{}, leaving {to}", self.describe(from, to))
    }

    fn paper_help(&self, _: &Position) -> String {
        "the square to move to, A then B".to_owned()
    }

    fn written(&self, _: &Position, to: &Position) -> String {
        format!("square {to}")
    }

    fn read_move(&self, position: &Position, text: &str) -> MoveResult<Move> {
        let (a, b) = pair(position);
        let from_both = |amount: &str| match read_number(amount).ok_or(Unreadable)? {
            0 => Err(MoveError::TakesNothing),
            amount if amount > a.min(b) => Err(MoveError::TooFewForBoth(amount)),
            amount => Ok(Move::To(at(a - amount, b - amount))),
        };
        heap_move::with_leaving(self, position, text, |words| {
            let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
            let is_diagonal =
                has(&["diagonal", "diagonally", "both", "each"]) || (has(&["a"]) && has(&["b"]));
            let (left, down) = (has(&["left", "across"]), has(&["down"]));
            let small = "diagonal diagonally both each a b left across down and from off by the heap heaps pile piles to -";
            let amounts: Vec<&str> = words
                .iter()
                .copied()
                .filter(|word| !is_in(small, word))
                .collect();
            let names_square = words
                .windows(2)
                .any(|pair| pair[0] == "to" && read_number(pair[1]).is_some());
            let amount = |heap| {
                Ok(Move::Take {
                    heap,
                    amount: read_number(amounts[0]).ok_or(Unreadable)?,
                })
            };
            match *amounts {
                [by, _, _] if names_square && is_diagonal => {
                    let square = heap_move::resolve(self, position, &amounts[1..])?;
                    (from_both(by)? == square)
                        .then_some(square)
                        .ok_or(MoveError::NoSuchSquare)
                }
                [_, _] if names_square => heap_move::resolve(self, position, &amounts),
                _ if names_square || !(is_diagonal || left || down) => heap_move::resolve(
                    self,
                    position,
                    &words
                        .iter()
                        .copied()
                        .skip_while(|word| *word == "the")
                        .collect::<Vec<_>>(),
                ),
                [only] if is_diagonal || (left && down) => from_both(only),
                [one, other]
                    if (is_diagonal || (left && down))
                        && read_number(one) == read_number(other) =>
                {
                    from_both(one)
                }
                [_, _] if heap_move::numbers(&amounts).is_ok() => Err(MoveError::NoSuchSquare),
                [_] => amount(usize::from(down)),
                _ => Err(Unreadable),
            }
        })
    }

    fn take(&self, position: &Position, heap: usize, amount: u64) -> MoveResult<Position> {
        heap_move::take(position, heap, amount)
    }

    /// Order matters here: it says which square is meant.
    fn move_to(&self, position: &Position, wanted: &Position) -> MoveResult<Position> {
        let ((a, b), (new_a, new_b)) = (pair(position), pair(wanted));
        match (
            a.checked_sub(new_a),
            b.checked_sub(new_b),
            wanted.heaps().len(),
        ) {
            (Some(0), Some(1..), 2) | (Some(1..), Some(0), 2) => Ok(wanted.clone()),
            (Some(across @ 1..), Some(down), 2) if across == down => Ok(wanted.clone()),
            _ => Err(MoveError::NoSuchSquare),
        }
    }

    fn move_help(&self, _: &Position) -> String {
        "a move like `1 from B` or `1 from both`".to_owned()
    }
}

impl Board for Wythoff {
    fn figure(&self, position: &Position) -> Figure {
        self.board(position, position)
    }

    fn board(&self, position: &Position, start: &Position) -> Figure {
        if is_drawn(start) {
            strips::losing_squares(pair(start), Some(position), |_| false)
        } else {
            heaps::figure(position, Piece::Stone)
        }
    }

    fn gestures(&self, from: &Position, to: &Position, start: &Position) -> Vec<Gesture> {
        let ((a, b), (new_a, new_b)) = (pair(from), pair(to));
        if is_drawn(start) {
            return vec![vec![Spot::Index(square(to, start))]];
        }
        vec![[heaps::gesture(0, new_a..a), heaps::gesture(1, new_b..b)].concat()]
    }
}

impl Coach for Wythoff {
    fn default_start(&self, _: Ending) -> Position {
        at(11, 9)
    }

    fn survey(&self, _: Ending) -> Range {
        Range::of_heaps([(0, 60); 2])
    }

    fn first_look(&self, ending: Ending) -> FirstLook {
        heaps::first_look(self, ending)
    }

    fn around(&self, position: &Position, ending: Ending) -> Range {
        heaps::around(self, position, ending)
    }

    fn working(&self, position: &Position, ending: Ending, method: Method) -> Option<Working> {
        let (a, b) = pair(position);
        let reason = match self.outcome(position, ending) {
            Outcome::Win => "The queen can reach a losing square.",
            Outcome::Lose => "No move from here reaches a losing square.",
        };
        let difference = a.abs_diff(b);
        let board = match u128::from(smaller_heap(difference)) {
            _ if is_drawn(position) => Doc::new().figure(strips::losing_squares((a, b), Some(position), |square| self.outcome(square, ending) == Outcome::Lose)),
            _ if method == Method::Search || (ending == Ending::Misere && difference <= 1) => return None,
            small if small == u128::from(u64::MAX) => Doc::new().say(format!(
                "The heaps differ by {difference}. The losing pair with that difference is larger than this one."
            )),
            small => Doc::new().say(format!(
                "The heaps differ by {difference}. The only losing pair with that difference is {small} {}: its smaller heap is {difference} times the golden ratio, rounded down.",
                small + u128::from(difference)
            )),
        };
        let partner = |heap: u64| {
            partners(heap)
                .find(|&other| loses(heap, other, ending))
                .map(|other| format!("{heap} with {other}"))
        };
        let partnered: Vec<String> = [a, b]
            .into_iter()
            .take(if a == b { 1 } else { 2 })
            .filter_map(partner)
            .collect();
        // The pair on the diagonal may be out of reach, and then it is a row or a column that wins.
        let board = if is_drawn(position) || partnered.is_empty() {
            board
        } else {
            board.say(format!(
                "Each size is in just one losing pair: {}.",
                partnered.join(", and ")
            ))
        };
        let look = match method {
            Method::Search => {
                "Start at the corner. A square loses when no other losing square is in its row, column or diagonal."
            }
            _ => {
                "Each losing pair starts with the smallest number not yet used, and its gap is one more than the last gap."
            }
        };
        let idea = "Look along the queen's three lines for a square that you would hate to face."
            .to_owned();
        Some(Working {
            idea,
            look: look.to_owned(),
            board,
            reason: reason.to_owned(),
        })
    }

    fn mistakes(&self, position: &Position, _: Ending) -> Vec<Mistake> {
        let question = "Were you playing two-heap Nim? There it pays to leave equal heaps, but here a player can then take both.";
        vec![
            Mistake::new(Slip::EqualHeaps, question)
                .judging(self, position, |heaps| pair(heaps).0 == pair(heaps).1),
        ]
    }

    fn puzzle(&self, ending: Ending, upto: Option<u64>) -> Result<Puzzle> {
        let upto = upto.unwrap_or(DEFAULT_UPTO);
        let regular = (2..).map(|gap| (smaller_heap(gap), smaller_heap(gap) + gap));
        let first = if ending == Ending::Normal {
            [(0, 0), (1, 2)]
        } else {
            [(0, 1), (2, 2)]
        };
        let pairs: Vec<(u64, u64)> = first
            .into_iter()
            .chain(regular)
            .take_while(|&(_, b)| b <= upto)
            .collect();
        let rows = pairs
            .iter()
            .map(|(a, b)| vec![(b - a).to_string(), a.to_string(), b.to_string()]);
        let side = upto.min(13);
        let mut rule =
            "the smaller heap is the difference times the golden ratio, rounded down".to_owned();
        if ending == Ending::Misere {
            rule += ", but 0 1 and 2 2 replace 0 0 and 1 2";
        }
        Ok(Puzzle {
            headline: format!("The player to move loses exactly when **{rule}**."),
            rule: Some(rule),
            proved: true,
            losing: pairs.iter().map(|&(a, b)| at(a, b)).collect(),
            values: None,
            starts: Some(Range::of_heaps([(0, side); 2])),
            width: Some(2),
            figure: Doc::new().figure(strips::losing_squares((side, side), None, |square| self.outcome(square, ending) == Outcome::Lose)).table(Table::new(&["Difference", "Smaller", "Larger"], rows)),
            strategy: "Find the losing pair with the same difference. If it is smaller, take from both heaps to reach it. If not, cut the larger heap down to the partner of the smaller.".to_owned(),
            proof: Doc::new()
                .say("Every number belongs to exactly one losing pair, and so does every difference. A move keeps one heap or keeps the difference, so it never leads from one losing pair to another. From any other pair, the strategy above reaches one.")
                .say("The golden ratio gives the pairs because its multiples and those of its square, rounded down, hit every whole number from 1 up exactly once (Rayleigh's theorem)."),
        })
    }
}
