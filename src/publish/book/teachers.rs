//! The teachers' page, with the course's own files and the templates for its engine to work from.

use serde_json::json;

use super::{UNPACKER, page_id};
use crate::error::Result;
use crate::lesson::{BUILT_IN_ID, Course};
use crate::publish::{File, Templates};

const ENGINE: &[u8] = include_bytes!("../../../templates/engine/teachers-engine.js");

/// Whether only the teachers' page uses this file of the book's templates.
pub(super) fn is_own(asset: &File) -> bool {
    asset.path.starts_with("assets/teachers")
}

/// `copied` is what the page must fetch to make a package.
pub(super) fn files(
    course: &Course,
    [book, handouts]: [&Templates; 2],
    copied: &[File],
    seed: Option<u64>,
) -> Result<Vec<File>> {
    let id = page_id(course, "teachers");
    let listed = course
        .lessons
        .iter()
        .map(|lesson| json!({ "id": lesson.id, "title": lesson.title }));
    let page = json!({ "course": course.title, "language": course.language, "id": id, "is_built_in": course.id == BUILT_IN_ID, "lessons": Vec::from_iter(listed) });
    let data = json!({
        "key": course.key, "seed": seed.map(|seed| seed.to_string()), "lessons": course.sources,
        "handouts": handouts.sources()?, "book": book.sources()?, "assets": Vec::from_iter(copied.iter().map(|file| &file.path)),
    });
    let made = [
        File::new(format!("{id}.html"), book.render("teachers.html", &page)?),
        File::script(format!("data/{id}.js"), "nimtutorSources", &data),
        File {
            path: "assets/teachers-engine.js".to_owned(),
            pieces: vec![UNPACKER.into(), ENGINE.into()],
        },
    ];
    Ok(made
        .into_iter()
        .chain(book.assets().filter(is_own))
        .collect())
}
