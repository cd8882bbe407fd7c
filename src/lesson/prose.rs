//! A lesson's Markdown, with its claims checked, its spans filled in and its links followed.

use std::collections::{BTreeMap, HashMap};

use super::problem::Report;
use crate::doc::markdown::{self, Resolver};
use crate::doc::words::{self, quote};
use crate::doc::{Block, Doc};
use crate::exercise::claim::Topic;
use crate::exercise::fact;

/// The pages of a book that are not lessons.
pub(super) const OWN_PAGES: [&str; 5] = ["index", "playground", "puzzles", "glossary", "print"];
const IMAGE_ENDINGS: [&str; 6] = ["png", "jpg", "jpeg", "gif", "webp", "svg"];
const UNREAD_MARKUP: [(&str, &str); 3] = [
    ("`!", "This claim has no closing backtick, so it cannot be checked. Add one."),
    ("`=", "This span has no closing backtick, so it cannot be filled in. Add one."),
    (
        "](",
        "This link or image is broken. If its name has a space, put it in angle brackets: (<my picture.png>).",
    ),
];

pub(super) type ReadImage<'a> = dyn Fn(&str) -> Result<Vec<u8>, String> + 'a;

/// What prose may point at.
pub(super) struct Targets<'a> {
    /// Each lesson's id, by that id and by the name of its file.
    pub lessons: HashMap<String, String>,
    /// The anchors of each lesson's headings, by its id.
    pub headings: HashMap<String, Vec<String>>,
    /// The id of the lesson being read.
    pub current: String,
    pub read_image: &'a ReadImage<'a>,
    pub images: BTreeMap<String, Vec<u8>>,
}

pub(super) fn read(
    source: &str,
    key: &'static str,
    topic: Topic,
    targets: &mut Targets,
    report: &mut Report,
) -> Doc {
    let doc = markdown::parse(source, &mut Checker { key, topic, targets, report });
    let spans = doc.walk().into_iter().filter_map(Block::text).flat_map(|text| &text.spans);
    let printed: String = spans.filter(|span| !span.code).map(|span| span.text.as_str()).collect();
    // A backslash says that the author wants such marks printed.
    let is_escaped = |marks: &str| {
        let escapes: &[&str] = if marks.starts_with('`') { &["\\`"] } else { &["\\[", "\\]", "\\("] };
        escapes.iter().any(|escape| source.contains(escape))
    };
    for (marks, advice) in
        UNREAD_MARKUP.iter().filter(|(marks, _)| printed.contains(marks) && !is_escaped(marks))
    {
        report.error_in(key, marks, *advice);
    }
    doc
}

/// The anchors that the headings in some Markdown will have.
pub(super) fn anchors(source: &str) -> impl Iterator<Item = String> {
    source.lines().filter(|line| line.trim_start().starts_with('#')).map(words::slug)
}

struct Checker<'a, 'b> {
    key: &'static str,
    topic: Topic<'a>,
    targets: &'a mut Targets<'b>,
    report: &'a mut Report,
}

impl Checker<'_, '_> {
    fn page(&self, target: &str) -> Result<String, String> {
        let (page, anchor) = target.split_once('#').unwrap_or((target, ""));
        let page = page.trim_start_matches("./").trim_end_matches(".html").replace("%20", " ");
        if OWN_PAGES.contains(&page.as_str()) {
            return Ok(format!("{page}.html"));
        }
        let Some(id) = self.targets.lessons.get(if page.is_empty() { &self.targets.current } else { &page })
        else {
            return Err(format!(
                "The link to {} leads nowhere. Link to a lesson by its id, or to an address that starts with https://.",
                quote(target)
            ));
        };
        match anchor {
            "" => Ok(format!("{id}.html")),
            _ if self
                .targets
                .headings
                .get(id)
                .is_some_and(|anchors| anchors.iter().any(|known| known == anchor)) =>
            {
                Ok(format!("{id}.html#{anchor}"))
            }
            _ => Err(format!(
                "The link to {} names no heading of that lesson. Write the heading in lower case, with hyphens for spaces.",
                quote(target)
            )),
        }
    }

    fn copy_image(&mut self, source: &str) -> Result<String, String> {
        let path = source.trim_start_matches("./").replace("%20", " ");
        let is_inside = !path.contains([':', '\\'])
            && path.split('/').all(|part| !part.is_empty() && !part.starts_with('.'));
        if !is_inside {
            return Err(format!(
                "The image {} is not inside the course's folder. Copy it there, and give its path from there.",
                quote(source)
            ));
        }
        if !path
            .rsplit_once('.')
            .is_some_and(|(_, ending)| IMAGE_ENDINGS.contains(&ending.to_lowercase().as_str()))
        {
            return Err(format!(
                "{} is not a kind of image that a page can show. Use {}.",
                quote(source),
                words::list(IMAGE_ENDINGS, "or")
            ));
        }
        let place = format!("images/{path}");
        if !self.targets.images.contains_key(&place) {
            let bytes = (self.targets.read_image)(&path).map_err(|why| {
                format!("The image {} cannot be used: {why}. Check its name and folder.", quote(source))
            })?;
            self.targets.images.insert(place.clone(), bytes);
        }
        Ok(place)
    }
}

impl Resolver for Checker<'_, '_> {
    fn code(&mut self, code: &str) -> Option<String> {
        let words = code.get(1..)?.trim();
        let printed = match code.as_bytes().first()? {
            b'!' | b'=' if self.report.is_full() => Ok(String::new()),
            b'!' => {
                return self
                    .report
                    .claim(self.key, &format!("`{code}`"), words, self.topic)
                    .map(|_| words.to_owned());
            }
            b'=' => fact::fill(words, self.topic),
            _ => return None,
        };
        printed.map_err(|error| self.report.error_in(self.key, &format!("`{code}`"), error.0)).ok()
    }

    fn link(&mut self, target: &str) -> Option<String> {
        if markdown::is_web_link(target) {
            return Some(target.to_owned());
        }
        self.page(target).map_err(|why| self.report.error_in(self.key, target, why)).ok()
    }

    fn image(&mut self, source: &str) -> Option<String> {
        self.copy_image(source).map_err(|why| self.report.error_in(self.key, source, why)).ok()
    }
}
