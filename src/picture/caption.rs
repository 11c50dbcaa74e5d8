//! The caption under a picture.

use super::text::Text;
use super::{Colour, Point};
use crate::maze::Level;
use crate::words::visible;

const MOST_NAME_CHARS: usize = 48;

/// The level's name and `t`. An SVG file keeps it as text, so it is sized to fit `width` in any usual font.
pub fn caption(level: &Level, foot: Point, most_size: f32, width: f32, colour: Colour) -> Text {
    let name = visible(level.shown_name().trim());
    let cut = if name.chars().count() > MOST_NAME_CHARS { "…" } else { "" };
    let separator = if name.is_empty() { "" } else { " · " };
    let words = format!("{name:.MOST_NAME_CHARS$}{cut}{separator}t = {}", level.deadline);
    let ems = |symbol: char| {
        if symbol.is_ascii() && !"MWmw@%".contains(symbol) { 0.68 } else { 1.05 }
    };
    let size = most_size.min(width / words.chars().map(ems).sum::<f32>());
    Text { words, foot, size, colour }
}
