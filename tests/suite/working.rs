//! The questions in which the learner does the work: tables, replies, counterexamples and games to win.

use nimtutor::Course;

use crate::asking::{converse, tutor};

#[test]
fn a_table_is_checked_entry_by_entry() {
    converse(
        tutor("take 1-3", "{ask: table, over: 1-8}"),
        &[
            ("wins", "at 2 win"),
            ("w w w", "right until 4"),
            ("4 is losing", "at 5 win"),
            ("w w w l w", "needs only 4 more"),
            ("wwwl", "The table is full"),
            ("second", "2 of 2 answered, 1 without help"),
        ],
    );
    converse(
        tutor("take 1,3,4", "{ask: table, over: 0-6, as: values}"),
        &[("0 1 0", "value of 3"), ("2", "✗"), ("1, 2, 3, 2", "full")],
    );
    converse(
        tutor("race to 9 by 1-3", "{ask: table, over: 5-8}"),
        &[("board", "at 8 win"), ("w w w l", "full")],
    );
    converse(
        tutor("wythoff", "{ask: table, over: 2 heaps of 1-2}"),
        &[("w", "at 1 2 win"), ("l", "at 2 2 win"), ("w", "full")],
    );
}

#[test]
fn every_move_is_answered_in_turn() {
    converse(
        tutor("take 1-3", "{ask: replies, at: 8}"),
        &[
            ("3", "Case 2 of 3"),
            ("3", "✗"),
            ("2", "Case 3 of 3"),
            ("1", "proved"),
        ],
    );
    converse(
        tutor("nim", "{ask: replies, at: 1 2 3}"),
        &[("board", "Case 1 of 6")],
    );
}

#[test]
fn the_good_moves_in_a_line_with_a_bad_one_stay_found() {
    converse(
        tutor("nim", "{ask: all-winning-moves, at: 3 5 7}"),
        &[("a1, b2", "you have 1 winning move"), ("b1, c1", "all 3")],
    );
}

#[test]
fn any_position_that_breaks_a_claim_is_right() {
    for breaks in ["2", "try 1002", "a pile of 14 because you take 2"] {
        let question = tutor(
            "take 1-3",
            "{ask: counterexample, statement: even piles are losing}",
        );
        converse(
            question,
            &[
                ("8", "✗"),
                ("7", "✗"),
                ("0", "game is over"),
                ("1 1", "not about"),
                (breaks, "✓"),
            ],
        );
    }
}

#[test]
fn games_must_be_won_in_a_row() {
    converse(
        tutor("take 1-3", "{ask: beat-me, from: 5-5, times: 2}"),
        &[
            ("1", "Before we play"),
            ("ill go first", "Your turn"),
            ("1\nall", "2 of 2"),
            ("first", "Your turn"),
            ("undo", "This game counts"),
            ("2", "1 of 2"),
            ("second\ngive up", "count starts again"),
            (
                "first\n1\nall\nfirst\n1\nall\nsecond",
                "2 of 2 answered, 1 without help",
            ),
        ],
    );
}

#[test]
fn a_question_that_cannot_be_asked_is_refused_with_its_reason() {
    for (step, reason) in [
        (
            "ask: counterexample, statement: multiples of 4 are losing",
            "is true",
        ),
        (
            "ask: counterexample, statement: 5 is losing",
            "whole family",
        ),
        ("ask: counterexample", "needs a `statement`"),
        ("ask: replies, at: 9", "is winning"),
        ("ask: replies, from: 9-11", "is winning"),
        ("ask: table, over: 1-500", "up to 60"),
        (
            "ask: table, over: 1-5, as: binary",
            "`outcomes` or `values`",
        ),
        (
            "ask: table, over: 1-5, as: values, game: misere nim",
            "normal play",
        ),
        ("ask: beat-me, at: 0", "no move"),
        ("ask: who-wins, at: 4, shuffle: true", "does not go with"),
        ("ask: rule, prompt: 'At `= position`?'", "nothing to name"),
    ] {
        let error = Course::from_yaml(&format!(
            "{{title: T, game: take 1-3, steps: [{{{step}}}]}}"
        ))
        .err();
        assert!(
            error
                .as_ref()
                .is_some_and(|error| error.to_string().contains(reason)),
            "{step}: {error:?}"
        );
    }
}

#[test]
fn a_prompt_can_name_its_drawn_position() {
    let question =
        "{ask: who-wins, from: 8-8, disguised: true, prompt: 'There are `= position` sweets.'}";
    converse(
        tutor("take 1-3", question),
        &[("board", "There are 8 sweets.")],
    );
}
