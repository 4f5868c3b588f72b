//! Replacing a file so that it is never seen, or left, half written.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

/// As many as Linux follows before it reports a loop.
const MOST_LINKS: usize = 40;

/// Where `path` leads. The last link may name a file that does not exist yet.
pub(super) fn target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(link);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Puts `text` where `path` leads, wholly or not at all, and keeps the file's mode. The draft is
/// that file's name with `extension` added, which nobody else may be using.
pub(super) fn replace(path: &Path, extension: &str, text: &str) -> io::Result<()> {
    let path = target(path)?;
    let draft = path.with_added_extension(extension);
    let write = || {
        let _ = fs::remove_file(&draft);
        let mut file = File::create_new(&draft)?;
        if let Ok(old) = fs::metadata(&path) {
            // Some file systems have no modes to keep.
            let _ = file.set_permissions(old.permissions());
        }
        file.write_all(text.as_bytes())?;
        file.sync_all()
    };
    write().and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })?;
    // This makes the new name survive a power cut, on systems that can open a folder.
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
    Ok(())
}

/// Writes to a place that the user has named. A failure leaves what was there.
pub(crate) fn write(path: &Path, text: &str) -> io::Result<()> {
    match fs::metadata(path) {
        // A pipe or a device cannot be replaced, and has nothing to lose.
        Ok(old) if !old.is_file() => return fs::write(path, text),
        // Renaming would get round a file's being read-only.
        Ok(_) => drop(File::options().write(true).open(path)?),
        Err(_) => {}
    }
    replace(path, &format!("{}.new", std::process::id()), text)
}

/// A path as text that is safe to print.
pub(crate) fn shown(path: &Path) -> String {
    path.display().to_string().replace(floodit_core::is_unprintable, "\u{fffd}")
}
