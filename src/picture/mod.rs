//! The artwork, described once as plain shapes, and pictures made of it with no window.

mod animation;
mod colours;
mod lettering;
mod raster;
mod route;
mod scene;
mod shape;
mod sprite;
mod svg;

use std::path::Path;

pub use colours::{Colour, Colours};
pub use raster::rasterise;
pub use route::{RouteArt, glide};
pub use shape::{Point, Shape};
pub use sprite::Sprite;

use crate::cancel::Cancel;
use crate::maze::{Level, Trail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Svg,
    Gif,
}

impl PictureFormat {
    pub const ALL: [Self; 3] = [Self::Png, Self::Svg, Self::Gif];

    pub fn extension(self) -> &'static str {
        ["png", "svg", "gif"][self as usize]
    }

    pub fn for_path(path: &Path) -> Result<Self, String> {
        let extension = path.extension().unwrap_or_default();
        let format =
            Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()));
        format.ok_or_else(|| {
            format!("{}: a picture's name must end in .png, .svg or .gif", path.display())
        })
    }
}

/// The bytes of a picture file. A GIF plays the route, and with none is a still.
pub fn render(
    level: &Level,
    route: Option<&Trail>,
    format: PictureFormat,
    colours: &Colours,
    cancel: &Cancel,
) -> Result<Vec<u8>, String> {
    let widest = if format == PictureFormat::Gif { 1024 } else { 3072 };
    let cell_pixels = (widest / level.rows().max(level.columns()))
        .min(if format == PictureFormat::Gif { 32 } else { 48 });
    let scene = scene::Scene::new(level, route, colours, cell_pixels);
    match format {
        PictureFormat::Png => raster::still(&scene).encode_png().map_err(|error| error.to_string()),
        PictureFormat::Svg => Ok(svg::document(&scene).into_bytes()),
        PictureFormat::Gif => animation::gif(&scene, cancel),
    }
}

/// The program's icon, `pixels` square.
pub fn icon(pixels: u32) -> tiny_skia::Pixmap {
    rasterise(&sprite::icon(), pixels)
}
