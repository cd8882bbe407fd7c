//! A lesson made up on the spot for any game, in which pupils find its losing positions.

use serde_json::{Value, json};

use crate::error::{Error, Result};
use crate::games::{FirstLook, Game};
use crate::lesson::Course;

pub(crate) fn discovery(game: &Game) -> Result<Course> {
    let start = game.default_start();
    let FirstLook { to_list, to_draw } = game.first_look();
    let (to_list, to_draw) = (to_list.map(|range| range.to_string()), to_draw.to_string());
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
    steps.extend(
        ["who-wins", "winning-move"]
            .map(|kind| json!({ "ask": kind, "from": to_draw, "times": 3 })),
    );
    steps.push(json!({ "ask": "find-the-blunder", "from": to_draw, "level": "hard" }));
    // Not every game has a short rule, or room for a blunder.
    steps.retain(|step| lesson(std::slice::from_ref(step)).is_ok());
    let course = lesson(&steps)
        .ok()
        .filter(|course| course.lessons[0].questions().next().is_some());
    course.ok_or_else(|| {
        Error(format!(
            "No sheet can be made for {game}: its positions are too small or too large to ask about."
        ))
    })
}
