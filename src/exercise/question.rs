//! What every kind of question can do, and the verdicts that it gives.

use crate::doc::{Doc, Tone};
use crate::games::Mistake;
use crate::solver::Position;

pub(crate) trait Question: Send + Sync {
    fn prompt(&self) -> String;

    /// What to look at while answering.
    fn scene(&self) -> Doc;

    /// How to answer, to follow the word "Type".
    fn how(&self) -> String;

    /// Grades an answer. After a partial answer, each further one comes on a line of its own.
    fn grade(&self, answer: &str) -> Verdict;

    /// A right answer, as one would type it.
    fn key(&self) -> String;

    /// The right answers, for `key.json`.
    fn answers(&self) -> Vec<String> {
        vec![self.key()]
    }

    /// The right answers, for a teacher who is marking.
    fn marking(&self) -> String {
        self.key()
    }

    fn hints(&self) -> Vec<Doc>;

    fn solution(&self) -> Doc;

    fn form(&self) -> Form;

    /// How many answers there are to choose from, if they are so few that one could try them all.
    fn choices(&self) -> Option<usize> {
        None
    }

    /// What each typical mistake would type.
    fn mistaken_answers(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }
}

/// How a page or a sheet offers a question, where nothing is typed.
pub(crate) enum Form {
    /// Pick one. Each is a label and the answer that it stands for.
    Options(Vec<(String, String)>),
    /// A rule in words. A page offers these to pick from.
    Rule(Vec<String>),
    /// A number. A page offers these to pick from.
    Number(Vec<u64>),
    /// Make a move on the board, or say that none wins.
    Move,
    /// Make every winning move in turn.
    EveryMove,
    /// Pick any of these items. The answer lists them with commas, and the key is those flagged.
    Set(Vec<(String, bool)>),
    /// Think, then read the model answer.
    Essay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    Right,
    Wrong,
    /// Right so far, with more to find.
    Partial,
    /// Unreadable, illegal or ambiguous, which costs nothing.
    Unread,
}

pub(crate) struct Verdict {
    pub grade: Grade,
    pub reply: Doc,
    /// The typical mistake that would have produced this answer.
    pub mistake: Option<&'static str>,
    /// The position that a wrong answer led to, for `why`.
    pub led_to: Option<Position>,
}

impl Verdict {
    pub fn new(grade: Grade, words: impl AsRef<str>) -> Self {
        let tone = match grade {
            Grade::Right | Grade::Partial => Tone::Right,
            Grade::Wrong => Tone::Wrong,
            Grade::Unread => Tone::Notice,
        };
        Self { grade, reply: Doc::new().note(tone, words), mistake: None, led_to: None }
    }

    pub fn right(words: impl AsRef<str>) -> Self {
        Self::new(Grade::Right, ["**Right.** ", words.as_ref()].concat().trim_end())
    }

    pub fn wrong(words: impl AsRef<str>) -> Self {
        Self::new(Grade::Wrong, ["**Not that.** ", words.as_ref()].concat().trim_end())
    }

    pub fn unread(words: impl AsRef<str>) -> Self {
        Self::new(Grade::Unread, words)
    }

    pub fn leading_to(self, position: Position) -> Self {
        Self { led_to: Some(position), ..self }
    }

    pub fn diagnosed(self, mistake: Option<&Mistake>) -> Self {
        let Some(mistake) = mistake else { return self };
        Self { reply: self.reply.note(Tone::Hint, mistake.question), mistake: Some(mistake.id), ..self }
    }
}
