//! The rows in which the user says what a level should be like. Every design dialog shows some.

use egui::{TextEdit, Ui};
use strum::VariantArray;

use super::fields::{SHORT_FIELD, choice, letters, number, row};
use super::frame::DialogUi;
use crate::editor::design::RequirementFields;
use crate::maze::{Letter, Symmetry};
use crate::ui::widgets::{difficulty_choice, line_box, tick_box};
use crate::words::capitalised;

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

const FAIR_TIP: &str = "A tenth of the minutes, and at least 2. The right plan then wins even with a few wasted steps.";
const DECOY_TIP: &str =
    "A decoy is a key whose door looks like a short cut, but is not worth the walk.";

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
            Difficulty => row(ui, "Difficulty", |ui| {
                rest.difficulty =
                    difficulty_choice(ui, Some(rest.difficulty)).unwrap_or(rest.difficulty);
            }),
            Keys => drop(ui.add_enabled_ui(ordered.is_none(), |ui| {
                let mut fixed = ordered;
                let keys = fixed.as_mut().unwrap_or(rest.keys.get_or_insert(0));
                number(ui, "Keys", keys, 0..=Letter::COUNT);
            })),
            Decoys => {
                let decoys = rest.decoys.get_or_insert(0);
                ui.scope(|ui| number(ui, "Decoys", decoys, 0..=Letter::COUNT))
                    .response
                    .on_hover_text(DECOY_TIP);
            }
            DecoyLetters => letters(ui, "Decoys", decoy_letters, "such as e"),
            Order => letters(ui, "Order", order, "any, or such as cadb"),
            Minutes => row(ui, "Minutes", |ui| {
                let response = ui.add(number_field(minutes, "any")).accessible_name("Minutes");
                dialog_ui.focus_at_first(ui, &response);
                dialog_ui.select_at_first(ui, &response);
            }),
            MinutesOrLongest => row(ui, "Minutes", |ui| {
                ui.add_enabled(!rest.is_longest, number_field(minutes, "any"))
                    .accessible_name("Minutes");
                ui.add(tick_box(&mut rest.is_longest, "Longest"));
            }),
            Slack => letters(ui, "Minutes to spare", slack, "any"),
            SlackOrFair => row(ui, "Minutes to spare", |ui| {
                let mut hidden = String::new();
                let (text, hint) =
                    if rest.has_fair_slack { (&mut hidden, "a tenth") } else { (slack, "0") };
                ui.add_enabled(!rest.has_fair_slack, number_field(text, hint))
                    .accessible_name("Minutes to spare");
                ui.add(tick_box(&mut rest.has_fair_slack, "Fair")).on_hover_text(FAIR_TIP);
            }),
            Row::Symmetry => {
                let ways = Symmetry::VARIANTS
                    .iter()
                    .map(|&way| (Some(way), capitalised(<&str>::from(way))));
                let ways = Vec::from_iter([(None, "None".into())].into_iter().chain(ways));
                choice(ui, "Symmetry", &mut rest.goal.symmetry, &ways);
            }
            Tricky => {
                ui.add(tick_box(
                    &mut rest.goal.is_tricky,
                    "Tricky: going to the nearest key is 25% slower",
                ));
            }
        }
    }
}

fn number_field<'a>(text: &'a mut String, hint: &'a str) -> TextEdit<'a> {
    line_box(text).char_limit(10).hint_text(hint).desired_width(SHORT_FIELD)
}
