//! Notices when the open file changes on disk.
//!
//! It looks at the file's size and time once a second. That costs no frame, and unlike the systems'
//! own notifications it works on network drives and survives a save by rename.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::Wake;

pub struct Watch {
    path: Option<PathBuf>,
    paths: Sender<Option<PathBuf>>,
    has_changed: Arc<AtomicBool>,
}

impl Watch {
    pub fn new(wake: &Wake) -> Self {
        let (paths, receiver) = mpsc::channel();
        let has_changed = Arc::new(AtomicBool::new(false));
        let (flag, wake) = (Arc::clone(&has_changed), Arc::clone(wake));
        std::thread::spawn(move || {
            watch(&receiver, || {
                flag.store(true, Ordering::Relaxed);
                wake();
            });
        });
        Self { path: None, paths, has_changed }
    }

    pub fn follow(&mut self, path: Option<&Path>) {
        if self.path.as_deref() != path {
            self.path = path.map(Path::to_owned);
            // The thread outlives this sender.
            let _ = self.paths.send(self.path.clone());
        }
    }

    /// Since the last call. It may also be true when the contents are the same.
    pub fn has_changed(&self) -> bool {
        self.has_changed.swap(false, Ordering::Relaxed)
    }
}

fn watch(paths: &Receiver<Option<PathBuf>>, report: impl Fn()) {
    let (mut path, mut last_seen) = (None::<PathBuf>, None);
    loop {
        match paths.recv_timeout(if path.is_some() {
            Duration::from_secs(1)
        } else {
            Duration::MAX
        }) {
            // The first look always reports, since the file may have changed before it.
            Ok(next) => (path, last_seen) = (next, None),
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                let metadata = path.as_ref().and_then(|path| path.metadata().ok());
                // Reading a pipe a second time would hang the window.
                if metadata.as_ref().is_some_and(|metadata| !metadata.is_file()) {
                    continue;
                }
                let seen = metadata.map(|metadata| (metadata.len(), metadata.modified().ok()));
                if last_seen.replace(seen) != Some(seen) {
                    report();
                }
            }
        }
    }
}
