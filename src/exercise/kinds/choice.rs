//! Pick one of the author's options. This is for history and reasons, not for facts that the solver knows.

use std::sync::Arc;

use super::{Kind, Subject, hint};
use crate::doc::words::{label, read_label, read_ordinal, slug};
use crate::doc::{Block, Doc, Text};
use crate::error::{Result, refuse};
use crate::exercise::{Answer, Authored, Form, Question, Verdict};
use crate::games::notation::tokens;

pub(super) const KIND: Kind = Kind {
    keys: &["shuffle"],
    ..Kind::new("choice", Subject::Options, |setup, exercise| {
        let board = if let crate::exercise::Source::Fixed(_) = exercise.source {
            setup.board()
        } else {
            Doc::new()
        };
        Ok(Box::new(Choice {
            authored: Arc::clone(&exercise.authored),
            board,
        }))
    })
};

const SMALL_WORDS: [&str; 12] = [
    "the", "one", "option", "letter", "number", "st", "nd", "rd", "th", "(", ")", "-",
];

struct Choice {
    authored: Arc<Authored>,
    board: Doc,
}

fn denies(text: &str) -> bool {
    tokens(text)
        .iter()
        .any(|word| ["not", "no", "never", "cannot", "t"].contains(&word.as_str()))
}

fn letter(index: usize) -> String {
    label(index).to_lowercase()
}

impl Choice {
    /// By letter, by its words, or by number. A letter comes first, so that every option can be reached.
    fn option_named(&self, answer: &str) -> Option<usize> {
        let (options, typed) = (&self.authored.options, slug(answer));
        let in_range = |index: &usize| *index < options.len();
        let by_words = || {
            options
                .iter()
                .position(|option| !typed.is_empty() && slug(option) == typed)
        };
        let by_number = || typed.parse::<usize>().ok()?.checked_sub(1).filter(in_range);
        let by_part = || {
            let mut holding = (0..options.len())
                .filter(|&index| typed.len() > 3 && slug(&options[index]).contains(&typed));
            holding.next().filter(|_| holding.next().is_none())
        };
        let words = tokens(answer);
        let telling: Vec<&str> = words
            .iter()
            .map(String::as_str)
            .filter(|word| !SMALL_WORDS.contains(word))
            .collect();
        let is_within = |words: &[&str], index: usize| {
            let own = tokens(&options[index]);
            words.iter().all(|word| own.iter().any(|own| own == word))
        };
        let by_place = || match *telling {
            ["last" | "bottom"] => Some(options.len() - 1),
            ["middle"] if options.len() == 3 => Some(1),
            ["top"] => Some(0),
            [word] => read_ordinal(word)
                .or(word.parse().ok())
                .and_then(|place| usize::try_from(place).ok()?.checked_sub(1))
                .or(read_label(word)),
            [letter, ref rest @ ..] => {
                read_label(letter).filter(|index| in_range(index) && is_within(rest, *index))
            }
            [] => None,
        };
        let by_some_words = || {
            let shared = |index: usize| {
                telling
                    .iter()
                    .filter(|word| is_within(&[word], index))
                    .count()
            };
            let best = (0..options.len()).max_by_key(|&index| shared(index))?;
            let others = (0..options.len())
                .filter(|&index| index != best)
                .map(shared)
                .max()?;
            // One stray word is let through, unless it could turn the meaning round.
            let strays: Vec<&&str> = telling
                .iter()
                .filter(|word| !is_within(&[word], best))
                .collect();
            let is_close = match *strays {
                [] => telling.len() > 1 && others < telling.len(),
                [stray] => {
                    others + 2 <= shared(best)
                        && ["i", "you", "me", "my", "your", "it", "a", "they", "them"]
                            .contains(stray)
                }
                _ => false,
            };
            is_close.then_some(best)
        };
        read_label(&typed)
            .filter(in_range)
            .or_else(by_words)
            .or_else(by_number)
            .or_else(|| {
                by_place().filter(|index| {
                    in_range(index) && by_part().is_none_or(|other| other == *index)
                })
            })
            .or_else(|| {
                let by_part = by_part().filter(|_| by_place().filter(in_range).is_none());
                by_part
                    .or_else(by_some_words)
                    .filter(|&index| denies(&options[index]) == denies(answer))
            })
    }
}

impl Question for Choice {
    fn prompt(&self) -> String {
        "Which is right?".to_owned()
    }

    fn scene(&self) -> Doc {
        self.board.clone()
    }

    fn how(&self) -> String {
        format!(
            "a letter from `a` to `{}`",
            letter(self.authored.options.len() - 1)
        )
    }

    fn read(&self, text: &str) -> Result<Answer> {
        let Some(picked) = self.option_named(text) else {
            refuse!("I need {} here.", self.how())
        };
        Ok(Answer::Option(picked))
    }

    fn judge(&self, answer: &Answer) -> Option<Verdict> {
        let &Answer::Option(picked) = answer else {
            return None;
        };
        let mut verdict = if picked == self.authored.right_option {
            Verdict::right("")
        } else {
            Verdict::wrong("")
        };
        let mut reply = self
            .authored
            .replies
            .get(picked)
            .cloned()
            .unwrap_or_default()
            .blocks
            .into_iter();
        if let (Some(Block::Note(_, text)), Some(Block::Paragraph(first))) =
            (verdict.reply.blocks.first_mut(), reply.as_slice().first())
        {
            text.spans.extend(
                Text::plain(" ")
                    .spans
                    .into_iter()
                    .chain(first.spans.clone()),
            );
            reply.next();
        }
        verdict.reply.blocks.extend(reply);
        Some(verdict)
    }

    fn key(&self) -> String {
        letter(self.authored.right_option)
    }

    fn hints(&self) -> Vec<Doc> {
        let mut hints = vec![hint(
            "Test each option on a small example. Which ones break?",
        )];
        let mut wrong =
            (0..self.authored.options.len()).filter(|&index| index != self.authored.right_option);
        if let (Some(first), Some(_)) = (wrong.next(), wrong.next()) {
            hints.push(hint(&format!("You can rule out `{}`.", letter(first))));
        }
        hints
    }

    fn solution(&self) -> Doc {
        let right = self.authored.right_option;
        let answer = Text::plain(format!(
            "The answer is {}: {}",
            letter(right),
            self.authored.options[right]
        ));
        Doc::new().with(Block::Paragraph(answer)).then(
            self.authored
                .replies
                .get(right)
                .cloned()
                .unwrap_or_default(),
        )
    }

    fn form(&self) -> Form {
        Form::Options(
            self.authored
                .options
                .iter()
                .enumerate()
                .map(|(index, option)| (option.clone(), Answer::Option(index)))
                .collect(),
        )
    }

    fn choices(&self) -> Option<usize> {
        Some(self.authored.options.len())
    }
}
