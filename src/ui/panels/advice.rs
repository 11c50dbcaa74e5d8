//! Under the verdict: why escape fails and how to repair it, design notes, or play mode's controls.

use egui::{Response, RichText, Sense, Ui};

use crate::explain::Repairs;
use crate::old_editor::{Action, Command, Game};
use crate::solve::Verdict;
use crate::ui::widgets::{EditorLink, Highlight};
use crate::ui::widgets::{section, text_button};

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>) -> Highlight<'a> {
    let area = egui::ScrollArea::vertical().auto_shrink(false);
    let shown = area.show(ui, |ui| match &link.editor.game {
        Some(game) => {
            play_controls(ui, link, game);
            Highlight::Nothing
        }
        None => findings(ui, link),
    });
    shown.inner
}

fn findings<'a>(ui: &mut Ui, link: &mut EditorLink<'a>) -> Highlight<'a> {
    let analysis = &link.editor.analysis;
    let Some(verdict) = analysis.latest().map(|solved| solved.solution.verdict()) else {
        return Highlight::Nothing;
    };
    let mut highlight = Highlight::Nothing;
    let is_on = |response: &Response| response.hovered() || response.has_focus();
    section(ui, if verdict == Verdict::Escaped { "Design notes" } else { "Why" });
    fading(ui, "sentences", analysis.sentences().is_some(), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for sentence in analysis.sentences().unwrap_or(&analysis.previous.0) {
            let response = row(ui, link, &sentence.to_string(), false, |ui| {
                drop(ui.label(sentence.to_string()))
            });
            if is_on(&response) && analysis.sentences().is_some() {
                highlight = Highlight::Cells(&sentence.cells);
            }
        }
    });
    if verdict == Verdict::Escaped && link.editor.can(Command::TightenDeadline) {
        text_button(ui, link, Command::TightenDeadline, "Set the tightest t");
    }
    if matches!(verdict, Verdict::Escaped | Verdict::Incomplete) {
        return highlight;
    }
    ui.add_space(6.0);
    section(ui, if analysis.fixes().is_some() { "Repairs" } else { "Repairs…" });
    let (fixes, ran_out) = analysis.fixes().unwrap_or((&analysis.previous.1, false));
    fading(ui, "repairs", analysis.fixes().is_some(), |ui| {
        for (index, fix) in fixes.iter().enumerate() {
            let response = row(ui, link, &format!("Repair: {}", fix.repair), true, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(fix.repair.to_string());
                ui.label(RichText::new(fix.repair.outcome()).size(12.0).color(link.look.good));
            });
            if analysis.fixes().is_some() && is_on(&response) {
                highlight = Highlight::Fix(index, fix);
            }
            if response.clicked() {
                link.actions.push(Action::ApplyRepair(index));
            }
        }
    });
    if ran_out {
        ui.weak(Repairs::RAN_OUT);
    }
    highlight
}

/// What is out of date keeps its place while it fades away, so that the list does not jump.
fn fading(ui: &mut Ui, name: &str, is_current: bool, contents: impl FnOnce(&mut Ui)) {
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

fn row(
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

fn play_controls(ui: &mut Ui, link: &mut EditorLink<'_>, game: &Game) {
    section(ui, "Playing");
    ui.label("Walk with the arrows or WASD. Paste UDLR moves to replay them.");
    ui.horizontal_wrapped(|ui| {
        for (command, text) in [
            (Command::Hint, "Hint"),
            (Command::TakeBack, "Take back"),
            (Command::Restart, "Restart"),
            (Command::CopyMoves, "Copy moves"),
            (Command::Escape, "Back to editing"),
        ] {
            text_button(ui, link, command, text);
        }
    });
    if let Some(direction) = link.editor.hint() {
        ui.colored_label(link.look.accent, format!("Best step: go {}.", direction.word()));
    }
    if let Some(refusal) = &game.refusal {
        ui.colored_label(link.look.bad, refusal);
    }
}
