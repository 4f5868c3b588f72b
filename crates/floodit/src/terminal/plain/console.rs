//! Lines in and out. At a terminal they can be edited, and earlier ones recalled.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Result, bail};
use rustyline::{Config, DefaultEditor, error::ReadlineError};

use crate::terminal::locale::Charset;

/// Room for the longest code with its moves.
const LONGEST_LINE: u64 = 1 << 18;
const PROMPT: &str = "> ";

pub(super) struct Console {
    editor: Option<DefaultEditor>,
    charset: Charset,
}

impl Console {
    pub(super) fn open() -> Result<Console> {
        let is_live = io::stdin().is_terminal() && io::stdout().is_terminal();
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let editor = is_live.then(|| DefaultEditor::with_config(config)).transpose()?;
        Ok(Console { editor, charset: Charset::detect() })
    }

    /// Whether a person is typing, which leaves time between lines.
    pub(super) fn is_live(&self) -> bool {
        self.editor.is_some()
    }

    pub(super) fn write(&self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        let text: String = lines.into_iter().map(|line| line + "\n").collect();
        io::stdout().write_all(self.charset.spell(&text).as_bytes())
    }

    /// The next line, unless the input has ended.
    pub(super) fn read(&mut self) -> Result<Option<String>> {
        let Some(editor) = &mut self.editor else { return read_unedited() };
        match editor.readline(PROMPT) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            // A key that is not UTF-8 spoils one line, and is no reason to end the game.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(char::REPLACEMENT_CHARACTER.into()))
            }
            Err(error) => Err(error.into()),
        }
    }
}

fn read_unedited() -> Result<Option<String>> {
    if io::stdin().is_terminal() {
        write!(io::stdout(), "{PROMPT}").and_then(|()| io::stdout().flush())?;
    }
    let mut line = Vec::new();
    match io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 {
        0 => Ok(None),
        LONGEST_LINE => bail!("a line is past the limit of {LONGEST_LINE} bytes"),
        _ => Ok(Some(String::from_utf8_lossy(&line).into())),
    }
}
