//! Simulated learners take the built-in course.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use super::{Conversation, Tutor, Waiting};
use crate::dice::Dice;
use crate::doc::words::{join, label};
use crate::exercise::kinds::KINDS;
use crate::exercise::{Answer, Exercise, Form, Grade, Posed, Source};
use crate::games::Method;
use crate::games::{Move, Slip};
use crate::lesson::Course;
use crate::render::Terminal;
use crate::session::progress::{Progress, Status};

static COURSE: LazyLock<Arc<Course>> = LazyLock::new(|| Arc::new(Course::built_in().unwrap()));

fn tutor_at(lesson: &str, seed: u64) -> Tutor {
    let mut tutor = Tutor::new(Arc::clone(&COURSE), Progress::default(), seed, false);
    tutor.learn(Some(COURSE.find(lesson).unwrap()));
    tutor
}

fn tutor_for(lesson: &str) -> Tutor {
    Tutor::start(Course::from_yaml(lesson).unwrap(), 1).0
}

fn posed(tutor: &Tutor) -> &Posed {
    let Waiting::Quiz(quiz) = &tutor.waiting else {
        panic!("no question is waiting")
    };
    &quiz.posed
}

fn perfect_line(tutor: &Tutor) -> String {
    match &tutor.waiting {
        Waiting::Quiz(quiz) => quiz.posed.question.key(),
        Waiting::Match(game) if !game.is_over() => match game.game.winning_moves(game.now()).next()
        {
            None => "second".to_owned(),
            Some(_) if tutor.prompt().contains("first or second") => "first".to_owned(),
            Some(next) => game.game.describe(game.now(), &next),
        },
        _ => String::new(),
    }
}

fn typed(answer: &Answer, posed: &Posed) -> String {
    match answer {
        Answer::Winner(outcome) => outcome.verb().to_owned(),
        Answer::Number(number) => format!("ordinary {number}"),
        Answer::Positions(positions) if !positions.is_empty() => join(positions, ", "),
        Answer::Moves(moves) if !moves.is_empty() => match &moves[0] {
            Move::Take { heap, amount } => format!("{amount} from {}", label(*heap)),
            Move::To(next) => posed
                .exercise
                .game
                .describe(posed.position.as_ref().unwrap(), next),
        },
        _ => "none".to_owned(),
    }
}

/// A sample of the ways that an exercise can be posed.
fn posings(exercise: &Exercise) -> Vec<Posed> {
    let positions = match &exercise.source {
        Source::Fixed(at) => vec![Some(at)],
        Source::Drawn(pool) => pool
            .positions()
            .step_by(pool.positions().count() / 20 + 1)
            .map(Some)
            .collect(),
        Source::Whole(_) => vec![None],
    };
    positions
        .into_iter()
        .map(|position| exercise.pose_at(position).unwrap())
        .collect()
}

#[test]
fn a_perfect_learner_wins_every_game_and_is_never_accused() {
    for seed in 0..24 {
        let mut tutor = Tutor::new(
            Arc::clone(&COURSE),
            Progress::default(),
            seed,
            seed % 2 == 0,
        );
        tutor.learn(None);
        for _ in 0..2000 {
            let reply = tutor.respond(&perfect_line(&tutor)).to_text(80);
            assert!(
                !reply.lines().any(|line| line.starts_with(['✗', '!', '?'])),
                "seed {seed}:\n{reply}"
            );
            assert_eq!(tutor.session.slip(), None);
        }
        assert!(tutor.is_finished());
        for standing in COURSE
            .lessons
            .iter()
            .map(|lesson| tutor.session.progress.standing(&lesson.outline()))
        {
            assert_eq!(
                (standing.status, standing.solved, standing.wrong),
                (Status::Done, standing.questions, 0),
                "{}",
                standing.id
            );
        }
    }
}

#[test]
fn each_named_mistake_is_diagnosed_and_does_not_get_through() {
    let cases = [
        (Slip::FirstAlwaysWins, "take-three"),
        (Slip::OddOrEven, "take-three"),
        (Slip::TakeTheMost, "take-three"),
        (Slip::LeaveForTake, "multiples-of-four"),
        (Slip::OldRule, "change-the-rules"),
        (Slip::BiggestHeap, "binary-groups"),
        (Slip::Carries, "xor"),
        (Slip::TakeTheNimSum, "xor"),
        (Slip::NormalInMisere, "misere"),
        (Slip::MisereReverses, "misere"),
        (Slip::SizesForValues, "grundy"),
        (Slip::EqualHeaps, "wythoff"),
    ];
    for ((mistake, lesson), seed) in cases
        .into_iter()
        .flat_map(|case| (0..4).map(move |seed| (case, seed)))
    {
        let (mut tutor, index) = (tutor_at(lesson, seed), COURSE.find(lesson).unwrap());
        let (mut was_diagnosed, mut tries) = (false, (usize::MAX, 0));
        while tutor.lesson == index {
            tries = (
                tutor.step,
                if tries.0 == tutor.step {
                    tries.1 + 1
                } else {
                    0
                },
            );
            let line = match &tutor.waiting {
                Waiting::Quiz(quiz) if tries.1 < 10 => {
                    let mistaken = quiz
                        .posed
                        .question
                        .mistaken_answers()
                        .into_iter()
                        .find(|(slip, _)| *slip == mistake);
                    mistaken.map_or_else(
                        || quiz.posed.question.key(),
                        |(_, answer)| typed(&answer, &quiz.posed),
                    )
                }
                _ => "skip".to_owned(),
            };
            tutor.respond(&line);
            was_diagnosed |= tutor.session.slip() == Some(mistake);
        }
        assert!(
            was_diagnosed,
            "{mistake:?} was not diagnosed with seed {seed}"
        );
        assert_eq!(
            tutor
                .session
                .progress
                .standing(&COURSE.lessons[index].outline())
                .status,
            Status::Started,
            "{mistake:?} got through with seed {seed}"
        );
    }
}

#[test]
fn the_mistakes_are_named_at_the_positions_that_expose_them() {
    for (game, kind, at, answer, mistake) in [
        (
            "take 1-3",
            "who-wins",
            "8",
            "first",
            Some(Slip::FirstAlwaysWins),
        ),
        (
            "take 1-3",
            "who-wins",
            "10",
            "second",
            Some(Slip::OddOrEven),
        ),
        (
            "take 1-3",
            "winning-move",
            "10",
            "3",
            Some(Slip::TakeTheMost),
        ),
        (
            "take 1-3",
            "winning-move",
            "10",
            "8",
            Some(Slip::LeaveForTake),
        ),
        ("take 1-5", "who-wins", "8", "second", Some(Slip::OldRule)),
        ("nim", "nim-sum", "1 2 3", "6", Some(Slip::Carries)),
        (
            "nim",
            "winning-move",
            "2 4 5",
            "3 from C",
            Some(Slip::TakeTheNimSum),
        ),
        (
            "nim",
            "winning-move",
            "3 4 5",
            "1 from C",
            Some(Slip::BiggestHeap),
        ),
        (
            "misere nim",
            "winning-move",
            "1 1 4",
            "leave 1 1 0",
            Some(Slip::NormalInMisere),
        ),
        (
            "misere nim",
            "who-wins",
            "2 2",
            "first",
            Some(Slip::MisereReverses),
        ),
        (
            "take 1-3",
            "who-wins",
            "1 5",
            "first",
            Some(Slip::SizesForValues),
        ),
        ("take 1-3", "winning-move", "10", "1", None),
        ("nim", "winning-move", "3 4 5", "3 from B", None),
    ] {
        let tutor = tutor_for(&format!(
            "{{title: T, game: {game}, steps: [{{ask: {kind}, at: {at}}}]}}"
        ));
        let verdict = posed(&tutor).question.grade_text(answer);
        assert_ne!(verdict.grade, Grade::Right);
        assert_eq!(verdict.slip, mistake, "{game} at {at}: {answer}");
    }
}

#[test]
fn a_random_typist_meets_no_dead_end_and_no_overlong_line() {
    let words = "hint answer why back undo again board rules help lessons first second none 1 2 3 4 a b c from both leave cut pin even 0 -1 é 99999999999999999999999";
    let words: Vec<&str> = words.split(' ').chain([""]).collect();
    for seed in 0..12 {
        let mut dice = Dice::new(seed, &["typist"]);
        let mut tutor = Tutor::new(
            Arc::clone(&COURSE),
            Progress::default(),
            seed,
            seed % 2 == 0,
        );
        tutor.learn(Some(seed as usize));
        for _ in 0..500 {
            let mut line: Vec<&str> = (0..1 + u64::from(dice.one_in(3)) * 2)
                .map(|_| *dice.pick(&words).unwrap())
                .collect();
            if dice.one_in(15) {
                line = vec!["skip"];
            }
            let text = Terminal {
                width: 39,
                color: false,
                ascii: true,
            }
            .render(&tutor.respond(&line.join(" ")).0);
            assert!(
                text.lines().all(|line| line.len() <= 39) && text.is_ascii(),
                "{line:?}:\n{text}"
            );
        }
        assert!(
            (0..1000).any(|_| tutor.respond("skip").0.is_empty() && tutor.is_finished()),
            "seed {seed}"
        );
    }
}

#[test]
fn every_key_is_right_and_some_other_answer_is_wrong() {
    let mut kinds = BTreeSet::new();
    for posed in COURSE
        .lessons
        .iter()
        .flat_map(|lesson| lesson.questions())
        .flat_map(posings)
    {
        let (question, game) = (&posed.question, &posed.exercise.game);
        let others: Vec<Answer> = match question.form() {
            Form::Options(options) => options.into_iter().map(|option| option.1).collect(),
            Form::Rule => vec![question.read("odd").unwrap()],
            Form::Number | Form::Groups => ["10000", "100000"]
                .map(|number| question.read(number).unwrap())
                .to_vec(),
            Form::Set(items) => items
                .into_iter()
                .map(|item| Answer::Positions(vec![item]))
                .collect(),
            _ => {
                let moves = posed
                    .position
                    .iter()
                    .flat_map(|at| game.moves(at))
                    .map(|next| vec![Move::To(next)]);
                moves.chain([Vec::new()]).map(Answer::Moves).collect()
            }
        };
        assert_eq!(
            question.grade_text(&question.key()).grade,
            Grade::Right,
            "{} {:?}",
            posed.exercise.id,
            posed.position
        );
        assert!(
            others
                .iter()
                .any(|answer| question.grade(answer).grade == Grade::Wrong),
            "{}",
            posed.exercise.id
        );
        assert!(
            others
                .iter()
                .all(|answer| question.grade(answer).grade != Grade::Unread),
            "{}",
            posed.exercise.id
        );
        kinds.insert(posed.exercise.kind.name);
    }
    assert_eq!(
        kinds.len(),
        KINDS.iter().filter(|kind| kind.is_counted).count()
    );
}

#[test]
fn help_uses_only_what_has_been_taught() {
    for exercise in COURSE
        .lessons
        .iter()
        .flat_map(|lesson| lesson.questions())
        .filter(|exercise| exercise.kind.name != "rule")
    {
        let banned = [
            (Method::Remainders, "multiple"),
            (Method::Groups, "group"),
            (Method::Xor, "nim-sum"),
            (Method::Xor, "xor"),
            (Method::Xor, "binary"),
            (Method::Values, "value"),
        ];
        for posed in posings(exercise) {
            let help = posed
                .question
                .hints()
                .into_iter()
                .chain([posed.question.solution()]);
            let text: String = help
                .map(|doc| Terminal::plain(200).render(&doc).to_lowercase())
                .collect();
            for (_, word) in banned
                .iter()
                .filter(|(method, _)| exercise.method < *method)
            {
                assert!(!text.contains(word), "{} says {word}", exercise.id);
            }
        }
    }
}

#[test]
fn every_lesson_has_what_the_syllabus_asks() {
    let ids = "take-three multiples-of-four change-the-rules two-heaps binary-groups xor why-it-works misere grundy wythoff hackenbush challenges";
    assert!(
        COURSE
            .lessons
            .iter()
            .map(|lesson| lesson.id.as_str())
            .eq(ids.split(' '))
    );
    for lesson in &COURSE.lessons {
        assert!(
            lesson.title.ends_with('?')
                && lesson.plays().count() >= 1
                && lesson.questions().count() >= 6,
            "{}",
            lesson.id
        );
        assert!(
            lesson.teacher.len() >= 5
                && lesson
                    .exercises()
                    .any(|exercise| exercise.level == crate::exercise::Level::Hard),
            "{}",
            lesson.id
        );
        let pools: Vec<usize> = lesson
            .exercises()
            .filter_map(|exercise| Some(exercise.pool()?.positions().count()))
            .collect();
        assert!(
            !pools.is_empty() && pools.iter().all(|&size| size >= 8),
            "{}: {pools:?}",
            lesson.id
        );
    }
}

#[test]
fn a_missed_position_does_not_count_and_a_fresh_one_exposes_the_same_mistake() {
    let mut tutor = tutor_for(
        "{title: T, game: take 1-3, steps: [{ask: who-wins, from: 5-60}, {ask: who-wins, at: 4}]}",
    );
    while posed(&tutor).question.key() == "first" {
        tutor.respond("second");
    }
    let missed = posed(&tutor).position.clone();
    tutor.respond("first");
    assert_ne!(posed(&tutor).position, missed);
    let mut was_exposed = false;
    for _ in 0..2 {
        assert_eq!(tutor.step, 0);
        was_exposed |= posed(&tutor).exposes(Slip::FirstAlwaysWins);
        tutor.respond(&perfect_line(&tutor));
    }
    assert!(was_exposed);
    assert_eq!(
        (
            tutor.step,
            tutor
                .session
                .progress
                .standing(&tutor.course.lessons[0].outline())
                .hinted
        ),
        (1, 1)
    );
}

#[test]
fn why_does_not_explain_a_question_that_was_left_behind() {
    let mut tutor =
        tutor_for("{title: T, steps: [{ask: winning-move, at: 2 5}, {ask: who-wins, at: 4 4}]}");
    tutor.respond("a1");
    assert!(tutor.respond("why").to_text(80).contains("Look at 1 5"));
    tutor.respond("skip");
    assert!(
        tutor
            .respond("why")
            .to_text(80)
            .contains("nothing to explain")
    );
}

#[test]
fn a_missed_either_or_question_is_earned_on_fresh_positions() {
    for (game, at) in [
        ("take 1-3", "4"),
        ("nim", "1 2 3"),
        ("misere kayles", "30"),
        ("wythoff", "1 2"),
        ("hackenbush", "0-1 0-1"),
        ("race to 9 by 1-3", "5"),
    ] {
        let mut tutor = tutor_for(&format!(
            "{{title: T, game: {game}, steps: [{{ask: who-wins, at: {at}, prompt: Who wins this one}}]}}"
        ));
        let marks = |tutor: &Tutor| {
            let standing = tutor
                .session
                .progress
                .standing(&tutor.course.lessons[0].outline());
            (standing.revealed, standing.hinted)
        };
        let missed = posed(&tutor).position.clone();
        let reply = tutor
            .respond(if perfect_line(&tutor) == "first" {
                "second"
            } else {
                "first"
            })
            .to_text(80);
        assert!(
            reply.contains("Try a fresh one") && !reply.contains("this one"),
            "{reply}"
        );
        for _ in 0..2 {
            assert_eq!(
                (marks(&tutor), posed(&tutor).position == missed),
                ((1, 0), false),
                "{game}"
            );
            tutor.respond(&perfect_line(&tutor));
        }
        assert_eq!(marks(&tutor), (0, 1));
    }
}

#[test]
fn the_other_of_an_authors_two_choices_earns_nothing() {
    let mut tutor = tutor_for(
        "{title: T, steps: [{ask: choice, prompt: Which, options: [x, y], answer: y}, {ask: nim-sum, at: 1}]}",
    );
    ["x", "back", "y"]
        .iter()
        .for_each(|line| drop(tutor.respond(line)));
    let standing = tutor
        .session
        .progress
        .standing(&tutor.course.lessons[0].outline());
    assert_eq!(
        (standing.revealed, standing.hinted, standing.wrong),
        (1, 0, 1)
    );
}

#[test]
fn repeated_failures_bring_a_smaller_position_and_a_second_answer_moves_on() {
    let mut tutor = tutor_for(
        "{title: T, steps: [{ask: nim-sum, from: 3 heaps of 1-30}, {ask: who-wins, at: 4}]}",
    );
    let pool = posed(&tutor).exercise.pool().unwrap();
    let small = pool
        .positions()
        .nth(pool.positions().count() / 4)
        .unwrap()
        .total();
    (0..3).for_each(|_| drop(tutor.respond("1000")));
    assert!(posed(&tutor).position.as_ref().unwrap().total() <= small);
    tutor.respond("answer");
    assert_eq!(tutor.step, 0);
    tutor.respond("answer");
    assert_eq!(tutor.step, 1);
}

#[test]
fn practice_starts_with_the_weakest_skill_and_then_goes_round() {
    let mut tutor = tutor_at("xor", 1);
    while tutor.lesson == 5 {
        let is_weak = matches!(&tutor.waiting, Waiting::Quiz(quiz) if quiz.posed.exercise.kind.name == "find-the-blunder");
        tutor.respond(&if is_weak {
            "skip".to_owned()
        } else {
            perfect_line(&tutor)
        });
    }
    tutor.practise(None).unwrap();
    let mut asked = Vec::new();
    for _ in 0..12 {
        asked.push(posed(&tutor).exercise.kind.name);
        tutor.respond(&perfect_line(&tutor));
    }
    assert_eq!(asked[0], "find-the-blunder");
    assert_eq!(asked.iter().collect::<BTreeSet<_>>().len(), 5, "{asked:?}");
    assert!(
        tutor
            .respond("quit")
            .to_text(80)
            .contains("12 questions: 12 unaided")
    );
}
