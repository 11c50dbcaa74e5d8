//! The rows in which the user says what a level should be like. Every design dialog shows some.

use egui::{TextEdit, Ui};

use super::fields::{SHORT_FIELD, choice, letters, number, row};
use super::frame::DialogUi;
use crate::editor::design::RequirementFields;
use crate::maze::{Letter, Symmetry};
use crate::ui::widgets::{difficulty_choice, line_box, tick_box};

#[derive(Clone, Copy)]
pub enum Row {
    Difficulty,
    Keys,
    Decoys,
    DecoyLetters,
    Order,
    /// It has the keyboard when the dialog opens.
    Minutes,
    MinutesOrLongest,
    Slack,
    SlackOrFair,
    Symmetry,
    Tricky,
}

use Row::{
    DecoyLetters, Decoys, Difficulty, Keys, Minutes, MinutesOrLongest, Order, Slack, SlackOrFair,
    Tricky,
};

pub const FOR_GOAL: &[Row] = &[Minutes, Order, DecoyLetters, Slack, Row::Symmetry, Tricky];
pub const FOR_TUNING: &[Row] = &[Minutes, Order, SlackOrFair, Tricky];
pub const FOR_FINISHING: &[Row] =
    &[Difficulty, Keys, Decoys, Order, MinutesOrLongest, SlackOrFair, Tricky];
pub const FOR_DRAWN_ROUTE: &[Row] = &[Difficulty, Keys, Decoys, Order, SlackOrFair, Tricky];
pub const MORE_FOR_GENERATING: &[Row] =
    &[Order, MinutesOrLongest, SlackOrFair, Row::Symmetry, Tricky];

pub fn show(
    ui: &mut Ui,
    dialog_ui: &DialogUi<'_, '_>,
    fields: &mut RequirementFields,
    rows: &[Row],
) {
    for shown in rows {
        let ordered = fields.read().ok().and_then(|all| all.goal.order).map(|order| order.len());
        let RequirementFields { minutes, order, decoy_letters, slack, rest } = fields;
        match shown {
            Difficulty => row(ui, tr!("dialog-difficulty"), |ui| {
                rest.difficulty =
                    difficulty_choice(ui, Some(rest.difficulty)).unwrap_or(rest.difficulty);
            }),
            Keys => drop(ui.add_enabled_ui(ordered.is_none(), |ui| {
                let mut fixed = ordered;
                let keys = fixed.as_mut().unwrap_or(rest.keys.get_or_insert(0));
                number(ui, tr!("dialog-keys"), keys, 0..=Letter::COUNT);
            })),
            Decoys => {
                let decoys = rest.decoys.get_or_insert(0);
                ui.scope(|ui| number(ui, tr!("dialog-decoys"), decoys, 0..=Letter::COUNT))
                    .response
                    .on_hover_text(tr!("dialog-decoy-tip"));
            }
            DecoyLetters => {
                letters(ui, tr!("dialog-decoys"), decoy_letters, tr!("dialog-decoys-placeholder"))
            }
            Order => letters(ui, tr!("dialog-order"), order, tr!("dialog-order-placeholder")),
            Minutes => row(ui, tr!("dialog-minutes"), |ui| {
                let response = ui
                    .add(number_field(minutes, tr!("dialog-any")))
                    .accessible_name(tr!("dialog-minutes"));
                dialog_ui.focus_at_first(ui, &response);
                dialog_ui.select_at_first(ui, &response);
            }),
            MinutesOrLongest => row(ui, tr!("dialog-minutes"), |ui| {
                ui.add_enabled(!rest.is_longest, number_field(minutes, tr!("dialog-any")))
                    .accessible_name(tr!("dialog-minutes"));
                ui.add(tick_box(&mut rest.is_longest, tr!("dialog-longest")));
            }),
            Slack => letters(ui, tr!("dialog-minutes-to-spare"), slack, tr!("dialog-any")),
            SlackOrFair => row(ui, tr!("dialog-minutes-to-spare"), |ui| {
                let mut hidden = String::new();
                let (text, hint) = if rest.has_fair_slack {
                    (&mut hidden, tr!("dialog-a-tenth"))
                } else {
                    (slack, "0")
                };
                ui.add_enabled(!rest.has_fair_slack, number_field(text, hint))
                    .accessible_name(tr!("dialog-minutes-to-spare"));
                ui.add(tick_box(&mut rest.has_fair_slack, tr!("dialog-fair")))
                    .on_hover_text(tr!("dialog-fair-tip"));
            }),
            Row::Symmetry => {
                let ways = [
                    (None, tr!("dialog-symmetry-none")),
                    (Some(Symmetry::LeftRight), tr!("dialog-symmetry-left-right")),
                    (Some(Symmetry::TopBottom), tr!("dialog-symmetry-top-bottom")),
                    (Some(Symmetry::Turn), tr!("dialog-symmetry-turn")),
                ];
                choice(ui, tr!("dialog-symmetry"), &mut rest.goal.symmetry, &ways);
            }
            Tricky => {
                ui.add(tick_box(&mut rest.goal.is_tricky, tr!("dialog-tricky")));
            }
        }
    }
}

fn number_field<'a>(text: &'a mut String, hint: &'a str) -> TextEdit<'a> {
    line_box(text).char_limit(10).hint_text(hint).desired_width(SHORT_FIELD)
}
