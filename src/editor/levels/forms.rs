//! The forms that change the open level or the pack as a whole.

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

/// Applies one of these forms, if its level is still open.
pub fn submit(form: &dyn Dialog, context: &mut Context<'_>) {
    let (level, how) = if let Some(&ResizeForm { level, rows, columns, anchor }) = form.get() {
        (level, Reshape::Resize { rows, columns, anchor })
    } else if let Some(&SwapForm { level, letters }) = form.get() {
        (level, Reshape::SwapLetters(letters))
    } else {
        return;
    };
    if level == context.document.entry().id() {
        super::reshape(context, how);
    }
}
