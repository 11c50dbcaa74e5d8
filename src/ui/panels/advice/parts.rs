//! What the lists of advice are made of.

use egui::{Response, RichText, Sense, Ui};

use crate::ui::widgets::EditorLink;

pub fn is_pointed_at(response: &Response) -> bool {
    response.hovered() || response.has_focus()
}

/// A section that a click on its title folds away.
pub fn folding(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    let text = RichText::new(title.to_uppercase()).small().weak().extra_letter_spacing(1.0);
    egui::CollapsingHeader::new(text).default_open(true).show_unindented(ui, contents);
}

/// What is out of date keeps its place while it fades away, so that the list does not jump.
pub fn fading(ui: &mut Ui, name: &str, is_current: bool, contents: impl FnOnce(&mut Ui)) {
    let opacity = ui.ctx().animate_bool_with_time(
        egui::Id::unique(name),
        is_current,
        if is_current { 0.0 } else { 0.12 },
    );
    if opacity > 0.0 {
        ui.scope(|ui| {
            ui.multiply_opacity(opacity);
            contents(ui);
        });
    }
}

pub fn row(
    ui: &mut Ui,
    link: &EditorLink<'_>,
    name: &str,
    is_button: bool,
    contents: impl FnOnce(&mut Ui),
) -> Response {
    let mut frame = egui::Frame::NONE
        .inner_margin(egui::vec2(if is_button { 8.0 } else { 4.0 }, 4.0))
        .corner_radius(7);
    frame.stroke.width = 1.0;
    let mut prepared = frame.begin(ui);
    prepared.content_ui.take_available_width();
    contents(&mut prepared.content_ui);
    let response = prepared.allocate_space(ui).interact(if is_button {
        Sense::click()
    } else {
        Sense::FOCUSABLE
    });
    let role = if is_button { egui::Role::Button } else { egui::Role::ListItem };
    response.widget_info(|| egui::WidgetInfo::labeled(role, true, name));
    let look = link.look;
    if response.hovered() || response.has_focus() {
        (prepared.frame.fill, prepared.frame.stroke.color) =
            (look.tinted(look.accent), look.accent);
    } else if is_button {
        (prepared.frame.fill, prepared.frame.stroke.color) = (look.card, look.line);
    }
    prepared.paint(ui);
    response
}

/// A change to click on, with its details in small print.
pub fn repair_row(
    ui: &mut Ui,
    link: &EditorLink<'_>,
    name: &str,
    [title, details]: [&str; 2],
) -> Response {
    row(ui, link, name, true, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.label(title);
        ui.label(RichText::new(details).size(12.0).weak());
    })
}
