//! The browser game's files, as they are both served and exported.

use std::collections::BTreeMap;

use floodit_game::Language;
use include_dir::{Dir, include_dir};

use super::{
    file::{Encoding, File, hash},
    page::{self, PublicUrl},
};

pub(super) const HOME: &str = "index.html";
pub(super) const NOT_FOUND: &str = "404.html";
pub(super) const SERVICE_WORKER: &str = "sw.js";

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

/// What each file holds, by its relative path.
pub(super) type Contents = BTreeMap<String, Vec<u8>>;

pub(crate) struct Site {
    pub(super) files: BTreeMap<String, File>,
}

impl Site {
    /// `url` is where it will be published, if that is known.
    pub(crate) fn embedded(url: Option<&PublicUrl>) -> Site {
        let mut contents = contents_of(&WEB);
        // Declarations are for the type checker, and hidden files are an editor's or the system's.
        contents.retain(|path, _| {
            !path.ends_with(".d.ts") && !path.split('/').any(|name| name.starts_with('.'))
        });
        for language in Language::ALL {
            let text = language.catalogue(|part| part != "terminal");
            contents.insert(format!("words/{}.ftl", language.tag()), text.into());
        }
        edit(&mut contents, HOME, page::fill_words);
        if let Some(url) = url {
            edit(&mut contents, HOME, |page| url.add_preview(page));
            edit(&mut contents, NOT_FOUND, |page| url.link_home(page));
        }
        Site::new(contents)
    }

    /// Gives the service worker what it needs to tell this version's files from any others.
    pub(super) fn new(mut contents: Contents) -> Site {
        // The engines come with their Brotli forms, which take seconds to make.
        let mut ahead: Contents =
            contents.extract_if(.., |path, _| path.ends_with(".br")).collect();
        let version = version_of(&contents);
        // At the end, it also shows that the page is whole.
        let mark = format!("  <template data-version=\"{version}\"></template>\n  </body>");
        edit(&mut contents, HOME, |page| page.replace("</body>", &mark));

        let others = contents.iter().filter(|(path, _)| *path != SERVICE_WORKER);
        let hashes = others.map(|(path, content)| (path.clone(), hash(content)));
        let hashes = serde_json::Value::from_iter(hashes).to_string();
        edit(&mut contents, SERVICE_WORKER, |worker| {
            worker.replace("__VERSION__", &version).replace("{ __FILES__: \"\" }", &hashes)
        });
        let files = contents.into_iter().map(|(path, content)| {
            let brotli = ahead.remove(&Encoding::Brotli.beside(&path));
            (path, File::new(content, brotli))
        });
        Site { files: files.collect() }
    }
}

/// A hash of all the files. Earlier exports are known by it, so it must not change.
pub(super) fn version_of(contents: &Contents) -> String {
    let mut all = Vec::new();
    for (path, content) in contents {
        all.extend_from_slice(format!("{path} {}\n", content.len()).as_bytes());
        all.extend_from_slice(content);
    }
    hash(&all)
}

fn contents_of(folder: &Dir) -> Contents {
    let files = folder
        .files()
        .map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents().to_vec()));
    files.chain(folder.dirs().flat_map(contents_of)).collect()
}

fn edit(contents: &mut Contents, path: &str, change: impl FnOnce(&str) -> String) {
    if let Some(content) = contents.get_mut(path) {
        *content = change(&String::from_utf8_lossy(content)).into();
    }
}
