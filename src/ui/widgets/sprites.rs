//! The artwork as textures, made at the exact size at which it is shown.

use std::collections::HashMap;

use egui::emath::GuiRounding;
use egui::{
    Color32, ColorImage, Id, Painter, Pos2, Rect, TextureHandle, TextureId, TextureOptions, pos2,
};

use super::look::{Look, colour};
use crate::format::Dialect;
use crate::maze::{Grid, Position};
use crate::picture::{Sprite, rasterise};

pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
/// Smaller cells, in points, are drawn as flat colours.
pub const LEAST_CELL_FOR_ART: f32 = 8.0;
const MOST_THINGS_IN_THUMBNAIL: usize = 400;
const LARGEST_OVERHANGING_SPRITE: f32 = 15.0;
const MOST_UNUSED: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    /// With its side in pixels.
    Sprite(Sprite, u32),
    /// A level at one pixel per cell. The id changes whenever the level does.
    Map(Id),
}

#[derive(Default)]
pub struct Sprites {
    /// The judge whose letters are drawn.
    pub judge: Dialect,
    /// Keyed by subject, judge and whether the theme is dark. The flag says whether this frame used it.
    textures: HashMap<(Subject, Dialect, bool), (TextureHandle, bool)>,
}

impl Sprites {
    pub fn end_frame(&mut self) {
        let is_crowded =
            self.textures.values().filter(|(_, is_used)| !is_used).count() > MOST_UNUSED;
        self.textures.retain(|_, (_, is_used)| std::mem::take(is_used) || !is_crowded);
    }

    fn get(
        &mut self,
        painter: &Painter,
        subject: Subject,
        look: &Look,
        make: impl FnOnce() -> ColorImage,
    ) -> TextureId {
        let options = match subject {
            Subject::Sprite(..) => TextureOptions::LINEAR,
            Subject::Map(_) => TextureOptions {
                minification: egui::TextureFilter::Linear,
                ..TextureOptions::NEAREST
            },
        };
        let entry = self
            .textures
            .entry((subject, self.judge, look.art.is_dark))
            .or_insert_with(|| (painter.ctx().load_texture("art", make(), options), true));
        entry.1 = true;
        entry.0.id()
    }

    /// `size` is in points.
    pub fn texture(
        &mut self,
        painter: &Painter,
        sprite: Sprite,
        size: f32,
        look: &Look,
    ) -> TextureId {
        let pixels = (size * painter.pixels_per_point()).round().max(1.0) as u32;
        let judge = self.judge;
        self.get(painter, Subject::Sprite(sprite, pixels), look, || {
            ColorImage::from_rgba_premultiplied(
                [pixels as usize; 2],
                rasterise(&sprite.shapes_for(judge, look.art), pixels).data(),
            )
        })
    }

    pub fn paint(
        &mut self,
        painter: &Painter,
        sprite: Sprite,
        rect: Rect,
        opacity: f32,
        look: &Look,
    ) {
        let rect = rect.round_to_pixels(painter.pixels_per_point());
        let texture = self.texture(painter, sprite, rect.width(), look);
        painter.image(texture, rect, WHOLE, Color32::WHITE.gamma_multiply(opacity));
    }

    /// The level in flat colours. `identity` must differ for different grids.
    pub fn paint_map(
        &mut self,
        painter: &Painter,
        grid: &Grid,
        identity: Id,
        rect: Rect,
        look: &Look,
    ) {
        let texture = self.get(painter, Subject::Map(identity), look, || {
            let mut colours = [Color32::TRANSPARENT; 128];
            crate::maze::Tile::all()
                .for_each(|tile| colours[usize::from(tile.byte())] = colour(look.art.flat(tile)));
            let pixels = grid.symbols().iter().map(|&symbol| colours[usize::from(symbol)]);
            ColorImage::new([grid.columns(), grid.rows()], pixels.collect())
        });
        painter.image(texture, rect, WHOLE, Color32::WHITE);
    }

    /// Draws the grid centred in `room`, as large as fits. `identity` must
    /// differ for different grids. `between` is given the grid's place, to draw under the keys.
    pub fn paint_thumbnail(
        &mut self,
        painter: &Painter,
        grid: &Grid,
        identity: Id,
        room: Rect,
        look: &Look,
        between: impl FnOnce(Rect),
    ) {
        let size = egui::vec2(grid.columns() as f32, grid.rows() as f32);
        let scale = painter.pixels_per_point();
        let pixels = (room.size() / size).min_elem() * scale;
        let cell = if pixels >= 1.0 { pixels.floor() } else { pixels } / scale;
        let rect = Rect::from_min_size(
            (room.center() - size * cell / 2.0).round_to_pixels(scale),
            size * cell,
        );
        painter.rect_filled(rect.expand(1.0), 1.0, colour(look.art.wall_face));

        let square = |at: Position| {
            Rect::from_min_size(
                rect.min + egui::vec2(at.column as f32, at.row as f32) * cell,
                egui::Vec2::splat(cell),
            )
        };
        if cell < LEAST_CELL_FOR_ART {
            self.paint_map(painter, grid, identity, rect, look);
        } else {
            grid.positions().for_each(|at| {
                self.paint(painter, Sprite::ground(grid, at), square(at), 1.0, look)
            });
        }
        between(rect);
        // In a large thumbnail, sprites may overhang their cells so that their letters can be read.
        let size = cell.max((room.width() / 11.0).min(LARGEST_OVERHANGING_SPRITE));
        let things =
            grid.positions().filter_map(|at| Some((at, Sprite::thing(grid.tile(at), &[], 0.0)?)));
        for (at, sprite) in
            things.take(if size < LEAST_CELL_FOR_ART { 0 } else { MOST_THINGS_IN_THUMBNAIL })
        {
            self.paint(painter, sprite, square(at).expand((size - cell) / 2.0), 1.0, look);
        }
    }
}
