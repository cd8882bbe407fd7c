//! One pass that finds the answer in a line as people type it, for every kind of question and for games.
//!
//! A question's own grammar reads bare answers. This offers it the line with less and less round the answer, and
//! asks the learner whenever what was left out could have mattered.

mod clauses;
mod vocabulary;
mod words;

pub(crate) use vocabulary::own_words;

use self::clauses::Joint;
use self::vocabulary::{CONTRASTS, COURTESY, is_in, is_known};
use self::words::{is_mark, joined};
use crate::doc::words::quote;
use crate::error::{Error, Result, refuse};
use crate::games::Game;
use crate::solver::Position;

/// A longer line is read only as it stands.
const MOST_WORDS: usize = 60;
const MOST_UNKNOWN: usize = 3;

/// What the tutor has asked in return, which the next line may answer.
#[derive(Default)]
pub(crate) struct Listener {
    /// A reading that waits for a yes.
    offered: Option<String>,
    /// An answer that lacked something.
    unfinished: Option<String>,
}

/// A reader of bare answers, and what it is asking about.
pub(crate) struct Grammar<'a, T> {
    pub game: &'a Game,
    pub position: Option<&'a Position>,
    /// The lesson's own words for taking and for stones.
    pub own_words: &'a [String],
    pub read: &'a dyn Fn(&str) -> Result<T>,
    /// Whether it would make no difference which of two answers was meant.
    pub agree: &'a dyn Fn(&T, &T) -> bool,
}

/// What some words came to, with the words that were read.
enum Reading<T> {
    Sure(T, String),
    Unsure(String),
    /// They are an answer, but there is something to say about it.
    Refused(Error, String),
    Unreadable,
}

/// The words of a request that are more than politeness.
pub(crate) fn gist(text: &str) -> Vec<String> {
    let mut words = clauses::without_hedges(&plain_words(text));
    // At the end, "a" is an option or a heap.
    let letter = words.pop_if(|last| last == "a");
    words.retain(|word| !is_in(COURTESY, word));
    words.extend(letter);
    words
}

/// A short line's words in their plainest forms, without punctuation.
pub(crate) fn plain_words(text: &str) -> Vec<String> {
    let is_short =
        text.split_whitespace().nth(MOST_WORDS).is_none() && text.len() < 20 * MOST_WORDS;
    let words = if is_short {
        words::of(text, &[])
    } else {
        Vec::new()
    };
    words.into_iter().filter(|word| !is_mark(word)).collect()
}

/// Whether a line asks for help, or says that the learner is lost.
pub(crate) fn is_plea(text: &str) -> bool {
    let words = plain_words(text);
    let has = |list: &str| words.iter().any(|word| is_in(list, word));
    has("help stuck idk confused confusing huh hard difficult")
        || (has("not no") && has("know get understand idea clue sure"))
        || (has("give") && has("up"))
        || words.first().is_some_and(|word| is_in("what how", word))
        || (!text.is_empty() && text.chars().all(|mark| mark == '?'))
}

impl Listener {
    pub fn hear<T>(&mut self, typed: &str, grammar: &Grammar<T>) -> Result<T> {
        let Self {
            offered,
            unfinished,
        } = std::mem::take(self);
        let plain = plain_words(typed);
        match (offered, plain.first().map(String::as_str)) {
            (Some(offered), Some("yes" | "y" | "ok" | "correct"))
                if plain.len() <= 3 && !plain.iter().any(|word| is_in(CONTRASTS, word)) =>
            {
                return (grammar.read)(&offered);
            }
            (Some(_), Some("no" | "n")) if plain.len() == 1 => {
                refuse!("Then say it another way. Nothing is lost.")
            }
            (_, None) => return (grammar.read)(typed),
            _ => {}
        }
        if let Some(answer) = unfinished.and_then(|earlier| grammar.completing(&earlier, &plain)) {
            return Ok(answer);
        }
        let as_typed = match (grammar.read)(typed) {
            Ok(answer) => return Ok(answer),
            Err(error) => error,
        };
        match grammar.line(typed) {
            Reading::Sure(answer, _) => Ok(answer),
            Reading::Refused(error, words) => {
                self.unfinished = Some(words);
                Err(error)
            }
            Reading::Unsure(words) if !is_plea(typed) => {
                let understood = quote(self.offered.insert(words));
                refuse!(
                    "I understood {understood}, but not the rest. Is that your answer? Type `yes`, or say it another way."
                )
            }
            Reading::Unsure(_) | Reading::Unreadable => Err(as_typed),
        }
    }
}

impl<T> Grammar<'_, T> {
    /// An earlier move, finished by the reply to "From which heap?".
    fn completing(&self, earlier: &str, reply: &[String]) -> Option<T> {
        let whole = |reply: &[String]| self.game.completed(self.position?, earlier, &joined(reply));
        let reply = clauses::without_hedges(reply);
        clauses::unframed(&reply)
            .into_iter()
            .find_map(|reply| (self.read)(&whole(reply)?).ok())
    }

    fn line(&self, typed: &str) -> Reading<T> {
        let mut words = clauses::without_hedges(&words::of(typed, self.own_words));
        words.retain(|word| !self.own_words.contains(word));
        let reading = self.sentence(&words);
        let known: Vec<String> = words
            .iter()
            .filter(|word| is_known(word))
            .cloned()
            .collect();
        if !matches!(reading, Reading::Unreadable)
            || !(1..=MOST_UNKNOWN).contains(&(words.len() - known.len()))
        {
            return reading;
        }
        match self.sentence(&known) {
            Reading::Sure(_, words) | Reading::Unsure(words) => Reading::Unsure(words),
            _ => Reading::Unreadable,
        }
    }

    /// The answer may open a sentence or close it, with reasons or working in the other clauses.
    fn sentence(&self, words: &[String]) -> Reading<T> {
        let joints = clauses::joints(words);
        let whole = self.clause(words);
        if matches!(whole, Reading::Sure(..))
            || (whole.is_read() && !words.iter().any(|word| word == "because"))
        {
            return whole;
        }
        let opening = joints
            .iter()
            .rev()
            .map(|&(at, _)| {
                (
                    at,
                    self.clause(
                        words[..at]
                            .strip_suffix(&["and".to_owned()])
                            .unwrap_or(&words[..at]),
                    ),
                )
            })
            .find(|(_, reading)| reading.is_read());
        let end = opening.as_ref().map_or(0, |(at, _)| *at);
        let later = || joints.iter().filter(|(at, _)| *at >= end);
        let first_word = words[end..]
            .iter()
            .position(|word| !is_mark(word))
            .map_or(end, |place| end + place);
        let is_explained = end > 0 && joints.contains(&(first_word, Joint::Reason));
        let closing = later().filter(|(at, joint)| {
            !is_explained && (*joint != Joint::Reason || is_in("so then", &words[*at]))
        });
        let closing = closing
            .map(|&(at, joint)| {
                (
                    at,
                    joint,
                    self.clause(&words[at + usize::from(!words[at].starts_with('('))..]),
                )
            })
            .find(|(.., reading)| {
                matches!(reading, Reading::Sure(..)) || (end == 0 && reading.is_read())
            });
        let may_matter = |left_out: &[String]| {
            left_out.iter().any(|word| is_in(CONTRASTS, word)) && !is_plea(&joined(left_out))
        };
        match (opening, closing) {
            (Some((_, Reading::Sure(first, one))), Some((.., Reading::Sure(last, other)))) => {
                match (self.agree)(&first, &last) {
                    true => Reading::Sure(first, one),
                    false => Reading::Refused(
                        Error(format!(
                            "I see two answers there, {} and {}. Which do you mean?",
                            quote(&one),
                            quote(&other)
                        )),
                        one,
                    ),
                }
            }
            (Some((_, Reading::Refused(..))), Some((_, Joint::Conclusion, reading))) => reading,
            (Some((at, reading)), _) => reading.doubted_if(
                !is_explained
                    && joints.contains(&(first_word.min(at), Joint::Pause))
                    && may_matter(&words[at..]),
            ),
            (None, Some((at, joint, reading))) => {
                reading.doubted_if(joint == Joint::Pause && may_matter(&words[..=at]))
            }
            (None, None) => whole,
        }
    }

    fn clause(&self, words: &[String]) -> Reading<T> {
        let shorter = self
            .position
            .and_then(|position| clauses::without_position(words, position));
        let spans = clauses::unframed(words)
            .into_iter()
            .chain(shorter.iter().flat_map(|words| clauses::unframed(words)));
        // Whatever the grammar says of nonsense is what it says when it has no idea.
        let no_idea = (self.read)("§").err();
        let reading = |text: String| match (self.read)(&text) {
            Ok(answer) => Reading::Sure(answer, text),
            Err(error) if Some(&error) == no_idea.as_ref() => Reading::Unreadable,
            Err(error) => Reading::Refused(error, text),
        };
        spans
            .map(joined)
            .map(reading)
            .find(Reading::is_read)
            .unwrap_or(Reading::Unreadable)
    }
}

impl<T> Reading<T> {
    fn is_read(&self) -> bool {
        !matches!(self, Self::Unreadable)
    }

    fn doubted_if(self, is_doubtful: bool) -> Self {
        match self {
            Self::Sure(_, words) if is_doubtful => Self::Unsure(words),
            other => other,
        }
    }
}
