//! How hard the level is, and the choice that misleads most.

use egui::{Align, Layout, Ui};

use super::parts::{fading, is_pointed_at, row};
use crate::maze::Tile;
use crate::measure::Difficulty;
use crate::ui::widgets::fonts::BODY;
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::{EditorLink, Highlight, icon, prose, section};
use crate::words::sentences;

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>, highlight: &mut Highlight<'a>) {
    let analysis = link.editor.analysis();
    let Some((info, difficulty)) =
        analysis.latest_puzzle_info().and_then(|info| Some((info, info.difficulty?)))
    else {
        return;
    };
    let is_current = analysis.puzzle_info().is_some();
    fading(ui, "difficulty", is_current, |ui| {
        let meaning = sentences([difficulty.meaning(), Difficulty::CAVEAT.to_string()]);
        ui.add_space(7.0);
        let value = ui.horizontal(|ui| {
            section(ui, tr!("dialog-difficulty"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(difficulty.title_with_number())
            });
        });
        value.response.on_hover_text(&meaning);
        let Some((turn, art)) = &info.wrong_turn else { return };
        let target = if turn.tile == Tile::Exit {
            turn.tile.definite()
        } else {
            turn.tile.icon().to_string()
        };
        let text = match turn.after {
            Some(key) => tr!("panel-mistake-after", key = Tile::Key(key).icon(), target),
            None => tr!("panel-mistake-first", target),
        };
        let response = row(ui, &text, false, |ui| {
            ui.horizontal(|ui| {
                icon(ui, Icon::Fork, 13.0, link.look.caution);
                prose(ui, link, &text, BODY, link.look.ink());
            });
        });
        if is_current && is_pointed_at(&response) {
            *highlight = Highlight::Route(art, std::slice::from_ref(&turn.at));
        }
        response.on_hover_text(format!("{turn}\n{meaning}"));
    });
}
