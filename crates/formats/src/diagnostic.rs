//! Errors and notes, which every stage can give.

use std::fmt;

use floodit_core::{CodeError, CodeErrorKind, Size, quote};

/// Something to tell whoever wrote a text: why it cannot be read, or which way it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// The line that it is about, counted from 1.
    pub line: Option<usize>,
    /// What there is to say. It is safe to print on a terminal.
    pub text: String,
    /// The command-line option that reads the text another way, and what that gives.
    pub advice: Option<String>,
    /// The gist of it, for saying in other words than these.
    pub kind: DiagnosticKind,
}

/// The gist of a [`Diagnostic`]. Any text in it has been through [`quote`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiagnosticKind {
    /// A note: a title, a header or a table's heads were left out of the board.
    Skipped {
        /// What was left out.
        text: String,
    },
    /// A note: the text reads more ways than one.
    Guessed {
        /// The size of the board that it was read as.
        size: Size,
    },
    /// A note: something that may be a slip or a title was read as cells.
    OddCells {
        /// Those cells.
        text: String,
    },
    /// A note: one letter stands in both cases, which were read as one colour.
    BothCases {
        /// The letter as it first stands.
        first: String,
        /// The letter in its other case.
        second: String,
    },
    /// A note: a saved game was played past its limit, and so opens with none.
    PastLimit {
        /// The limit that it had.
        limit: usize,
    },
    /// An error: the text holds neither a board nor a code.
    NoBoard,
    /// An error: the text holds several boards, where one is wanted.
    SeveralBoards,
    /// An error: a row is not as wide as those above it.
    Ragged {
        /// How many cells it has.
        cells: usize,
        /// How many they have.
        expected: usize,
    },
    /// An error: a code, a link or a game ID is misspelt or cut short.
    BadCode {
        /// What is wrong with it, in English, without the code itself.
        cause: String,
    },
    /// An error: this is a seed of Simon Tatham's Flood, where its game ID is needed.
    TathamSeed,
    /// An error: a game cannot have this board's sides or colours.
    Unplayable,
    /// An error: a game cannot have this limit.
    BadLimit,
    /// Any other error.
    Unreadable,
}

pub(crate) type Result<T> = std::result::Result<T, Diagnostic>;

impl Diagnostic {
    pub(crate) fn new(text: impl ToString) -> Diagnostic {
        Diagnostic {
            line: None,
            text: text.to_string(),
            advice: None,
            kind: DiagnosticKind::Unreadable,
        }
    }

    pub(crate) fn at(line: usize, text: impl ToString) -> Diagnostic {
        Diagnostic { line: Some(line), ..Diagnostic::new(text) }
    }

    pub(crate) fn no_board() -> Diagnostic {
        Diagnostic::new("there is no board").of(DiagnosticKind::NoBoard)
    }

    /// The note that `text` is no part of the board, but `what`.
    pub(crate) fn skipped(line: usize, text: &str, what: &str) -> Diagnostic {
        let text = quote(text);
        Diagnostic::at(line, format!("{text} is skipped as {what}"))
            .of(DiagnosticKind::Skipped { text })
    }

    /// The note that the text at `line` reads another way too, and how to have that.
    pub(crate) fn guess(line: usize, size: Size, text: String, advice: &str) -> Diagnostic {
        Diagnostic::at(line, text).of(DiagnosticKind::Guessed { size }).advise(advice)
    }

    pub(crate) fn of(self, kind: DiagnosticKind) -> Diagnostic {
        Diagnostic { kind, ..self }
    }

    pub(crate) fn advise(self, advice: impl ToString) -> Diagnostic {
        Diagnostic { advice: Some(advice.to_string()), ..self }
    }
}

impl From<CodeError> for Diagnostic {
    fn from(error: CodeError) -> Diagnostic {
        Diagnostic::new(&error).of(match error.kind() {
            CodeErrorKind::Sides | CodeErrorKind::Colours => DiagnosticKind::Unplayable,
            CodeErrorKind::Limit => DiagnosticKind::BadLimit,
            _ => DiagnosticKind::BadCode { cause: error.cause().into() },
        })
    }
}

/// Leaves out the advice, which is of use only on the command line.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.text),
            None => f.write_str(&self.text),
        }
    }
}

impl std::error::Error for Diagnostic {}

/// `1 cell`, `2 cells`.
pub(crate) fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
