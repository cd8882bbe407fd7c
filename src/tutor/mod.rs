//! The tutor as a state machine: a line in, a reply out. It reads no file, clock or screen.

mod bout;
mod command;
mod course_flow;
#[cfg(test)]
mod learners;
mod overview;
mod practice;
pub(crate) mod progress;
mod quiz;

use std::sync::Arc;

pub(crate) use bout::Bout;
pub(crate) use overview::overview;

use self::command::Command;
use self::practice::Practice;
use self::progress::{Change, Event, Progress};
use self::quiz::{Memory, Quiz};
use crate::doc::{Doc, Tone};
use crate::error::Result;
use crate::games::notation::LONGEST_LINE;
use crate::lesson::Course;
use crate::render::Terminal;

/// Teaches a course, one line of input at a time.
///
/// ```
/// use nimtutor::{Course, Tutor};
///
/// let course = Course::from_yaml("{title: Ten, game: take 1-3, steps: [{ask: winning-move, at: 10}]}")?;
/// let (mut tutor, opening) = Tutor::start(course, 0);
/// assert!(opening.to_text(80).contains("Find a winning move"));
/// assert!(tutor.respond("take 2").to_text(80).contains("Right"));
/// assert!(tutor.is_finished());
/// # Ok::<(), nimtutor::Error>(())
/// ```
pub struct Tutor {
    course: Arc<Course>,
    progress: Progress,
    /// Changes to the progress that have yet to be stored.
    changes: Vec<Change>,
    seed: u64,
    /// Whether to wait for Enter between pieces of prose.
    pauses: bool,
    mode: Mode,
    lesson: usize,
    step: usize,
    waiting: Waiting,
    memory: Memory,
}

/// What the tutor says.
pub struct Reply(pub(crate) Doc);

enum Mode {
    Course,
    /// Only the open questions of a lesson that was finished before.
    OpenQuestions,
    Practice(Practice),
    FreePlay,
}

enum Waiting {
    /// For Enter, before the step in hand. A game that has just ended can still be taken back.
    Pause(Option<Bout>),
    Quiz(Box<Quiz>),
    Bout(Bout),
    Nothing,
}

impl Reply {
    /// The reply as plain text, wrapped to `width` columns.
    pub fn to_text(&self, width: usize) -> String {
        Terminal::plain(width.clamp(20, 1000)).render(&self.0)
    }
}

impl Tutor {
    /// Begins a course for a new learner. The seed fixes every random choice.
    pub fn start(course: Course, seed: u64) -> (Self, Reply) {
        let mut tutor = Self::new(Arc::new(course), Progress::default(), seed, false);
        let opening = tutor.learn(None);
        (tutor, Reply(opening))
    }

    /// Takes one answer or command.
    pub fn respond(&mut self, line: &str) -> Reply {
        Reply(match command::read(line) {
            _ if self.is_finished() => Doc::new(),
            _ if line.chars().count() > LONGEST_LINE => {
                notice("That line is past the limit of 100,000 characters.")
            }
            Some((command, argument)) => self.obey(command, &argument),
            None => self.answer(&line.replace('\n', " ")),
        })
    }

    /// Whether the course has ended, or the learner has quit.
    pub fn is_finished(&self) -> bool {
        matches!(self.waiting, Waiting::Nothing)
    }

    pub(crate) fn new(course: Arc<Course>, progress: Progress, seed: u64, pauses: bool) -> Self {
        let (changes, memory) = (Vec::new(), Memory::default());
        Self {
            course,
            progress,
            changes,
            seed,
            pauses,
            mode: Mode::Course,
            lesson: 0,
            step: 0,
            waiting: Waiting::Nothing,
            memory,
        }
    }

    pub(crate) fn practise(&mut self, lesson: Option<usize>) -> Result<Doc> {
        self.mode = Mode::Practice(Practice::new(&self.course, &self.progress, lesson)?);
        Ok(Doc::new()
            .say("Fresh questions, the shakiest skills first. Type `quit` when you have had enough.")
            .then(self.next_practice()))
    }

    pub(crate) fn play(&mut self, mut bout: Bout) -> Doc {
        let opening = Doc::new().heading(bout.game.title()).say(bout.game.summary()).then(bout.begin());
        (self.mode, self.waiting) = (Mode::FreePlay, Waiting::Bout(bout));
        self.settle(opening)
    }

    /// What to show before the cursor.
    pub(crate) fn prompt(&self) -> String {
        let what = match &self.waiting {
            Waiting::Bout(bout) => bout.prompt(),
            Waiting::Quiz(_) => "answer".to_owned(),
            Waiting::Pause(_) if matches!(self.mode, Mode::FreePlay) => "again, undo or quit".to_owned(),
            Waiting::Pause(_) | Waiting::Nothing => "press Enter".to_owned(),
        };
        match self.mode {
            Mode::Course | Mode::OpenQuestions => {
                format!("[{}/{}] {what}> ", self.lesson + 1, self.course.lessons.len())
            }
            Mode::Practice(_) | Mode::FreePlay => format!("{what}> "),
        }
    }

    /// The lines that tab may complete to.
    pub(crate) fn completions(&self) -> Vec<String> {
        let commands = command::COMMANDS.iter().map(|(name, ..)| *name).chain(["first", "second", "none"]);
        commands
            .map(str::to_owned)
            .chain(self.course.lessons.iter().map(|lesson| format!("goto {}", lesson.id)))
            .collect()
    }

    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// Ends the sitting, as `quit` or the end of input does.
    pub(crate) fn quit(&mut self) -> Doc {
        self.waiting = Waiting::Nothing;
        match &self.mode {
            Mode::Practice(practice) => practice.summary(&self.course),
            Mode::FreePlay => Doc::new(),
            Mode::Course | Mode::OpenQuestions => {
                Doc::new().note(Tone::Aside, "Goodbye. Run the same command again to carry on from here.")
            }
        }
    }

    fn record(&mut self, change: Change) {
        self.progress.apply(&change);
        self.changes.push(change);
    }

    fn answer(&mut self, line: &str) -> Doc {
        let reply = match &mut self.waiting {
            Waiting::Pause(_)
                if matches!(self.mode, Mode::FreePlay) && line.trim().eq_ignore_ascii_case("yes") =>
            {
                self.replay(Command::Again)
            }
            Waiting::Pause(_) if matches!(self.mode, Mode::FreePlay) => {
                return notice("The game is over. Type `again`, `undo`, `why` or `quit`.");
            }
            Waiting::Pause(_) if line.trim().is_empty() => return self.advance(),
            Waiting::Pause(_) => {
                return notice(
                    command::near_miss(line)
                        .unwrap_or_else(|| "There is no question just now. Press Enter to go on.".to_owned()),
                );
            }
            Waiting::Quiz(quiz) if line.trim().is_empty() => {
                return Doc::new()
                    .note(Tone::Aside, format!("Type {}, or `help`.", quiz.posed.question.how()));
            }
            Waiting::Quiz(quiz) => quiz.answer(line, &mut self.memory),
            Waiting::Bout(bout) => bout.play(line),
            Waiting::Nothing => Doc::new(),
        };
        self.settle(reply)
    }

    fn obey(&mut self, command: Command, argument: &str) -> Doc {
        let is_free_play = matches!(self.mode, Mode::FreePlay);
        let reply = match (command, &mut self.waiting) {
            (Command::Quit, _) => return self.quit(),
            (Command::Skip, _) if is_free_play => return self.quit(),
            (Command::Help, _) => return command::help(),
            (Command::Lessons | Command::Goto, _) if is_free_play => {
                notice("This is a free game. For the lessons, `quit` and run `nimtutor`.")
            }
            (Command::Goto, _) if !argument.is_empty() => {
                return self
                    .course
                    .find(argument)
                    .map_or_else(|error| notice(error.0), |lesson| self.open(lesson));
            }
            (Command::Lessons | Command::Goto, _) => overview(&self.course, &self.progress)
                .note(Tone::Aside, "Type `goto` and a number to open one."),

            (Command::Hint, Waiting::Quiz(quiz)) => quiz.hint(),
            (Command::Answer, Waiting::Quiz(quiz)) => quiz.reveal(&mut self.memory),
            (Command::Board, Waiting::Quiz(quiz)) => quiz.show(),
            (Command::Rules, Waiting::Quiz(quiz)) => Doc::new().say(quiz.posed.exercise.game.summary()),
            (Command::Skip, Waiting::Quiz(quiz)) => {
                quiz.skip(&mut self.memory);
                Doc::new()
            }

            (Command::Hint, Waiting::Bout(bout)) => bout.hint(),
            (Command::Answer, Waiting::Bout(bout)) if is_free_play || !bout.is_revealed() => bout.answer(),
            (Command::Why, Waiting::Bout(bout) | Waiting::Pause(Some(bout))) => return bout.why(),
            (Command::Board, Waiting::Bout(bout) | Waiting::Pause(Some(bout))) => return bout.show(),
            (Command::Rules, Waiting::Bout(bout) | Waiting::Pause(Some(bout))) => {
                return Doc::new().say(bout.game.summary());
            }
            (Command::Undo | Command::Again, Waiting::Bout(_) | Waiting::Pause(Some(_))) => {
                self.replay(command)
            }
            (Command::Back, _) if is_free_play => self.replay(Command::Undo),
            (Command::Skip | Command::Answer, Waiting::Bout(_)) => {
                self.memory.why = None;
                self.step += 1;
                return self.advance();
            }

            (Command::Back, _) => return self.back(),
            (Command::Skip, _) => return self.advance(),
            (Command::Why, _) => self.memory.why.clone().unwrap_or_else(|| {
                notice("There is nothing to explain yet without giving the answer away. Try `hint`.")
            }),
            (Command::Rules, _) => Doc::new().say(self.course.lessons[self.lesson].game.summary()),
            (Command::Undo | Command::Again, _) => {
                notice("That works only in a game. `back` returns to the last game or question.")
            }
            (Command::Hint | Command::Answer | Command::Board, _) if is_free_play => {
                notice("The game is over. `why` looks at where it turned.")
            }
            (Command::Hint | Command::Answer | Command::Board, _) => {
                notice("There is no question just now. Press Enter to go on.")
            }
        };
        self.settle(reply)
    }

    /// Takes back a move or starts afresh, even in a game that has just ended.
    fn replay(&mut self, command: Command) -> Doc {
        let mut bout = match std::mem::replace(&mut self.waiting, Waiting::Pause(None)) {
            Waiting::Bout(bout) => bout,
            Waiting::Pause(Some(bout)) => {
                self.step -= 1;
                bout
            }
            _ => return Doc::new(),
        };
        let reply = if command == Command::Undo { bout.undo() } else { bout.again() };
        self.waiting = Waiting::Bout(bout);
        reply
    }

    /// Records what the question or game in hand has come to, and moves on if it has ended.
    fn settle(&mut self, reply: Doc) -> Doc {
        match std::mem::replace(&mut self.waiting, Waiting::Pause(None)) {
            Waiting::Quiz(mut quiz) => {
                let is_practice = matches!(self.mode, Mode::Practice(_));
                for event in std::mem::take(&mut quiz.events) {
                    let event = match event {
                        Event::Attempt(_) if is_practice => continue,
                        Event::Ended(mark) if is_practice => Event::Practised(mark),
                        event => event,
                    };
                    let (lesson, question) =
                        (self.course.lessons[self.lesson].id.clone(), quiz.posed.exercise.id.clone());
                    self.record(Change::Question { lesson, question, event });
                }
                if let Some(spoilt) = quiz.spoilt() {
                    let known = self
                        .memory
                        .spoilt
                        .entry((self.lesson, quiz.posed.exercise.id.clone()))
                        .or_insert(spoilt);
                    *known = spoilt.max(*known);
                }
                match (quiz.mark, &mut self.mode) {
                    (None, _) => self.waiting = Waiting::Quiz(quiz),
                    (Some(mark), Mode::Practice(practice)) => {
                        practice.history.push(((self.lesson, self.step), mark));
                        return reply.then(self.next_practice());
                    }
                    (Some(_), _) => {
                        self.step += 1;
                        return self.advance_after(reply);
                    }
                }
            }
            Waiting::Bout(bout) if bout.is_over() => {
                self.step += 1;
                let is_free_play = matches!(self.mode, Mode::FreePlay);
                if !is_free_play {
                    self.note_place();
                }
                if !is_free_play && !self.pauses {
                    self.memory.why = Some(bout.why());
                    return reply.then(self.advance());
                }
                let is_lost = !is_free_play && !bout.learner_won();
                self.waiting = Waiting::Pause(Some(bout));
                if is_lost {
                    return reply
                        .note(Tone::Aside, "Type `again` for a new game, or `undo` to take a move back.");
                }
            }
            other => self.waiting = other,
        }
        reply
    }
}

fn notice(words: impl AsRef<str>) -> Doc {
    Doc::new().note(Tone::Notice, words)
}
