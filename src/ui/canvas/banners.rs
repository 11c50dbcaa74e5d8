//! What floats over the maze: where the keys go, and warnings.

use egui::{FontId, Frame, Painter, Rect, Sense, Ui, vec2};

use crate::editor::Action;
use crate::editor::feedback::Field;
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::{self, EditorLink};

/// While a field has the keyboard, says so where the user is looking.
pub fn typing(painter: &Painter, link: &EditorLink<'_>, room: Rect) {
    let (Some(typing), look) = (link.editor.interaction().typing(), link.look) else { return };
    let text = match typing.field() {
        Field::Text => "Keys go to the judge text. Esc returns them to the maze.".into(),
        field => format!("Keys go to {field}. Enter returns them to the maze."),
    };
    let galley =
        painter.layout(text, FontId::proportional(13.0), look.on_accent, room.width() - 40.0);
    let place =
        egui::Align2::CENTER_TOP.anchor_size(room.center_top() + vec2(0.0, 12.0), galley.size());
    painter.rect_filled(place.expand2(vec2(10.0, 5.0)), 8.0, look.accent);
    painter.galley(place.min, galley, look.on_accent);
}

/// Floats over the maze, so that nothing moves when it comes or goes.
pub fn warning(ui: &Ui, link: &mut EditorLink<'_>, room: Rect) {
    let (Some(warning), look) = (link.editor.feedback().warning(), link.look) else { return };
    let area = egui::Area::new(egui::Id::unique("warning"))
        .pivot(egui::Align2::CENTER_BOTTOM)
        .fixed_pos(room.center_bottom() - vec2(12.0, 8.0));
    area.sense(Sense::click()).accessible_name("Warning").show(ui.ctx(), |ui| {
        Frame::NONE
            .fill(look.tinted(look.caution))
            .stroke((1.0, look.caution))
            .corner_radius(8)
            .inner_margin(9)
            .show(ui, |ui| {
                ui.set_width((room.width() - 30.0).clamp(120.0, 480.0));
                ui.horizontal_top(|ui| {
                    widgets::icon(ui, Icon::Warning, 16.0, look.caution);
                    ui.add(egui::Label::new(format!("{:.600}", warning.to_string())).wrap());
                });
                if ui.button("Dismiss").clicked() {
                    link.send(Action::DismissWarning);
                }
            });
    });
}
