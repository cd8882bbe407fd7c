//! The course as a static book: which pages there are, and what their templates are given.

mod answers;
mod board;
mod chapter;
mod extras;
mod help;
mod playout;
mod question;
mod script;

use std::borrow::Cow;

use serde::Serialize;
use serde_json::json;

use self::chapter::Chapter;
pub(crate) use self::extras::start_extras;
use self::script::Script;
use super::{File, Templates};
use crate::dice::fingerprint;
use crate::error::Result;
use crate::lesson::Course;
use crate::render::html;

/// The contents beside a page show this many lessons, so that a long course does not grow as its square.
const MOST_BESIDE: usize = 25;
/// The file that holds the storage key.
pub(crate) const ABOUT: &str = "assets/course.js";
const EXTRA_PAGES: [(&str, &str); 3] =
    [("playground", "Playground"), ("puzzles", "Puzzle page"), ("glossary", "Glossary")];

#[derive(Serialize)]
struct Link<'a> {
    id: &'a str,
    title: &'a str,
    number: Option<usize>,
}

#[derive(Serialize)]
struct Page<'a, T> {
    course: &'a str,
    author: Option<&'a str>,
    language: &'a str,
    this: &'a Link<'a>,
    previous: Option<&'a Link<'a>>,
    next: Option<&'a Link<'a>>,
    lessons: &'a [Link<'a>],
    extras: &'a [Link<'a>],
    has_data: bool,
    page: T,
}

struct Book<'a> {
    course: &'a Course,
    templates: &'a Templates,
    /// The contents page, the lessons, the extra pages, and last the page for printing.
    links: Vec<Link<'a>>,
}

impl Book<'_> {
    fn page(
        &self,
        template: &str,
        index: usize,
        page: impl Serialize,
        data: Option<Cow<'static, [u8]>>,
    ) -> Result<Vec<File>> {
        let (this, lessons) = (&self.links[index], self.course.lessons.len());
        let first = 1 + index.saturating_sub(MOST_BESIDE / 2).min(lessons.saturating_sub(MOST_BESIDE));
        let values = Page {
            course: &self.course.title,
            author: self.course.author.as_deref(),
            language: &self.course.language,
            this,
            previous: index.checked_sub(1).map(|index| &self.links[index]),
            next: self.links[..self.links.len() - 1].get(index + 1),
            lessons: &self.links[first..(first + MOST_BESIDE).min(lessons + 1)],
            extras: &self.links[lessons + 1..],
            has_data: data.is_some(),
            page,
        };
        let html = File::new(format!("{}.html", this.id), self.templates.render(template, &values)?);
        Ok([html]
            .into_iter()
            .chain(data.map(|data| File { path: format!("data/{}.js", this.id), pieces: vec![data] }))
            .collect())
    }

    fn lessons(&self, seed: u64) -> Result<Vec<File>> {
        let (mut files, mut chapters) = (Vec::new(), Vec::new());
        for (index, lesson) in self.course.lessons.iter().enumerate() {
            let mut script = Script::default();
            let chapter = Chapter::new(lesson, index + 1, seed, &mut script)?;
            files.extend(self.page("lesson.html", index + 1, &chapter, script.finish().map(Cow::from))?);
            chapters.push(chapter);
        }
        let summary = html::render(&self.course.summary);
        let listed: Vec<_> = chapters.iter().map(|chapter| &chapter.about).collect();
        files.extend(self.page("index.html", 0, json!({ "summary": summary, "lessons": listed }), None)?);
        let mut terms: Vec<_> = self.course.glossary.iter().collect();
        terms.sort_by_key(|(term, _)| term.to_lowercase());
        let anchor = crate::doc::words::slug;
        let glossary: Vec<_> = terms.iter().map(|(term, meaning)| json!({ "term": term, "anchor": anchor(term), "meaning": html::render(meaning) })).collect();
        if !glossary.is_empty() {
            files.extend(self.page("glossary.html", self.links.len() - 2, &glossary, None)?);
        }
        let entries = chapters.iter().flat_map(|chapter| {
            chapter.passages.iter().map(|(anchor, heading, text)| {
                json!([format!("{}.html{anchor}", chapter.about.id), heading, text])
            })
        });
        let defined = terms.iter().map(|(term, meaning)| {
            json!([format!("glossary.html#{}", anchor(term)), format!("Glossary: {term}"), meaning.prose()])
        });
        files.push(File::new(
            "assets/search-index.js",
            format!(
                "window.nimtutorSearch = {};\n",
                entries.chain(defined).chain(extras::search_entries()).collect::<serde_json::Value>()
            ),
        ));
        #[derive(Serialize)]
        struct Whole<'a> {
            summary: String,
            chapters: Vec<Chapter<'a>>,
            glossary: Vec<serde_json::Value>,
        }
        files.extend(self.page(
            "print.html",
            self.links.len() - 1,
            Whole { summary, chapters, glossary },
            None,
        )?);
        Ok(files)
    }
}

/// What a browser keeps progress under. The course's id may be a folder's path, which does not belong in a book.
pub(crate) fn storage_key(course: &Course) -> String {
    format!("nimtutor:{:016x}", fingerprint(&course.id))
}

/// The course's own files, and then those of each extra page, which may keep the caller waiting.
pub(crate) fn build<'a>(
    course: &'a Course,
    templates: &'a Templates,
    seed: u64,
) -> Result<(Vec<File>, impl Iterator<Item = Result<Vec<File>>>)> {
    let unnumbered = |(id, title)| Link { id, title, number: None };
    let lessons = course.lessons.iter().zip(1..).map(|(lesson, number)| Link {
        id: &lesson.id,
        title: &lesson.title,
        number: Some(number),
    });
    let after = EXTRA_PAGES
        .into_iter()
        .filter(|(id, _)| *id != "glossary" || !course.glossary.is_empty())
        .chain([("print", "Print the book")]);
    let book = Book {
        course,
        templates,
        links: [unnumbered(("index", "Contents"))]
            .into_iter()
            .chain(lessons)
            .chain(after.map(unnumbered))
            .collect(),
    };

    let required = |lesson: &crate::lesson::Lesson| {
        json!(
            lesson
                .questions()
                .filter(|exercise| exercise.is_required())
                .map(|exercise| &exercise.id)
                .collect::<Vec<_>>()
        )
    };
    let required: serde_json::Map<_, _> =
        course.lessons.iter().map(|lesson| (lesson.id.clone(), required(lesson))).collect();
    let about = json!({ "key": storage_key(course), "required": required });
    let about = File::new(ABOUT, format!("window.nimtutorCourse = {about};\n"));
    let mut files = book.lessons(seed)?;
    files.extend(templates.assets().chain([about]).chain(super::images(course)));
    // The quicker of the two comes first.
    let extras = [(&extras::PUZZLES, 2), (&extras::PLAYGROUND, 1)].into_iter().map(move |(extra, place)| {
        let extras::Worked { choices, data } = extra.as_ref().map_err(Clone::clone)?;
        let index = course.lessons.len() + place;
        book.page(&format!("{}.html", book.links[index].id), index, choices, data.as_ref().map(Cow::from))
    });
    Ok((files, extras))
}
