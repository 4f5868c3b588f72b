//! `floodit web`: the browser game, served or exported.

use std::{
    io::{self, Write},
    net::TcpListener,
    path::PathBuf,
    thread,
};

use anstyle::Ansi256Color;
use anyhow::{Context, Result, bail};
use qrcode::{QrCode, render::unicode::Dense1x2};

use super::print_to_stderr;
use crate::{
    server::{self, Host, PublicUrl, Site},
    terminal::files::shown,
};

const EXAMPLES: &str = "\
Examples:
  floodit web
  floodit web --lan
  floodit web --port 0 --no-open
  floodit web --export site --url https://example.org/floodit/";

const PLAIN_HTTP: &str = "\
Scan this with a phone on the same network. Anyone there can open the game.
Over plain HTTP it plays and saves, but cannot be installed or played offline, and you copy what
you share by hand. For those, put `floodit web --export` on a host with HTTPS.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Serve on this machine's network address, with a QR code for a phone
    #[arg(long, conflicts_with = "host")]
    lan: bool,
    /// Serve on this address or name of this machine instead of 127.0.0.1, with a QR code
    #[arg(long, value_name = "ADDRESS")]
    host: Option<Host>,
    /// The port, or 0 for any free one. The browser keeps scores for each address and port
    #[arg(long, value_name = "N", default_value_t = 14625)]
    port: u16,
    /// Print the address without opening a browser, as --lan and --host do
    #[arg(long)]
    no_open: bool,
    /// Write the game to a folder as a static site, which works under any path
    #[arg(long, value_name = "DIR", conflicts_with_all = ["lan", "host", "port"])]
    export: Option<PathBuf>,
    /// Where the export will be published, so that a shared link has a preview
    #[arg(long, requires = "export", conflicts_with_all = ["lan", "host", "port"])]
    url: Option<PublicUrl>,
}

impl Args {
    pub(super) fn run(self) -> Result<()> {
        let site = Site::embedded(self.url.as_ref());
        if let Some(folder) = self.export {
            server::export(&site, &folder)?;
            print_to_stderr(format_args!("Wrote the game to {}", shown(&folder)));
            return Ok(());
        }

        let is_for_others = self.lan || self.host.is_some();
        let host = if self.lan { Host::lan()? } else { self.host.unwrap_or_else(Host::loopback) };
        let listener = listen(&host, self.port)?;
        let address = format!("http://{}:{}", host.name, listener.local_addr()?.port());
        writeln!(io::stdout(), "{address}")?;
        print_to_stderr("Floodit is running at that address. Press Ctrl-C to stop it.");
        if is_for_others {
            let _ = writeln!(anstream::stderr(), "{}{PLAIN_HTTP}", qr_code(&address)?);
        } else if !self.no_open {
            // Some launchers do not return until the browser closes.
            thread::spawn(move || {
                if open::that(&address).is_err() {
                    print_to_stderr(format_args!(
                        "No browser would start, so open {address} yourself."
                    ));
                }
            });
        }
        server::serve(&listener, &host, &site);
        Ok(())
    }
}

fn listen(Host { address, name }: &Host, port: u16) -> Result<TcpListener> {
    match TcpListener::bind((*address, port)) {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => bail!(
            "port {port} is taken. If Floodit is running already, open http://{name}:{port}. \
             Otherwise free the port, or choose another with --port (each has its own scores)"
        ),
        Err(error) if error.kind() == io::ErrorKind::AddrNotAvailable => {
            bail!("{name} is not an address of this machine: --lan finds one")
        }
        bound => bound.with_context(|| format!("cannot listen on port {port} of {name}")),
    }
}

/// The light squares are drawn, so that it also scans on a dark terminal that shows no colour.
fn qr_code(address: &str) -> Result<String> {
    let code = QrCode::new(address)?;
    let rows = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let white_on_black = Ansi256Color(231).on(Ansi256Color(16));
    Ok(rows.lines().map(|row| format!("{white_on_black}{row}{white_on_black:#}\n")).collect())
}
