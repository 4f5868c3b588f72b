//! Borrowing the terminal, and giving it back as it was found.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

use crossterm::{
    clipboard::CopyToClipboard,
    cursor::{Hide, MoveTo, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute, queue,
    terminal::{
        self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
        enable_raw_mode,
    },
};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use super::paint;

/// Giving back twice would move the cursor up over a panic's message.
static BORROWED: AtomicBool = AtomicBool::new(false);

/// The whole terminal, until this is dropped or any thread panics.
pub(crate) struct Screen {
    /// What the terminal shows, which is empty if that is not known.
    shown: Buffer,
    cursor: Option<Position>,
}

impl Screen {
    pub(crate) fn enter() -> io::Result<Screen> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        let mut screen = Screen { shown: Buffer::default(), cursor: None };
        screen.borrow()?;
        Ok(screen)
    }

    /// Shows what `draw` draws, with the cursor where it says, if anywhere.
    pub(crate) fn draw(
        &mut self,
        draw: impl FnOnce(&mut Buffer) -> Option<Position>,
    ) -> io::Result<()> {
        let (width, height) = terminal::size()?;
        let mut next = Buffer::empty(Rect::new(0, 0, width, height));
        let cursor = draw(&mut next);
        if !BORROWED.load(Ordering::SeqCst) || (&next, cursor) == (&self.shown, self.cursor) {
            return Ok(());
        }
        // A frame that is written in one piece does not tear.
        let mut out = BufWriter::with_capacity(1 << 18, io::stdout());
        queue!(out, Hide)?;
        if next.area != self.shown.area {
            queue!(out, Clear(ClearType::All))?;
            self.shown = Buffer::empty(next.area);
        }
        paint::changes(&mut out, &self.shown, &next)?;
        if let Some(Position { x, y }) = cursor {
            queue!(out, MoveTo(x, y), Show)?;
        }
        (self.shown, self.cursor) = (next, cursor);
        out.flush()
    }

    /// Whether the terminal is no more. Not every one says so with a signal.
    pub(crate) fn is_gone(&self) -> bool {
        !io::stdout().is_terminal()
    }

    /// Asks the terminal to put `text` on the clipboard (OSC 52). It does not say whether it did.
    pub(crate) fn copy(&mut self, text: &str) -> io::Result<()> {
        ignore_if_unsupported(execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text)))
    }

    /// Gives the terminal back for as long as `pause` takes, and then starts afresh.
    pub(crate) fn leave_during(&mut self, pause: fn() -> io::Result<()>) -> io::Result<()> {
        give_back();
        pause()?;
        self.borrow()
    }

    fn borrow(&mut self) -> io::Result<()> {
        enable_raw_mode()?;
        BORROWED.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        ignore_if_unsupported(execute!(io::stdout(), EnableBracketedPaste))?;
        self.shown = Buffer::default();
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

/// Takes every step, whichever of them fail.
fn give_back() {
    if BORROWED.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
    }
}

/// The old Windows console has neither a clipboard sequence nor bracketed paste.
fn ignore_if_unsupported(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|e| if e.kind() == io::ErrorKind::Unsupported { Ok(()) } else { Err(e) })
}
