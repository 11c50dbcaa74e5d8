//! Shapes to pixels.

use std::collections::HashMap;

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::scene::{Item, Scene};
use super::{Colour, Shape, Sprite};

/// Draws the unit square of `shapes` as an image `pixels` wide (at least 1).
pub fn rasterise(shapes: &[Shape], pixels: u32) -> Pixmap {
    let pixels = pixels.max(1);
    let mut image = Pixmap::new(pixels, pixels).expect("the size is not zero");
    let transform = Transform::from_scale(pixels as f32, pixels as f32);
    shapes.iter().for_each(|shape| draw(&mut image, shape, transform));
    image
}

fn draw(image: &mut Pixmap, shape: &Shape, transform: Transform) {
    let (Shape::Polygon { points, fill: colour } | Shape::Line { points, colour, .. }) = shape;
    let mut path = PathBuilder::new();
    for (index, &[x, y]) in points.iter().enumerate() {
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    // The path is scaled to pixels before stroking, because the library's tolerances assume pixels.
    let Some(path) = path.finish().and_then(|path| path.transform(transform)) else { return };
    let paint = paint_of(*colour);
    match shape {
        Shape::Polygon { .. } => {
            image.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None)
        }
        Shape::Line { width, .. } => {
            let stroke = Stroke {
                width: width * transform.sx,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            image.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
        }
    }
}

fn paint_of(Colour([red, green, blue, alpha]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

/// Paints a scene's items, rasterising each sprite once.
pub struct Brush<'a> {
    scene: &'a dyn Scene,
    sprites: HashMap<Sprite, Pixmap>,
}

impl<'a> Brush<'a> {
    pub fn new(scene: &'a dyn Scene) -> Self {
        Self { scene, sprites: HashMap::new() }
    }

    pub fn backdrop(&mut self) -> Pixmap {
        let [width, height] =
            self.scene.sheet().size.map(|cells| (cells * self.scene.sheet().cell_pixels) as u32);
        let mut image = Pixmap::new(width, height).expect("a scene has a margin");
        let [red, green, blue, alpha] = self.scene.sheet().colours.paper.0;
        image.fill(tiny_skia::Color::from_rgba8(red, green, blue, alpha));
        self.paint(&mut image, self.scene.backdrop());
        self.paint(&mut image, Vec::from_iter(self.scene.sheet().caption.clone().map(Item::Text)));
        image
    }

    pub fn paint(&mut self, image: &mut Pixmap, items: Vec<Item>) {
        let scale = self.scene.sheet().cell_pixels as f32;
        let margin = self.scene.sheet().margin as f32;
        let transform = Transform::from_translate(margin, margin).post_scale(scale, scale);
        for item in items {
            match item {
                Item::Shape(shape) => draw(image, &shape, transform),
                Item::Text(text) => {
                    if let Some(path) = text.outline() {
                        image.fill_path(
                            &path,
                            &paint_of(text.colour),
                            FillRule::Winding,
                            transform,
                            None,
                        );
                    }
                }
                Item::Cells { corner, columns, colours } => {
                    let [left, top] =
                        corner.map(|cells| ((cells + margin) * scale).round() as usize);
                    let (side, width) = (scale as usize, image.width() as usize);
                    let lines = image.data_mut().as_chunks_mut().0.chunks_mut(width).skip(top);
                    let rows =
                        colours.chunks(columns).flat_map(|row| std::iter::repeat_n(row, side));
                    for (line, row) in lines.zip(rows) {
                        line[left..]
                            .chunks_mut(side)
                            .zip(row)
                            .for_each(|(cell, colour)| cell.fill(colour.0));
                    }
                }
                Item::Sprite(sprite, at) => {
                    let pixels = self.sprites.entry(sprite).or_insert_with(|| {
                        rasterise(&sprite.shapes(self.scene.sheet().colours), scale as u32)
                    });
                    lay_over(
                        image,
                        pixels,
                        at.map(|cells| ((cells + margin) * scale).round() as usize),
                    );
                }
            }
        }
    }
}

/// Blends a sprite onto the image. For many tiny sprites this is far faster than the library.
fn lay_over(image: &mut Pixmap, sprite: &Pixmap, [left, top]: [usize; 2]) {
    let row_bytes = 4 * image.width() as usize;
    let rows = image.data_mut().chunks_mut(row_bytes).skip(top);
    for (row, sprite_row) in rows.zip(sprite.data().chunks(4 * sprite.width() as usize)) {
        for (under, over) in row[4 * left..].chunks_mut(4).zip(sprite_row.chunks(4)) {
            let clear = 255 - u16::from(over[3]);
            (0..4).for_each(|i| {
                under[i] = over[i].saturating_add(((u16::from(under[i]) * clear + 127) / 255) as u8)
            });
        }
    }
}

pub fn still(scene: &dyn Scene) -> Pixmap {
    let mut brush = Brush::new(scene);
    let mut image = brush.backdrop();
    brush.paint(&mut image, scene.foreground(None));
    image
}
