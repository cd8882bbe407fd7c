//! Versions, tests, and the keys that they are marked from.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::handout::items;
use crate::sandbox::Sandbox;
use crate::sheets::sides;

fn column<'a>(list: &'a Value, field: &str) -> Vec<&'a Value> {
    items(list).iter().map(|item| &item[field]).collect()
}

#[test]
fn versions_go_round_the_class_and_their_key_names_who_has_each() {
    let sandbox = Sandbox::new();
    sandbox.write("class.txt", "Ada\nBen\nCy\nDi\nEd\n");
    sandbox
        .run("handout 5 --roster class.txt --versions 3 --out p")
        .ok();
    let sheets = &sandbox.json("p/key.json")["sheets"];
    assert_eq!(column(sheets, "version"), ["A", "B", "C", "A", "B"]);
    let questions = column(sheets, "questions");
    assert!(
        questions[0] == questions[3]
            && questions[0] != questions[1]
            && questions[1] != questions[2]
    );
    assert!(sides(&sandbox, "p")[6].contains("Version A"));
    let key = sandbox.read("p/key.html");
    assert!(
        key.contains("Version A:</b> <bdi>Ada</bdi>, <bdi>Di</bdi>")
            && !key.contains("Worked solutions")
    );
    assert!(sandbox.read("p/solutions.html").contains("A, B, C: Q3"));
    sandbox
        .run("handout 5 --versions 27")
        .refused(2, "limit of 26");
}

#[test]
fn a_key_gives_answers_as_a_pupil_writes_them() {
    let sandbox = Sandbox::with_lesson(
        "{title: T, game: wythoff, steps: [{ask: winning-move, at: 6 4}, {ask: table, over: 2 heaps of 0-3}]}",
    );
    sandbox.run("handout --lessons c --out p").ok();
    let key = sandbox.read("p/key.html");
    for answer in ["<strong>square 5 3<", "L only at (0 0), (1 2) and (2 1)<"] {
        assert!(key.contains(answer), "{answer}");
    }
}

#[test]
fn a_test_has_marks_and_nothing_that_teaches() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("handout 1-6 --test --questions 12 --level easy --versions 4 --out p");
    assert_eq!(run.ok().err, "");
    let key = sandbox.json("p/key.json");
    let first = &key["sheets"][0];
    let marks = column(&first["questions"], "marks");
    let total: u64 = marks.iter().map(|marks| marks.as_u64().unwrap()).sum();
    assert_eq!((marks.len(), &first["total"]), (12, &total.into()));
    let lessons = column(&first["questions"], "lesson");
    assert_eq!(
        BTreeSet::from_iter(lessons.iter().map(|id| id.as_str())).len(),
        6
    );
    let words = sides(&sandbox, "p").concat();
    assert!(words.contains(&format!("/ {total}")) && !sandbox.path("p/plan.html").exists());
    assert!(
        !["Tip:", "Worked example", "partner"]
            .iter()
            .any(|help| words.contains(help))
    );
    sandbox
        .run("handout --test --questions 101")
        .refused(2, "limit of 100");
    sandbox.run("handout --questions 5").refused(2, "--test");
}

#[test]
fn the_versions_of_a_test_are_of_like_difficulty() {
    let sandbox = Sandbox::new();
    sandbox
        .run("handout 1-9 --test --questions 18 --versions 12 --seed 1 --out p")
        .ok();
    let key = sandbox.json("p/key.json");
    let profile = |sheet: &Value| {
        let questions = &sheet["questions"];
        let nones = column(questions, "answers")
            .iter()
            .filter(|answers| answers[0] == "none")
            .count();
        format!(
            "{:?} {:?} {nones}",
            column(questions, "kind"),
            column(questions, "game")
        )
    };
    assert_eq!(
        BTreeSet::from_iter(items(&key["sheets"]).iter().map(profile)).len(),
        1
    );
    let stones = |sheet: &Value| -> u64 {
        let positions = column(&sheet["questions"], "position");
        let heaps = positions
            .iter()
            .flat_map(|at| at.as_str().unwrap().split(' '));
        heaps.map(|heap| heap.parse::<u64>().unwrap()).sum()
    };
    let sizes = BTreeSet::from_iter(items(&key["sheets"]).iter().map(stones));
    assert!(
        sizes.len() > 1 && 100 * sizes.last().unwrap() < 115 * sizes.first().unwrap(),
        "{sizes:?}"
    );
}

#[test]
fn a_test_that_falls_short_says_so() {
    let sandbox =
        Sandbox::with_lesson("{title: One, game: take 1-3, steps: [{ask: who-wins, at: 4}]}");
    sandbox.write("c/2-story.yaml", "{title: Story, steps: [say: The end]}");
    let err = sandbox.run("handout --lessons c --test --out p").ok().err;
    assert!(
        err.contains("nothing from \"Story\"") && err.contains("not 10"),
        "{err}"
    );
    assert!(
        sandbox
            .run("handout 2 --lessons c --test")
            .err
            .contains("no question that a test can mark")
    );
}
