//! The letters of keys and doors, and the digits, drawn as strokes. They are part of the artwork, which
//! the canvas and the published page draw with no font. Words are in `text.rs`.

use super::shape::arc;
use super::{Colour, Point, Shape};

/// Strokes are separated by `|`. Each is a list of points `x,y` and arcs
/// `x,y,width,height,from,to`, in a box where capitals run from y = 0 to 10.
fn strokes(symbol: char) -> &'static str {
    match symbol {
        'a' => "3,6.5,3.2,3.5,0,360|6.3,3 6.3,10",
        'b' => "0,0 0,10|3.2,6.7,3.1,3.3,0,360",
        'c' => "3.4,6.5,3.4,3.5,45,315",
        'd' => "6.2,0 6.2,10|3,6.7,3.1,3.3,0,360",
        'e' => "0.2,6.5 3.4,6.5,3.4,3.7,360,45",
        'f' => "2.5,10 4.8,2.3,2.3,2.3,180,300|0.3,4.4 5.2,4.4",
        'g' => "3,5.8,3,2.9,0,360|6,3 3,10.4,3,2.6,0,145",
        'h' => "0,0 0,10|2.9,6.4,2.9,2.9,180,360 5.8,10",
        'i' => "3,4.2 3,10|3,0.5 3,0.7",
        'j' => "4,4 1.8,9.4,2.2,2.2,0,120|4,0.5 4,0.7",
        'r' => "1,3.3 1,10|4,6.4,3,3,180,300",
        'y' => "0,3 3.1,9.6|6.2,3 1.8,13",
        'A' => "0,10 3.8,0 7.6,10|1.3,7 6.3,7",
        'B' => "0,4.7 3.4,2.35,2.4,2.35,90,-90 0,0 0,10 3.7,7.35,2.7,2.65,90,-90 0,4.7",
        'C' => "4.4,5,4.4,5,48,312",
        'D' => "0,0 0,10 2.4,5,4.6,5,90,-90 0,0",
        'E' => "6,0 0,0 0,10 6,10|0,4.9 5,4.9",
        'F' => "6,0 0,0 0,10|0,5 5,5",
        'G' => "4.3,5,4.3,5,310,8 4.8,5.7",
        'H' => "0,0 0,10|6.6,0 6.6,10|0,5 6.6,5",
        'I' => "2.4,0 2.4,10|0,0 4.8,0|0,10 4.8,10",
        'J' => "2,0 5.6,0 2.8,7.2,2.8,2.8,0,165",
        'R' => "0,10 0,0 3.4,2.7,2.7,2.7,-90,90 0,5.4|3,5.4 6.4,10",
        'Y' => "0,0 3.6,5.4 7.2,0|3.6,5.4 3.6,10",
        '0' => "3,5,3,5,0,360",
        '1' => "1,2 3.6,0 3.6,10",
        '2' => "3,2.8,2.8,2.8,190,395 0.2,10 6,10",
        '3' => "2.9,2.4,2.6,2.4,205,450|2.9,7.4,2.9,2.6,270,515",
        '4' => "4.6,10 4.6,0 0,7 6.2,7",
        '5' => "5.4,0 1,0 2.8,6.8,3.1,3.2,228,505",
        '6' => "3,6.9,3,3.1,0,360|4.2,0 0.4,5.4",
        '7' => "0,0 6,0 2,10",
        '8' => "3,2.3,2.5,2.3,0,360|3,7.3,3,2.7,0,360",
        '9' => "3,3.1,3,3.1,0,360|5.6,4.6 1.8,10",
        _ => "",
    }
}

fn outlines(symbol: char) -> impl Iterator<Item = Vec<Point>> {
    let points = |word: &str| match word
        .split(',')
        .filter_map(|number| number.parse().ok())
        .collect::<Vec<f32>>()[..]
    {
        [x, y] => vec![[x, y]],
        [x, y, width, height, from, to] => arc([x, y], [width, height], from, to).collect(),
        _ => Vec::new(),
    };
    strokes(symbol).split('|').map(move |stroke| stroke.split(' ').flat_map(points).collect())
}

/// `text` centred on `centre`, with capitals `height` tall.
pub fn write(text: &str, centre: Point, height: f32, colour: Colour) -> Vec<Shape> {
    const ADVANCE: f32 = 9.0;
    let mut lines: Vec<Vec<Point>> = Vec::new();
    for (index, symbol) in text.chars().enumerate() {
        lines.extend(
            outlines(symbol).map(|line| {
                line.into_iter().map(|[x, y]| [x + ADVANCE * index as f32, y]).collect()
            }),
        );
    }
    let middle: Point = std::array::from_fn(|axis| {
        let values = lines.iter().flatten().map(|point| point[axis]);
        f32::midpoint(values.clone().fold(f32::MAX, f32::min), values.fold(f32::MIN, f32::max))
    });
    let place = |point: Point| {
        std::array::from_fn(|axis| centre[axis] + (point[axis] - middle[axis]) * height / 10.0)
    };
    lines
        .into_iter()
        .map(|line| Shape::line(line.into_iter().map(place), height * 0.2, colour))
        .collect()
}
