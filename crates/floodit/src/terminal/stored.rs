//! The stored document, as a file that several games may use at once.

use std::{
    env,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use floodit_game::Storage;

const DOCUMENT: &str = "floodit.json";
/// Only the holder of the lock writes it, so one name serves, and kills leave no pile behind.
const DRAFT: &str = "floodit.json.new";
/// A lock on the document itself would stay with the old file when that is replaced.
const LOCK: &str = "floodit.lock";
/// A game that is suspended while it saves must not freeze the others.
const PATIENCE: Duration = Duration::from_secs(5);

/// The stored file, locked until this is dropped.
pub(crate) struct StoredFile {
    folder: io::Result<PathBuf>,
    /// Without it the document can still be read, since it is only ever replaced whole.
    lock: io::Result<File>,
}

impl StoredFile {
    /// Waits for the lock. Any trouble is reported by the first use that it prevents.
    pub(crate) fn lock() -> StoredFile {
        let folder = folder();
        let lock = folder.as_deref().map_err(again).and_then(lock);
        StoredFile { folder, lock }
    }

    fn folder_to_change(&self) -> io::Result<&Path> {
        self.lock.as_ref().and(self.folder.as_deref()).map_err(again)
    }
}

impl Storage for StoredFile {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let path = self.folder.as_ref().map_err(again)?.join(DOCUMENT);
        match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => bytes.map(Some).map_err(at(&path)),
        }
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        let folder = self.folder_to_change()?;
        replace(&folder.join(DOCUMENT), &folder.join(DRAFT), document)
    }

    fn set_aside(&mut self) -> io::Result<String> {
        let folder = self.folder_to_change()?;
        let mut time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        loop {
            let place = folder.join(format!("unreadable-{time}.json"));
            if !place.try_exists().map_err(at(&place))? {
                fs::rename(folder.join(DOCUMENT), &place).map_err(at(&place))?;
                return Ok(shown(&place));
            }
            time += 1;
        }
    }
}

/// Puts `text` at `path`, wholly or not at all, by way of a `draft` in the same folder.
fn replace(path: &Path, draft: &Path, text: &str) -> io::Result<()> {
    let write = || {
        let mut file = File::create(draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()
    };
    if let Err(error) = write().and_then(|()| fs::rename(draft, path)) {
        let _ = fs::remove_file(draft);
        return Err(at(path)(error));
    }
    // This makes the new name survive a power cut, on systems that can open a folder.
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
    Ok(())
}

fn folder() -> io::Result<PathBuf> {
    match env::var_os("FLOODIT_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Ok(home.into()),
        None => choose_native_strategy()
            .map(|folders| folders.data_dir().join("floodit"))
            .map_err(|_| io::Error::other("there is no home folder, so set FLOODIT_HOME")),
    }
}

fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder).map_err(at(folder))?;
    let path = folder.join(LOCK);
    // Windows cannot lock a file that is open only for appending.
    let file = File::options().write(true).create(true).truncate(false).open(&path);
    let (file, start) = (file.map_err(at(&path))?, Instant::now());
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(at(&path)(error)),
            Err(TryLockError::WouldBlock) if start.elapsed() > PATIENCE => {
                return Err(at(&path)(io::Error::other("another program holds this lock")));
            }
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
        }
    }
}

/// A path as text that is safe to print.
pub(crate) fn shown(path: &Path) -> String {
    path.display().to_string().replace(char::is_control, "\u{fffd}")
}

fn at(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", shown(path)))
}

fn again(error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), error.to_string())
}
