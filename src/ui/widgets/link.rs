//! What the parts of the window share, so that none need import another.

use egui::EventFilter;

use super::look::Look;
use super::sprites::Sprites;
use crate::editor::analysis::RepairPreview;
use crate::editor::{Action, Editor};
use crate::maze::Position;
use crate::picture::RouteArt;

/// The id of the canvas, which has the keyboard focus by default.
pub fn maze_id() -> egui::Id {
    egui::Id::unique("canvas")
}

/// Keeps the arrow keys for the editor's shortcuts while the canvas has the keyboard.
pub fn keep_arrows(ui: &egui::Ui) {
    let arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(maze_id(), arrows));
}

/// What each part of the window draws from, and where it queues what the user did.
pub struct EditorLink<'a> {
    pub editor: &'a Editor,
    pub actions: &'a mut Vec<Action>,
    pub sprites: &'a mut Sprites,
    pub look: &'static Look,
}

impl EditorLink<'_> {
    pub fn send(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }
}

/// What the pointer or the keyboard is on in a panel, for the canvas to show.
#[derive(Clone, Copy, Default)]
pub enum Highlight<'a> {
    #[default]
    Nothing,
    Cells(&'a [Position]),
    /// A route to draw instead of the best one, and cells to mark.
    Route(&'a RouteArt, &'a [Position]),
    Repair(&'a RepairPreview),
}

impl<'a> Highlight<'a> {
    pub fn preview(self) -> Option<&'a RepairPreview> {
        if let Self::Repair(preview) = self { Some(preview) } else { None }
    }
}
