//! The generator's dialog, with a preview of its first level.

use egui::{Sense, Ui, vec2};
use strum::VariantArray;

use super::forms::{choice, number};
use super::frame::DialogUi;
use crate::generate::{Request, Style};
use crate::maze::MAX_SIDE;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, request: &mut Request) {
    let (look, preview) = (dialog_ui.link.look, dialog_ui.link.editor.jobs().preview());
    let styles: Vec<_> = Style::VARIANTS.iter().map(|&style| (style, style.into())).collect();
    ui.heading("Generate levels");
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(296.0);
            choice(ui, "Style", &mut request.style, &styles);
            number(ui, "Rows", &mut request.rows, 1..=MAX_SIDE);
            number(ui, "Columns", &mut request.columns, 1..=MAX_SIDE);
            number(ui, "Keys", &mut request.keys, 0..=10);
            number(ui, "Levels", &mut request.count, 1..=crate::format::MAX_LEVELS);
            number(ui, "Seed", &mut request.seed, 0..=u64::from(u32::MAX));
            ui.checkbox(&mut request.mixed, "Mixed: varied tests with traps");
            if ui.button("Roll Again").clicked() {
                request.seed += 1;
            }
        });
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 262.0), Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, "Preview"));
        if let Some(entry) = preview {
            dialog_ui.link.sprites.paint_thumbnail(ui.painter(), entry, rect, look);
        }
    });
    match (request.check(), preview) {
        (Err(why), _) => ui.colored_label(look.bad, crate::words::capitalised(why)),
        (Ok(()), Some(entry)) => {
            ui.weak(format!("The first level has t = {}.", entry.level().deadline))
        }
        (Ok(()), None) => ui.weak("Generating…"),
    };
    dialog_ui.submit(ui, "Add to Pack", request.check().is_ok());
}
