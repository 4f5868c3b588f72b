//! The browser game's files: served over HTTP, or exported for a static host.

mod answer;
mod export;
mod file;
mod host;
mod page;
mod site;

use std::{
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use httparse::{EMPTY_HEADER, Request, Status};

pub(crate) use export::export;
use file::Encoding;
pub(crate) use host::Host;
pub(crate) use page::PublicUrl;
pub(crate) use site::Site;

/// How long a client may take to send a request, or to read on in an answer.
const PATIENCE: Duration = Duration::from_secs(10);
/// A request's most bytes. It carries the cookies of every other program on the same host.
const LONGEST_REQUEST: usize = 1 << 16;

/// Answers requests for `site` until the process ends, with a thread for each connection.
pub(crate) fn serve(listener: &TcpListener, host: &Host, site: &Site) {
    thread::scope(|scope| {
        // This is done by the time a browser has started, and a request need not wait for all.
        scope.spawn(|| site.files.values().for_each(|file| _ = file.packed(Encoding::Brotli)));
        for stream in listener.incoming() {
            let started = stream.and_then(|stream| {
                thread::Builder::new()
                    .spawn_scoped(scope, move || serve_connection(stream, host, site))
            });
            if started.is_err() {
                // Out of file descriptors or threads, most likely. Stalled clients will time out.
                thread::sleep(Duration::from_millis(50));
            }
        }
    });
}

/// Serves one connection. Whatever goes wrong is that client's trouble alone.
fn serve_connection(mut stream: TcpStream, host: &Host, site: &Site) -> Result<()> {
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let (mut buffer, mut filled, mut since) = (vec![0; LONGEST_REQUEST], 0, Instant::now());
    loop {
        let mut headers = [EMPTY_HEADER; 100];
        let mut request = Request::new(&mut headers);
        if let Status::Complete(length) = request.parse(&buffer[..filled])? {
            let answer = answer::to(&request, host, site);
            stream.write_all(&answer.bytes)?;
            if answer.is_last {
                return Ok(());
            }
            buffer.copy_within(length..filled, 0);
            (filled, since) = (filled - length, Instant::now());
        } else {
            // With no time left this is an error, and with no room left nothing is read.
            stream.set_read_timeout(Some(PATIENCE.saturating_sub(since.elapsed())))?;
            match stream.read(&mut buffer[filled..])? {
                0 => return Ok(()),
                count => filled += count,
            }
        }
    }
}
