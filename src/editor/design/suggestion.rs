//! A changed level that is offered to the designer, as a card in a gallery.

use crate::editor::analysis::RepairPreview;
use crate::goal::Part;
use crate::maze::Deadline;
use crate::measure::{Difficulty, spaced};
use crate::words::{clauses, with_full_stop};

pub struct Suggestion {
    pub preview: RepairPreview,
    pub(super) kind: SuggestionKind,
    /// A pinned one stays when the user asks for more.
    pub is_pinned: bool,
}

pub(super) enum SuggestionKind {
    Puzzle(Difficulty),
    Tuning { old_deadline: Deadline, losses: Vec<Part> },
}

impl Suggestion {
    /// The two short lines under its picture. They may hold icons.
    pub fn caption(&self) -> [String; 2] {
        let RepairPreview { repair, level, .. } = &self.preview;
        let (old_deadline, losses) = match &self.kind {
            SuggestionKind::Puzzle(difficulty) => {
                let minutes = repair.trail.minutes();
                return [tr!("common-minutes", minutes), difficulty.title().into()];
            }
            SuggestionKind::Tuning { old_deadline, losses } => (old_deadline, losses),
        };
        let title = match repair.moves()[..] {
            [(tile, ..)] if repair.edits.len() == 2 => {
                tr!("design-tuning-moves", thing = tile.with_icon())
            }
            _ => tr!("design-tuning-edits", edits = repair.edits.len()),
        };
        let detail = match losses[..] {
            [] if repair.changes_deadline => format!("t: {old_deadline} → {}", level.deadline),
            [] => tr!("design-tuning-keeps-t", deadline = level.deadline),
            _ => tr!("design-tuning-changes-puzzle").into(),
        };
        [title, detail]
    }

    /// The same at length, for under the gallery and for a screen reader. It may hold icons.
    pub fn description(&self) -> String {
        let RepairPreview { repair, level, .. } = &self.preview;
        match &self.kind {
            SuggestionKind::Puzzle(difficulty) => {
                let (minutes, order) =
                    (repair.trail.minutes(), format!("{:#}", spaced(&repair.trail.order())));
                match level.goal().decoys.len() {
                    0 => tr!("design-suggestion", minutes, order, difficulty),
                    decoys => {
                        tr!("design-suggestion-with-decoys", minutes, order, decoys, difficulty)
                    }
                }
            }
            SuggestionKind::Tuning { losses, .. } if losses.is_empty() => {
                with_full_stop(format!("{repair:#}"))
            }
            SuggestionKind::Tuning { losses, .. } => tr!(
                "design-tuning-with-losses",
                repair = format!("{repair:#}"),
                losses = clauses(losses.iter().map(|part| part.loss()))
            ),
        }
    }

    /// Whether it changes the puzzle more than was asked.
    pub fn has_warning(&self) -> bool {
        matches!(&self.kind, SuggestionKind::Tuning { losses, .. } if !losses.is_empty())
    }
}
