//! The commands, run as users and scripts run them.

mod boards;
mod deal;
#[cfg(unix)]
mod docs;
mod pictures;
mod play;
mod solve;
mod usage;
mod verify;
mod web;

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_floodit");
/// The time that the program is told, so that no test depends on the day that it runs.
const NOW: &str = "2027-03-10T12:00:00+00:00[UTC]";

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// An empty folder to run the program in, which is also where it would store games.
struct Folder(TempDir);

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Folder {
        fs::write(self.0.path().join(name), content).unwrap();
        self
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("FLOODIT_HOME", self.0.path()).env("FLOODIT_NOW", NOW);
        command
    }

    fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Outcome {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let output = command.write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn start(&self, arguments: &str) -> Running {
        let mut command = self.command(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Running(command.spawn().unwrap())
    }
}

fn floodit(arguments: &str, input: impl Into<Vec<u8>>) -> Outcome {
    Folder::new().run(arguments, input)
}

impl Outcome {
    /// The output of a run that succeeded.
    #[track_caller]
    fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out
    }

    #[track_caller]
    fn json(self) -> Vec<serde_json::Value> {
        self.ok().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn is_refused(&self, cause: &str) {
        assert_eq!(self.status, 2, "{}", self.err);
        assert!(self.err.contains(cause), "{}", self.err);
    }
}

/// A process that ends with its test.
struct Running(Child);

impl Running {
    /// Waits for it to end by itself, and gives its status and standard error.
    fn end(&mut self) -> (Option<i32>, String) {
        let err = std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap();
        let input = self.0.stdin.take();
        let status = self.0.wait().unwrap().code();
        drop(input);
        (status, err)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
