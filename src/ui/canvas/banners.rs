//! What stands around the maze: an overlay's legend, and warnings.

use egui::{Frame, Rect, RichText, Sense, Ui, vec2};

use super::overlay::{EFFECTS, earliest_tone, effect_style};
use crate::old_editor::{Action, Command, Overlay};
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::{self, EditorLink};

pub fn legend(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let (editor, look) = (link.editor, link.look);
    if editor.overlay == Overlay::None || editor.game.is_some() {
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
                if editor.overlay == Overlay::Earliest {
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
                let tile = editor.what_if_tile();
                ui.label(RichText::new(format!("With {tile}: ")).size(12.0));
                for (effect, text) in EFFECTS {
                    let (fill, symbol) = effect_style(look, effect);
                    swatch(ui, fill, symbol, text);
                }
                swatch(ui, look.line, "?", "not yet known");
            });
            if editor.overlay == Overlay::WhatIf
                && editor.level().grid.cell_count() > crate::old_editor::MOST_CELLS_UNASKED
            {
                ui.horizontal(|ui| match editor.analysis.map().and_then(|map| map.progress()) {
                    Some(progress) => {
                        widgets::text_button(ui, link, Command::CancelWork, "Cancel");
                        widgets::progress(ui, "Cells computed", progress, 160.0);
                    }
                    None => widgets::text_button(
                        ui,
                        link,
                        Command::ComputeVisible,
                        "Compute the visible cells",
                    ),
                });
            }
        });
}

/// Floats over the maze, so that nothing moves when it comes or goes.
pub fn warning(ui: &Ui, link: &mut EditorLink<'_>, room: Rect) {
    let (Some(warning), look) = (&link.editor.warning, link.look) else { return };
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
                    ui.add(egui::Label::new(format!("{warning:.600}")).wrap());
                });
                if ui.button("Dismiss").clicked() {
                    link.actions.push(Action::DismissWarning);
                }
            });
    });
}
