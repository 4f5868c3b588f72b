//! The games for people, and what they store, tried on the real program.

#[cfg(unix)]
mod crashes;
#[cfg(unix)]
mod files;
#[cfg(unix)]
mod leaving;
mod plain;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod pty;
mod review;
mod storage;

use std::{fs, path::PathBuf};

use assert_cmd::Command;
use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_floodit");
/// The time that the program is told, so that no test depends on the day that it runs.
const NOW: &str = "2027-03-10T12:00:00+00:00[UTC]";
/// Won by 2 and then 3, which is par.
const TINY: &str = "board-3x2-r0c0-l4-122333";

/// A folder for `FLOODIT_HOME`.
struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    fn document(&self) -> PathBuf {
        self.0.path().join("floodit.json")
    }

    fn stored(&self) -> Value {
        fs::read(self.document()).map_or(Value::Null, |json| serde_json::from_slice(&json).unwrap())
    }

    fn finished(&self) -> Vec<Value> {
        self.stored()["finished"].as_array().cloned().unwrap_or_default()
    }

    fn files(&self) -> Vec<String> {
        let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name();
        let names = fs::read_dir(self.0.path()).unwrap().map(name);
        let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn floodit(&self, args: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(args).env("FLOODIT_HOME", self.0.path()).env("FLOODIT_NOW", NOW);
        command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
        command
    }

    /// What the plain game says to these `lines`.
    fn plain(&self, lines: &str) -> String {
        out(self.floodit(&["--plain"]).write_stdin(lines))
    }

    #[cfg(unix)]
    fn terminal(&self, args: &[&str]) -> pty::Pty {
        pty::Pty::floodit(PROGRAM.as_ref(), args, self.0.path(), (80, 24))
    }
}

/// The standard output of a command that succeeds.
fn out(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

/// The standard error of a command that is refused.
fn refusal(command: &mut Command) -> String {
    String::from_utf8(command.assert().code(2).get_output().stderr.clone()).unwrap()
}

#[track_caller]
fn says(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else {
            panic!("no {part:?} in turn in\n{text}")
        };
        rest = after;
    }
}

/// Waits for something that happens outside the terminal, and says whether it did.
#[cfg(unix)]
fn eventually(mut has_happened: impl FnMut() -> bool) -> bool {
    let start = std::time::Instant::now();
    while start.elapsed() < pty::PATIENCE {
        if has_happened() {
            return true;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    false
}

/// A shortest solution, as keys.
fn solution(code: &str) -> String {
    let board = code.parse::<floodit_core::Code>().unwrap().board();
    floodit_core::Colour::spell(&floodit_solver::Solver::new().solve(&board).moves)
}
