//! The dialog that resizes a level.

use egui::{Ui, Vec2, vec2};

use super::fields::{number, row};
use super::frame::DialogUi;
use crate::editor::levels::ResizeForm;
use crate::editor::losses::lost_things;
use crate::maze::{Anchor, MAX_SIDE};
use crate::ui::widgets::fonts::BODY;
use crate::ui::widgets::look::Look;
use crate::ui::widgets::{number_box, prose, tool_box};

const BUTTON_SIDE: f32 = 30.0;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut ResizeForm) {
    let ResizeForm { rows, columns, anchor, .. } = form;
    let (grid, look) = (&dialog_ui.link.editor.level().grid, dialog_ui.link.look);
    ui.heading(tr!("dialog-resize-title"));
    row(ui, tr!("editor-field-rows"), |ui| {
        let field =
            ui.add(number_box(rows, 1..=MAX_SIDE)).accessible_name(tr!("editor-field-rows"));
        dialog_ui.focus_at_first(ui, &field);
        dialog_ui.select_at_first(ui, &field);
    });
    number(ui, tr!("editor-field-columns"), columns, 1..=MAX_SIDE);
    row(ui, tr!("dialog-keep-in-place"), |ui| {
        let growth =
            vec2(*columns as f32 - grid.columns() as f32, *rows as f32 - grid.rows() as f32);
        ui.vertical(|ui| anchor_grid(ui, anchor, growth));
    });
    let (text, ink) = match lost_things(grid, &grid.resized(*rows, *columns, *anchor)) {
        Some(things) => (tr!("dialog-resize-cuts-off", things), look.caution),
        None => (tr!("dialog-resize-about").into(), look.faint()),
    };
    ui.scope(|ui| {
        ui.set_min_height(40.0);
        prose(ui, dialog_ui.link, &text, BODY, ink);
    });
    dialog_ui.submit(ui, tr!("dialog-resize"), true);
}

/// Nine buttons. Arrows around the chosen one point outward where the level grows, and else inward.
fn anchor_grid(ui: &mut Ui, chosen: &mut (Anchor, Anchor), growth: Vec2) {
    let look = Look::of(ui);
    let place = |(down, across): (Anchor, Anchor)| vec2(across as u8 as f32, down as u8 as f32);
    ui.spacing_mut().item_spacing = Vec2::splat(2.0);
    let names = [
        [tr!("dialog-top-left"), tr!("dialog-top-centre"), tr!("dialog-top-right")],
        [tr!("dialog-middle-left"), tr!("dialog-middle-centre"), tr!("dialog-middle-right")],
        [tr!("dialog-bottom-left"), tr!("dialog-bottom-centre"), tr!("dialog-bottom-right")],
    ];
    for (down, names) in Anchor::ALL.into_iter().zip(names) {
        ui.horizontal(|ui| {
            for (across, name) in Anchor::ALL.into_iter().zip(names) {
                let away = place((down, across)) - place(*chosen);
                let response =
                    tool_box(ui, name, Vec2::splat(BUTTON_SIDE), true, Some(away == Vec2::ZERO));
                let (rect, painter) = (response.rect, ui.painter());
                painter.rect_stroke(rect, 7.0, (1.0, look.line), egui::StrokeKind::Inside);
                if away == Vec2::ZERO {
                    painter.circle_filled(rect.center(), 5.0, look.accent);
                } else if away.length_sq() == 1.0 {
                    let arrow = away * 14.0 * if away.abs().dot(growth) < 0.0 { -1.0 } else { 1.0 };
                    painter.arrow(rect.center() - arrow / 2.0, arrow, (1.6, look.ink()));
                }
                if response.on_hover_text(name).clicked() {
                    *chosen = (down, across);
                }
            }
        });
    }
}
