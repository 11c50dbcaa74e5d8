//! The forms that change the open level. Each does nothing if its level is no longer open.

use crate::editor::context::Context;
use crate::editor::document::LevelId;
use crate::editor::feedback::Dialog;
use crate::maze::{Anchor, Letter, Reshape};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ResizeForm {
    pub level: LevelId,
    pub rows: usize,
    pub columns: usize,
    pub anchor: (Anchor, Anchor),
}

impl Dialog for ResizeForm {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SwapForm {
    pub level: LevelId,
    pub letters: [Letter; 2],
}

impl Dialog for SwapForm {}

impl ResizeForm {
    pub(in crate::editor) fn apply(self, context: &mut Context<'_>) {
        let Self { level, rows, columns, anchor } = self;
        if level == context.document.entry().id() {
            super::reshape(context, Reshape::Resize { rows, columns, anchor });
        }
    }
}

impl SwapForm {
    pub(in crate::editor) fn apply(self, context: &mut Context<'_>) {
        if self.level == context.document.entry().id() {
            super::reshape(context, Reshape::SwapLetters(self.letters));
        }
    }
}
