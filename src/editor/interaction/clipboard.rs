//! Copying and pasting. The clipboard holds plain text: levels, bare rows or moves.

use super::game::Game;
use super::gesture::{FloatingCells, Gesture};
use super::{Interaction, ModeState};
use crate::editor::document::Document;
use crate::editor::feedback::{Feedback, Report, WindowRequest};
use crate::format::{self};
use crate::maze::{Direction, Trail, moves_text};

fn copy(notice: &'static str, text: String, feedback: &mut Feedback) {
    feedback.tell(notice);
    feedback.request(WindowRequest::Copy(text));
}

pub fn copy_level(document: &Document, feedback: &mut Feedback) {
    copy(
        tr!("editor-copied-level"),
        format::level_text(document.judge(), document.level()),
        feedback,
    );
}

pub fn copy_pack(document: &Document, feedback: &mut Feedback) {
    match format::write_in(document.judge(), document.levels()) {
        Ok(text) => copy(tr!("editor-copied-pack"), text, feedback),
        Err(why) => feedback.queue(Report::of_error(tr!("editor-could-not-copy"), why)),
    }
}

pub fn copy_moves(trail: &Trail, feedback: &mut Feedback) {
    copy(tr!("editor-copied-moves"), moves_text(trail.moves()), feedback);
}

fn is_moves(text: &str) -> bool {
    let is_move = |symbol: char| symbol.is_whitespace() || Direction::from_char(symbol).is_some();
    !text.trim().is_empty() && text.chars().all(is_move)
}

impl Interaction {
    /// Copies the moves in play mode, otherwise the selection, or the level if nothing is selected.
    pub(super) fn copy(&self, document: &Document, feedback: &mut Feedback) {
        match (self.game(), &self.selection) {
            (Some(game), _) => copy_moves(game.trail(), feedback),
            (None, Some(area)) => {
                copy(
                    tr!("editor-copied-selection"),
                    document.level().grid.cropped(area).to_string(),
                    feedback,
                );
            }
            (None, None) => copy_level(document, feedback),
        }
    }

    /// Pastes a grid as a stamp, or moves as a walk. Returns any other text, to be read as levels.
    pub(in crate::editor) fn paste(&mut self, text: String, document: &Document) -> Option<String> {
        // `D` and `d` are both moves and tiles, so outside play mode a grid is tried first.
        if self.game().is_none() {
            if let Ok(rows) = format::read_bare_rows(&text) {
                let pointer = self.pointed_cell().unwrap_or(self.cursor).into();
                self.begin(Gesture::Stamp(FloatingCells::pasted(rows, pointer)), pointer, document);
                return None;
            } else if is_moves(&text) {
                self.state =
                    Game::new(document.entry(), None).map_or(ModeState::Idle, ModeState::Playing);
            }
        }
        let played = self.shown(document).clone();
        let ModeState::Playing(game) = &mut self.state else { return Some(text) };
        game.replay(&played.level().grid, &text);
        None
    }
}
