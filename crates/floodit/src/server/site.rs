//! The browser game's files, as they are both served and exported.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use floodit_game::Language;
use hyper::body::Bytes;
use rayon::prelude::*;
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use super::{encoding::Encoding, file::File, words};

pub(super) const HOME: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";

#[derive(Embed)]
#[folder = "web"]
#[exclude = "*.d.ts"]
#[exclude = ".*"]
#[exclude = "*/.*"]
struct Embedded;

pub(crate) struct Site {
    /// Each file, by its relative path.
    pub(super) files: BTreeMap<String, File>,
    /// A hash of all the files.
    pub(super) version: String,
}

impl Site {
    pub(crate) fn embedded() -> Site {
        let read = |path: &str| Some((path.to_owned(), Embedded::get(path)?.data.into_owned()));
        let mut files: BTreeMap<_, _> = Embedded::iter().filter_map(|path| read(&path)).collect();
        files.extend(Language::ALL.iter().copied().map(words::catalogue));
        if let Some(page) = files.get_mut(HOME) {
            *page = words::fill(&String::from_utf8_lossy(page)).into();
        }
        Site::new(files)
    }

    /// Tells the service worker what to cache. Browsers update it only when its own text changes,
    /// so it also gets the hash of everything else.
    fn new(mut files: BTreeMap<String, Vec<u8>>) -> Site {
        // The engines come with their Brotli forms, which take seconds to make.
        let mut ahead: BTreeMap<_, _> =
            files.extract_if(.., |path, _| path.ends_with(".br")).collect();
        let mut hash = Sha256::new();
        for (path, content) in &files {
            hash.update(format!("{path} {}\n", content.len()));
            hash.update(content);
        }
        let version: String = hash.finalize()[..8].iter().map(|b| format!("{b:02x}")).collect();
        let paths = serde_json::Value::from_iter(files.keys().cloned()).to_string();
        if let Some(worker) = files.get_mut(SERVICE_WORKER) {
            let text = String::from_utf8_lossy(worker);
            *worker =
                text.replace("__VERSION__", &version).replace(r#"["__FILES__"]"#, &paths).into();
        }
        let files = files.into_iter().map(|(path, content)| {
            let brotli = ahead.remove(&Encoding::Brotli.beside(&path));
            (path, File::new(content, brotli))
        });
        Site { files: files.collect(), version }
    }

    /// Writes the files and their compressed forms under `folder`, replacing an earlier export but
    /// nobody else's page.
    pub(crate) fn export(&self, folder: &Path) -> Result<()> {
        let home = folder.join(HOME);
        if let Ok(page) = fs::read(&home) {
            let ours = String::from_utf8_lossy(&page).contains("<title>Floodit");
            ensure!(ours, "{} is another site's page: choose another folder", home.display());
        }
        self.files.par_iter().try_for_each(|(path, file)| {
            write(&folder.join(path), Some(&file.plain))?;
            Encoding::ALL.into_iter().try_for_each(|encoding| {
                write(&folder.join(encoding.beside(path)), file.packed(encoding))
            })
        })
    }
}

/// Without `content`, removes what an earlier export left there, which a host would serve instead.
fn write(path: &Path, content: Option<&Bytes>) -> Result<()> {
    let written = match content {
        Some(content) => fs::create_dir_all(path.parent().unwrap_or(path))
            .and_then(|()| fs::write(path, content)),
        None if path.exists() => fs::remove_file(path),
        None => Ok(()),
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worker_beside(page: &str) -> String {
        let files = [(HOME, page), (SERVICE_WORKER, r#"__VERSION__ ["__FILES__"]"#)];
        let site = Site::new(files.map(|(path, text)| (path.into(), text.into())).into());
        String::from_utf8(site.files[SERVICE_WORKER].plain.to_vec()).unwrap()
    }

    #[test]
    fn the_worker_lists_the_files_and_changes_with_any_of_them() {
        assert!(worker_beside("old").ends_with(r#" ["index.html","sw.js"]"#));
        assert_eq!(worker_beside("old"), worker_beside("old"));
        assert_ne!(worker_beside("old"), worker_beside("new"));
    }
}
