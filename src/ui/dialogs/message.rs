//! The dialogs that have only text and buttons.

use egui::Ui;

use super::frame::DialogUi;
use crate::editor::Action;
use crate::editor::feedback::Report;
use crate::editor::files::{OfferToOpen, Picking, Question};
use crate::words::visible_path;

pub fn question(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, question: &Question) {
    message(ui, question.title(), &question.body());
    let button = |(choice, label)| (label, Some(Action::Choose(choice)));
    dialog_ui.buttons(ui, question.choices().into_iter().map(button), question.dismissal());
}

pub fn report(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, report: &Report) {
    message(ui, &report.title, &report.body);
    dialog_ui.buttons(ui, [], tr!("dialog-ok"));
}

pub fn picking(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, _: &Picking) {
    message(ui, tr!("dialog-waiting-title"), tr!("dialog-waiting-about"));
    dialog_ui.submit(ui, tr!("dialog-type-the-path"), true);
}

pub fn offer_to_open(
    ui: &mut Ui,
    dialog_ui: &mut DialogUi<'_, '_>,
    OfferToOpen(path): &OfferToOpen,
) {
    let body = tr!("dialog-page-ready-about", path = visible_path(path));
    message(ui, tr!("dialog-page-ready-title"), &body);
    dialog_ui.buttons(
        ui,
        [(tr!("dialog-open-the-page"), Some(Action::Submit))],
        tr!("common-close"),
    );
}

fn message(ui: &mut Ui, title: &str, body: &str) {
    ui.heading(title);
    let area = egui::ScrollArea::vertical().max_height(300.0).min_scrolled_height(300.0);
    area.show(ui, |ui| ui.add(egui::Label::new(format!("{body:.4000}")).selectable(true)));
}
