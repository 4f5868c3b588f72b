//! The server, on loopback, and the export.

use std::{
    fs,
    io::{self, BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
};

use crate::{Folder, Running, floodit};

struct Server {
    host: String,
    _process: Running,
}

struct Answer {
    head: String,
    body: Vec<u8>,
}

impl Server {
    fn start() -> Server {
        let mut process = Folder::new().start("web --port 0 --no-open");
        let address = BufReader::new(process.0.stdout.as_mut().unwrap()).lines().next();
        let host = address.unwrap().unwrap().strip_prefix("http://").unwrap().to_owned();
        assert!(host.starts_with("127.0.0.1:"));
        Server { host, _process: process }
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(&self.host).unwrap()
    }

    /// A server that refuses a request early may reset the connection, so errors are answers too.
    fn send(&self, request: &[u8]) -> Answer {
        let (mut stream, mut bytes) = (self.connect(), Vec::new());
        let _ = stream.write_all(request).and_then(|()| stream.shutdown(std::net::Shutdown::Write));
        let _ = stream.read_to_end(&mut bytes);
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").map_or(0, |at| at + 4);
        Answer { body: bytes.split_off(end), head: String::from_utf8(bytes).unwrap() }
    }

    fn ask(&self, what: &str, headers: &str) -> Answer {
        self.send(format!("{what} HTTP/1.1\r\nHost: {}\r\n{headers}\r\n", self.host).as_bytes())
    }
}

impl Answer {
    fn status(&self) -> &str {
        self.head.split(' ').nth(1).unwrap_or_default()
    }

    fn header(&self, name: &str) -> &str {
        let value = self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        value.unwrap_or_default()
    }
}

fn files(folder: &Path, prefix: &str) -> Vec<String> {
    let entries = folder.read_dir().unwrap().map(Result::unwrap);
    let under = |entry: fs::DirEntry| {
        let path = format!("{prefix}{}", entry.file_name().to_str().unwrap());
        if entry.path().is_dir() { files(&entry.path(), &(path + "/")) } else { vec![path] }
    };
    entries.flat_map(under).collect()
}

fn unpack(packed: &[u8], encoding: &str) -> Vec<u8> {
    let mut plain = Vec::new();
    match encoding {
        "br" => brotli::Decompressor::new(packed, 4096).read_to_end(&mut plain).unwrap(),
        _ => flate2::read::GzDecoder::new(packed).read_to_end(&mut plain).unwrap(),
    };
    plain
}

#[test]
fn the_server_and_the_export_give_the_same_files() {
    let (server, folder) = (Server::start(), Folder::new());
    folder.run("web --export a/site", "").ok();
    let site = folder.0.path().join("a/site");
    let worker = fs::read_to_string(site.join("sw.js")).unwrap();
    assert!(!worker.contains("__VERSION__") && !worker.contains("__FILES__"));
    for path in files(&site, "") {
        let exported = fs::read(site.join(&path)).unwrap();
        if let Some((plain, ending @ ("br" | "gz"))) = path.rsplit_once('.') {
            assert!(unpack(&exported, ending) == fs::read(site.join(plain)).unwrap(), "{path}");
            assert!(!worker.contains(&path), "{path}");
            continue;
        }
        let answer = server.ask(&format!("GET /{path}?v=1"), "");
        assert!(answer.body == exported, "{path}");
        assert!(worker.contains(&format!("\"{path}\"")) && !path.ends_with(".d.ts"), "{path}");
    }
    for form in ["index.html.br", "index.html.gz", "engine/floodit_bg.wasm.br"] {
        assert!(site.join(form).exists(), "{form}");
    }
}

#[test]
fn an_export_replaces_an_earlier_one_but_no_other_site() {
    let folder = Folder::new().with("index.html", "<title>Mine</title>");
    folder.run("web --export site", "").ok();
    folder.run("web --export site", "").ok();
    folder.run("web --export .", "").is_refused("another site's page");
}

#[test]
fn answers_have_types_a_policy_and_compression() {
    let server = Server::start();
    for (path, kind) in [
        ("/", "text/html; charset=utf-8"),
        ("/sw.js", "text/javascript; charset=utf-8"),
        ("/engine/floodit_bg.wasm", "application/wasm"),
    ] {
        let plain = server.ask(&format!("GET {path}"), "Accept-Encoding: gzip;q=0\r\n");
        assert_eq!(plain.header("content-type"), kind);
        let policy = plain.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("'unsafe-"));

        for (accepted, chosen) in [("gzip, br", "br"), ("gzip", "gzip"), ("br;q=0, gzip", "gzip")] {
            let header = format!("Accept-Encoding: {accepted}\r\n");
            let packed = server.ask(&format!("GET {path}"), &header);
            assert_eq!(packed.header("content-encoding"), chosen);
            assert!(unpack(&packed.body, chosen) == plain.body);
        }

        let head = server.ask(&format!("HEAD {path}"), "");
        assert_eq!(
            (head.header("content-length"), head.body.len()),
            (&*plain.body.len().to_string(), 0)
        );
        let again = |tag| server.ask(&format!("GET {path}"), &format!("If-None-Match: {tag}\r\n"));
        assert_eq!(
            (again(plain.header("etag")).status(), again("\"old\"").status()),
            ("304", "200")
        );
    }
}

#[test]
fn only_get_and_head_for_its_own_files_are_answered() {
    let server = Server::start();
    for method in ["POST", "PUT", "DELETE", "OPTIONS"] {
        assert_eq!(server.ask(&format!("{method} /"), "").status(), "405");
    }
    for path in ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/js", "/js/", "/js/types.d.ts", "//sw.js"]
    {
        assert_eq!(server.ask(&format!("GET {path}"), "").status(), "404", "{path}");
    }
    for (host, status) in
        [("localhost:80", "200"), ("example.org", "403"), ("localhost.example.org", "403")]
    {
        assert_eq!(
            server.send(format!("GET / HTTP/1.1\r\nHost: {host}\r\n\r\n").as_bytes()).status(),
            status
        );
    }
}

#[test]
fn it_serves_on_through_stalled_and_malformed_requests() {
    let server = Server::start();
    let mut stalled: Vec<_> = (0..100).map(|_| server.connect()).collect();
    stalled[0].write_all(b"GET / HTTP/1.1\r\nHo").unwrap();
    let endless = [&b"GET / HTTP/1.1\r\nA: "[..], &[b'a'; 1 << 20]].concat();
    for request in
        [&b"\x16\x03\x01\0\xff"[..], b"GET\r\n\r\n", b"GET / HTTP/9.9\r\n\r\n", b"", &endless]
    {
        assert_ne!(server.send(request).status(), "200");
    }

    let hundred = "HEAD /sw.js HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(100);
    for _ in 0..100 {
        let rest = String::from_utf8(server.send(hundred.as_bytes()).body).unwrap();
        assert_eq!(rest.matches("HTTP/1.1 200").count(), 99);
    }
    // Reading to the end waits until the server gives up on the stalled client.
    let _ = io::copy(&mut stalled[0], &mut io::sink());
    assert_eq!(server.ask("GET /", "").status(), "200");
}

#[test]
fn a_port_that_is_taken_is_named() {
    let server = Server::start();
    let port = server.host.rsplit(':').next().unwrap();
    floodit(&format!("web --no-open --port {port}"), "")
        .is_refused(&format!("port {port} is taken"));
}
