//! The help sheet: the rules, the pointer, and every shortcut in the table of commands.

use egui::{RichText, Ui};

use super::frame::DialogUi;
use crate::editor::help::HelpSheet;
use crate::editor::interaction::PaintCommand;
use crate::editor::menu::{CommandSpec, Item};
use crate::editor::{Command, menus};
use crate::ui::widgets::{for_platform, section};
use crate::words::alternatives;

fn on_the_maze() -> [(&'static str, &'static str); 10] {
    [
        (tr!("help-pick-key"), tr!("help-pick-key-how")),
        (tr!("help-pick-door"), tr!("help-pick-door-how")),
        (tr!("help-erase"), tr!("help-erase-how")),
        (tr!("help-line"), tr!("help-line-how")),
        (tr!("help-pick"), tr!("help-pick-how")),
        (
            tr!("help-zoom"),
            if cfg!(target_os = "macos") {
                tr!("help-zoom-how-on-mac")
            } else {
                tr!("help-zoom-how")
            },
        ),
        (tr!("help-pan"), tr!("help-pan-how")),
        (tr!("help-reorder"), tr!("help-reorder-how")),
        (tr!("help-select"), tr!("help-select-how")),
        (tr!("help-rename"), tr!("help-rename-how")),
    ]
}

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, _: &HelpSheet) {
    let height = dialog_ui.screen_height - 170.0;
    let changed_shortcuts = &dialog_ui.link.editor.settings().shortcuts;
    ui.heading(tr!("help-title"));
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.label(tr!("help-rules"));
        section(ui, tr!("help-tiled-title"));
        ui.label(for_platform(ui, tr!("help-tiled")));
        table(ui, tr!("help-maze-title"), &on_the_maze().map(|(what, how)| (what, how.into())));
        for (title, items) in menus() {
            let specs =
                items.iter().flat_map(Item::specs).filter(|spec| !is_lettered(spec.command));
            let row = |spec: &'static CommandSpec<Command>| {
                let keys = spec.shortcuts(changed_shortcuts);
                (!keys.is_empty()).then(|| (&*spec.label, alternatives(keys.iter().take(2))))
            };
            table(ui, title, &Vec::from_iter(specs.filter_map(row)));
        }
    });
    dialog_ui.buttons(ui, [], tr!("common-close"));
}

fn table(ui: &mut Ui, title: &str, rows: &[(&str, String)]) {
    if rows.is_empty() {
        return;
    }
    section(ui, title);
    ui.columns(2, |columns| {
        for (ui, rows) in columns.iter_mut().zip(rows.chunks(rows.len().div_ceil(2))) {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.spacing_mut().interact_size.y = 18.0;
            for (what, how) in rows {
                egui::Sides::new().show(
                    ui,
                    |ui| ui.label(*what),
                    |ui| {
                        ui.add_space(14.0);
                        ui.label(RichText::new(for_platform(ui, how)).weak())
                    },
                );
            }
        }
    });
}

/// Whether the command picks a key or a door. Two rows of `on_the_maze` cover all twenty of these.
fn is_lettered(command: Command) -> bool {
    matches!(command, Command::Paint(PaintCommand::Tile(tile)) if tile.letter().is_some())
}
