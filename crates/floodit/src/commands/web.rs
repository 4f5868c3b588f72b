//! `floodit web`: the browser game, served or exported.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, TcpListener},
    path::PathBuf,
    thread,
};

use anyhow::{Context, Result, bail};

use super::tell;
use crate::server::{self, Site};

const EXAMPLES: &str = "\
Examples:
  floodit web
  floodit web --port 0 --no-open
  floodit web --export site";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The port on 127.0.0.1, or 0 for any free one. The browser keeps scores for each port
    #[arg(long, value_name = "N", default_value_t = 14625)]
    port: u16,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
    /// Write the game to a folder as a static site, which works under any path
    #[arg(long, value_name = "DIR", conflicts_with = "port")]
    export: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(self) -> Result<()> {
        let site = Site::embedded();
        if let Some(folder) = self.export {
            site.export(&folder)?;
            tell(format_args!("Wrote the game to {}", folder.display()));
            return Ok(());
        }

        let listener = listen(self.port)?;
        let address = format!("http://{}", listener.local_addr()?);
        writeln!(io::stdout(), "{address}")?;
        tell("Floodit is running at that address. Press Ctrl-C to stop it.");
        if !self.no_open {
            // Some launchers do not return until the browser closes.
            thread::spawn(move || {
                if open::that(&address).is_err() {
                    tell(format_args!("No browser would start, so open {address} yourself."));
                }
            });
        }
        server::serve(listener, site).context("the server stopped")
    }
}

fn listen(port: u16) -> Result<TcpListener> {
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => bail!(
            "port {port} is taken. If Floodit is running already, open http://127.0.0.1:{port}. \
             Otherwise free the port, or choose another with --port (each has its own scores)"
        ),
        bound => bound.with_context(|| format!("cannot listen on port {port}")),
    }
}
