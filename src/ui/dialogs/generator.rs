//! The generator's dialog, with a preview of its first level.

use std::sync::mpsc::{self, Receiver};

use egui::{Sense, Ui, vec2};

use super::DialogUi;
use super::forms::{choice, number};
use crate::cancel::Cancel;
use crate::contest::generate;
use crate::generate::{Request, Style};
use crate::maze::MAX_SIDE;
use crate::old_editor::Entry;
use crate::ui::widgets::look::Look;
use crate::ui::widgets::sprites::Sprites;

/// Made on a thread, one at a time, so that dragging a number never stalls the window.
#[derive(Default)]
pub struct Preview {
    request: Option<Request>,
    making: Option<Receiver<Option<Entry>>>,
    level: Option<Entry>,
}

impl Preview {
    fn follow(&mut self, ctx: &egui::Context, request: Request) {
        match self.making.as_ref().map(Receiver::try_recv) {
            Some(Err(mpsc::TryRecvError::Empty)) => return,
            Some(made) => (self.level, self.making) = (made.ok().flatten(), None),
            None => {}
        }
        if self.request.replace(request) != Some(request) {
            let ((sender, receiver), ctx) = (mpsc::channel(), ctx.clone());
            self.making = Some(receiver);
            std::thread::spawn(move || {
                let level = generate(&request, &Cancel::default(), |_| {})
                    .ok()
                    .and_then(|mut levels| levels.pop());
                let _ = sender.send(level.map(Entry::new));
                ctx.request_repaint();
            });
        }
    }
}

pub fn show(
    ui: &mut Ui,
    dialog_ui: &mut DialogUi<'_>,
    request: &mut Request,
    preview: &mut Preview,
    sprites: &mut Sprites,
) {
    let look = Look::of(ui);
    ui.heading("Generate levels");
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(296.0);
            choice(
                ui,
                "Style",
                &mut request.style,
                &<Style as strum::VariantArray>::VARIANTS
                    .iter()
                    .map(|&style| (style, style.into()))
                    .collect::<Vec<_>>(),
            );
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
        preview.follow(ui.ctx(), Request { count: 1, ..*request });
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 262.0), Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, "Preview"));
        if let Some(entry) = &preview.level {
            sprites.paint_thumbnail(ui.painter(), &entry.level().grid, entry.revision, rect, look);
        }
    });
    match (request.check(), &preview.level) {
        (Err(why), _) => ui.colored_label(look.bad, crate::words::capitalised(why)),
        (Ok(()), Some(entry)) => {
            ui.weak(format!("The first level has t = {}.", entry.level().deadline))
        }
        (Ok(()), None) => ui.weak("Generating…"),
    };
    dialog_ui.submit(ui, "Add to Pack", request.check().is_ok());
}
