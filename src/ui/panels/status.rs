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
        let text = format!(" {} ", tr!("panel-typing", field = field.name(), key));
        ui.label(RichText::new(text).color(look.on_accent).background_color(look.accent));
        return;
    }
    if let Some(notice) = editor.feedback().notice() {
        line(ui, link, &format!("{notice:#}"), look.ink());
    }
    if let Some(at) = editor.interaction().pointed_cell().filter(|_| editor.shows_maze()) {
        let tile = editor.level().grid.tile(at).with_icon();
        line(
            ui,
            link,
            &tr!("panel-cell", row = at.row + 1, column = at.column + 1, tile),
            look.ink(),
        );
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
    Some(tr!("panel-what-if-here", tile = editor.interaction().paint()?.title(), effect))
}

fn long_work(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let Some(work) = link.editor.progress().last() else { return };
    if let Some(wait) = NOTICEABLE.checked_sub(work.elapsed) {
        return ui.ctx().request_repaint_after(wait);
    }
    text_button(ui, link, AnalysisCommand::CancelWork, tr!("common-cancel"));
    if work.is_ready {
        ui.label(tr!("panel-work-waits", activity = work.activity));
    } else if work.steps.total == 0 {
        ui.label(format!("{}…", work.activity));
    } else {
        progress(ui, work.activity.name.text(), work.steps, 110.0);
        ui.label(work.activity.to_string());
    }
}

fn pointed_tile(editor: &Editor) -> Option<Tile> {
    editor.interaction().pointed_cell().map(|at| editor.level().grid.tile(at))
}

fn tip(editor: &Editor) -> &'static str {
    let pointed = pointed_tile(editor);
    match (editor.mode(), editor.interaction().tool()) {
        _ if editor.view().screen() == Screen::Pack => tr!("panel-tip-overview"),
        (Mode::Playing, _) => tr!("panel-tip-playing"),
        (Mode::Stamp, _) => tr!("panel-tip-stamp"),
        (Mode::Stroke | Mode::Move, _) => tr!("panel-tip-gesture"),
        (Mode::Typing, _) => "",
        (Mode::Debugging, _) if editor.is_program_shown() => tr!("panel-tip-program"),
        (Mode::Debugging, _) if editor.shows_search() => tr!("panel-tip-program-search"),
        (Mode::Debugging, _) if editor.duration() == 0 => tr!("panel-tip-no-route"),
        (Mode::Debugging, _) => tr!("panel-tip-counter-example"),
        (Mode::Idle, _) if editor.shows_search() && editor.search().enlarged().is_none() => {
            tr!("panel-tip-search")
        }
        (Mode::Idle, Tool::Select) => tr!("panel-tip-select"),
        (Mode::Idle, Tool::Route) => tr!("panel-tip-route"),
        (Mode::Idle, Tool::Pick) => tr!("panel-tip-pick"),
        (Mode::Idle, _) if pointed.is_some_and(Tile::is_thing) => tr!("panel-tip-thing"),
        (Mode::Idle, _) if pointed.is_some() => "",
        (Mode::Idle, _) => tr!("panel-tip-paint"),
    }
}
