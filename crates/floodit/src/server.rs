//! An HTTP server for the embedded browser game.

mod answer;
mod encoding;
mod file;
mod site;
mod words;

use std::{convert::Infallible, io, pin::pin, sync::Arc, thread, time::Duration};

use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};

use answer::Answers;
use encoding::Encoding;
pub(crate) use site::Site;

/// How long a client may take to send a request, or to read its last answer.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long one connection is used for.
const LIFETIME: Duration = Duration::from_secs(60);

/// Answers requests for `site` until the process ends.
pub(crate) fn serve(listener: std::net::TcpListener, site: Site) -> io::Result<()> {
    let site = Arc::new(site);
    let answers = Arc::new(Answers::new(site.clone()));
    // This is done by the time a browser has started, and an earlier request need not wait for all.
    thread::spawn(move || {
        for file in site.files.values() {
            file.packed(Encoding::Brotli);
        }
    });
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::from_std(listener)?;
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(tokio::spawn(converse(stream, answers.clone()))),
                // Out of file descriptors, most likely. Stalled clients will time out.
                Err(_) => sleep(Duration::from_millis(50)).await,
            }
        }
    })
}

/// Serves one connection. Whatever goes wrong is that client's trouble alone.
async fn converse(stream: TcpStream, answers: Arc<Answers>) {
    let _ = stream.set_nodelay(true);
    let service =
        service_fn(|request| std::future::ready(Ok::<_, Infallible>(answers.to(&request))));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).half_close(true);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service));
    if timeout(LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(PATIENCE, connection).await;
    }
}
