//! What the server says to a request.

use std::sync::Arc;

use http_body_util::Full;
use hyper::{
    HeaderMap, Method, Request, StatusCode,
    body::Bytes,
    header::{self, HeaderName, HeaderValue},
    http::{response::Builder, uri::Authority},
};

use super::{
    encoding::Encoding,
    site::{HOME, Site},
};

type Response = hyper::Response<Full<Bytes>>;

/// The page may run its own scripts, workers and WebAssembly, and nothing inline or from elsewhere.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    worker-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; \
    connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

/// For what is only ever part of the page, whose own policy then applies.
const PART_POLICY: &str = "default-src 'none'";

/// Every answer that the server can give.
pub(super) struct Answers {
    site: Arc<Site>,
    /// Weak, since it stands for a file's compressed and plain forms alike.
    tag: String,
}

impl Answers {
    pub(super) fn new(site: Arc<Site>) -> Answers {
        Answers { tag: format!("W/\"{}\"", site.version), site }
    }

    /// The answer to `request`. For HEAD, hyper leaves out the body.
    pub(super) fn to<B>(&self, request: &Request<B>) -> Response {
        let headers = request.headers();
        if !is_for_loopback(headers) {
            return refusal(StatusCode::FORBIDDEN, "Open this page at 127.0.0.1 or localhost.\n");
        }
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            let mut refused =
                refusal(StatusCode::METHOD_NOT_ALLOWED, "Only GET and HEAD are answered.\n");
            refused.headers_mut().insert(header::ALLOW, HeaderValue::from_static("GET, HEAD"));
            return refused;
        }
        let path = match request.uri().path() {
            "/" => HOME,
            path => path.strip_prefix('/').unwrap_or_default(),
        };
        let Some(file) = self.site.files.get(path) else {
            return refusal(StatusCode::NOT_FOUND, "The game has no such file.\n");
        };

        let head = head(policy_of(path));
        let head = head.header(header::ETAG, &self.tag).header(header::VARY, "accept-encoding");
        if list(headers, header::IF_NONE_MATCH).any(|tag| tag == self.tag) {
            return finish(head.status(StatusCode::NOT_MODIFIED), Bytes::new());
        }
        let head = head.header(header::CONTENT_TYPE, type_of(path));
        let mut accepted = Encoding::ALL.into_iter().filter(|&coding| accepts(headers, coding));
        match accepted.find_map(|coding| Some((coding.name(), file.packed(coding)?))) {
            Some((name, body)) => finish(head.header(header::CONTENT_ENCODING, name), body.clone()),
            None => finish(head, file.plain.clone()),
        }
    }
}

fn type_of(path: &str) -> String {
    // The catalogues have no type of their own.
    let kind = mime_guess::from_path(path).first_or_text_plain();
    let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
    format!("{kind}{charset}")
}

/// A worker, like a page, is bound by the policy that came with its own file.
fn policy_of(path: &str) -> &'static str {
    let runs_alone = [".html", "sw.js", "worker.js"].iter().any(|end| path.ends_with(end));
    if runs_alone { POLICY } else { PART_POLICY }
}

/// Another site can point its own name at 127.0.0.1, but the browser then sends that name.
fn is_for_loopback(headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    host.is_some_and(|host| {
        ["127.0.0.1", "localhost", "[::1]"]
            .iter()
            .any(|ours| host.host().eq_ignore_ascii_case(ours))
    })
}

fn accepts(headers: &HeaderMap, encoding: Encoding) -> bool {
    list(headers, header::ACCEPT_ENCODING).any(|entry| {
        let (coding, weight) = entry.split_once(';').unwrap_or((entry, ""));
        let refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0_f32));
        coding.trim().eq_ignore_ascii_case(encoding.name()) && !refused
    })
}

/// The entries of a header that is a list.
fn list(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}

fn head(policy: &'static str) -> Builder {
    hyper::Response::builder()
        .header(header::CACHE_CONTROL, "no-cache")
        .header(header::CONTENT_SECURITY_POLICY, policy)
        .header(header::REFERRER_POLICY, "no-referrer")
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header("cross-origin-resource-policy", "same-origin")
}

fn refusal(status: StatusCode, why: &'static str) -> Response {
    let head =
        head(PART_POLICY).status(status).header(header::CONTENT_TYPE, "text/plain; charset=utf-8");
    finish(head, why.into())
}

fn finish(head: Builder, body: Bytes) -> Response {
    head.body(Full::new(body)).expect("the headers are our own, and valid")
}
