//! Text in which keys and doors are drawn as pictures. `maze/icon.rs` says how they are marked.

use std::sync::Arc;

use egui::text::{CCursor, LayoutJob, TextFormat};
use egui::{
    Align, Color32, FontId, Galley, Painter, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo,
};

use super::link::EditorLink;
use crate::maze::{Tile, without_icons};
use crate::picture::Sprite;

/// Invisible text that keeps the room for a picture.
const PLACEHOLDER: &str = "xxx";
/// The side of a picture, and the height of a line, for each point of the font's size.
const PICTURE_SCALE: f32 = 1.5;
const LINE_SCALE: f32 = 1.42;

pub struct Prose {
    galley: Arc<Galley>,
    /// Each with its place, from the text's top left corner.
    pictures: Vec<(Tile, Rect)>,
}

impl Prose {
    pub fn new(ui: &Ui, text: &str, font: FontId, colour: Color32, width: f32) -> Self {
        let size = font.size;
        let format = |color| TextFormat {
            font_id: font.clone(),
            color,
            valign: Align::Center,
            ..TextFormat::default()
        };
        let mut job =
            LayoutJob { first_row_min_height: (size * LINE_SCALE).round(), ..LayoutJob::default() };
        job.wrap.max_width = width;
        let text = with_no_break_spaces(text);
        let mut starts = Vec::new();
        for piece in text.split_inclusive(|symbol| Tile::from_icon(symbol).is_some()) {
            let tile = piece.chars().last().and_then(Tile::from_icon);
            let words = piece.strip_suffix(|_| tile.is_some()).unwrap_or(piece);
            job.append(words, 0.0, format(colour));
            if let Some(tile) = tile {
                starts.push((tile, job.text.chars().count()));
                job.append(PLACEHOLDER, 0.0, format(Color32::TRANSPARENT));
            }
        }
        if !starts.is_empty() {
            // Pictures on neighbouring lines need more room than letters do.
            let height = Some(job.first_row_min_height);
            job.sections.iter_mut().for_each(|section| section.format.line_height = height);
        }
        let galley = ui.fonts_mut(|fonts| fonts.layout_job(job));
        let place = |(tile, start): (Tile, usize)| {
            let [a, b] = [1, 2].map(|nth| galley.pos_from_cursor(CCursor::new(start + nth)));
            (
                tile,
                Rect::from_center_size(
                    a.union(b).center(),
                    Vec2::splat((size * PICTURE_SCALE).round()),
                ),
            )
        };
        Self { pictures: starts.into_iter().map(place).collect(), galley }
    }

    /// On one line, in the largest size up to the font's that fits `width`.
    pub fn fitted(ui: &Ui, text: &str, font: FontId, colour: Color32, width: f32) -> Self {
        let full = Self::new(ui, text, font.clone(), colour, f32::INFINITY);
        if full.size().x <= width {
            return full;
        }
        let size = (2.0 * font.size * width / full.size().x - 0.5).floor() / 2.0;
        Self::new(ui, text, FontId { size, ..font }, colour, f32::INFINITY)
    }

    pub fn size(&self) -> Vec2 {
        self.galley.size()
    }

    pub fn paint(&self, painter: &Painter, link: &mut EditorLink<'_>, corner: Pos2) {
        painter.galley(corner, Arc::clone(&self.galley), link.look.ink());
        for &(tile, rect) in &self.pictures {
            let rect = rect.translate(corner.to_vec2());
            link.sprites.paint(painter, Sprite::alone(tile), rect, 1.0, link.look);
        }
    }
}

/// So that no line ends between "column" and "8", or between "key" and its picture.
fn with_no_break_spaces(text: &str) -> String {
    let mut attached = String::new();
    for symbol in text.chars() {
        if (symbol.is_ascii_digit() || Tile::from_icon(symbol).is_some()) && attached.ends_with(' ')
        {
            attached.pop();
            attached.push('\u{A0}');
        }
        attached.push(symbol);
    }
    attached
}

/// A label that wraps.
pub fn prose(ui: &mut Ui, link: &mut EditorLink<'_>, text: &str, font: FontId, colour: Color32) {
    let prose = Prose::new(ui, text, font, colour, ui.available_width());
    let (rect, response) = ui.allocate_exact_size(prose.size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Paragraph, true, without_icons(text)));
    prose.paint(ui.painter(), link, rect.min);
}
