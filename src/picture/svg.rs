//! A scene as SVG.

use std::collections::BTreeMap;

use super::scene::{Item, Scene};
use super::{Colour, Shape};
use crate::words::visible;

pub fn document(scene: &Scene<'_>) -> String {
    let mut numbers = BTreeMap::new();
    let mut body = String::new();
    for item in scene.backdrop().into_iter().chain(scene.foreground(None)) {
        body += &match item {
            Item::Shape(shape) => element(&shape),
            Item::Sprite(sprite, [x, y]) => {
                let next = numbers.len();
                // Older viewers ignore a bare `href`.
                format!(
                    "<use xlink:href=\"#s{}\" x=\"{x}\" y=\"{y}\"/>\n",
                    numbers.entry(sprite).or_insert(next)
                )
            }
        };
    }
    // Walls overhang their cell, and not every viewer clips a `<symbol>`.
    let mut symbols =
        String::from("<clipPath id=\"cell\"><rect width=\"1\" height=\"1\"/></clipPath>\n");
    for (sprite, number) in numbers {
        let shapes: String = sprite.shapes(scene.colours).iter().map(element).collect();
        symbols += &format!("<g id=\"s{number}\" clip-path=\"url(#cell)\">\n{shapes}</g>\n");
    }
    let [width, height] = scene.size();
    let [pixels_wide, pixels_high] = scene.size().map(|cells| cells * scene.cell_pixels);
    let (margin, paper) = (scene.margin, hex(scene.colours.paper));
    let title =
        visible(&scene.level.name).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{pixels_wide}\" height=\"{pixels_high}\" \
         viewBox=\"-{margin} -{margin} {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{title}</title>\n<defs>\n{symbols}</defs>\n\
         <rect x=\"-{margin}\" y=\"-{margin}\" width=\"{width}\" height=\"{height}\" fill=\"{paper}\"/>\n{body}</svg>\n"
    )
}

fn hex(Colour([red, green, blue, _]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn element(shape: &Shape) -> String {
    let (Shape::Polygon { points, .. } | Shape::Line { points, .. }) = shape;
    let points = points.iter().map(|[x, y]| format!("{x:.3},{y:.3}")).collect::<Vec<_>>().join(" ");
    match shape {
        Shape::Polygon { fill, .. } => {
            format!("<polygon points=\"{points}\" fill=\"{}\"/>\n", hex(*fill))
        }
        Shape::Line { width, colour, .. } => {
            format!(
                "<polyline points=\"{points}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{width:.3}\"/>\n",
                hex(*colour)
            )
        }
    }
}
