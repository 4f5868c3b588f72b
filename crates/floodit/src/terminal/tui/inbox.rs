//! Everything that the game waits for, in one queue.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use crossterm::event::{self, Event, MouseEventKind};
use floodit_game::Answer;

use super::command::Effect;

pub(super) enum Arrival {
    Terminal(io::Result<Event>),
    /// From the coach's thread: its answer, or its panic.
    Answer(thread::Result<Answer>),
    /// A request to end the program.
    Signal(i32),
    /// What a signal of job control calls for.
    #[cfg_attr(not(unix), expect(dead_code))]
    Effect(Effect),
}

pub(super) struct Inbox {
    sender: Sender<Arrival>,
    receiver: Receiver<Arrival>,
}

impl Inbox {
    /// From here on, signals arrive here.
    pub(super) fn open() -> io::Result<Inbox> {
        let (sender, receiver) = mpsc::channel();
        system::catch_signals(sender.clone())?;
        Ok(Inbox { sender, receiver })
    }

    pub(super) fn sender(&self) -> Sender<Arrival> {
        self.sender.clone()
    }

    /// Reads on a thread of its own, because a read never returns once the terminal has hung up.
    pub(super) fn read_terminal(&self) {
        let sender = self.sender();
        thread::spawn(move || {
            loop {
                let event = event::read();
                let is_idle =
                    matches!(event, Ok(Event::Mouse(m)) if m.kind == MouseEventKind::Moved);
                let failed = event.is_err();
                if !is_idle && sender.send(Arrival::Terminal(event)).is_err() || failed {
                    break;
                }
            }
        });
    }

    /// Waits for something to arrive, for `patience` at most, and gives all that there is.
    pub(super) fn wait(&self, patience: Duration) -> impl Iterator<Item = Arrival> {
        let first = self.receiver.recv_timeout(patience);
        first.into_iter().chain(self.receiver.try_iter())
    }
}

pub(super) use system::{raise, suspend};

#[cfg(unix)]
mod system {
    use rustix::process;
    use signal_hook::{consts::signal::*, iterator::Signals, low_level};

    use super::*;

    pub(super) fn catch_signals(sender: Sender<Arrival>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
        let arrival = |signal| match signal {
            SIGTSTP => Arrival::Effect(Effect::Suspend),
            // Others may have used the terminal meanwhile.
            SIGCONT => Arrival::Effect(Effect::Redraw),
            signal => Arrival::Signal(signal),
        };
        thread::spawn(move || signals.forever().try_for_each(|s| sender.send(arrival(s)).ok()));
        Ok(())
    }

    /// Ends the program as `signal` would have, so that its parent can tell.
    pub(crate) fn raise(signal: i32) -> io::Result<()> {
        low_level::emulate_default_handler(signal)
    }

    /// Stops until the shell continues the program.
    pub(crate) fn suspend() -> io::Result<()> {
        // In the session's own group there is no shell above us, and nothing would continue it.
        if process::getsid(None)? == process::getpgrp() {
            return Ok(());
        }
        raise(SIGTSTP)
    }
}

/// Ctrl-Break stands in for every signal, and there is no job control.
#[cfg(not(unix))]
mod system {
    use super::*;

    pub(super) fn catch_signals(sender: Sender<Arrival>) -> io::Result<()> {
        ctrlc::set_handler(move || drop(sender.send(Arrival::Signal(0)))).map_err(io::Error::other)
    }

    pub(crate) fn raise(_: i32) -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn suspend() -> io::Result<()> {
        Ok(())
    }
}
