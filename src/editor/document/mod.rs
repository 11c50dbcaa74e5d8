//! A pack of levels being edited, with its history and its file.

mod arranging;
mod entry;
mod history;

use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

pub use entry::{
    DocumentId, EditedPack, Entry, LevelId, Revision, ShortVerdict, Snapshot, Version,
};
use history::{History, Step};

use crate::examples::Example;
use crate::format::{Dialect, Format, Pack};
use crate::maze::{Cover, Grid, Level, LevelName, Tile};
use crate::storage::Origin;
use crate::translation::Phrase;
use crate::words::visible;

pub struct Document {
    id: DocumentId,
    version: Version,
    /// It always has a level.
    pack: Snapshot,
    current: usize,
    /// The levels that are selected in the list along with the open one.
    marked: HashSet<LevelId>,
    history: History,
    origin: Option<Origin>,
    /// The example that it began as.
    example: Option<Example>,
    /// The judge whose text, letters and limits it is shown with. It is not stored in the file.
    judge: Dialect,
    /// What was last opened or saved. Empty for recovered work.
    saved: Snapshot,
    has_edits: bool,
    /// Whether the file has since been deleted or changed on disk.
    file_differs: bool,
}

pub fn blank_level(index: usize) -> Level {
    Level::from_grid(LevelName::numbered(index), 100, Grid::filled(10, 12, Tile::Floor))
}

impl Document {
    /// A document with no unsaved changes. If `levels` is empty, it gets one blank level.
    pub fn new(cover: Cover, mut levels: Vec<Level>, origin: Option<Origin>) -> Self {
        if levels.is_empty() {
            levels.push(blank_level(0));
        }
        let pack = Arc::new(EditedPack { cover, entries: Entry::all(levels) });
        Self {
            id: DocumentId::fresh(),
            version: Version::fresh(),
            saved: Arc::clone(&pack),
            pack,
            current: 0,
            marked: HashSet::new(),
            history: History::default(),
            origin,
            example: None,
            judge: Dialect::Hdu,
            has_edits: false,
            file_differs: false,
        }
    }

    /// A document with no file and no cover.
    pub fn of_levels(levels: Vec<Level>) -> Self {
        Self::new(Cover::default(), levels, None)
    }

    /// A document of recovered work, which counts as unsaved.
    pub fn recovered(pack: Pack, origin: Option<Origin>) -> Self {
        let opened = Self::new(pack.cover, pack.levels, origin);
        Self { saved: Snapshot::default(), has_edits: true, ..opened }
    }

    pub fn of_example(example: Example) -> Self {
        let pack = example.pack();
        Self { example: Some(example), ..Self::new(pack.cover, pack.levels, None) }
    }

    /// The example that it began as, until it is saved.
    pub fn example(&self) -> Option<Example> {
        self.example.filter(|_| self.origin.is_none())
    }

    pub fn judge(&self) -> Dialect {
        self.judge
    }

    pub fn set_judge(&mut self, judge: Dialect) {
        self.judge = judge;
    }

    pub fn id(&self) -> DocumentId {
        self.id
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub fn entries(&self) -> &[Entry] {
        &self.pack.entries
    }

    pub fn cover(&self) -> &Cover {
        &self.pack.cover
    }

    pub fn snapshot(&self) -> Snapshot {
        Arc::clone(&self.pack)
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> + Clone {
        self.pack.levels()
    }

    /// The open level's index in the pack.
    pub fn current(&self) -> usize {
        self.current
    }

    pub fn entry(&self) -> &Entry {
        &self.pack.entries[self.current]
    }

    /// The open level, without any gesture in progress.
    pub fn level(&self) -> &Level {
        self.entry().level()
    }

    /// Whether the levels differ from those last opened or saved.
    pub fn has_edits(&self) -> bool {
        self.has_edits
    }

    /// Whether closing the document would lose anything.
    pub fn is_unsaved(&self) -> bool {
        self.has_edits || self.file_differs
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    pub fn path(&self) -> Option<&Path> {
        self.origin.as_ref().map(|origin| &*origin.path)
    }

    /// The file's path, unless saving would overwrite text in it that was skipped on reading.
    pub fn save_path(&self) -> Option<&Path> {
        self.origin.as_ref().filter(|origin| !origin.has_skipped_text).map(|origin| &*origin.path)
    }

    /// The format that Save writes.
    pub fn format(&self) -> Format {
        let saved = self.origin.as_ref().filter(|origin| !origin.has_skipped_text);
        saved.map_or(Format::Ron, |origin| origin.style.format)
    }

    pub fn title(&self) -> String {
        let name = self.path().and_then(Path::file_name);
        match (name, self.example) {
            (Some(name), _) => visible(&name.to_string_lossy()),
            (None, Some(example)) => tr!("files-example-title", example = example.title()),
            (None, None) => tr!("files-untitled").into(),
        }
    }

    pub fn undo_label(&self) -> Option<&'static str> {
        self.history.undo_label()
    }

    pub fn redo_label(&self) -> Option<&'static str> {
        self.history.redo_label()
    }

    /// The levels that undoing every step would leave. For tests.
    pub fn oldest_levels(&self) -> Vec<Level> {
        let mut history = self.history.clone();
        let mut pack = EditedPack::clone(&self.pack);
        while history.undo(&mut pack).is_some() {}
        pack.levels().cloned().collect()
    }

    /// `saved` is what was written. The document may have been edited during the save.
    pub fn mark_saved(&mut self, saved: Snapshot, origin: Origin) {
        self.saved = saved;
        self.origin = Some(origin);
        self.file_differs = false;
        self.changed();
    }

    pub fn set_file_differs(&mut self, differs: bool) {
        if std::mem::replace(&mut self.file_differs, differs) != differs {
            self.changed();
        }
    }

    fn changed(&mut self) {
        self.has_edits = self.pack != self.saved;
        self.version = Version::fresh();
    }

    pub fn select(&mut self, index: usize) {
        self.current = index.min(self.pack.entries.len() - 1);
        self.marked.clear();
    }

    /// Replaces `range` with `levels`, as one undo step.
    fn splice(&mut self, label: Phrase, range: Range<usize>, levels: Vec<Entry>, shown: usize) {
        self.splice_with_cover(label, range, levels, None, shown);
    }

    /// Every edit uses this. One that changes nothing is not recorded.
    fn splice_with_cover(
        &mut self,
        label: Phrase,
        range: Range<usize>,
        levels: Vec<Entry>,
        cover: Option<Cover>,
        shown: usize,
    ) {
        let cover = cover.filter(|cover| cover != self.cover());
        if cover.is_none() && self.pack.entries[range.clone()] == levels {
            return;
        }
        let (first, length) = (range.start, range.len());
        let mut step = Step { label, first, length, levels, cover, shown: [self.current, shown] };
        step.swap_into(Arc::make_mut(&mut self.pack));
        self.history.record(step);
        self.current = shown;
        self.changed();
    }

    /// Replaces the open level with a new revision of it. An entry for another level is ignored.
    pub fn commit(&mut self, label: Phrase, entry: Entry) {
        if entry.id() == self.entry().id() {
            self.splice(label, self.current..self.current + 1, vec![entry], self.current);
        }
    }

    pub fn edit(&mut self, label: Phrase, level: Level) {
        self.commit(label, self.entry().revised(level));
    }

    pub fn edit_cover(&mut self, label: Phrase, cover: Cover) {
        self.splice_with_cover(label, 0..0, Vec::new(), Some(cover), self.current);
    }

    pub fn edit_grid(&mut self, label: Phrase, grid: Grid) {
        self.edit(label, self.level().with_grid(grid));
    }

    /// Adopts the levels and the origin of `fresh`, as a step that can be undone.
    pub fn reload(&mut self, fresh: Self) {
        let shown = self.current.min(fresh.pack.entries.len() - 1);
        let EditedPack { cover, entries } = EditedPack::clone(&fresh.pack);
        self.splice_with_cover(
            phrase!("undo-reload"),
            0..self.pack.entries.len(),
            entries,
            Some(cover),
            shown,
        );
        self.saved = self.snapshot();
        self.origin = fresh.origin;
        self.file_differs = false;
        self.changed();
    }

    pub fn undo(&mut self) {
        self.marked.clear();
        self.current = self.history.undo(Arc::make_mut(&mut self.pack)).unwrap_or(self.current);
        self.changed();
    }

    pub fn redo(&mut self) {
        self.marked.clear();
        self.current = self.history.redo(Arc::make_mut(&mut self.pack)).unwrap_or(self.current);
        self.changed();
    }

    /// Undoes the last edit without keeping it for redo.
    pub fn retract(&mut self) {
        self.history.retract(Arc::make_mut(&mut self.pack));
        self.changed();
    }
}
