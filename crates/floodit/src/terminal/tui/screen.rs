//! Borrowing the terminal, and giving it back as it was found.

use std::{
    io::{self, BufWriter, Stdout},
    mem::ManuallyDrop,
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

use crossterm::{
    clipboard::CopyToClipboard,
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};
use ratatui::{Frame, Terminal, backend::CrosstermBackend};

/// Giving back twice would move the cursor up over a panic's message.
static BORROWED: AtomicBool = AtomicBool::new(false);

/// The whole terminal, until this is dropped or any thread panics.
pub(crate) struct Screen {
    /// Its own `drop` panics if the terminal has hung up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Screen {
    pub(crate) fn enter() -> io::Result<Screen> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        // A frame that is written in one piece does not tear.
        let out = BufWriter::with_capacity(1 << 18, io::stdout());
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(out))?);
        let mut screen = Screen { terminal };
        screen.borrow()?;
        Ok(screen)
    }

    pub(crate) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if BORROWED.load(Ordering::SeqCst) {
            self.terminal.draw(draw)?;
        }
        Ok(())
    }

    /// Clears the screen, so that the next frame is drawn in full.
    pub(crate) fn forget(&mut self) -> io::Result<()> {
        // Unlike `clear`, this does not wait for the terminal to say where its cursor is.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// Asks the terminal to put `text` on the clipboard (OSC 52). It does not say whether it did.
    pub(crate) fn copy(&mut self, text: &str) -> io::Result<()> {
        ignore_if_unsupported(execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text)))
    }

    /// Gives the terminal back for as long as `pause` takes.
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
        self.forget()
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
