//! However the game ends, the terminal is as it was.

use std::{io::Read, os::unix::fs::OpenOptionsExt};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use portable_pty::{CommandBuilder, ExitStatus, PtySize, native_pty_system};
use vt100::MouseProtocolMode;

use crate::{Home, PROGRAM, TINY, eventually, pty::Pty, says};

// The program has no way to be made to panic, so this test's own process borrows the terminal.
#[allow(dead_code)]
#[path = "../../src/terminal/tui/screen.rs"]
mod screen;

pub(crate) fn signal(game: &Pty, signal: Signal) {
    kill(Pid::from_raw(game.child.process_id().unwrap() as i32), signal).unwrap();
}

/// Checks that `game` has changed the terminal, and that after `leave` it has changed it back.
fn restores(game: &mut Pty, leave: impl FnOnce(&mut Pty)) -> (ExitStatus, String) {
    let fresh = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = |screen: &vt100::Screen| {
        let has_mouse = screen.mouse_protocol_mode() != MouseProtocolMode::None;
        [screen.alternate_screen(), screen.hide_cursor(), screen.bracketed_paste(), has_mouse]
    };
    game.until("every mode", |screen| (modes(screen) == [true; 4]).then_some(()));
    assert_ne!(game.master.get_termios(), fresh.master.get_termios());
    leave(game);
    let (status, screen) = game.end();
    assert_eq!(modes(&screen), [false; 4]);
    assert_eq!(game.master.get_termios(), fresh.master.get_termios());
    (status, screen.contents())
}

fn leave_after_a_move(leave: impl FnOnce(&mut Pty)) -> ExitStatus {
    let home = Home::new();
    let mut game = home.terminal(&["play", TINY]);
    let (status, screen) = restores(game.shows("Moves 0/4").send("2").shows("Moves 1/4"), leave);
    assert_eq!(screen.trim(), "");
    assert_eq!(home.stored()["unfinished"][0]["moves"], "2");
    status
}

#[test]
fn quit_and_ctrl_c_restore_the_terminal() {
    for keys in ["q", "\x03", "o\x03"] {
        assert!(leave_after_a_move(|game| _ = game.send(keys)).success());
    }
}

#[test]
fn signals_restore_the_terminal_and_still_kill() {
    for which in [Signal::SIGTERM, Signal::SIGHUP, Signal::SIGINT] {
        assert!(leave_after_a_move(|game| signal(game, which)).signal().is_some(), "{which}");
    }
}

#[test]
fn a_panic_restores_the_terminal_and_can_be_read() {
    const CHILD: &str = "FLOODIT_TEST_PANICS";
    if std::env::var_os(CHILD).is_some() {
        let mut screen = screen::Screen::enter().unwrap();
        screen.draw(|_| {}).unwrap();
        crossterm::event::read().unwrap();
        screen.draw(|_| panic!("the last words")).unwrap();
    }
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_restores_the_terminal"]);
    command.env(CHILD, "1");
    command.env("RUST_BACKTRACE", "0");
    let (status, screen) = restores(&mut Pty::run(command, (80, 50)), |game| _ = game.send("x"));
    assert!(!status.success());
    says(&screen, &["the last words"]);
}

#[test]
fn the_game_ends_when_its_terminal_goes_without_a_signal() {
    // It is no process's controlling terminal, so closing it signals nobody.
    let (home, terminal) = (Home::new(), native_pty_system().openpty(PtySize::default()).unwrap());
    let mut options = std::fs::File::options();
    options.read(true).write(true).custom_flags(nix::libc::O_NOCTTY);
    let end = || options.open(terminal.master.tty_name().unwrap()).unwrap();
    let mut command = std::process::Command::new(PROGRAM);
    command.env("FLOODIT_HOME", home.0.path()).env("FLOODIT_NOW", crate::NOW).env("TERM", "xterm");
    let mut game = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
    terminal.master.try_clone_reader().unwrap().read_exact(&mut [0; 20]).unwrap();
    drop((command, terminal));
    let has_ended = eventually(|| game.try_wait().unwrap().is_some());
    let _ = game.kill().and_then(|()| game.wait());
    assert!(has_ended);
}

#[test]
fn a_game_stopped_from_outside_gives_the_terminal_back_and_comes_back_whole() {
    for (stop, gives_back) in [(Signal::SIGTSTP, true), (Signal::SIGSTOP, false)] {
        let (home, mut command) = (Home::new(), CommandBuilder::new("sh"));
        // A shell with job control, which resets the terminal and writes on it as a person's does.
        let script =
            r#"set -m; "$0" play "$1"; stty sane; printf '\033[H\033[2Jstopped'; read x; fg"#;
        command.args(["-c", script, PROGRAM, TINY]);
        command.env("FLOODIT_HOME", home.0.path());
        command.env("TERM", "xterm");
        command.env("LC_ALL", "C.UTF-8");
        let mut shell = Pty::run(command, (80, 24));
        let game = shell.shows("Quit").master.process_group_leader().unwrap();
        kill(Pid::from_raw(game), stop).unwrap();
        let is_borrowed = shell.shows("stopped").until("it", |now| Some(now.alternate_screen()));
        assert_eq!(is_borrowed, !gives_back);
        shell.send("\n").shows("Quit").send("2").shows("Moves 1/4").send("q").end();
    }
}

#[test]
fn with_no_shell_to_return_to_ctrl_z_does_not_freeze_the_game() {
    Home::new().terminal(&["play", TINY]).shows("Quit").send("\x1a2").shows("Moves 1/4");
}
