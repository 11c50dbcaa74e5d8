//! The best route and the routes that rival it.

use egui::{Align2, Response, Sense, StrokeKind, Ui, vec2};

use super::parts::{Listing, fading, heading, is_pointed_at, row, short_list};
use crate::editor::analysis::AnalysisCommand;
use crate::editor::design::DesignCommand;
use crate::maze::key_icon;
use crate::measure::{OVER_BUDGET, Rival};
use crate::ui::widgets::fonts::{BODY, SMALL};
use crate::ui::widgets::{self, EditorLink, Highlight, Prose};

const USUAL_ROUTES: usize = 2;

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>, highlight: &mut Highlight<'a>) {
    let analysis = link.editor.analysis();
    let goal = link.editor.level().goal();
    let buttons = [
        (DesignCommand::TakeGoal.into(), tr!("panel-make-this-the-goal")),
        (DesignCommand::Tune.into(), tr!("panel-tune")),
    ];
    heading(ui, link, tr!("panel-routes"), if goal.is_empty() { &buttons } else { &[] });
    let Some(info) = analysis.latest_puzzle_info().filter(|known| !known.nodes.is_empty()) else {
        return;
    };
    let is_current = analysis.puzzle_info().is_some();
    fading(ui, "rivals", is_current, |ui| {
        let Some(puzzle) = &info.puzzle else { return drop(ui.weak(OVER_BUDGET.text())) };
        short_list(
            ui,
            link,
            Listing::Routes,
            [USUAL_ROUTES, info.rivals.len()],
            |ui, link, index| {
                let (rival, art) = &info.rivals[index];
                // The goal's section already shows its own order.
                let is_goal = link.editor.shown().meets_goal() != Some(false)
                    && goal.order.is_some_and(|order| *order == *rival.trail.order());
                let is_played = analysis.chosen_rival().unwrap_or(0) == index;
                let response = route_row(ui, link, rival, is_goal, is_played);
                if is_current && is_pointed_at(&response) && !is_played {
                    *highlight = Highlight::Route(art, &[]);
                }
                if is_current && response.clicked() {
                    link.send(AnalysisCommand::PlayRival(index));
                }
            },
        );
        if goal.order.is_none() && info.nodes.len() > 2 {
            widgets::prose(ui, link, puzzle.order_sentence(), SMALL, link.look.faint());
        }
    });
}

/// The keys and the minutes are on the first line, and why the route is listed on the second.
fn route_row(
    ui: &mut Ui,
    link: &mut EditorLink<'_>,
    rival: &Rival,
    is_goal: bool,
    is_played: bool,
) -> Response {
    let look = link.look;
    let order = match &rival.trail.order()[..] {
        _ if is_goal => tr!("panel-goals-order").into(),
        [] => tr!("panel-no-keys").into(),
        keys => String::from_iter(keys.iter().copied().map(key_icon)),
    };
    let (details, ink) = match rival.is_in_time {
        true => (rival.reason(), look.faint()),
        false => (tr!("panel-late-route", reason = rival.reason()), look.caution),
    };
    let response = row(ui, &tr!("panel-rival-route", rival), true, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
        let minutes = tr!("common-minutes", minutes = rival.trail.minutes());
        let font = BODY;
        let minutes =
            ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, minutes, font, look.ink());
        let order = Prose::fitted(ui, &order, BODY, look.ink(), minutes.left() - rect.left() - 4.0);
        order.paint(ui.painter(), link, rect.left_center() - vec2(0.0, order.size().y / 2.0));
        widgets::prose(ui, link, &details, SMALL, ink);
    });
    if is_played
        && link.editor.analysis().latest_puzzle_info().is_some_and(|info| info.rivals.len() > 1)
    {
        ui.painter().rect_stroke(response.rect, 7.0, (2.0, look.accent), StrokeKind::Inside);
    }
    response.on_hover_text(tr!("panel-route-tip"))
}
