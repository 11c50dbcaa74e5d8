//! Line icons, drawn in a box of 16 by 16.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

use crate::editor::interaction::Tool;
use crate::maze::Symmetry;
use crate::solve::Verdict;

#[derive(Clone, Copy)]
pub enum Icon {
    Tool(Tool),
    Verdict(Verdict),
    Tick,
    Cross,
    Waiting,
    Warning,
    Fork,
    Pin,
    Play,
    Pause,
    Rewind,
    StepBack,
    StepForward,
    Plus,
    Minus,
    Duplicate,
    Bin,
    Undo,
    Redo,
    Fit,
    Overview,
    Route,
    Symmetry(Symmetry),
}

/// Strokes are separated by `|`. Each is points `x,y`, filled if it starts with `#`, or a circle
/// `x,y,radius`.
fn strokes(icon: Icon) -> &'static str {
    match icon {
        Icon::Tool(Tool::Brush) => "2,14 3,10 11,2 14,5 6,13 2,14|9,4 12,7",
        Icon::Tool(Tool::Eraser) => "5,14 1.5,10.5 9.5,2.5 14.5,7.5 8,14|5,14 14,14|5,7 10,12",
        Icon::Tool(Tool::Line) => "3,13 13,3|3,13,1.3|13,3,1.3",
        Icon::Tool(Tool::Rectangle) => "2,3 14,3 14,13 2,13 2,3",
        Icon::Tool(Tool::FilledRectangle) => "#1.5,2.5 14.5,2.5 14.5,13.5 1.5,13.5",
        Icon::Tool(Tool::Fill) => "5,1 12,8 6.5,13.5 1,8 6.5,2.5|#1,8 12,8 6.5,13.5|14,13,1",
        Icon::Tool(Tool::Pick) => {
            "9,4.5 2.5,11 2,14 5,13.5 11.5,7|7.5,3 13,8.5|#9,4 12,1 15,4 12,7"
        }
        Icon::Tool(Tool::Route) => {
            "2.5,13,1.6|4,13 7,13 7,8 3,8 3,3 12.5,3 12.5,9|#9.5,9 15.5,9 12.5,14"
        }
        Icon::Pin => "5,2 11,2|6,2 6,7 3.5,10 12.5,10 10,7 10,2|8,10 8,15",
        Icon::Tool(Tool::Select) => {
            "2,5 2,2 5,2|11,2 14,2 14,5|14,11 14,14 11,14|5,14 2,14 2,11|7,2 9,2|7,14 9,14|2,7 2,9|14,7 14,9"
        }
        Icon::Verdict(Verdict::Escaped) | Icon::Tick => "2.5,8.5 6.5,12.5 13.5,4",
        Icon::Verdict(Verdict::TooSlow) => "8,8,6.3|8,4 8,8 11,10",
        Icon::Verdict(Verdict::LockedOut) => {
            "#3,7 13,7 13,14.5 3,14.5|5,7 5,4 6.5,2 9.5,2 11,4 11,7"
        }
        Icon::Verdict(Verdict::WalledOff) => {
            "2,3 14,3 14,13 2,13 2,3|2,8 14,8|8,3 8,8|5,8 5,13|11,8 11,13"
        }
        Icon::Verdict(Verdict::Incomplete) => "4.5,5 6,2.5 10,2.5 11.5,5 8,8.5 8,10.5|8,13.5,0.4",
        Icon::Cross => "3.5,3.5 12.5,12.5|12.5,3.5 3.5,12.5",
        Icon::Waiting => "3,8,0.5|8,8,0.5|13,8,0.5",
        Icon::Warning => "8,1.5 15,14 1,14 8,1.5|8,6 8,10|8,12,0.1",
        Icon::Fork => "8,14.5 8,9 2.5,3|8,9 13.5,3|2.5,7 2.5,3 6,3|13.5,7 13.5,3 10,3",
        Icon::Play => "#4,2 14,8 4,14",
        Icon::Pause => "#3,2 6.5,2 6.5,14 3,14|#9.5,2 13,2 13,14 9.5,14",
        Icon::Rewind => "3,3 3,13|#13,3 13,13 5,8",
        Icon::StepBack => "10.5,3 5.5,8 10.5,13",
        Icon::StepForward => "5.5,3 10.5,8 5.5,13",
        Icon::Plus => "8,3 8,13|3,8 13,8",
        Icon::Minus => "3,8 13,8",
        Icon::Duplicate => "5.5,5.5 14,5.5 14,14 5.5,14 5.5,5.5|2,11 2,2 11,2",
        Icon::Bin => "2,4 14,4|6,4 6,2 10,2 10,4|3.5,4 4.5,14 11.5,14 12.5,4|8,7 8,11",
        Icon::Undo => "6,2 2,6 6,10|2,6 10,6 13,7.5 13.7,10 13,12.5 10,14 7,14",
        Icon::Redo => "10,2 14,6 10,10|14,6 6,6 3,7.5 2.3,10 3,12.5 6,14 9,14",
        Icon::Route => {
            "3,13.5,1.6|4.6,13.5 10,13.5 11.6,12.6 12.2,11 11.6,9.2 10,8.3 6,8.3 4.4,7.4 3.8,5.7 4.4,4 6,3.1 11,3.1|#10.5,0.3 15,3.1 10.5,5.9"
        }
        Icon::Symmetry(Symmetry::LeftRight) => {
            "8,1 8,15|#5.5,3 5.5,13 0.5,13|10.5,4 10.5,12.5 15,12.5 10.5,4"
        }
        Icon::Symmetry(Symmetry::TopBottom) => {
            "1,8 15,8|#3,5.5 13,5.5 13,0.5|4,10.5 12.5,10.5 12.5,15 4,10.5"
        }
        Icon::Symmetry(Symmetry::Turn) => {
            "8,8,0.6|#1,1 10,1 1,8|14.5,14.5 6.5,14.5 14.5,8.5 14.5,14.5"
        }
        Icon::Overview => {
            "2,2 6.5,2 6.5,6.5 2,6.5 2,2|9.5,2 14,2 14,6.5 9.5,6.5 9.5,2|2,9.5 6.5,9.5 6.5,14 2,14 2,9.5|9.5,9.5 14,9.5 14,14 9.5,14 9.5,9.5"
        }
        Icon::Fit => "2,6 2,2 6,2|10,2 14,2 14,6|14,10 14,14 10,14|6,14 2,14 2,10",
    }
}

pub fn paint(painter: &Painter, icon: Icon, centre: Pos2, size: f32, colour: Color32) {
    let corner = Rect::from_center_size(centre, vec2(size, size)).min;
    let scale = size / 16.0;
    let stroke = Stroke::new((1.5 * scale).max(1.3), colour);
    for text in strokes(icon).split('|') {
        let numbers: Vec<f32> = text
            .trim_start_matches('#')
            .split([' ', ','])
            .filter_map(|number| number.parse().ok())
            .collect();
        let points: Vec<Pos2> =
            numbers.as_chunks().0.iter().map(|&[x, y]| corner + vec2(x, y) * scale).collect();
        painter.add(match numbers[..] {
            [_, _, radius] => Shape::circle_stroke(points[0], radius * scale, stroke),
            _ if text.starts_with('#') => Shape::convex_polygon(points, colour, Stroke::NONE),
            _ if points.first() == points.last() => {
                Shape::closed_line(points[1..].to_vec(), stroke)
            }
            _ => Shape::line(points, stroke),
        });
    }
}
