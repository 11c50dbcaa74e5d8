//! A changed level that is offered to the designer, as a card in a gallery.

use crate::editor::analysis::RepairPreview;

pub struct Suggestion {
    pub preview: RepairPreview,
    /// The two short lines under its picture. They may hold icons.
    pub caption: [String; 2],
    /// The same at length, for under the gallery and for a screen reader. It may hold icons.
    pub description: String,
    /// Whether the second line of the caption tells of something that is lost.
    pub has_warning: bool,
    /// Whether it stays when the designer asks for more.
    pub is_pinned: bool,
}
