//! The status line: the pointed cell and what painting it would do, notices, and long work.

use egui::{Label, RichText, Ui};

use crate::explain::Effect;
use crate::old_editor::{Command, Editor, Tool};
use crate::ui::widgets::EditorLink;
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::{icon_button, progress, text_button};
use crate::words::capitalised;

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let editor = link.editor;
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        icon_button(ui, link, Command::Fit, Icon::Fit, 22.0);
        icon_button(ui, link, Command::ZoomIn, Icon::Plus, 22.0);
        icon_button(ui, link, Command::ZoomOut, Icon::Minus, 22.0);
        ui.spacing_mut().item_spacing.x = 10.0;
        if let Some(job) = &editor.job {
            text_button(ui, link, Command::CancelWork, "Cancel");
            progress(ui, job.label, job.progress(), 110.0);
            ui.label(job.label);
        }
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            let mut say = |text: RichText| ui.add(Label::new(text.size(13.0)).truncate());
            if let Some(at) = editor.pointed_cell() {
                say(capitalised(format!("{at}: {}", editor.level().grid.tile(at))).into());
            }
            if let Some(what_if) = what_if(editor) {
                say(RichText::new(what_if).color(link.look.accent));
            }
            say(editor
                .notice
                .as_deref()
                .map_or_else(|| RichText::new(tip(editor)).weak(), RichText::new));
        });
    });
}

fn what_if(editor: &Editor) -> Option<String> {
    let (before, after) =
        (editor.analysis.solved()?.solution.minutes(), editor.analysis.pointed()?);
    let effect = Effect::describe(before, after, editor.level().deadline);
    Some(format!("{} here: {effect}", capitalised(editor.tool.tile(editor.tile)?)))
}

fn tip(editor: &Editor) -> &'static str {
    match editor.tool {
        _ if editor.game.is_some() => "Esc goes back to editing.",
        _ if editor.is_placing() => "Click to place; X and Y flip, Z rotates, Esc abandons.",
        _ if editor.is_mid_gesture() => "Esc abandons.",
        Tool::Select => "Drag a thing or a selection to move it.",
        Tool::Pick => "Click a cell to take its tile.",
        _ if editor.pointed_cell().is_some() => "",
        _ => {
            "Drag to paint; the right button erases. Type a-j for keys and Shift+A-J for doors. F1 for help."
        }
    }
}
