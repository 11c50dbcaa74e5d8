//! Undo and redo: each step keeps the run of levels that it replaced, shared through `Arc`.

use std::collections::VecDeque;

use super::entry::{EditedPack, Entry};
use crate::maze::Cover;
use crate::translation::Phrase;

/// Room for a thousand edits at 256x256. The newest step is kept whatever its size.
const MOST_BYTES: usize = 72 << 20;
/// Revisions share their name, so a huge one must not be counted again for each.
const MOST_NAME_BYTES: usize = 1024;

#[derive(Clone)]
pub struct Step {
    pub label: Phrase,
    /// Applying the step replaces `length` levels, starting at index `first`, with `levels`.
    pub first: usize,
    pub length: usize,
    pub levels: Vec<Entry>,
    /// The other cover, if the step changes it.
    pub cover: Option<Cover>,
    /// The level to show once the step is undone, and once it is redone.
    pub shown: [usize; 2],
}

impl Step {
    /// Applies the step and turns it into its opposite.
    pub fn swap_into(&mut self, pack: &mut EditedPack) {
        let incoming = std::mem::take(&mut self.levels);
        let replaced = self.first..self.first + std::mem::replace(&mut self.length, incoming.len());
        self.levels = pack.entries.splice(replaced, incoming).collect();
        if let Some(cover) = &mut self.cover {
            std::mem::swap(cover, &mut pack.cover);
        }
    }

    fn bytes(&self) -> usize {
        128 + self
            .levels
            .iter()
            .map(|entry| {
                128 + entry.level().grid.cell_count()
                    + entry.level().name().len().min(MOST_NAME_BYTES)
            })
            .sum::<usize>()
    }
}

#[derive(Clone, Default)]
pub struct History {
    done: VecDeque<Step>,
    undone: Vec<Step>,
    /// The estimated memory that the steps in `done` use.
    bytes: usize,
}

impl History {
    pub fn record(&mut self, step: Step) {
        self.undone.clear();
        self.push_done(step);
        while self.bytes > MOST_BYTES && self.done.len() > 1 {
            self.bytes -= self.done.pop_front().map_or(0, |oldest| oldest.bytes());
        }
    }

    fn push_done(&mut self, step: Step) {
        self.bytes += step.bytes();
        self.done.push_back(step);
    }

    /// Undoes the last step without keeping it for redo.
    pub fn retract(&mut self, pack: &mut EditedPack) -> Option<Step> {
        let mut step = self.done.pop_back()?;
        self.bytes -= step.bytes();
        step.swap_into(pack);
        Some(step)
    }

    /// Returns the level to show.
    pub fn undo(&mut self, pack: &mut EditedPack) -> Option<usize> {
        let step = self.retract(pack)?;
        let shown = step.shown[0];
        self.undone.push(step);
        Some(shown)
    }

    pub fn redo(&mut self, pack: &mut EditedPack) -> Option<usize> {
        let mut step = self.undone.pop()?;
        step.swap_into(pack);
        let shown = step.shown[1];
        self.push_done(step);
        Some(shown)
    }

    pub fn undo_label(&self) -> Option<&'static str> {
        self.done.back().map(|step| step.label.text())
    }

    pub fn redo_label(&self) -> Option<&'static str> {
        self.undone.last().map(|step| step.label.text())
    }
}
