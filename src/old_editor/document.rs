//! A pack of levels being edited, with its history and its file.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use super::Field;
use super::history::{History, Step};
use crate::maze::{Grid, Level, Tile, default_name};
use crate::solve::Verdict;

/// A verdict without its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brief {
    pub verdict: Verdict,
    pub minutes: Option<u32>,
}

/// One revision of one level. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The same through every edit of the level.
    pub id: u64,
    /// Different after every edit.
    pub revision: u64,
    /// The verdict lives beside the level that it is about, so it can never be stale.
    shared: Arc<(Level, OnceLock<Brief>)>,
}

fn fresh_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Entry {
    pub fn new(level: Level) -> Self {
        let id = fresh_number();
        Self { id, revision: id, shared: Arc::new((level, OnceLock::new())) }
    }

    fn revised(&self, level: Level) -> Self {
        Self { id: self.id, ..Self::new(level) }
    }

    pub fn level(&self) -> &Level {
        &self.shared.0
    }

    /// `None` until it has been solved.
    pub fn brief(&self) -> Option<Brief> {
        self.shared.1.get().copied()
    }

    pub(super) fn set_brief(&self, brief: Brief) {
        self.shared.1.get_or_init(|| brief);
    }
}

/// The file that a document came from or went to.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Origin {
    pub path: PathBuf,
    /// Of the file's bytes at that time.
    pub fingerprint: u64,
    /// Whether it holds text that was skipped, which saving would lose.
    pub has_skipped_text: bool,
}

/// FNV-1a. Recovery files keep it, so it must not change between releases.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    })
}

pub struct Document {
    /// Never empty.
    entries: Vec<Entry>,
    current: usize,
    /// The open level as a gesture in progress would leave it.
    draft: Option<Entry>,
    history: History,
    /// The field being typed in, while the last step is its own.
    typing: Option<(u64, Field)>,
    origin: Option<Origin>,
    /// Empty when no file holds these levels, whatever they are.
    saved: Vec<Entry>,
    is_unsaved: bool,
    version: u64,
}

fn same_levels(a: &[Entry], b: &[Entry]) -> bool {
    a.len() == b.len()
        && a.iter().zip(b).all(|(a, b)| a.revision == b.revision || a.level() == b.level())
}

pub fn blank_level(index: usize) -> Level {
    Level::from_grid(default_name(index), 100, Grid::filled(10, 12, Tile::Floor))
}

impl Document {
    /// With nothing to save yet.
    pub fn new(levels: Vec<Level>) -> Self {
        let mut entries: Vec<Entry> = levels.into_iter().map(Entry::new).collect();
        if entries.is_empty() {
            entries.push(Entry::new(blank_level(0)));
        }
        let saved = entries.clone();
        Self {
            entries,
            current: 0,
            draft: None,
            history: History::default(),
            typing: None,
            origin: None,
            saved,
            is_unsaved: false,
            version: fresh_number(),
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> + Clone {
        self.entries.iter().map(Entry::level)
    }

    pub fn current(&self) -> usize {
        self.current
    }

    /// The open level as it was before any gesture in progress.
    pub fn committed(&self) -> &Level {
        self.entries[self.current].level()
    }

    pub fn shown(&self) -> &Entry {
        self.draft.as_ref().unwrap_or(&self.entries[self.current])
    }

    /// Changes whenever the levels, the file or the unsaved mark do.
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    pub fn path(&self) -> Option<&Path> {
        self.origin.as_ref().map(|origin| &*origin.path)
    }

    pub fn title(&self) -> String {
        let name = self.path().and_then(Path::file_name);
        name.map_or("Untitled".into(), |name| crate::words::visible(&name.to_string_lossy()))
    }

    pub fn undo_label(&self) -> Option<&str> {
        self.history.undo_label()
    }

    pub fn redo_label(&self) -> Option<&str> {
        self.history.redo_label()
    }

    pub(super) fn mark_saved(&mut self, origin: Origin) {
        self.saved = self.entries.clone();
        self.origin = Some(origin);
        self.changed();
    }

    /// For levels that the file, if any, does not hold.
    pub(super) fn mark_unsaved(&mut self, origin: Option<Origin>) {
        self.saved.clear();
        self.origin = origin;
        self.changed();
    }

    fn changed(&mut self) {
        (self.draft, self.typing) = (None, None);
        self.is_unsaved = !same_levels(&self.entries, &self.saved);
        self.version = fresh_number();
    }

    pub(super) fn select(&mut self, index: usize) {
        (self.current, self.draft, self.typing) = (index.min(self.entries.len() - 1), None, None);
    }

    /// The one way in which levels change. A change that changes nothing records nothing.
    fn splice(
        &mut self,
        label: &str,
        range: Range<usize>,
        levels: Vec<Entry>,
        shown: usize,
    ) -> bool {
        self.draft = None;
        if same_levels(&self.entries[range.clone()], &levels) {
            return false;
        }
        let mut step = Step {
            label: label.into(),
            first: range.start,
            length: range.len(),
            levels,
            shown: [self.current, shown],
        };
        step.swap_into(&mut self.entries);
        self.history.record(step);
        self.current = shown;
        self.changed();
        true
    }

    /// Replaces the open level.
    pub(super) fn edit(&mut self, label: &str, level: Level) -> bool {
        let entry = self.entries[self.current].revised(level);
        self.splice(label, self.current..self.current + 1, vec![entry], self.current)
    }

    pub(super) fn edit_grid(&mut self, label: &str, grid: Grid) {
        self.edit(label, self.with_grid(grid));
    }

    /// Like [`Self::edit`], but a run of typing in one field is one step.
    pub(super) fn type_into(&mut self, field: Field, level: Level) {
        let typing = Some((self.entries[self.current].id, field));
        if self.typing == typing {
            self.history.retract(&mut self.entries);
            self.changed();
        }
        if self.edit(field.label(), level) {
            self.typing = typing;
        }
    }

    /// Whether the last change came from typing that is still going on.
    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    pub(super) fn stop_typing(&mut self) {
        self.typing = None;
    }

    fn with_grid(&self, grid: Grid) -> Level {
        self.committed().with_grid(grid)
    }

    /// Shows `grid` in place of the open level's, until it is committed or dropped.
    pub(super) fn set_draft(&mut self, grid: Option<Grid>) {
        match grid.filter(|grid| *grid != self.committed().grid) {
            Some(grid) if grid == self.shown().level().grid => {}
            grid => {
                self.draft =
                    grid.map(|grid| self.entries[self.current].revised(self.with_grid(grid)))
            }
        }
    }

    pub(super) fn commit_draft(&mut self, label: &str) {
        if let Some(draft) = self.draft.take() {
            self.splice(label, self.current..self.current + 1, vec![draft], self.current);
        }
    }

    /// Shows the first of the new levels.
    pub(super) fn insert(&mut self, label: &str, index: usize, levels: Vec<Level>) {
        self.splice(label, index..index, levels.into_iter().map(Entry::new).collect(), index);
    }

    /// A level that was only numbered takes the number of its new place.
    pub(super) fn append(&mut self, label: &str, mut levels: Vec<Level>) {
        for (index, level) in
            (self.entries.len()..).zip(&mut levels).filter(|(_, level)| level.has_default_name())
        {
            level.name = default_name(index);
        }
        self.insert(label, self.entries.len(), levels);
    }

    pub(super) fn replace_all(&mut self, label: &str, levels: Vec<Level>) {
        let shown = self.current.min(levels.len() - 1);
        self.splice(
            label,
            0..self.entries.len(),
            levels.into_iter().map(Entry::new).collect(),
            shown,
        );
    }

    /// Deleting the last level leaves a blank one.
    pub(super) fn delete_current(&mut self) {
        let left = self.entries.len() - 1;
        let blank = Vec::from_iter((left == 0).then(|| Entry::new(blank_level(0))));
        self.splice(
            "Delete Level",
            self.current..self.current + 1,
            blank,
            self.current.min(left.saturating_sub(1)),
        );
    }

    pub(super) fn move_current(&mut self, to: usize) {
        let (from, to) = (self.current, to.min(self.entries.len() - 1));
        let range = from.min(to)..from.max(to) + 1;
        let mut moved = self.entries[range.clone()].to_vec();
        if from < to {
            moved.rotate_left(1)
        } else {
            moved.rotate_right(1)
        }
        self.splice("Move Level", range, moved, to);
    }

    pub(super) fn undo(&mut self) {
        self.current = self.history.undo(&mut self.entries).unwrap_or(self.current);
        self.changed();
    }

    pub(super) fn redo(&mut self) {
        self.current = self.history.redo(&mut self.entries).unwrap_or(self.current);
        self.changed();
    }
}
