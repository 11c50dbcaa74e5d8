//! The status line: the pointed cell and what painting it would do, notices, and long work.

use std::time::Duration;

use egui::{Color32, Label, RichText, Ui};

use crate::editor::Editor;
use crate::editor::analysis::AnalysisCommand;
use crate::editor::intent::Mode;
use crate::editor::interaction::{Field, Tool};
use crate::editor::view::{Screen, ViewCommand};
use crate::explain::Effect;
use crate::maze::{Tile, without_icons};
use crate::ui::widgets::fonts::BODY;
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::{
    EditorLink, Prose, for_platform, icon_button, progress, prose, text_button,
};
use crate::words::capitalised;

/// Quicker work would only flicker in the line.
const NOTICEABLE: Duration = Duration::from_millis(150);

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>) {
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if link.editor.shows_maze() {
            icon_button(ui, link, ViewCommand::Fit, Icon::Fit, 22.0);
            icon_button(ui, link, ViewCommand::ZoomIn, Icon::Plus, 22.0);
            icon_button(ui, link, ViewCommand::ZoomOut, Icon::Minus, 22.0);
        }
        ui.spacing_mut().item_spacing.x = 10.0;
        long_work(ui, link);
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| messages(ui, link));
    });
}

fn messages(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let (editor, look) = (link.editor, link.look);
    if let Some(field) = editor.interaction().typing().map(|typing| typing.field()) {
        let key = if field == Field::Text { "Esc" } else { "Enter" };
        let text = format!(" You are typing in {field}. {key} ends that. ");
        ui.label(RichText::new(text).color(look.on_accent).background_color(look.accent));
        return;
    }
    if let Some(notice) = editor.feedback().notice() {
        line(ui, link, &format!("{notice:#}"), look.ink());
    }
    if let Some(at) = editor.interaction().pointed_cell().filter(|_| editor.shows_maze()) {
        let tile = editor.level().grid.tile(at).with_icon();
        line(ui, link, &capitalised(format!("{at}: {tile}")), look.ink());
    }
    if let Some(what_if) = what_if(editor)
        .filter(|_| editor.shows_maze() && pointed_tile(editor) != editor.interaction().paint())
    {
        line(ui, link, &what_if, look.accent);
    }
    if editor.feedback().notice().is_none() {
        line(ui, link, &for_platform(ui, tip(editor)), look.faint());
    }
}

/// A message that does not fit is cut short if it is the first, and otherwise left out.
fn line(ui: &mut Ui, link: &mut EditorLink<'_>, text: &str, colour: Color32) {
    let text = format!("{text:.400}");
    if Prose::new(ui, &text, BODY, colour, f32::INFINITY).size().x < ui.available_width() {
        prose(ui, link, &text, BODY, colour);
    } else if ui.min_rect().width() < 1.0 {
        ui.add(Label::new(RichText::new(without_icons(&text)).color(colour)).truncate());
    }
}

fn what_if(editor: &Editor) -> Option<String> {
    let (before, after) = (editor.analysis().minutes(), editor.analysis().pointed()?);
    let effect = Effect::describe(before, after, editor.level().deadline);
    Some(format!("{} here: {effect}", capitalised(editor.interaction().paint()?.with_icon())))
}

fn long_work(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let Some(work) = link.editor.progress().last() else { return };
    if let Some(wait) = NOTICEABLE.checked_sub(work.elapsed) {
        return ui.ctx().request_repaint_after(wait);
    }
    text_button(ui, link, AnalysisCommand::CancelWork, "Cancel");
    if work.is_ready {
        ui.label(format!("{} is done, and waits for you to finish", work.activity));
    } else if work.steps.total == 0 {
        ui.label(format!("{}…", work.activity));
    } else {
        progress(ui, work.activity.name, work.steps, 110.0);
        ui.label(work.activity.to_string());
    }
}

fn pointed_tile(editor: &Editor) -> Option<Tile> {
    editor.interaction().pointed_cell().map(|at| editor.level().grid.tile(at))
}

fn tip(editor: &Editor) -> &'static str {
    let pointed = pointed_tile(editor);
    match (editor.mode(), editor.interaction().tool()) {
        _ if editor.view().screen() == Screen::Pack => {
            "Drag a level to move it, and double-click to open it. Click a name or a hint to change it."
        }
        (Mode::Playing, _) => "Esc goes back to editing. Paste copied moves to replay them.",
        (Mode::Stamp, _) => "Click to place; X and Y flip, Z rotates, Esc puts it down.",
        (Mode::Stroke | Mode::Move, _) => "Esc cancels.",
        (Mode::Typing, _) => "",
        (Mode::Debugging, _) if editor.is_program_shown() => {
            "F5 tests the program. F8 goes back to the pack."
        }
        (Mode::Debugging, _) if editor.shows_search() => {
            "Ctrl+Left and Ctrl+Right step through the minutes. Click a map to enlarge it."
        }
        (Mode::Debugging, _) if editor.duration() == 0 => "F8 goes back to the pack.",
        (Mode::Debugging, _) => "Space walks the route. F8 goes back to the pack.",
        (Mode::Idle, _) if editor.shows_search() && editor.search().enlarged().is_none() => {
            "Point at a cell to find it in every map. Click a map to enlarge it and paint on it."
        }
        (Mode::Idle, Tool::Select) => "Drag a thing or a selection to move it.",
        (Mode::Idle, Tool::Route) => "Drag or click to draw. A right click takes back.",
        (Mode::Idle, Tool::Pick) => "Click a cell to take its tile.",
        (Mode::Idle, _) if pointed.is_some_and(Tile::is_thing) => {
            "To move it, use the Select tool."
        }
        (Mode::Idle, _) if pointed.is_some() => "",
        (Mode::Idle, _) => {
            "Drag to paint. The right button erases. Ctrl+K finds any command, and F1 is help."
        }
    }
}
