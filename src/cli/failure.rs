//! How a command can fail, and the exit status of each way.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use super::console::complain;

pub(super) type CliResult<T = ()> = Result<T, Failure>;

pub(super) enum Failure {
    /// A command line, game or position that is wrong or past a limit.
    Usage(String),
    Other(String),
    /// Whoever was reading the output has gone.
    ClosedPipe,
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::Usage(message) => (message, 2),
            Self::Other(message) => (message, 1),
        };
        complain(&format!("error: {}", message.trim_end()));
        ExitCode::from(status)
    }

    /// For a refusal that is not the command line's fault.
    pub fn other(error: crate::error::Error) -> Self {
        Self::Other(error.0)
    }

    /// For `map_err`: what could not be done to which file, and why.
    pub fn file(verb: &str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| {
            Self::Other(format!(
                "Could not {verb} {}: {}.",
                path.display(),
                reason(&error)
            ))
        }
    }
}

/// An error in words, without its number.
pub(super) fn reason(error: &io::Error) -> String {
    let words = error.to_string();
    words
        .split(" (os error")
        .next()
        .unwrap_or(&words)
        .to_lowercase()
}

impl From<crate::error::Error> for Failure {
    fn from(error: crate::error::Error) -> Self {
        Self::Usage(error.0)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Other(format!(
                "Could not read the input or write the output: {}.",
                reason(&error)
            )),
        }
    }
}
