//! A scene as SVG.

use std::collections::BTreeMap;

use tiny_skia::{Path, PathSegment};

use super::scene::{Item, Scene};
use super::text::Text;
use super::{Colour, Point, Shape};
use crate::translation::Locale;
use crate::words::{joined, visible};

pub fn document(scene: &dyn Scene) -> String {
    let sheet = scene.sheet();
    let mut numbers = BTreeMap::new();
    let mut body = String::new();
    for item in scene.backdrop().into_iter().chain(scene.foreground(None)) {
        body += &match item {
            Item::Shape(shape) => element(&shape),
            Item::Text(text) => outlined(&text),
            Item::Cells { corner, columns, colours } => cells(corner, columns, &colours),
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
        let shapes: String = sprite.shapes(sheet.colours).iter().map(element).collect();
        symbols += &format!("<g id=\"s{number}\" clip-path=\"url(#cell)\">\n{shapes}</g>\n");
    }
    let [width, height] = sheet.size;
    let [pixels_wide, pixels_high] = sheet.size.map(|cells| cells * sheet.cell_pixels);
    let margin = sheet.margin;
    let paper = sheet.colours.paper;
    let title = escaped(&sheet.title);
    if let Some(caption) = &sheet.caption {
        let text = escaped(&caption.words);
        let [x, y] = caption.foot;
        let size = caption.size;
        // The font size is given in pixels, because some viewers have a minimum font size.
        let scale = sheet.cell_pixels as f32;
        let (ink, language) = (caption.colour, Locale::current().code());
        body += &format!(
            "<text transform=\"translate({x} {y}) scale({})\" font-size=\"{}\" xml:lang=\"{language}\" font-family=\"sans-serif\" text-anchor=\"middle\" fill=\"{ink}\">{text}</text>\n",
            1.0 / scale,
            size * scale
        );
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{pixels_wide}\" height=\"{pixels_high}\" \
         viewBox=\"-{margin} -{margin} {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{title}</title>\n<defs>\n{symbols}</defs>\n\
         <rect x=\"-{margin}\" y=\"-{margin}\" width=\"{width}\" height=\"{height}\" fill=\"{paper}\"/>\n{body}</svg>\n"
    )
}

/// Escapes text for use between XML tags.
pub fn escaped(text: &str) -> String {
    visible(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn outlined(text: &Text) -> String {
    let command = |segment| {
        let (letter, points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('L', vec![to]),
            PathSegment::QuadTo(control, to) => ('Q', vec![control, to]),
            PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
            PathSegment::Close => ('Z', Vec::new()),
        };
        format!(
            "{letter}{}",
            joined(points.iter().map(|it| format!("{:.3},{:.3}", it.x, it.y)), " ")
        )
    };
    let path = String::from_iter(text.outline().iter().flat_map(Path::segments).map(command));
    format!(
        "<path d=\"{path}\" fill=\"{}\"><title>{}</title></path>\n",
        text.colour,
        escaped(&text.words)
    )
}

fn element(shape: &Shape) -> String {
    let (Shape::Polygon { points, .. } | Shape::Line { points, .. }) = shape;
    let points = points.iter().map(|[x, y]| format!("{x:.3},{y:.3}")).collect::<Vec<_>>().join(" ");
    match shape {
        Shape::Polygon { fill: fill @ Colour([.., opacity @ ..=254]), .. } => {
            let opacity = f32::from(*opacity) / 255.0;
            format!(
                "<polygon points=\"{points}\" fill=\"{fill}\" fill-opacity=\"{opacity:.2}\"/>\n"
            )
        }
        Shape::Polygon { fill, .. } => {
            format!("<polygon points=\"{points}\" fill=\"{fill}\"/>\n")
        }
        Shape::Line { width, colour, .. } => {
            format!(
                "<polyline points=\"{points}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.3}\"/>\n"
            )
        }
    }
}

/// One path for each colour, with a stroke for each run of cells. An element for each cell would
/// take ten times the bytes.
fn cells([left, top]: Point, columns: usize, colours: &[Colour]) -> String {
    // Each path has the column and the row at which it ends so far.
    let mut paths = BTreeMap::<[u8; 4], (String, [isize; 2])>::new();
    for (row, line) in (0..).zip(colours.chunks(columns)) {
        let mut column = 0;
        for run in line.chunk_by(|a, b| a == b) {
            let (path, end) = paths.entry(run[0].0).or_default();
            *path += &format!("m{} {}h{}", column - end[0], row - end[1], run.len());
            column += run.len() as isize;
            *end = [column, row];
        }
    }
    let element = |(colour, (path, _))| {
        format!(
            "<path d=\"M{left} {}{path}\" fill=\"none\" stroke=\"{}\" stroke-linecap=\"butt\" shape-rendering=\"crispEdges\"/>\n",
            top + 0.5,
            Colour(colour)
        )
    };
    paths.into_iter().map(element).collect()
}
