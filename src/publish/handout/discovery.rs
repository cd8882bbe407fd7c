//! A lesson made up on the spot for any game, in which pupils find its losing positions.

use serde_json::{Value, json};

use crate::doc::words::join;
use crate::games::Game;
use crate::lesson::Course;
use crate::solver::{Error, Result};

const LONGEST_LIST: u64 = 60;

pub(crate) fn discovery(game: &Game) -> Result<Course> {
    let start = game.rules.default_start(game.ending);
    let (period, remainders) =
        game.pattern().map_or((0, 0), |pattern| (pattern.period, pattern.remainders.len()));
    // Two losing numbers at least, or there is no pattern to see.
    let gap = period / remainders.max(1) as u64;
    let listed = |usual: u64| Some(usual.max(gap.saturating_mul(2))).filter(|&span| span <= LONGEST_LIST);
    let (to_list, to_draw) = match (start.heaps(), game.rules.ceiling()) {
        ([], _) => (None, "pictures of 4-7 edges".to_owned()),
        (_, Some(target)) => (
            listed(35).map(|span| format!("{}-{target}", target.saturating_sub(span))),
            format!("0-{}", (target - 1).min(1_000_000)),
        ),
        (&[size], None) if start.total() < 20 => (Some("1-12".to_owned()), format!("4-{}", size + 6)),
        (&[size], None) => (
            listed(period.saturating_mul(3).clamp(20, 36)).map(|span| format!("1-{span}")),
            format!("{}-{}", size / 2, size + 19),
        ),
        (heaps, None) => (
            Some(join(heaps.iter().map(|_| if heaps.len() > 2 { "1-3" } else { "1-5" }), " ")),
            join(heaps.iter().map(|_| "1-9"), " "),
        ),
    };
    let lesson = |steps: &[Value]| {
        let teacher = json!({
            "aims": "Pupils find the losing positions of a new game by working backwards, then look for a rule and a reason.",
            "mistakes": "Assuming that the first player always wins, carrying over the rule of another game, and trusting a pattern too soon.",
        });
        // JSON is YAML, and needs no care over quoting.
        Course::from_yaml(&json!({ "id": "discovery", "title": "Can you find the way to win?", "game": game.to_string(), "teacher": teacher, "steps": steps }).to_string())
    };
    let mut steps = vec![json!({ "play": start.to_string(), "first": "choose" })];
    steps.extend(to_list.map(|over| json!({ "ask": "losing-positions", "over": over })));
    steps.extend(start.single().map(|_| json!({ "ask": "rule" })));
    steps
        .extend(["who-wins", "winning-move"].map(|kind| json!({ "ask": kind, "from": to_draw, "times": 3 })));
    steps.push(json!({ "ask": "find-the-blunder", "from": to_draw, "level": "hard" }));
    // Not every game has a short rule, or room for a blunder.
    steps.retain(|step| lesson(std::slice::from_ref(step)).is_ok());
    let course = lesson(&steps).ok().filter(|course| course.lessons[0].questions().next().is_some());
    course.ok_or_else(|| {
        Error(format!(
            "No sheet can be made for {game}: its positions are too small or too large to ask about."
        ))
    })
}
