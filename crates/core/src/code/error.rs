/// Why something is not a [`Code`](crate::Code), a [`Link`](crate::Link) or a
/// [`Shape`](crate::Shape). It displays in English; [`CodeError::kind`] is for other languages.
///
/// ```
/// use floodit_core::{CodeErrorKind, Link};
///
/// let error = "classic-7:19".parse::<Link>().unwrap_err();
/// assert_eq!(error.kind(), CodeErrorKind::Moves);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{context}{cause}")]
pub struct CodeError {
    kind: CodeErrorKind,
    context: String,
    cause: String,
}

/// The cause of a [`CodeError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CodeErrorKind {
    /// The text or the address holds nothing that starts as a code does.
    NoCode,
    /// It starts as a code does, but the rest is cut short or names no board.
    Misspelt,
    /// A side is outside [`Shape::SIDES`](crate::Shape::SIDES).
    Sides,
    /// The number of colours is outside [`Shape::COLOURS`](crate::Shape::COLOURS).
    Colours,
    /// The limit is 0 or above [`Code::HIGHEST_LIMIT`](crate::Code::HIGHEST_LIMIT).
    Limit,
    /// The moves cannot be played on the board.
    Moves,
}

impl CodeError {
    pub(crate) fn new(kind: CodeErrorKind, cause: impl ToString) -> CodeError {
        CodeError { kind, context: String::new(), cause: cause.to_string() }
    }

    pub(crate) fn misspelt(why: impl ToString) -> CodeError {
        CodeError::new(CodeErrorKind::Misspelt, why)
    }

    /// The same cause, after words that say where it was met.
    pub(crate) fn within(self, context: String) -> CodeError {
        CodeError { context: context + ": ", ..self }
    }

    /// The cause alone, in English, for a sentence that has already said where it was met.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The kind of cause.
    pub fn kind(&self) -> CodeErrorKind {
        self.kind
    }
}
