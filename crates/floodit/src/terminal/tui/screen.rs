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
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Style},
};

/// Giving back twice would move the cursor up over a panic's message.
static BORROWED: AtomicBool = AtomicBool::new(false);

/// The whole terminal, until this is dropped or any thread panics.
pub(crate) struct Screen {
    /// What the terminal shows, which is empty if that is not known.
    shown: Buffer,
}

impl Screen {
    pub(crate) fn enter() -> io::Result<Screen> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        let mut screen = Screen { shown: Buffer::default() };
        screen.borrow()?;
        Ok(screen)
    }

    /// Shows what `draw` draws.
    pub(crate) fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (width, height) = terminal::size()?;
        let mut next = Buffer::empty(Rect::new(0, 0, width, height));
        draw(&mut next);
        if !BORROWED.load(Ordering::SeqCst) || next == self.shown {
            return Ok(());
        }
        // A frame that is written in one piece does not tear.
        let mut out = BufWriter::with_capacity(1 << 18, io::stdout());
        if next.area != self.shown.area {
            queue!(out, Clear(ClearType::All))?;
            self.shown = Buffer::empty(next.area);
        }
        let (mut cursor, mut pen) = (None, anstyle::Style::new());
        for (x, y, cell) in self.shown.diff(&next) {
            if cursor != Some((x, y)) {
                queue!(out, MoveTo(x, y))?;
            }
            if pen != style(cell) {
                pen = style(cell);
                write!(out, "{}{pen}", anstyle::Reset)?;
            }
            out.write_all(cell.symbol().as_bytes())?;
            cursor = Some((x + 1, y));
        }
        write!(out, "{pen:#}")?;
        self.shown = next;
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
        execute!(io::stdout(), EnterAlternateScreen, Hide, EnableMouseCapture)?;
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

/// crossterm names even the first sixteen colours by their 256-colour codes, which a terminal with
/// only sixteen misreads, so styles are written through `anstyle`.
fn style(cell: &Cell) -> anstyle::Style {
    let [fg, bg] = [cell.fg, cell.bg].map(|colour| (colour != Color::Reset).then_some(colour));
    Style { fg, bg, ..cell.style() }.into()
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
