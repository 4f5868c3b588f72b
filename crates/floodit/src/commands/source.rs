//! A SOURCE argument: a game code or link, a Tatham game ID, a file, a screenshot, or `-` for standard input.

mod boards;
mod options;

use std::{
    fmt,
    fs::File,
    io::{self, Read},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, bail};
use floodit_formats::{Diagnostic, Puzzle};

use crate::terminal::files::shown;
pub(super) use boards::{Puzzles, Screenshot};
pub(super) use options::{Origin, Reading, one_of};

/// Where boards or moves come from.
#[derive(Clone)]
pub(super) struct Source(PathBuf);

impl<T: Into<std::ffi::OsString>> From<T> for Source {
    fn from(argument: T) -> Source {
        Source(argument.into().into())
    }
}

impl Source {
    pub(super) fn is_stdin(&self) -> bool {
        self.0.as_os_str() == "-"
    }

    pub(super) fn text(&self) -> &str {
        self.0.to_str().unwrap_or_default()
    }

    /// Whether reading it a second time gives the same boards, as a pipe would not.
    pub(super) fn can_be_reread(&self) -> bool {
        !self.is_stdin() && (self.0.is_file() || self.named().is_some())
    }

    /// The argument as a shell would take it, if it can be printed and read again.
    pub(super) fn argument(&self) -> Option<String> {
        let text =
            self.0.to_str().filter(|text| self.can_be_reread() && shown(&self.0) == *text)?;
        shell_word(&format!("{}{text}", if text.starts_with('-') { "./" } else { "" }))
    }

    /// Whether it names neither a game nor anything to read.
    pub(super) fn is_missing(&self) -> bool {
        !self.is_stdin() && self.named().is_none() && !self.0.exists()
    }

    /// The board, if the argument spells one rather than naming a file.
    pub(super) fn named(&self) -> Option<Result<Puzzle>> {
        let text = self.text();
        let is_file =
            || self.0.exists() || (text.contains(['.', '/']) && !text.contains([':', '#']));
        let named = Puzzle::named(text).filter(|named| named.is_ok() || !is_file())?;
        Some(named.map_err(Into::into))
    }

    pub(super) fn open(&self) -> Result<Box<dyn Read + Send>> {
        if self.is_stdin() {
            return Ok(Box::new(io::stdin()));
        }
        if self.0.is_dir() {
            bail!("{self} is a folder: name the files in it");
        }
        match File::open(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => bail!("{self}: no such file"),
            file => Ok(Box::new(file.with_context(|| format!("cannot open {self}"))?)),
        }
    }

    /// `remark` as compilers put it: `boards.txt:7: row has 13 cells`.
    pub(super) fn fault(&self, remark: &Diagnostic) -> anyhow::Error {
        let line = remark.line.map(|line| format!(":{line}")).unwrap_or_default();
        let advice =
            remark.advice.as_ref().map(|advice| format!(" ({advice})")).unwrap_or_default();
        anyhow!("{self}{line}: {}{advice}", remark.text)
    }
}

/// `text` as one word of a shell's command.
pub(super) fn shell_word(text: &str) -> Option<String> {
    shlex::try_quote(text).ok().map(String::from)
}

/// The name for messages, with nothing in it that a terminal obeys.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_stdin() {
            return f.write_str("<stdin>");
        }
        f.write_str(&shown(&self.0))
    }
}
