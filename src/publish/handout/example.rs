//! Chooses a sheet's worked example: one that shows the method and gives away none of the sheet.

use std::collections::BTreeSet;

use crate::exercise::kinds::Subject;
use crate::games::{Game, Method};
use crate::lesson::Lesson;
use crate::solver::Position;

const MOST_EXPLORED: usize = 600;

pub(super) struct Example {
    pub game: Game,
    pub position: Position,
    pub method: Method,
}

impl Example {
    pub fn of(lesson: &Lesson) -> Self {
        // Where the sheet asks for a pattern, or is about one pile, any real working would show the answers.
        let asks_for_pattern = lesson
            .exercises()
            .any(|exercise| exercise.kind.subject == Subject::Range);
        let drawn = lesson.exercises().filter(|exercise| {
            exercise.needs_rules() && exercise.method > Method::Search && !asks_for_pattern
        });
        let real = drawn
            .filter(|exercise| exercise.game == lesson.game)
            .find_map(|exercise| {
                let is_played = |position: &Position| {
                    lesson
                        .plays()
                        .any(|play| play.start.sorted() == position.sorted())
                };
                let game = &exercise.game;
                let position = (exercise.pool()?.positions())
                    .filter(|position| {
                        game.shows_method(position) && !is_played(position) && !game.loses(position)
                    })
                    .min_by_key(|position| game.winning_moves(position).take(4).count())?
                    .clone();
                Some(Self {
                    game: exercise.game.clone(),
                    position,
                    method: exercise.method,
                })
            });
        real.unwrap_or_else(|| Self::smallest(lesson))
    }

    /// The smallest winning position with a real choice, on the way down from the lesson's first game.
    fn smallest(lesson: &Lesson) -> Self {
        let game = lesson.game.clone();
        let played = lesson
            .plays()
            .find(|play| play.game == game)
            .map(|play| play.start.clone());
        let start = played.unwrap_or_else(|| game.default_start());
        let ranked = |position: Position| (game.size(&position), position);
        let (mut waiting, mut seen) = (BTreeSet::from([ranked(start.clone())]), BTreeSet::new());
        while let Some((size, position)) =
            waiting.pop_first().filter(|_| seen.len() < MOST_EXPLORED)
        {
            waiting.extend(
                game.moves(&position)
                    .take(40)
                    .map(ranked)
                    .filter(|next| !seen.contains(next)),
            );
            seen.insert((size, position));
        }
        let has_choice = |position: &Position| {
            game.moves(position)
                .map(|next| game.canonical(&next))
                .take(40)
                .collect::<BTreeSet<_>>()
                .len()
                >= 3
        };
        let winning = || {
            seen.iter()
                .map(|(_, position)| position)
                .filter(|position| !game.loses(position) && !game.is_over(position))
        };
        let position = winning()
            .find(|position| has_choice(position) && !position.heaps().contains(&0))
            .or_else(|| winning().next());
        Self {
            position: position.cloned().unwrap_or(start),
            game,
            method: Method::Search,
        }
    }

    /// The positions whose outcome the example states.
    pub fn reveals(&self) -> Vec<Position> {
        let left = self.game.winning_moves(&self.position).take(10);
        left.chain([self.position.clone()])
            .map(|position| self.game.canonical(&position))
            .collect()
    }
}
