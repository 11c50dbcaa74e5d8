//! The caption under a picture. It uses the window's font, and system fonts for missing characters.

use std::cell::OnceCell;

use fontique::{Collection, CollectionOptions, FontInfo};
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

use super::Point;
use crate::maze::Level;
use crate::words::visible;

const MOST_NAME_CHARS: usize = 48;
/// The width of the box drawn for a character that no font has, in ems.
const GAP: f32 = 0.6;
/// It matches the other lettering of a picture.
const SEMIBOLD: f32 = 600.0;

/// Lengths are in cells.
pub struct Caption {
    pub text: String,
    /// The middle of its baseline.
    pub foot: Point,
    /// The font size (one em).
    pub size: f32,
}

impl Caption {
    /// The level's name and `t`, sized to fit `width` in any usual font.
    pub fn new(level: &Level, foot: Point, most_size: f32, width: f32) -> Self {
        let name = visible(level.shown_name().trim());
        let cut = if name.chars().count() > MOST_NAME_CHARS { "…" } else { "" };
        let separator = if name.is_empty() { "" } else { " · " };
        let text = format!("{name:.MOST_NAME_CHARS$}{cut}{separator}t = {}", level.deadline);
        let ems = |symbol: char| {
            if symbol.is_ascii() && !"MWmw@%".contains(symbol) { 0.68 } else { 1.05 }
        };
        let size = most_size.min(width / text.chars().map(ems).sum::<f32>());
        Self { text, foot, size }
    }

    /// The text's outline, laid out left to right, in ems from the middle of the baseline.
    pub fn outline(&self) -> Option<Path> {
        let mut pen = Pen::default();
        let system = OnceCell::new();
        for symbol in self.text.chars() {
            let in_system_font = |pen: &mut Pen| {
                let mut fonts = system.get_or_init(system_fonts).iter();
                fonts
                    .find_map(|font| pen.write(symbol, font.load(None)?.data(), font.index()))
                    .is_some()
            };
            if pen.write(symbol, damascene_fonts_inter::INTER_VARIABLE, 0).is_none()
                && !in_system_font(&mut pen)
            {
                pen.path.push_rect(tiny_skia::Rect::from_xywh(
                    pen.left + 0.1,
                    -0.6,
                    GAP - 0.2,
                    0.6,
                )?);
                pen.left += GAP;
            }
        }
        pen.path.finish()?.transform(tiny_skia::Transform::from_translate(-pen.left / 2.0, 0.0))
    }
}

/// The usual font of each family, in the order of their names.
fn system_fonts() -> Vec<FontInfo> {
    let mut collection = Collection::new(CollectionOptions::default());
    let mut names = Vec::from_iter(collection.family_names().map(String::from));
    names.sort();
    names
        .iter()
        .filter_map(|name| collection.family_by_name(name)?.default_font().cloned())
        .collect()
}

#[derive(Default)]
struct Pen {
    path: PathBuilder,
    left: f32,
    /// Ems per font unit.
    scale: f32,
}

impl Pen {
    /// Adds a character to the path. `None` if the font has no outline for it.
    fn write(&mut self, symbol: char, font: &[u8], index: u32) -> Option<()> {
        let font = FontRef::from_index(font, index).ok()?;
        let glyph = font.charmap().map(symbol)?;
        let (size, location) = (Size::unscaled(), &font.axes().location([("wght", SEMIBOLD)]));
        self.scale = 1.0 / f32::from(font.metrics(size, location).units_per_em);
        let before = self.path.len();
        font.outline_glyphs()
            .get(glyph)?
            .draw(DrawSettings::unhinted(size, location), self)
            .ok()?;
        (self.path.len() > before || symbol.is_whitespace()).then_some(())?;
        self.left += font.glyph_metrics(size, location).advance_width(glyph)? * self.scale;
        Some(())
    }

    fn place(&self, x: f32, y: f32) -> Point {
        [self.left + x * self.scale, -y * self.scale]
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let [x, y] = self.place(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let [x, y] = self.place(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let [[x1, y1], [x, y]] = [self.place(x1, y1), self.place(x, y)];
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let [[x1, y1], [x2, y2], [x, y]] =
            [self.place(x1, y1), self.place(x2, y2), self.place(x, y)];
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
