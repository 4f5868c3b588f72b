//! What the server says to a request.

use httparse::Request;

use super::{
    file::Encoding,
    host::Host,
    site::{HOME, Site},
};

/// The page may run its own scripts, workers and WebAssembly, and nothing inline or from elsewhere.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    worker-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; \
    connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

/// For what is only ever part of the page, whose own policy then applies.
const PART_POLICY: &str = "default-src 'none'";

const ALWAYS: [(&str, &str); 3] = [
    ("cache-control", "no-cache"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
];

const NOT_MODIFIED: &str = "304 Not Modified";

pub(super) struct Answer {
    pub(super) bytes: Vec<u8>,
    /// Whether the connection ends with it.
    pub(super) is_last: bool,
}

pub(super) fn to(request: &Request, host: &Host, site: &Site) -> Answer {
    let refusal = |status, why: &str| {
        let headers = [("content-type", "text/plain; charset=utf-8"), ("allow", "GET, HEAD")];
        answer(request, status, PART_POLICY, &headers, why.as_bytes())
    };
    if !list(request, "host").next().is_some_and(|name| host.admits(name)) {
        return refusal("403 Forbidden", "Open the address that `floodit web` printed.\n");
    }
    if !is_reading(request) {
        return refusal("405 Method Not Allowed", "Only GET and HEAD are answered.\n");
    }
    let path = match request.path.and_then(|target| target.split('?').next()?.strip_prefix('/')) {
        Some("") => HOME,
        path => path.unwrap_or_default(),
    };
    let Some(file) = site.files.get(path) else {
        return refusal("404 Not Found", "The game has no such file.\n");
    };

    // The tag is weak, since it stands for a file's compressed and plain forms alike.
    let (tag, kind) = (format!("W/\"{}\"", file.hash), type_of(path));
    let mut headers = vec![("etag", &*tag), ("vary", "accept-encoding"), ("content-type", &*kind)];
    if list(request, "if-none-match").any(|known| known == tag) {
        return answer(request, NOT_MODIFIED, policy_of(path), &headers, &[]);
    }
    let mut accepted = Encoding::ALL.into_iter().filter(|&coding| accepts(request, coding));
    let packed = accepted.find_map(|coding| Some((coding.name(), file.packed(coding)?)));
    headers.extend(packed.map(|(name, _)| ("content-encoding", name)));
    let body = packed.map_or(&*file.plain, |(_, body)| body);
    answer(request, "200 OK", policy_of(path), &headers, body)
}

fn answer(
    request: &Request,
    status: &str,
    policy: &str,
    headers: &[(&str, &str)],
    body: &[u8],
) -> Answer {
    // Any other method may have a body, which is never read.
    let is_last = !is_reading(request)
        || request.version == Some(0)
        || list(request, "connection").any(|wish| wish.eq_ignore_ascii_case("close"));
    let length = body.len().to_string();
    let headers = (ALWAYS.iter().chain(headers).copied())
        .chain([("content-security-policy", policy)])
        .chain((policy == POLICY).then_some(("referrer-policy", "no-referrer")))
        .chain((status != NOT_MODIFIED).then_some(("content-length", &*length)))
        .chain(is_last.then_some(("connection", "close")));
    let headers: String = headers.map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let body = if request.method == Some("HEAD") { &[] } else { body };
    Answer {
        bytes: [format!("HTTP/1.1 {status}\r\n{headers}\r\n").as_bytes(), body].concat(),
        is_last,
    }
}

fn is_reading(request: &Request) -> bool {
    matches!(request.method, Some("GET" | "HEAD"))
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

fn accepts(request: &Request, encoding: Encoding) -> bool {
    list(request, "accept-encoding").any(|entry| {
        let (coding, weight) = entry.split_once(';').unwrap_or((entry, ""));
        let refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0_f32));
        coding.trim().eq_ignore_ascii_case(encoding.name()) && !refused
    })
}

/// The entries of a header that is a list.
fn list<'a>(request: &'a Request, name: &'a str) -> impl Iterator<Item = &'a str> {
    let headers = request.headers.iter().filter(|header| header.name.eq_ignore_ascii_case(name));
    let values = headers.filter_map(|header| str::from_utf8(header.value).ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}
