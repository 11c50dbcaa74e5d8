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
    dialog_ui.buttons(ui, [], "OK");
}

pub fn picking(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, _: &Picking) {
    message(ui, "Waiting for the file dialog", "If none has appeared, type the path instead.");
    dialog_ui.submit(ui, "Type the Path", true);
}

pub fn offer_to_open(
    ui: &mut Ui,
    dialog_ui: &mut DialogUi<'_, '_>,
    OfferToOpen(path): &OfferToOpen,
) {
    let body = format!(
        "{}\n\nSend the file to friends, or put it on a website. An iPhone can play it only from a website.",
        visible_path(path)
    );
    message(ui, "The page is ready", &body);
    dialog_ui.buttons(ui, [("Open the Page", Some(Action::Submit))], "Close");
}

fn message(ui: &mut Ui, title: &str, body: &str) {
    ui.heading(title);
    let area = egui::ScrollArea::vertical().max_height(300.0).min_scrolled_height(300.0);
    area.show(ui, |ui| ui.add(egui::Label::new(format!("{body:.4000}")).selectable(true)));
}
