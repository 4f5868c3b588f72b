//! The stored document, as a file that several games may use at once.

use std::{
    env,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use floodit_game::Storage;

use super::files::{self, shown};

const DOCUMENT: &str = "floodit.json";
/// Only the holder of the lock writes it, so one name serves, and kills leave no pile behind.
const DRAFT: &str = "new";
/// A lock on the document itself would stay with the old file when that is replaced.
const LOCK: &str = "floodit.lock";
/// A game that is suspended while it saves must not freeze the others.
pub(super) const PATIENCE: Duration = Duration::from_secs(5);

/// The stored file, locked until this is dropped.
pub(crate) struct StoredFile {
    folder: io::Result<PathBuf>,
    /// Without it the document can still be read, since it is only ever replaced whole.
    lock: io::Result<File>,
}

impl StoredFile {
    /// Waits for the lock. Any trouble is reported by the first use that it prevents.
    pub(crate) fn lock() -> StoredFile {
        StoredFile::lock_within(PATIENCE)
    }

    pub(super) fn lock_within(patience: Duration) -> StoredFile {
        let folder = folder();
        let lock = folder.as_deref().map_err(again).and_then(|folder| lock(folder, patience));
        StoredFile { folder, lock }
    }

    pub(super) fn is_held_by_another(&self) -> bool {
        self.lock.as_ref().is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
    }

    fn document_to_change(&self) -> io::Result<PathBuf> {
        Ok(self.lock.as_ref().and(self.folder.as_deref()).map_err(again)?.join(DOCUMENT))
    }
}

impl Storage for StoredFile {
    fn read(&mut self) -> io::Result<Option<String>> {
        let path = self.folder.as_ref().map_err(again)?.join(DOCUMENT);
        match File::open(&path).and_then(|file| io::read_to_string(floodit_formats::decode(file))) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            text => text.map(Some).map_err(at(&path)),
        }
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        let path = self.document_to_change()?;
        files::replace(&path, DRAFT, document).map_err(at(&path))
    }

    fn set_aside(&mut self) -> io::Result<String> {
        let path = self.document_to_change()?;
        let path = files::target(&path).map_err(at(&path))?;
        let mut time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        loop {
            let place = path.with_file_name(format!("unreadable-{time}.json"));
            if !place.try_exists().map_err(at(&place))? {
                fs::rename(&path, &place).map_err(at(&place))?;
                return Ok(shown(&place));
            }
            time += 1;
        }
    }
}

/// When the document last changed, if there is one.
pub(super) fn changed() -> Option<SystemTime> {
    fs::metadata(folder().ok()?.join(DOCUMENT)).ok()?.modified().ok()
}

fn folder() -> io::Result<PathBuf> {
    match env::var_os("FLOODIT_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Ok(home.into()),
        None => choose_native_strategy()
            .map(|folders| folders.data_dir().join("floodit"))
            .map_err(|_| io::Error::other("there is no home folder, so set FLOODIT_HOME")),
    }
}

fn lock(folder: &Path, patience: Duration) -> io::Result<File> {
    fs::create_dir_all(folder).map_err(at(folder))?;
    let path = folder.join(LOCK);
    // Windows cannot lock a file that is open only for appending.
    let file = File::options().write(true).create(true).truncate(false).open(&path);
    let (file, start) = (file.map_err(at(&path))?, Instant::now());
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(at(&path)(error)),
            Err(TryLockError::WouldBlock) if start.elapsed() >= patience => {
                let held = io::Error::new(ErrorKind::WouldBlock, "another program holds this lock");
                return Err(at(&path)(held));
            }
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
        }
    }
}

fn at(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", shown(path)))
}

fn again(error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), error.to_string())
}
