//! The level's goal: a sentence for each part that is missed, and a chip for each of the others.

use egui::{Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::parts::{fading, heading, is_pointed_at, row};
use crate::editor::analysis::GoalCheck;
use crate::editor::design::DesignCommand;
use crate::goal::Part;
use crate::ui::widgets::fonts::{BODY, SMALL};
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::widgets::{self, EditorLink, Highlight, Prose};
use crate::words::{labelled, with_full_stop};

/// It comes first in the panel, since a missed goal is most often a change that was meant.
pub fn offer_to_accept(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let analysis = link.editor.analysis();
    // This uses the last results even if they are outdated, so that the button does not come and go with each edit.
    if analysis.latest_solved().is_some_and(|solved| solved.route.is_some())
        && analysis.latest_goal().iter().any(GoalCheck::is_missed)
        && !link.editor.level().goal().is_empty()
    {
        ui.add_space(3.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.y = 23.0;
            widgets::leading_command(
                ui,
                link,
                DesignCommand::AcceptChange,
                tr!("panel-accept-the-change"),
            );
            ui.weak(tr!("panel-if-you-meant-it"));
        });
    }
}

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>, highlight: &mut Highlight<'a>) {
    let analysis = link.editor.analysis();
    let goal = link.editor.level().goal();
    if goal.is_empty() {
        return;
    }
    let buttons = [
        (DesignCommand::SetGoal.into(), tr!("panel-edit")),
        (DesignCommand::Tune.into(), tr!("panel-tune")),
    ];
    heading(ui, link, tr!("panel-goal"), &buttons);
    let is_current = analysis.goal().is_some();
    let is_same_goal =
        analysis.latest_goal().iter().map(|known| known.check.part).eq(Part::all(goal));
    let own = if is_same_goal { analysis.latest_goal() } else { &[] };
    let checks = highlight.preview().map_or(own, |preview| &preview.goal);
    let mut point_at = |response: &Response, known: &'a GoalCheck| {
        if is_current && is_pointed_at(response) {
            let cells = Highlight::Cells(&known.cells);
            *highlight = known.rival().map_or(cells, |rival| Highlight::Route(rival, &known.cells));
        }
    };
    let reason =
        |known: &'a GoalCheck| known.check.miss.as_ref().filter(|miss| !miss.repeats_verdict());
    fading(ui, "goal", is_current, |ui| {
        for (known, miss) in checks.iter().filter_map(|known| Some((known, reason(known)?))) {
            let text =
                with_full_stop(labelled(format!("{:#}", known.check.part), format!("{miss:#}")));
            let response = row(ui, &tr!("panel-goal-missed", text), false, |ui| {
                ui.horizontal_top(|ui| {
                    let (rect, _) = ui.allocate_exact_size(vec2(13.0, 19.0), Sense::hover());
                    icons::paint(ui.painter(), Icon::Cross, rect.center(), 13.0, link.look.caution);
                    widgets::prose(ui, link, &text, BODY, link.look.ink());
                });
            });
            point_at(&response, known);
            if known.rival().is_some() {
                widgets::prose(ui, link, tr!("panel-point-for-route"), SMALL, link.look.faint());
            }
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
            for known in checks.iter().filter(|known| reason(known).is_none()) {
                point_at(&chip(ui, link, known), known);
            }
            if !goal.keep.is_empty() {
                ui.weak(tr!("panel-kept-areas", areas = goal.keep.len()));
            }
        });
    });
}

/// For a part that is met, or that cannot be met until the level can be escaped.
fn chip(ui: &mut Ui, link: &mut EditorLink<'_>, known: &GoalCheck) -> Response {
    let look = link.look;
    let (icon, tone, state) = if known.is_missed() {
        (Icon::Minus, look.faint(), tr!("panel-goal-waits"))
    } else {
        (Icon::Tick, look.good, tr!("panel-goal-met"))
    };
    let text = format!("{:#}", known.check.part);
    let prose = Prose::fitted(ui, &text, BODY, look.ink(), ui.max_rect().width() - 30.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(prose.size().x + 29.0, 24.0), Sense::FOCUSABLE);
    let name = labelled(known.check.part, state);
    response
        .widget_info(|| WidgetInfo::labeled(Role::ListItem, true, tr!("panel-goal-part", name)));
    let fill = look.tinted(if is_pointed_at(&response) { look.accent } else { tone });
    ui.painter().rect_filled(rect, 7.0, fill);
    icons::paint(ui.painter(), icon, rect.left_center() + vec2(12.0, 0.0), 12.0, tone);
    prose.paint(ui.painter(), link, rect.left_center() + vec2(22.0, -prose.size().y / 2.0));
    response.on_hover_text(name)
}
