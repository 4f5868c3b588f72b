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
    process: Running,
}

struct Answer {
    head: String,
    body: Vec<u8>,
}

impl Server {
    fn start() -> Server {
        let server = Server::with("--no-open");
        assert!(server.host.starts_with("127.0.0.1:"));
        server
    }

    fn with(options: &str) -> Server {
        let mut process = Folder::new().start(&format!("web --port 0 {options}"));
        let address = BufReader::new(process.0.stdout.as_mut().unwrap()).lines().next();
        let host = address.unwrap().unwrap().strip_prefix("http://").unwrap().to_owned();
        Server { host, process }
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

    fn admits(&self, host: &str) -> bool {
        let answer = self.send(format!("GET / HTTP/1.1\r\nHost: {host}\r\n\r\n").as_bytes());
        assert!(["200", "403"].contains(&answer.status()), "{}", answer.head);
        answer.status() == "200"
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
    for form in ["404.html", "index.html.br", "index.html.gz", "engine/floodit_bg.wasm.br"] {
        assert!(site.join(form).exists(), "{form}");
    }
    assert!(!fs::read_to_string(site.join("index.html")).unwrap().contains("og:image"));
}

#[test]
fn an_export_for_an_address_has_a_preview() {
    let folder = Folder::new();
    folder.run("web --export site --url https://example.org/a&\"b", "").ok();
    let read = |path: &str| fs::read(folder.0.path().join("site").join(path)).unwrap();
    let text = |path| String::from_utf8(read(path)).unwrap();
    let (page, address) = (text("index.html"), "https://example.org/a&amp;&quot;b/");
    let head = page.split_once("</head>").unwrap().0;
    let tag = |name| head.split(&format!("\"og:{name}\" content=\"")).nth(1)?.split('"').next();
    assert_eq!((tag("url"), tag("title")), (Some(address), Some("Floodit")));
    let picture = read(tag("image").unwrap().strip_prefix(address).unwrap());
    let width = image::load_from_memory(&picture).unwrap().width();
    assert_eq!(tag("image:width").unwrap().parse(), Ok(width));
    assert!(text("404.html").contains(&format!("href=\"{address}\"")));
}

#[cfg(unix)]
#[test]
fn an_export_names_another_sites_page_as_text() {
    let (folder, name) = (Folder::new(), "a\u{1b}[2J\u{9b}\u{202e}");
    fs::create_dir(folder.0.path().join(name)).unwrap();
    let folder = folder.with(&format!("{name}/index.html"), "<title>Floodit fans</title>");
    let outcome = folder.run(&format!("web --export {name}"), "");
    outcome.is_refused("index.html is another site's");
    assert!(!outcome.err.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{:?}", outcome.err);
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
    assert!(server.admits("localhost:80") && server.admits("[::1]"));
    for host in
        ["example.org", "localhost.example.org", "localhost:80@example.org", "127.0.0.2", ""]
    {
        assert!(!server.admits(host), "{host}");
    }
}

// Other systems have only one loopback address.
#[cfg(target_os = "linux")]
#[test]
fn another_address_is_served_alone_and_shown_as_a_qr_code() {
    let mut server = Server::with("--host 127.0.0.2");
    assert!(server.host.starts_with("127.0.0.2:") && server.admits(&server.host));
    assert!(!server.admits("127.0.0.1") && !server.admits("localhost") && !server.admits("a.test"));

    server.process.0.kill().unwrap();
    let (_, notes) = server.process.end();
    assert!(notes.contains("cannot be installed or played offline"), "{notes}");
    // Each character is two squares, one above the other, and the light ones are drawn.
    let rows = notes.lines().filter(|line| line.starts_with(['█', '▀']));
    let halves = rows.flat_map(|row| ["█▀", "█▄"].map(|light| (row, light)));
    let dark: Vec<Vec<_>> =
        halves.map(|(row, light)| row.chars().map(|c| !light.contains(c)).collect()).collect();
    let code = qrcode::QrCode::new(format!("http://{}", server.host)).unwrap();
    let (side, margin) = (code.width(), 4);
    for (x, y) in (0..side + 2 * margin).flat_map(|x| (0..side + 2 * margin).map(move |y| (x, y))) {
        let is_inside = [x, y].iter().all(|at| (margin..margin + side).contains(at));
        let expected = is_inside && code[(x - margin, y - margin)] == qrcode::Color::Dark;
        assert_eq!(dark[y][x], expected, "{x},{y}");
    }
}

#[test]
fn a_bad_address_is_refused_with_its_cause() {
    for (options, cause) in [
        ("--host 127.0.0.2:80", "its port with --port"),
        ("--host 127.0.0.2 --export site", "cannot be used with"),
        ("--url https://example.org --port 0", "cannot be used with"),
        ("--export site --url example.org", "give a whole address"),
        ("--export site --url https://example.org/#daily", "no space, login, ? or #"),
        ("--export site --url https://me:secret@example.org", "no space, login, ? or #"),
    ] {
        floodit(&format!("web {options}"), "").is_refused(cause);
    }
}

#[test]
fn it_serves_on_through_stalled_and_malformed_requests() {
    let server = Server::start();
    let mut stalled: Vec<_> = (0..100).map(|_| server.connect()).collect();
    stalled[0].write_all(b"GET / HTTP/1.1\r\nHo").unwrap();
    let endless =
        [&b"GET / HTTP/1.1\r\nHost: localhost\r\nA: "[..], &[b'a'; 1 << 20], b"\r\n\r\n"].concat();
    for request in
        [&b"\x16\x03\x01\0\xff"[..], b"GET\r\n\r\n", b"GET / HTTP/9.9\r\n\r\n", b"", &endless]
    {
        assert_ne!(server.send(request).status(), "200");
    }

    let hundred = "HEAD /sw.js HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(100);
    for _ in 0..10 {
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
