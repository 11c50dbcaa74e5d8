//! Copies of unsaved work that outlive a crash.
//!
//! A recovery file is an ordinary pack, which anything can open, under one comment line that gives
//! its version and where the work came from. Its window holds a lock on a sibling `.lock` file; the
//! system frees that when the process dies, which is how the next start tells the two apart.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::document::Origin;
use super::lane::contained;
use super::{Action, Dialog, Document, Editor, Entry, Folders, Wake};
use crate::format::{self, Format};
use crate::maze::Level;
use crate::storage::{self, describe};
use crate::words::count;

const FIRST_LINE: &str = "// keymaze recovery 1 ";
/// Edits within this time share one write.
const DELAY: Duration = Duration::from_millis(600);

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct HeaderV1 {
    origin: Option<Origin>,
    level: usize,
}

/// A recovery file that no other window can take while this lives.
struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Claim {
    fn take(path: PathBuf) -> Option<Self> {
        let lock =
            File::options().create(true).append(true).open(path.with_extension("lock")).ok()?;
        lock.try_lock().ok()?;
        Some(Self { path, _lock: lock })
    }

    fn fresh(folder: &Path) -> std::io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (lock, path) =
            tempfile::Builder::new().prefix("work-").suffix(".lock").tempfile_in(folder)?.keep()?;
        lock.lock()?;
        Ok(Self { path: path.with_extension("ron"), _lock: lock })
    }

    fn delete(self) {
        // At worst the work is offered once more.
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

struct Orphan {
    claim: Claim,
    header: HeaderV1,
    levels: Vec<Level>,
}

enum Message {
    Keep(HeaderV1, Vec<Entry>),
    Clear,
    /// Write to this file from now on, so that restored work is never without a copy.
    Adopt(Claim),
}

pub struct Recovery {
    writer: Option<(Sender<Message>, JoinHandle<()>)>,
    failures: Receiver<String>,
    orphan: Option<Orphan>,
}

impl Recovery {
    pub fn new(folders: Option<&Folders>, wake: &Wake) -> Self {
        let folder = folders.map(|folders| folders.data.join("recovery"));
        let orphan = folder.as_deref().and_then(newest_orphan);
        let ((messages, inbox), (report, failures)) = (mpsc::channel(), mpsc::channel());
        let wake = Arc::clone(wake);
        let report = move |why| {
            let _ = report.send(format!(
                "Unsaved work cannot be copied for recovery, so save it soon: {why}"
            ));
            wake();
        };
        let writer = folder.map(|folder| {
            (messages, std::thread::spawn(move || keep_copies(&folder, &inbox, report)))
        });
        Self { writer, failures, orphan }
    }

    fn send(&self, message: Message) {
        if let Some((messages, _)) = &self.writer {
            // The thread outlives this sender.
            let _ = messages.send(message);
        }
    }

    pub fn follow(&self, document: &Document) {
        if self.writer.is_some() && document.is_unsaved() {
            let origin = document.origin().filter(|origin| origin.path.to_str().is_some()).cloned();
            self.send(Message::Keep(
                HeaderV1 { origin, level: document.current() },
                document.entries().to_vec(),
            ));
        } else {
            self.send(Message::Clear);
        }
    }

    pub fn failures(&self) -> impl Iterator<Item = String> {
        self.failures.try_iter()
    }

    /// The user is leaving on purpose, so there is nothing to recover.
    pub fn finish(&self) {
        self.send(Message::Clear);
    }
}

/// Writes what is pending, so that even a panic in the window loses nothing.
impl Drop for Recovery {
    fn drop(&mut self) {
        if let Some((messages, writer)) = self.writer.take() {
            drop(messages);
            let _ = writer.join();
        }
    }
}

fn keep_copies(folder: &Path, inbox: &Receiver<Message>, report: impl Fn(String)) {
    let (mut claim, mut is_failing) = (None::<Claim>, false);
    while let Ok(first) = inbox.recv() {
        let due = Instant::now() + DELAY;
        let later = std::iter::from_fn(|| {
            inbox.recv_timeout(due.checked_duration_since(Instant::now())?).ok()
        });
        let mut newest = None;
        for message in [first].into_iter().chain(later) {
            newest = None;
            match message {
                Message::Keep(header, entries) => newest = Some((header, entries)),
                Message::Clear => claim.take().into_iter().for_each(Claim::delete),
                Message::Adopt(adopted) => {
                    claim.replace(adopted).into_iter().for_each(Claim::delete)
                }
            }
        }
        if let Some((header, entries)) = newest {
            let failure =
                contained(|| write_copy(folder, &mut claim, &header, &entries)).flatten().err();
            let was_failing = std::mem::replace(&mut is_failing, failure.is_some());
            failure.filter(|_| !was_failing).into_iter().for_each(&report);
        }
    }
}

fn write_copy(
    folder: &Path,
    claim: &mut Option<Claim>,
    header: &HeaderV1,
    entries: &[Entry],
) -> Result<(), String> {
    let levels = entries.iter().map(Entry::level);
    // A pack too large for RON may still fit as judge text, which loses only the names.
    let pack = format::write(levels.clone(), Format::Ron)
        .or_else(|_| format::write(levels, Format::Judge))
        .map_err(|error| error.to_string())?;
    let header = serde_json::to_string(header).map_err(|error| error.to_string())?;
    let claim = match claim {
        Some(claim) => claim,
        None => claim.insert(Claim::fresh(folder).map_err(|error| describe(&error))?),
    };
    storage::replace(&claim.path, format!("{FIRST_LINE}{header}\n{pack}").as_bytes())
        .map_err(|error| describe(&error))
}

/// Damaged files, and those of a newer keymaze, are left as they are.
fn newest_orphan(folder: &Path) -> Option<Orphan> {
    let files = fs::read_dir(folder).ok()?.flatten().map(|file| file.path());
    let mut paths: Vec<PathBuf> =
        files.filter(|path| Format::for_path(path) == Format::Ron && path.is_file()).collect();
    paths.sort_by_cached_key(|path| path.metadata().and_then(|metadata| metadata.modified()).ok());
    paths.into_iter().rev().find_map(|path| {
        let claim = Claim::take(path)?;
        let text = fs::read_to_string(&claim.path).ok()?;
        let (header, pack) = text.strip_prefix(FIRST_LINE)?.split_once('\n')?;
        let levels = format::read(pack.as_bytes()).ok()?.levels;
        Some(Orphan { claim, header: serde_json::from_str(header).unwrap_or_default(), levels })
    })
}

impl Editor {
    pub(super) fn offer_recovery(&mut self) {
        let Some(Orphan { header, levels, .. }) = &self.recovery.orphan else { return };
        let source = header
            .origin
            .as_ref()
            .map_or("an untitled pack".into(), |origin| origin.path.display().to_string());
        let body = format!(
            "keymaze closed before changes to {source} were saved. It kept a copy of {}.",
            count(levels.len(), "level")
        );
        let choices =
            vec![("Restore", Action::Recover(true)), ("Delete the Copy", Action::Recover(false))];
        self.dialogs.push_back(Dialog::question(
            "Restore unsaved work?",
            body,
            choices,
            "Ask Next Time",
        ));
    }

    pub(super) fn recover(&mut self, restores: bool) {
        let Some(Orphan { claim, header, levels }) = self.recovery.orphan.take() else { return };
        if !restores {
            return claim.delete();
        }
        self.recovery.send(Message::Adopt(claim));
        self.document = Document::new(levels);
        self.document.select(header.level);
        self.document.mark_unsaved(header.origin);
    }
}
