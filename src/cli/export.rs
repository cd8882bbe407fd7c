//! The `export` command.

use std::fs::File;
use std::path::Path;

use super::args::{Common, Export, Package};
use super::console::Console;
use super::failure::{CliResult, Failure};
use super::{course_files, disk, template_files};
use crate::doc::words::count;
use crate::publish::{book, scorm};

fn is_our_package(path: &Path) -> bool {
    let zip = path
        .is_file()
        .then(|| zip::ZipArchive::new(File::open(path).ok()?).ok());
    zip.flatten()
        .is_some_and(|zip| zip.index_for_name(scorm::LAUNCHER).is_some())
}

pub(super) fn export(args: &Export, common: &Common, console: &Console) -> CliResult {
    let Export {
        format: Package::Scorm,
        lessons,
        out,
        templates,
    } = args;
    if !out
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
    {
        return Err(Failure::Usage(
            "A package is one file. Give --out a name that ends in .zip.".to_owned(),
        ));
    }
    if out.exists() && !is_our_package(out) {
        return Err(Failure::Other(format!(
            "{} is there already, and nimtutor did not make it. Name another file.",
            out.display()
        )));
    }
    let course = course_files::load(common.lessons.as_deref())?;
    let (lessons, templates) = (
        course.named_or_all(lessons)?,
        template_files::load("book", templates.as_deref())?,
    );
    let assets = book::assets(&course, &templates);
    let zip = scorm::package(course, &lessons, &templates, assets, common.seed)
        .map_err(Failure::other)?;
    disk::replace(out, &zip).map_err(Failure::file("write", out))?;
    console.line(&format!(
        "Wrote {} in {}. Upload it as a SCORM package, without unzipping it.",
        count(lessons.len(), "lesson"),
        out.display()
    ))
}
