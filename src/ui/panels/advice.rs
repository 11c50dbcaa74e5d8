//! Under the verdict: why escape fails and how to repair it, design notes, or play mode's controls.

use egui::{Response, RichText, Sense, Ui};

use crate::editor::Command;
use crate::editor::analysis::AnalysisCommand;
use crate::editor::interaction::{EditCommand, Game, PlayCommand};
use crate::explain::Repairs;
use crate::solve::Verdict;
use crate::ui::widgets::{EditorLink, Highlight};
use crate::ui::widgets::{section, text_button};

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>) -> Highlight<'a> {
    let area = egui::ScrollArea::vertical().auto_shrink(false);
    let shown = area.show(ui, |ui| match link.editor.interaction().game() {
        Some(game) => {
            play_controls(ui, link, game);
            Highlight::Nothing
        }
        None => findings(ui, link),
    });
    shown.inner
}

fn findings<'a>(ui: &mut Ui, link: &mut EditorLink<'a>) -> Highlight<'a> {
    let analysis = link.editor.analysis();
    let Some(verdict) = analysis.latest_solved().map(|solved| solved.solution.verdict()) else {
        return Highlight::Nothing;
    };
    let mut highlight = Highlight::Nothing;
    let is_on = |response: &Response| response.hovered() || response.has_focus();
    section(ui, if verdict == Verdict::Escaped { "Design notes" } else { "Why" });
    let is_current = analysis.explanation().is_some();
    fading(ui, "sentences", is_current, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for finding in analysis.latest_explanation().into_iter().flat_map(|why| &why.findings) {
            let text = finding.to_string();
            if is_on(&row(ui, link, &text, false, |ui| drop(ui.label(&text)))) && is_current {
                highlight = Highlight::Cells(&finding.cells);
            }
        }
    });
    if verdict == Verdict::Escaped && link.editor.can(AnalysisCommand::TightenDeadline) {
        text_button(ui, link, AnalysisCommand::TightenDeadline, "Set the tightest t");
    }
    if matches!(verdict, Verdict::Escaped | Verdict::Incomplete) {
        return highlight;
    }
    ui.add_space(6.0);
    let is_current = analysis.repairs().is_some();
    section(ui, if is_current { "Repairs" } else { "Repairs…" });
    fading(ui, "repairs", is_current, |ui| {
        let previews = analysis.latest_repairs().into_iter().flat_map(|repairs| &repairs.found);
        for (index, preview) in previews.enumerate() {
            let repair = &preview.repair;
            let response = row(ui, link, &format!("Repair: {repair}"), true, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(repair.to_string());
                ui.label(RichText::new(repair.outcome()).size(12.0).color(link.look.good));
            });
            if is_current && is_on(&response) {
                highlight = Highlight::Repair(index, preview);
            }
            if is_current && response.clicked() {
                link.send(AnalysisCommand::ApplyRepair(index));
            }
        }
    });
    if analysis.repairs().is_some_and(|repairs| repairs.ran_out) {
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
