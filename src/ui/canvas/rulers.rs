//! Row and column numbers. They sit beside the level, or at the canvas's edge when it is scrolled.

use egui::{Align2, Painter, Rect, Vec2, pos2, vec2};

use super::view::Viewport;
use crate::maze::{Area, Position};
use crate::ui::widgets::EditorLink;
use crate::ui::widgets::fonts::SMALL;

pub const GUTTER: Vec2 = vec2(24.0, 18.0);

pub fn paint(painter: &Painter, link: &EditorLink<'_>, view: Viewport, room: Rect, visible: &Area) {
    let look = link.look;
    let pointed = link.editor.interaction().pointed_cell();
    let corner = (view.origin - Vec2::splat(3.0)).max(room.min);
    let least_pitch = if link.editor.level().columns() > 99 { 24.0 } else { 15.0 };
    let every = [1, 2, 5, 10, 20, 50]
        .into_iter()
        .find(|&every| every as f32 * view.cell >= least_pitch)
        .unwrap_or(100);
    let label = |index: usize, pointed: Option<usize>, at, anchor| {
        let is_crowded_out =
            pointed.is_some_and(|pointed| (1..every).contains(&pointed.abs_diff(index)));
        if pointed == Some(index) || ((index + 1).is_multiple_of(every) && !is_crowded_out) {
            let ink = if pointed == Some(index) { look.accent } else { look.faint() };
            painter.text(at, anchor, index + 1, SMALL, ink);
        }
    };
    for row in visible.rows.clone() {
        let y = view.rect(Position::new(row, 0)).center().y;
        if room.y_range().shrink(5.0).contains(y) {
            label(row, pointed.map(Position::row), pos2(corner.x - 4.0, y), Align2::RIGHT_CENTER);
        }
    }
    for column in visible.columns.clone() {
        let x = view.rect(Position::new(0, column)).center().x;
        if room.x_range().shrink(5.0).contains(x) {
            label(
                column,
                pointed.map(Position::column),
                pos2(x, corner.y - 2.0),
                Align2::CENTER_BOTTOM,
            );
        }
    }
}
