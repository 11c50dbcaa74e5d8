//! Words in a picture, as the outlines of real fonts.

use std::cell::RefCell;
use std::collections::HashMap;

use skrifa::MetadataProvider;
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::fonts::{Font, SEMIBOLD};
use super::{Colour, Point};
use crate::translation::Locale;

/// In ems, like the width below.
const CAPITAL_HEIGHT: f32 = 0.727;
/// All digits are equally wide, so that an animated clock does not shake.
const DIGIT_WIDTH: f32 = 0.65;

/// One line. Lengths are in cells.
#[derive(Clone, Debug)]
pub struct Text {
    pub words: String,
    /// The middle of its baseline.
    pub foot: Point,
    /// The font size (one em).
    pub size: f32,
    pub colour: Colour,
}

impl Text {
    /// Its capitals are `height` tall, or less if it would be wider than `room`.
    pub fn centred(
        words: impl Into<String>,
        [x, y]: Point,
        height: f32,
        room: f32,
        colour: Colour,
    ) -> Self {
        let words = words.into();
        let size = (height / CAPITAL_HEIGHT).min(room / ems(&words));
        Self { words, foot: [x, y + size * CAPITAL_HEIGHT / 2.0], size, colour }
    }

    pub fn width(&self) -> f32 {
        self.size * ems(&self.words)
    }

    /// It is laid out from left to right, with no shaping.
    pub fn outline(&self) -> Option<Path> {
        let (mut whole, mut left) = (PathBuilder::new(), 0.0);
        for Glyph { outline, width } in self.words.chars().map(Glyph::of) {
            if let Some(placed) =
                outline.and_then(|it| it.transform(Transform::from_translate(left, 0.0)))
            {
                whole.push_path(&placed);
            }
            left += width;
        }
        let [x, y] = self.foot;
        let place = Transform::from_translate(-left / 2.0, 0.0).post_scale(self.size, self.size);
        whole.finish()?.transform(place.post_translate(x, y))
    }
}

fn ems(words: &str) -> f32 {
    words.chars().map(|symbol| Glyph::of(symbol).width).sum()
}

/// In ems, from the left end of its baseline.
#[derive(Clone)]
struct Glyph {
    outline: Option<Path>,
    width: f32,
}

impl Glyph {
    /// A character that no font has is a box.
    fn of(symbol: char) -> Self {
        thread_local! {
            static KNOWN: RefCell<HashMap<(Locale, char), Glyph>> = RefCell::default();
        }
        let missing = || Self {
            outline: Rect::from_xywh(0.1, -0.6, 0.4, 0.6).map(PathBuilder::from_rect),
            width: 0.6,
        };
        let find = || Self::in_font(symbol).unwrap_or_else(missing);
        KNOWN.with_borrow_mut(|known| {
            known.entry((Locale::current(), symbol)).or_insert_with(find).clone()
        })
    }

    fn in_font(symbol: char) -> Option<Self> {
        let font = Font::for_symbol(symbol, SEMIBOLD)?;
        let font = font.tables()?;
        let glyph = font.charmap().map(symbol)?;
        let (size, location) = (Size::unscaled(), &font.axes().location([("wght", SEMIBOLD)]));
        let scale = 1.0 / f32::from(font.metrics(size, location).units_per_em);
        let mut pen = Pen(PathBuilder::new());
        font.outline_glyphs()
            .get(glyph)?
            .draw(DrawSettings::unhinted(size, location), &mut pen)
            .ok()?;
        let own_width = font.glyph_metrics(size, location).advance_width(glyph)? * scale;
        let width = if symbol.is_ascii_digit() { DIGIT_WIDTH } else { own_width };
        let to_ems =
            Transform::from_scale(scale, -scale).post_translate((width - own_width) / 2.0, 0.0);
        let outline = pen.0.finish().and_then(|path| path.transform(to_ems));
        // A font of coloured emoji has empty outlines.
        (outline.is_some() || symbol.is_whitespace()).then_some(Self { outline, width })
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
