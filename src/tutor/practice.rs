//! Which skill to practise next, and how a sitting went.

use super::progress::{Mark, Progress, Status};
use crate::doc::Doc;
use crate::doc::words::count;
use crate::error::{Result, refuse};
use crate::exercise::Exercise;
use crate::lesson::{Course, Step};

/// A skill answered unaided waits this many more answers for each time in a row.
const REST: u64 = 8;

pub(super) struct Practice {
    /// Lessons and steps, by index.
    skills: Vec<(usize, usize)>,
    /// The skills asked so far, and how each went.
    pub history: Vec<((usize, usize), Mark)>,
}

pub(super) fn exercise_at(course: &Course, (lesson, step): (usize, usize)) -> Option<&Exercise> {
    if let Step::Ask(exercise) = &course.lessons[lesson].steps[step] { Some(exercise) } else { None }
}

impl Practice {
    /// The drawn questions of one lesson, or those met so far in all.
    pub fn new(course: &Course, progress: &Progress, only: Option<usize>) -> Result<Self> {
        let steps = course
            .lessons
            .iter()
            .enumerate()
            .flat_map(|(index, lesson)| (0..lesson.steps.len()).map(move |step| (index, step)));
        let drawn: Vec<_> = steps
            .filter(|&place| exercise_at(course, place).is_some_and(|exercise| exercise.pool().is_some()))
            .collect();
        let is_begun = |lesson: usize| progress.standing(&course.lessons[lesson]).status != Status::New;
        let is_met = |place: (usize, usize)| {
            let lesson = &course.lessons[place.0];
            let asked = |exercise: &Exercise| progress.question(&lesson.id, &exercise.id).seen > 0;
            progress.is_finished(lesson) || exercise_at(course, place).is_some_and(asked)
        };
        let having = |test: &dyn Fn((usize, usize)) -> bool| {
            Some(drawn.iter().copied().filter(|&place| test(place)).collect::<Vec<_>>())
                .filter(|skills| !skills.is_empty())
        };
        let skills = match only {
            Some(lesson) => having(&|place| place.0 == lesson),
            None => having(&is_met)
                .or_else(|| having(&|place| is_begun(place.0)))
                .or_else(|| having(&|place| place.0 == drawn[0].0)),
        };
        let Some(skills) = skills else {
            refuse!("There is nothing to practise here: no question draws its positions with `from`.")
        };
        Ok(Self { skills, history: Vec::new() })
    }

    /// The skill most overdue: weak ones are due at once, and strong ones after a rest.
    pub fn next(&self, course: &Course, progress: &Progress) -> (usize, usize) {
        let due = |&&place: &&(usize, usize)| {
            let known = exercise_at(course, place)
                .map(|exercise| progress.question(&course.lessons[place.0].id, &exercise.id))
                .unwrap_or_default();
            let was_last = self.history.last().is_some_and(|(last, _)| *last == place);
            let is_weak = known.seen > 0 && known.streak == 0;
            let was_passed_over = self
                .history
                .iter()
                .rev()
                .take(self.skills.len())
                .any(|&(asked, mark)| asked == place && mark < Mark::Hinted);
            (was_last, !is_weak || was_passed_over, known.seen.saturating_add(REST * u64::from(known.streak)))
        };
        *self.skills.iter().min_by_key(due).unwrap_or(&self.skills[0])
    }

    pub fn summary(&self, course: &Course) -> Doc {
        let marked = |wanted: &[Mark]| self.history.iter().filter(|(_, mark)| wanted.contains(mark)).count();
        let summary = Doc::new().heading("Practice summary").say(format!(
            "{}: {} unaided, {} with help, {} shown or skipped.",
            count(self.history.len(), "question"),
            marked(&[Mark::Solved]),
            marked(&[Mark::Hinted]),
            marked(&[Mark::Revealed, Mark::Skipped])
        ));
        let misses = |lesson: &usize| {
            self.history.iter().filter(|(place, mark)| place.0 == *lesson && *mark != Mark::Solved).count()
        };
        match (0..course.lessons.len()).filter(|lesson| misses(lesson) > 0).max_by_key(misses) {
            Some(lesson) => summary.say(format!("Worth another look: lesson {}.", lesson + 1)),
            None => summary,
        }
    }
}
