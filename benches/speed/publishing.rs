//! Handouts and books, each written into an empty folder, and a class's homework.

use crate::bench::{Bench, NIMTUTOR};

const PARAGRAPH: &str = "Two players take turns at a pile of stones, and whoever takes the **last** one wins. \
    Start from the end of the game and work *backwards*: a pile wins if some move leaves a pile that loses.";

pub fn handouts(bench: &Bench) {
    for (lesson, copies) in [
        ("binary-groups", "30"),
        ("binary-groups", "1000"),
        ("binary-groups", "2000"),
    ] {
        let args = [
            "handout", lesson, "--copies", copies, "--level", "mixed", "--seed", "1", "--out",
            "out",
        ];
        bench.ours(&format!("`{lesson}`, {copies} sheets"), &args);
    }
    for copies in ["30", "2000"] {
        let args = [
            "handout", "--copies", copies, "--level", "mixed", "--seed", "1", "--out", "out",
        ];
        bench.ours(&format!("All 15 lessons, {copies} pupils"), &args);
    }
}

/// Every pupil has done the whole course, with two typical mistakes at each question.
pub fn homework(bench: &Bench) {
    bench.write("input", &"skip\n".repeat(400));
    let mut work: serde_json::Value = serde_json::from_str(
        &bench.output(&[&["--seed", "1"], &["save", "work.json"]], "work.json"),
    )
    .unwrap();
    let courses = work["courses"].as_object_mut().unwrap().values_mut();
    for lesson in courses.flat_map(|course| course["lessons"].as_object_mut().unwrap().values_mut())
    {
        for question in lesson["questions"].as_object_mut().unwrap().values_mut() {
            (question["best"], question["wrong"]) = ("hinted".into(), 2.into());
            question["mistakes"] = serde_json::json!({ "odd-or-even": 1, "carries": 1 });
        }
    }
    for pupil in 0..1000 {
        work["learner"] = format!("Pupil {pupil}").into();
        bench.write(&format!("class/{pupil}.json"), &work.to_string());
    }
    for format in [&[][..], &["--json"], &["--csv"]] {
        let args = [&["results", "class"], format].concat();
        bench.ours(&format!("`{}`, 1,000 pupils", args.join(" ")), &args);
    }
    bench.ours(
        "`export scorm`, all 15 lessons",
        &["export", "scorm", "--out", "all.zip"],
    );
}

pub fn book(bench: &Bench) {
    bench.ours("Loading and checking the built-in course", &["check"]);
    bench.ours("The built-in book", &["book", "--out", "out"]);
}

/// Both tools get the same Markdown: about 900 words a lesson, under six headings.
pub fn beside_mdbook(bench: &Bench) {
    for lessons in [12, 120, 1000] {
        let mut contents = String::new();
        for number in 1..=lessons {
            let section = |part| {
                format!(
                    "## Part {part}\n\n{}- One\n- Two\n\n",
                    format!("{PARAGRAPH} {number}.\n\n").repeat(4)
                )
            };
            let prose: String = (1..=6).map(section).collect();
            let indented = prose.replace('\n', "\n      ");
            bench.write(
                &format!("course/{number}.yaml"),
                &format!("title: Lesson {number}\nsteps:\n  - say: |\n      {indented}"),
            );
            bench.write(
                &format!("src/{number}.md"),
                &format!("# Lesson {number}\n\n{prose}"),
            );
            contents += &format!("- [Lesson {number}]({number}.md)\n");
        }
        bench.write("src/SUMMARY.md", &contents);
        bench.in_turn(&[
            (
                &format!("nimtutor, {lessons} lessons"),
                NIMTUTOR,
                &["book", "--lessons", "course", "--out", "out"],
            ),
            (
                &format!("mdBook, {lessons} chapters"),
                "mdbook",
                &["build", "--dest-dir", "out"],
            ),
        ]);
    }
}
