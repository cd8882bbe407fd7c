//! Anything that is talked to a line at a time.

use super::command::COMMANDS;
use crate::doc::Doc;
use crate::session::progress::Change;

pub(crate) trait Conversation {
    fn reply(&mut self, line: &str) -> Doc;

    /// What to show before the cursor.
    fn prompt(&self) -> String;

    /// Ends the sitting, as `quit` or the end of input does.
    fn quit(&mut self) -> Doc;

    fn has_ended(&self) -> bool;

    /// The lines that tab may complete to.
    fn completions(&self) -> Vec<String> {
        usual_completions().collect()
    }

    /// Changes to the learner's progress that have yet to be stored.
    fn take_changes(&mut self) -> Vec<Change> {
        Vec::new()
    }
}

pub(super) fn usual_completions() -> impl Iterator<Item = String> {
    COMMANDS
        .iter()
        .map(|(name, ..)| *name)
        .chain(["first", "second", "none"])
        .map(str::to_owned)
}
