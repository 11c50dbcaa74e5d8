//! What an exported picture is made from.

use std::borrow::Cow;

use super::text::Text;
use super::{Colour, Colours, Point, Shape, Sprite};

/// Coordinates are in cells, from the corner inside the margin.
pub enum Item {
    Sprite(Sprite, Point),
    Shape(Shape),
    Text(Text),
    /// A grid of plain colours, in row order.
    Cells {
        corner: Point,
        columns: usize,
        colours: Vec<Colour>,
    },
}

pub struct Sheet<'a> {
    pub title: Cow<'a, str>,
    pub colours: &'a Colours,
    pub cell_pixels: usize,
    /// The cells of margin on each side; more when cells are small, to keep numbers legible.
    pub margin: usize,
    /// Width and height in cells, with the margins and any caption.
    pub size: [usize; 2],
    pub caption: Option<Text>,
}

pub trait Scene {
    fn sheet(&self) -> &Sheet<'_>;

    /// The items that are the same in every frame.
    fn backdrop(&self) -> Vec<Item>;

    /// The other items, at a minute of an animation or as a still.
    fn foreground(&self, now: Option<f32>) -> Vec<Item>;

    /// How many minutes an animation lasts, and how many frames each should have.
    fn minutes_and_frames(&self) -> (usize, usize);
}
