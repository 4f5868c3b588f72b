//! A program in a real pseudo-terminal, and the screen that a terminal would make of its output.

use std::{
    io::{Read, Write},
    num::NonZero,
    path::Path,
    sync::{Arc, Condvar, Mutex},
    thread,
    time::Duration,
};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use vt100::{Parser, Screen};

/// Only a test that fails ever waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Pty {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Arc<(Mutex<Output>, Condvar)>,
}

struct Output {
    parser: Parser,
    bytes: Vec<u8>,
    closed: bool,
}

fn size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn side(length: u16) -> NonZero<u16> {
    NonZero::new(length).unwrap()
}

impl Pty {
    /// The game in true colour, whatever the terminal that runs the tests.
    pub(crate) fn floodit(program: &Path, args: &[&str], home: &Path, window: (u16, u16)) -> Pty {
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.env_clear();
        command.env("FLOODIT_HOME", home);
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        Pty::run(command, window)
    }

    pub(crate) fn run(mut command: CommandBuilder, window: (u16, u16)) -> Pty {
        command.env("FLOODIT_NOW", crate::NOW);
        command.cwd(std::env::temp_dir());
        let pair = native_pty_system().openpty(size(window)).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let (parser, mut reader) = (
            Parser::new(side(window.1), side(window.0), 0),
            pair.master.try_clone_reader().unwrap(),
        );
        let output = Arc::new((
            Mutex::new(Output { parser, bytes: Vec::new(), closed: false }),
            Condvar::new(),
        ));
        let shared = output.clone();
        thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let mut output = shared.0.lock().unwrap();
                output.parser.process(&chunk[..length]);
                output.bytes.extend(&chunk[..length]);
                shared.1.notify_all();
            }
            shared.0.lock().unwrap().closed = true;
            shared.1.notify_all();
        });
        Pty { keyboard: pair.master.take_writer().unwrap(), master: pair.master, child, output }
    }

    pub(crate) fn send(&mut self, keys: &str) -> &mut Pty {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(crate) fn click(&mut self, (column, row): (u16, u16)) -> &mut Pty {
        let place = format!("\x1b[<0;{};{}", column + 1, row + 1);
        self.send(&format!("{place}M{place}m"))
    }

    pub(crate) fn resize(&mut self, window: (u16, u16)) -> &mut Pty {
        self.output.0.lock().unwrap().parser.screen_mut().set_size(side(window.1), side(window.0));
        self.master.resize(size(window)).unwrap();
        self
    }

    /// Waits for the screen to give a value.
    #[track_caller]
    pub(crate) fn until<T>(&self, what: &str, look: impl Fn(&Screen) -> Option<T>) -> T {
        self.wait(what, |output| look(output.parser.screen()))
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, text: &str) -> &mut Pty {
        self.find(text);
        self
    }

    /// Waits for `text`, and gives its column and row.
    #[track_caller]
    pub(crate) fn find(&self, text: &str) -> (u16, u16) {
        self.until(text, |screen| {
            (0..).zip(screen.rows(0, screen.size().1.get())).find_map(|(row, line)| {
                Some((line[..line.find(text)?].chars().count() as u16, row))
            })
        })
    }

    /// Waits for the program to write exactly these `bytes`.
    #[track_caller]
    pub(crate) fn writes(&self, bytes: &str) {
        self.wait(bytes, |output| String::from_utf8_lossy(&output.bytes).find(bytes));
    }

    /// All that the program has written so far.
    pub(crate) fn written(&self) -> Vec<u8> {
        self.output.0.lock().unwrap().bytes.clone()
    }

    /// Waits for the program to end, and gives the screen that it leaves.
    #[track_caller]
    pub(crate) fn end(&mut self) -> (ExitStatus, Screen) {
        let screen = self.wait("the end", |out| out.closed.then(|| out.parser.screen().clone()));
        (self.child.wait().unwrap(), screen)
    }

    #[track_caller]
    fn wait<T>(&self, what: &str, look: impl Fn(&Output) -> Option<T>) -> T {
        let is_pending = |output: &mut Output| look(output).is_none() && !output.closed;
        let (output, changed) = &*self.output;
        let (output, _) =
            changed.wait_timeout_while(output.lock().unwrap(), PATIENCE, is_pending).unwrap();
        match look(&output) {
            Some(found) => found,
            None => panic!("waited for {what:?} on\n{}", output.parser.screen().contents()),
        }
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
