//! Selecting several levels, and changing which levels a pack has and in what order.

use std::collections::HashSet;
use std::ops::Range;

use super::{Document, Entry, blank_level};
use crate::format::{self, WriteError};
use crate::maze::{Level, LevelName};
use crate::translation::Phrase;

/// Renumbering more levels than this would stall the window and fill the undo history.
const MOST_RENUMBERED: usize = 10_000;

impl Document {
    pub fn is_selected(&self, index: usize) -> bool {
        index == self.current || self.marked.contains(&self.entries()[index].id())
    }

    /// The indices of the selected levels, in order. The open level is always among them.
    pub fn selection(&self) -> Vec<usize> {
        let all = if self.marked.is_empty() {
            self.current..self.current + 1
        } else {
            0..self.entries().len()
        };
        all.filter(|&index| self.is_selected(index)).collect()
    }

    pub fn selected_entries(&self) -> Vec<Entry> {
        self.selection().into_iter().map(|index| self.entries()[index].clone()).collect()
    }

    /// Opens a level, and selects every listed level between it and the one that was open.
    pub fn extend_selection(&mut self, index: usize, is_listed: impl Fn(usize) -> bool) {
        let index = index.min(self.entries().len() - 1);
        let between =
            (index.min(self.current)..=index.max(self.current)).filter(|&index| is_listed(index));
        self.marked.extend(between.map(|index| self.pack.entries[index].id()));
        self.current = index;
    }

    pub fn toggle_selected(&mut self, index: usize) {
        let Some(id) = self.entries().get(index).map(Entry::id) else { return };
        self.marked.insert(self.entry().id());
        if self.marked.insert(id) {
            self.current = index;
        } else if let Some(other) = self.selection().into_iter().find(|&other| other != index) {
            self.marked.remove(&id);
            self.current = if self.current == index { other } else { self.current };
        }
    }

    /// Replaces `range` with `levels`. Levels with default names are renumbered to match.
    fn rearrange(
        &mut self,
        label: Phrase,
        mut range: Range<usize>,
        mut levels: Vec<Entry>,
        shown: usize,
    ) {
        if levels.len() != range.len() && self.entries().len() - range.end <= MOST_RENUMBERED {
            levels.extend_from_slice(&self.entries()[range.end..]);
            range.end = self.entries().len();
        }
        if range.len() <= 2 * MOST_RENUMBERED {
            let old = range.clone().zip(&self.entries()[range.clone()]);
            let numbered: HashSet<_> = old
                .filter(|(index, entry)| entry.level().name.is_numbered_for(*index))
                .map(|(_, entry)| entry.id())
                .collect();
            for (index, entry) in (range.start..).zip(&mut levels) {
                if numbered.contains(&entry.id()) && !entry.level().name.is_numbered_for(index) {
                    *entry = entry.renamed(LevelName::numbered(index));
                }
            }
        }
        self.splice(label, range, levels, shown);
        self.current = shown;
    }

    /// Inserts levels at `index`, and opens the first of them.
    pub fn insert(
        &mut self,
        label: Phrase,
        index: usize,
        levels: Vec<Level>,
    ) -> Result<(), WriteError> {
        self.replace_range(label, index..index, levels)
    }

    fn replace_range(
        &mut self,
        label: Phrase,
        range: Range<usize>,
        mut levels: Vec<Level>,
    ) -> Result<(), WriteError> {
        format::check_limits(self.entries().len() - range.len() + levels.len(), 0)?;
        let index = range.start;
        for (index, level) in
            (index..).zip(&mut levels).filter(|(_, level)| level.name.is_numbered())
        {
            level.name = LevelName::numbered(index);
        }
        self.marked.clear();
        self.rearrange(label, range, Entry::all(levels), index);
        Ok(())
    }

    /// Whether the pack is new, and holds nothing but the blank level that it began with.
    pub fn is_blank(&self) -> bool {
        self.origin.is_none() && self.entries().len() == 1 && *self.level() == blank_level(0)
    }

    /// In a blank pack, the new levels take the blank level's place.
    pub fn append(&mut self, label: Phrase, levels: Vec<Level>) -> Result<(), WriteError> {
        let end = self.entries().len();
        self.replace_range(label, if self.is_blank() { 0..end } else { end..end }, levels)
    }

    fn unselected(&self, range: Range<usize>) -> Vec<Entry> {
        range
            .filter(|&index| !self.is_selected(index))
            .map(|index| self.entries()[index].clone())
            .collect()
    }

    /// Deleting every level leaves a blank one.
    pub fn delete_selected(&mut self) {
        let selection = self.selection();
        let range = selection[0]..selection[selection.len() - 1] + 1;
        let left = self.entries().len() - selection.len();
        let mut kept = self.unselected(range.clone());
        kept.extend((left == 0).then(|| Entry::new(blank_level(0))));
        self.marked.clear();
        self.rearrange(
            phrase!("undo-delete-level"),
            range,
            kept,
            selection[0].min(left.saturating_sub(1)),
        );
    }

    /// Moves the selected levels, as one block, to where the level at index `to` is now.
    pub fn move_selected(&mut self, to: usize) {
        let selection = self.selection();
        let to = to.min(self.entries().len() - 1);
        let range = selection[0].min(to)..selection[selection.len() - 1].max(to) + 1;
        let split = to + usize::from(to > selection[0]);
        let moved = [
            self.unselected(range.start..split),
            self.selected_entries(),
            self.unselected(split..range.end),
        ]
        .concat();
        self.reorder(phrase!("undo-move-level"), range, moved);
    }

    /// The sort is stable.
    pub fn sort_by_key(&mut self, label: Phrase, key: impl Fn(&Entry) -> u32) {
        let mut sorted = self.entries().to_vec();
        sorted.sort_by_cached_key(key);
        self.reorder(label, 0..sorted.len(), sorted);
    }

    /// The open level stays open.
    fn reorder(&mut self, label: Phrase, range: Range<usize>, levels: Vec<Entry>) {
        let shown = range.start
            + levels.iter().position(|entry| entry.id() == self.entry().id()).unwrap_or(0);
        self.rearrange(label, range, levels, shown);
    }
}
