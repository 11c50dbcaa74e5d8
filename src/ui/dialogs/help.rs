//! The help sheet: the rules, the pointer, and every shortcut in the table of commands.

use egui::{RichText, Ui};

use super::frame::DialogUi;
use crate::editor::help::HelpSheet;
use crate::editor::interaction::PaintCommand;
use crate::editor::menu::{CommandSpec, Item};
use crate::editor::{Command, MENUS};
use crate::ui::widgets::{for_platform, section};

const RULES: &str = "The prisoner walks from the start (@) to an exit (^), one cell up, down, left or right each minute, \
and escapes only in strictly fewer than t minutes. Walls (*) and the edge stop him. A key (a-j) is picked up on entry and \
never used up; a door (A-J) lets him through while he holds its key. The judge takes 2 to 20 rows and columns and one exit.";

const DIFFERENCES: &str = "Letters belong to the keys and doors, so B chooses key b and not the brush: digits choose tools. \
The right button erases and does not pick: Ctrl+click picks.";

const POINTER: [(&str, &str); 10] = [
    ("Pick a key", "A to J"),
    ("Pick a door", "Shift+A to J"),
    ("Erase", "Right button"),
    ("Line from the last cell", "Shift+click"),
    ("Pick from the maze", "Ctrl+click"),
    ("Zoom", if cfg!(target_os = "macos") { "Ctrl+wheel, pinch" } else { "Ctrl+wheel" }),
    ("Pan", "Middle button, Space+drag"),
    ("Reorder levels", "Drag in the list"),
    ("Select several levels", "Ctrl+click, Shift+click"),
    ("Rename a level", "Double-click in the list"),
];

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, _: &HelpSheet) {
    let height = dialog_ui.screen_height - 170.0;
    let changed_shortcuts = &dialog_ui.link.editor.settings().shortcuts;
    ui.heading("Rules and shortcuts");
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.label(RULES);
        section(ui, "If you know Tiled");
        ui.label(for_platform(ui, DIFFERENCES));
        table(ui, "On the maze", &POINTER.map(|(what, how)| (what, how.into())));
        for (title, items) in MENUS.iter() {
            let specs =
                items.iter().flat_map(Item::specs).filter(|spec| !is_lettered(spec.command));
            let row = |spec: &'static CommandSpec<Command>| {
                let keys = spec.shortcuts(changed_shortcuts);
                (!keys.is_empty()).then(|| (&*spec.label, keys[..keys.len().min(2)].join("  or  ")))
            };
            table(ui, title, &Vec::from_iter(specs.filter_map(row)));
        }
    });
    dialog_ui.buttons(ui, [], "Close");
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

/// Whether the command picks a key or a door. Two rows of `POINTER` cover all twenty of these.
fn is_lettered(command: Command) -> bool {
    matches!(command, Command::Paint(PaintCommand::Tile(tile)) if tile.letter().is_some())
}
