use tempfile::{TempDir, tempdir};

use super::*;
use crate::server::site::HOME;

const WORKER: &str = include_str!("../../../web/sw.js");

/// A site whose files all hold `text`, and are long enough to be compressed.
fn site(text: &str, paths: &[&str]) -> Site {
    let files = paths.iter().map(|&path| (path.into(), text.repeat(100).into()));
    Site::new(files.chain([(SERVICE_WORKER.into(), WORKER.into())]).collect())
}

fn old_site() -> Site {
    site("old", &[HOME, NOT_FOUND, "css/a.css", "css/gone.css"])
}

fn new_site() -> Site {
    site("new", &[HOME, NOT_FOUND, "css/a.css", "js/b.js", "manifest.webmanifest"])
}

fn exported(site: &Site) -> TempDir {
    let folder = tempdir().unwrap();
    export(site, folder.path()).unwrap();
    folder
}

fn put(folder: &TempDir, path: &str, text: &str) {
    fs::write(with_parent(&folder.path().join(path)).unwrap(), text).unwrap();
}

/// Each file under `folder`, with its bytes.
fn snapshot(folder: impl AsRef<Path>) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in folder.as_ref().read_dir().unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.file_type().unwrap().is_dir() {
            files.extend(snapshot(entry.path()).into_iter().map(|(at, it)| (name.join(at), it)));
        } else {
            files.insert(name, fs::read(entry.path()).unwrap_or_default());
        }
    }
    files
}

#[track_caller]
fn assert_refused(folder: &TempDir, cause: &str) {
    let before = snapshot(folder);
    let error = format!("{:#}", export(&new_site(), folder.path()).unwrap_err());
    assert!(error.contains(cause), "{error}");
    assert!(snapshot(folder) == before);
}

/// Exports over `folder`, which must then be as if it had held only `others`.
#[track_caller]
fn assert_replaced(folder: &TempDir, others: &[(&str, &str)]) {
    export(&new_site(), folder.path()).unwrap();
    let mut expected = snapshot(exported(&new_site()));
    expected.extend(others.iter().map(|&(path, text)| (path.into(), text.into())));
    assert_eq!(snapshot(folder), expected);
}

/// A small export in the form that the first releases wrote.
fn first_release() -> TempDir {
    let folder = tempdir().unwrap();
    let files = r#"["engine/floodit_rest.wasm","index.html","sw.js"]"#;
    let worker = format!("const VERSION = \"8e0a04c4c6940055\";\nconst FILES = {files};\n");
    put(&folder, SERVICE_WORKER, &worker);
    for path in ["engine/floodit_rest.wasm", "engine/floodit_rest.wasm.br", HOME, "index.html.gz"] {
        put(&folder, path, "old");
    }
    folder
}

#[test]
fn an_earlier_export_is_replaced_whole_and_other_files_stay() {
    let others = [("CNAME", "example.org"), ("css/mine.css", "mine")];
    for folder in [exported(&old_site()), first_release()] {
        others.iter().for_each(|(path, text)| put(&folder, path, text));
        assert_replaced(&folder, &others);
    }
}

#[test]
fn no_file_of_another_site_is_replaced() {
    for (path, text) in [
        (HOME, "<title>Floodit fans</title>"),
        ("index.html.gz", "packed"),
        ("manifest.webmanifest", "{}"),
        (SERVICE_WORKER, "const VERSION = \"1\";\nconst FILES = [\"sw.js\"];\n"),
        (SERVICE_WORKER, "const VERSION = \"1\";\nconst FILES = {};\n"),
    ] {
        let folder = tempdir().unwrap();
        put(&folder, path, text);
        assert_refused(&folder, &format!("{path} is another site's"));
    }
}

#[test]
fn a_file_that_was_changed_after_its_export_is_kept() {
    for folder in [exported(&old_site()), first_release()] {
        put(&folder, HOME, "my own page");
        assert_refused(&folder, "index.html is another site's");
    }
    let folder = exported(&old_site());
    put(&folder, "css/gone.css", "mine");
    put(&folder, NOT_FOUND, "mine");
    export(&new_site(), folder.path()).unwrap();
    for path in ["css/gone.css", NOT_FOUND] {
        assert_eq!(read(folder.path(), path).unwrap(), b"mine");
    }
}

#[test]
fn an_export_that_was_killed_is_finished_by_the_next() {
    let folder = exported(&old_site());
    fs::remove_file(folder.path().join(HOME)).unwrap();
    put(&folder, "css/a.css", &"new".repeat(100));
    put(&folder, ".floodit-export/new/js/b.js", "ne");
    assert_replaced(&folder, &[]);
}

#[test]
fn a_failure_half_way_leaves_the_old_site_whole() {
    let folder = exported(&old_site());
    put(&folder, "js", "a file, where a folder is needed");
    assert_refused(&folder, "cannot write to");
}

#[test]
fn a_list_that_leads_out_of_the_folder_removes_nothing() {
    let outer = tempdir().unwrap();
    let files = format!(r#"{{"../mine":"{}"}}"#, hash(b"mine"));
    put(&outer, "site/sw.js", &WORKER.replace(r#"{ __FILES__: "" }"#, &files));
    put(&outer, "mine", "mine");
    export(&new_site(), &outer.path().join("site")).unwrap();
    assert!(outer.path().join("mine").exists());
}

#[cfg(unix)]
#[test]
fn nothing_is_written_through_a_link() {
    for path in [HOME, "index.html.br", SERVICE_WORKER, "css", "js", "js/b.js"] {
        let (folder, elsewhere) = (exported(&old_site()), tempdir().unwrap());
        let (link, target) = (folder.path().join(path), elsewhere.path().join("target"));
        // Where the old export has no such file, the link dangles.
        let _ = fs::rename(&link, &target);
        std::os::unix::fs::symlink(&target, with_parent(&link).unwrap()).unwrap();
        let before = snapshot(&elsewhere);
        assert_refused(&folder, if path == SERVICE_WORKER { "" } else { "is a symbolic link" });
        assert!(snapshot(&elsewhere) == before, "{path}");
    }
}

#[test]
fn a_hard_link_to_an_old_file_keeps_its_content() {
    let folder = exported(&old_site());
    fs::hard_link(folder.path().join(HOME), folder.path().join("copy")).unwrap();
    assert_replaced(&folder, &[("copy", &"old".repeat(100))]);
}
