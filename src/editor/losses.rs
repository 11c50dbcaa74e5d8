//! Says which keys, doors, start or exit an edit has taken away.

use super::feedback::Feedback;
use crate::editor::feedback::WithIcons;
use crate::maze::{Grid, Tile};
use crate::words::short_list;

const MOST_NAMED: usize = 6;

/// Such as "key a, 2 copies of door B and the exit". It holds icons, and is `None` if nothing is gone.
pub fn lost_things(before: &Grid, after: &Grid) -> Option<String> {
    let name = |tile: Tile| match before.count(tile).saturating_sub(after.count(tile)) {
        0 => None,
        1 if tile == Tile::Exit && after.has(tile) => Some(tr!("editor-an-exit").into()),
        1 => Some(tile.definite()),
        lost if tile == Tile::Exit => Some(tr!("editor-several-exits", lost)),
        lost => Some(tr!("editor-several-copies", lost, thing = tile.with_icon())),
    };
    let names = Vec::from_iter(Tile::all().filter(|tile| tile.is_thing()).filter_map(name));
    (!names.is_empty()).then(|| short_list(names.into_iter(), MOST_NAMED))
}

/// For an edit that makes the level smaller.
pub fn tell_of_cropping(before: &Grid, after: &Grid, feedback: &mut Feedback) {
    if let Some(things) = lost_things(before, after) {
        tell_of_loss(&tr!("editor-cut-off", things), feedback);
    }
}

/// Tells of something that the user may not have meant to remove. `sentence` may hold icons.
pub fn tell_of_loss(sentence: &str, feedback: &mut Feedback) {
    feedback.tell(WithIcons(tr!("editor-undo-takes-it-back", sentence)));
}
