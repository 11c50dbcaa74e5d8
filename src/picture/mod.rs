//! The artwork, described once as plain shapes, and pictures made of it with no window.

mod animation;
mod caption;
mod colours;
pub mod fonts;
mod lettering;
mod level_scene;
mod raster;
mod route;
mod scene;
pub mod search;
mod shape;
mod sprite;
mod svg;
mod text;

use std::path::{Path, PathBuf};

pub use colours::{Colour, Colours};
pub use raster::rasterise;
pub use route::{RouteArt, RouteStyle, glide};
use search::{SearchPicture, SearchScene};
pub use shape::{Point, Shape};
pub use sprite::Sprite;
pub use svg::escaped;

use crate::control::{Cancelled, Control};
use crate::format::Product;
use crate::maze::{Level, Trail};
use crate::trace::{Trace, Untraceable, sets_to_show};
use crate::translation::Locale;
use crate::words::visible_path;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum PictureFormat {
    Png,
    Svg,
    Gif,
}

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("{}", tr!("picture-unknown-extension", path = visible_path(.0)))]
    UnknownExtension(PathBuf),
    #[error(transparent)]
    Png(#[from] png::EncodingError),
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
    #[error(transparent)]
    Search(#[from] Untraceable),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl PictureFormat {
    pub fn extension(self) -> &'static str {
        self.into()
    }

    pub fn for_path(path: &Path) -> Result<Self, PictureError> {
        let format = path.extension().and_then(|extension| extension.to_str()?.parse().ok());
        format.ok_or_else(|| PictureError::UnknownExtension(path.to_owned()))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PictureOptions {
    pub is_dark: bool,
    /// Whether to write the level's name and `t` below it.
    pub has_caption: bool,
}

/// The bytes of a picture file. A GIF animates the route, or is a still image if there is none.
pub fn render(
    level: &Level,
    route: Option<&Trail>,
    format: PictureFormat,
    PictureOptions { is_dark, has_caption }: PictureOptions,
    control: &Control,
) -> Result<Vec<u8>, PictureError> {
    let widest = if format == PictureFormat::Gif { 1024 } else { 3072 };
    let cell_pixels = (widest / level.rows().max(level.columns()))
        .min(if format == PictureFormat::Gif { 32 } else { 48 });
    let route = route.map(|trail| RouteArt::new(&level.grid, trail));
    let colours = Colours::of(is_dark);
    encoded(
        || level_scene::LevelScene::new(level, route.as_ref(), colours, cell_pixels, has_caption),
        format,
        control,
    )
}

/// A picture of plain breadth-first search, with one map for each set of keys. A GIF animates it.
pub fn render_search(
    level: &Level,
    best: Option<&Trail>,
    shows_route: bool,
    format: PictureFormat,
    options: PictureOptions,
    control: &Control,
) -> Result<Vec<u8>, PictureError> {
    let trace = Trace::of(&level.grid, best, control)?;
    let maps = trace.maps(&sets_to_show(&[&trace], None));
    let panes = vec![(&trace, &maps[..])];
    let picture = SearchPicture { panes, minute: None, first_difference: None, shows_route };
    render_maps(level, &picture, format, options, control)
}

pub fn render_maps(
    level: &Level,
    picture: &SearchPicture<'_>,
    format: PictureFormat,
    PictureOptions { is_dark, has_caption }: PictureOptions,
    control: &Control,
) -> Result<Vec<u8>, PictureError> {
    let (is_animated, colours) = (format == PictureFormat::Gif, Colours::of(is_dark));
    encoded(|| SearchScene::new(level, picture, is_animated, colours, has_caption), format, control)
}

/// The scene's words are in English if no font can write the user's language.
fn encoded<S: scene::Scene>(
    scene: impl FnOnce() -> S,
    format: PictureFormat,
    control: &Control,
) -> Result<Vec<u8>, PictureError> {
    fonts::drawable(Locale::current()).unwrap_or_default().during(|| {
        let scene = &scene();
        Ok(match format {
            PictureFormat::Png => Product::Png.signed(png(&raster::still(scene))?),
            PictureFormat::Svg => Product::Svg.signed(svg::document(scene).into_bytes()),
            PictureFormat::Gif => Product::Gif.signed(animation::gif(scene, control)?),
        })
    })
}

/// The program's icon, `pixels` square.
pub fn icon(pixels: u32) -> tiny_skia::Pixmap {
    rasterise(&sprite::icon(), pixels)
}

/// The bytes of a PNG file.
pub fn png(image: &tiny_skia::Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&rgba(image))?;
    Ok(bytes)
}

/// Its pixels with plain alpha, where tiny-skia keeps them premultiplied.
pub fn rgba(image: &tiny_skia::Pixmap) -> Vec<u8> {
    let pixels = image.pixels().iter().map(|pixel| pixel.demultiply());
    pixels.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect()
}
