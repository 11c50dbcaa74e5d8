//! Play mode's controls.

use egui::Ui;

use crate::editor::Command;
use crate::editor::interaction::{EditCommand, Game, PlayCommand};
use crate::ui::widgets::{EditorLink, section, text_button};

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>, game: &Game) {
    section(ui, "Playing");
    ui.label("Walk with the arrows or WASD. Paste UDLR moves to replay them.");
    ui.horizontal_wrapped(|ui| {
        for (command, text) in [
            (Command::Play(PlayCommand::Hint), "Hint"),
            (Command::Play(PlayCommand::TakeBack), "Take back"),
            (Command::Play(PlayCommand::Restart), "Restart"),
            (Command::Play(PlayCommand::CopyMoves), "Copy moves"),
            (Command::Edit(EditCommand::Escape), "Back to editing"),
        ] {
            text_button(ui, link, command, text);
        }
    });
    if let Some(direction) = link.editor.hint() {
        ui.colored_label(link.look.accent, format!("Best step: go {}.", direction.word()));
    }
    if let Some(refusal) = game.refusal() {
        ui.colored_label(link.look.bad, refusal.to_string());
    }
}
