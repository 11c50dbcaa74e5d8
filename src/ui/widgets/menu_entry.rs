//! A command as a line of a menu.

use egui::{Atom, Button, Ui, vec2};

use super::controls::{label_of, shortcut_text, spec_of};
use super::icons::{self, Icon};
use super::link::EditorLink;
use crate::editor::Command;
use crate::editor::levels::LevelCommand;

/// Room for a tick, so that all labels line up.
pub fn gutter() -> Atom<'static> {
    Atom::custom(egui::IdSalt::new("tick"), vec2(14.0, 14.0))
}

pub fn menu_entry(ui: &mut Ui, link: &mut EditorLink<'_>, command: impl Into<Command>) {
    let spec = spec_of(command.into());
    let editor = link.editor;
    let step = match spec.command {
        Command::Level(LevelCommand::Undo) => editor.document().undo_label(),
        Command::Level(LevelCommand::Redo) => editor.document().redo_label(),
        _ => None,
    };
    let label =
        step.map_or(label_of(ui, spec).into(), |step| tr!("undo-menu", command = spec.label, step));
    let button = Button::new((gutter(), &label))
        .shortcut_text(format!("    {}", shortcut_text(ui, spec, &editor.settings().shortcuts)));
    let response = ui.add_enabled(editor.can(spec.command), button).accessible_name(label);
    if editor.is_on(spec.command) == Some(true) {
        icons::paint(
            ui.painter(),
            Icon::Tick,
            response.rect.left_center() + vec2(10.0, 0.0),
            12.0,
            link.look.accent,
        );
    }
    if response.clicked() {
        link.send(spec.command);
    }
}
