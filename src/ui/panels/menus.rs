//! The menu bar, drawn from the table of commands.

use egui::Ui;

use crate::editor::menu::Item;
use crate::editor::{Action, Command, menus};
use crate::ui::widgets::{EditorLink, gutter, menu_entry};
use crate::words::visible_path;

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>) {
    egui::MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        for (title, items) in menus() {
            ui.menu_button(*title, |ui| list(ui, link, items));
        }
    });
}

fn list(ui: &mut Ui, link: &mut EditorLink<'_>, items: &[Item<Command>]) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    for item in items {
        match item {
            Item::Command(spec) => menu_entry(ui, link, spec.command),
            Item::Unlisted(..) => {}
            Item::Separator => drop(ui.separator()),
            Item::Submenu(title, items) => {
                drop(ui.menu_button((gutter(), *title), |ui| list(ui, link, items)))
            }
            Item::RecentFiles => drop(
                ui.menu_button((gutter(), tr!("menu-open-recent")), |ui| recent_files(ui, link)),
            ),
        }
    }
}

fn recent_files(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let recent = &link.editor.settings().recent;
    if recent.is_empty() {
        ui.weak(tr!("menu-no-files-yet"));
    }
    for path in recent {
        if ui.button(format!("{:.300}", visible_path(path))).clicked() {
            link.send(Action::Open(path.clone()));
        }
    }
}
