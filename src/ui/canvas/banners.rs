//! What stands around the maze: an overlay's legend, where the keys go, and warnings.

use egui::{FontId, Frame, Painter, Rect, RichText, Sense, Ui, vec2};

use super::overlay::{EFFECTS, earliest_tone, effect_style};
use crate::editor::Action;
use crate::editor::analysis::{AnalysisCommand, MOST_CELLS_UNASKED, Overlay};
use crate::editor::feedback::Field;
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::{self, EditorLink};

pub fn legend(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let (editor, look) = (link.editor, link.look);
    if editor.analysis().overlay().is_none() || editor.interaction().game().is_some() {
        return;
    }
    let swatch = |ui: &mut Ui, fill, symbol: &str, text: &str| {
        ui.label(
            RichText::new(format!("\u{A0}{symbol}\u{A0}"))
                .monospace()
                .size(11.0)
                .background_color(fill),
        );
        ui.label(RichText::new(text.replace(' ', "\u{A0}") + " ").size(12.0));
    };
    egui::Panel::top("legend")
        .frame(Frame::NONE.fill(look.panel).inner_margin(vec2(8.0, 3.0)))
        .show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 18.0;
            ui.spacing_mut().item_spacing = vec2(3.0, 1.0);
            ui.horizontal_wrapped(|ui| {
                if editor.analysis().overlay() == Some(Overlay::Earliest) {
                    ui.label(RichText::new("Earliest minute: ").size(12.0));
                    swatch(ui, earliest_tone(look, 0.0), "0", "soon");
                    swatch(ui, earliest_tone(look, 1.0), "9", "late");
                    swatch(
                        ui,
                        effect_style(look, crate::explain::Effect::NoEscape).0,
                        "×",
                        "never",
                    );
                    return;
                }
                let tile = editor.interaction().what_if_tile();
                ui.label(RichText::new(format!("With {tile}: ")).size(12.0));
                for (effect, text) in EFFECTS {
                    let (fill, symbol) = effect_style(look, effect);
                    swatch(ui, fill, symbol, text);
                }
                swatch(ui, egui::Color32::TRANSPARENT, "?", "not yet known");
            });
            if editor.analysis().overlay() == Some(Overlay::WhatIf)
                && editor.level().grid.cell_count() > MOST_CELLS_UNASKED
            {
                ui.horizontal(|ui| match editor.analysis().map().and_then(|map| map.progress()) {
                    Some(progress) => {
                        widgets::text_button(ui, link, AnalysisCommand::CancelWork, "Cancel");
                        widgets::progress(ui, "Cells computed", progress, 160.0);
                    }
                    None => widgets::text_button(
                        ui,
                        link,
                        AnalysisCommand::ComputeVisible,
                        "Compute the visible cells",
                    ),
                });
            }
        });
}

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
