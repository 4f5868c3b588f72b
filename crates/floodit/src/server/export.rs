//! Writing the site into a folder, which may hold an earlier export and other people's files.

#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Component, Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;

use super::{
    file::{Encoding, File, hash},
    site::{Contents, NOT_FOUND, SERVICE_WORKER, Site, version_of},
};
use crate::terminal::files::shown;

/// Holds the new files until all are written, and the old ones until all are replaced.
const STAGE: &str = ".floodit-export";

/// Writes the files and their compressed forms under `folder`. It replaces or removes only what an
/// earlier export wrote, and a failure leaves that whole.
pub(crate) fn export(site: &Site, folder: &Path) -> Result<()> {
    let mut old = earlier_files(folder).unwrap_or_default();
    let is_others =
        |path: &str| !old.contains(path) && folder.join(path).symlink_metadata().is_ok();
    let mut new: BTreeMap<&str, &File> =
        site.files.iter().map(|(path, file)| (&**path, file)).collect();
    // A site's own page for unknown addresses does as well as ours.
    new.retain(|&path, _| path != NOT_FOUND || !is_others(path));
    for (&path, file) in &new {
        // An export that was killed has left files that its service worker does not list.
        if read(folder, path).is_some_and(|content| content == file.plain) {
            old.extend(forms(path));
        }
        forms(path).try_for_each(|form| check_place(folder, &form, old.contains(&form)))?;
    }
    old.retain(|path| is_plain_file(folder, path));

    // Compressing takes seconds, and comes first so that Ctrl-C then leaves nothing behind.
    let new = new.into_par_iter().flat_map_iter(|(path, file)| {
        let packed = Encoding::ALL.map(|encoding| file.packed(encoding));
        let contents = [Some(&*file.plain)].into_iter().chain(packed);
        forms(path).zip(contents).filter_map(|(form, content)| Some((form, content?)))
    });
    let (new, stage): (BTreeMap<_, _>, _) = (new.collect(), folder.join(STAGE));
    let _ = fs::remove_dir_all(&stage);
    let replaced = replace(folder, &stage, &old, &new);
    let _ = fs::remove_dir_all(&stage);
    replaced.with_context(|| format!("cannot write to {}", shown(folder)))
}

/// Refuses to write at `path` through a link, or over anything but a file of our own.
fn check_place(folder: &Path, path: &str, is_ours: bool) -> Result<()> {
    if let Some(link) = link_within(folder, path) {
        bail!("{} is a symbolic link: remove it, or choose another folder", shown(&link));
    }
    let place = folder.join(path);
    ensure!(
        !place.exists() || is_ours && place.is_file(),
        "{} is another site's, or part of an export that has been changed since: \
         choose an empty folder",
        shown(&place)
    );
    Ok(())
}

fn replace(
    folder: &Path,
    stage: &Path,
    old: &BTreeSet<String>,
    new: &BTreeMap<String, &[u8]>,
) -> io::Result<()> {
    // This fails on anything that could not be cleared away, such as a link.
    fs::create_dir_all(folder).and_then(|()| fs::create_dir(stage))?;
    for (path, content) in new {
        fs::write(with_parent(&stage.join("new").join(path))?, content)?;
    }
    // The service worker goes last, so that it never names files that are not yet there.
    let mut paths: Vec<_> = BTreeSet::from_iter(old.iter().chain(new.keys())).into_iter().collect();
    paths.sort_by_key(|path| path.starts_with(SERVICE_WORKER));
    let mut moves: Vec<(PathBuf, PathBuf)> = Vec::new();
    for path in paths {
        let (place, staged) = (folder.join(path), |age| stage.join(age).join(path));
        moves.extend(old.contains(path).then(|| (place.clone(), staged("old"))));
        moves.extend(new.contains_key(path).then(|| (staged("new"), place)));
    }
    for (done, (from, to)) in moves.iter().enumerate() {
        with_parent(to).and_then(|to| fs::rename(from, to)).inspect_err(|_| {
            moves[..done].iter().rev().for_each(|(from, to)| _ = fs::rename(to, from));
        })?;
    }
    Ok(())
}

/// The paths in `folder` that still hold what an export wrote, as its service worker tells.
fn earlier_files(folder: &Path) -> Option<BTreeSet<String>> {
    let worker = String::from_utf8(read(folder, SERVICE_WORKER)?).ok()?;
    let constant = |name| {
        let start = format!("const {name} = ");
        worker.lines().find_map(|line| line.strip_prefix(&start)?.strip_suffix(';'))
    };
    let (version, files) = (constant("VERSION")?.trim_matches('"'), constant("FILES")?);
    let paths: Vec<String> = if let Ok(paths) = serde_json::from_str::<Vec<String>>(files) {
        // The first releases list paths alone, so only the hash of the whole can vouch for them.
        let contents = paths.iter().map(|path| Some((path.clone(), read(folder, path)?)));
        let mut contents: Contents = contents.collect::<Option<_>>()?;
        let blank = worker.replace(version, "__VERSION__").replace(files, r#"["__FILES__"]"#);
        contents.insert(SERVICE_WORKER.into(), blank.into());
        (version_of(&contents) == version).then_some(paths)?
    } else {
        let mut hashes: BTreeMap<String, String> = serde_json::from_str(files).ok()?;
        let is_gone = |path: &str| folder.join(path).symlink_metadata().is_err();
        hashes.retain(|path, known| {
            read(folder, path).map_or_else(|| is_gone(path), |content| hash(&content) == *known)
        });
        let paths = hashes.into_keys().chain([SERVICE_WORKER.into()]);
        worker.contains("`floodit web`").then(|| paths.collect())?
    };
    Some(paths.iter().flat_map(|path| forms(path)).collect())
}

/// A file's path, and then that of each compressed form.
fn forms(path: &str) -> impl Iterator<Item = String> + use<> {
    [path.to_owned()].into_iter().chain(Encoding::ALL.map(|encoding| encoding.beside(path)))
}

fn read(folder: &Path, path: &str) -> Option<Vec<u8>> {
    is_plain_file(folder, path).then(|| fs::read(folder.join(path)).ok())?
}

/// Whether `path` is a file that really lies within `folder`.
fn is_plain_file(folder: &Path, path: &str) -> bool {
    let descends = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    descends && link_within(folder, path).is_none() && folder.join(path).is_file()
}

/// A symbolic link on the way from `folder` to `path`.
fn link_within(folder: &Path, path: &str) -> Option<PathBuf> {
    let steps = Path::new(path).ancestors().filter(|step| !step.as_os_str().is_empty());
    steps.map(|step| folder.join(step)).find(|step| step.is_symlink())
}

fn with_parent(path: &Path) -> io::Result<&Path> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map(|()| path)
}
