//! The generator's dialog: style, size and difficulty above the candidates, and the rest on request.

use egui::{Align, Layout, Ui};
use strum::VariantArray;

use super::candidates;
use super::fields::{number, row};
use super::frame::DialogUi;
use super::requirements::{self, Row};
use crate::contest::whole_round;
use crate::design::Style;
use crate::design::generate::{GenerateOptions, PackKind};
use crate::editor::design::GenerateForm;
use crate::format::MAX_LEVELS;
use crate::maze::MAX_SIDE;
use crate::ui::widgets::{choices, difficulty_choice, number_box, switch, tick_box};
use crate::words::{capitalised, count};

const MORE_WIDTH: f32 = 372.0;
/// The heights that the previews may have, and the height of all else in the dialog.
const PREVIEW_HEIGHTS: (f32, f32) = (200.0, 520.0);
const OTHER_HEIGHT: f32 = 262.0;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut GenerateForm) {
    ui.heading("Generate levels");
    // Ticked levels stay when the options change, unless they belong to one pack.
    let pack = |form: &GenerateForm| (form.options.count > 1).then(|| form.options());
    let before = pack(form);
    basics(ui, form);
    let height =
        (dialog_ui.screen_height - OTHER_HEIGHT).clamp(PREVIEW_HEIGHTS.0, PREVIEW_HEIGHTS.1);
    ui.horizontal_top(|ui| {
        if form.shows_more {
            ui.vertical(|ui| {
                ui.set_width(MORE_WIDTH);
                ui.spacing_mut().item_spacing.y = 5.0;
                more(ui, dialog_ui, form);
            });
        }
        if pack(form) != before {
            form.ticked.clear();
            form.pick = form.pick.min(form.candidate_count() - 1);
        }
        candidates::show(ui, dialog_ui.link, form, height);
    });
    let (generator, chosen) = (dialog_ui.link.editor.design().generator(), form.chosen());
    let unmet = chosen.iter().flatten().find_map(|&nth| generator.candidate(nth)?.as_ref().err());
    let problem = form.options().err().map(capitalised).or(unmet.map(capitalised));
    match (&problem, &chosen) {
        (Some(why), _) => ui.colored_label(dialog_ui.link.look.bad, format!("{why}.")),
        (None, None) => ui.weak("These are samples of what the pack will be like."),
        (None, _) if form.options.count == 1 => ui.weak(
            "Click the one that you want, or tick several. Ticked ones stay when you roll again.",
        ),
        (None, _) if form.pack_kind() == PackKind::Growing => ui.weak(
            "The levels grow to this size and these keys. To add only some of them, tick those.",
        ),
        (None, _) if form.pack_kind() == PackKind::Rising => {
            ui.weak("Each level is harder than the last. To add only some of them, tick those.")
        }
        (None, _) => ui.weak("To add only some of them, tick those."),
    };
    let label = match chosen.map_or(form.options.count, |chosen| chosen.len()) {
        1 => "Add to Pack".into(),
        levels => format!("Add {}", count(levels, "Level")),
    };
    dialog_ui.submit(ui, &label, problem.is_none());
}

fn basics(ui: &mut Ui, form: &mut GenerateForm) {
    let label = |ui: &mut Ui, text| {
        let width = ui.weak(text).rect.width();
        ui.add_space(62.0 - width);
    };
    let at_end = Layout::right_to_left(Align::Center);
    ui.horizontal(|ui| {
        label(ui, "Style");
        let styles = Style::VARIANTS.iter().map(|&style| (style, capitalised(style), ""));
        let style = &mut form.options.style;
        *style = choices(ui, Some(*style), &Vec::from_iter(styles)).unwrap_or(*style);
        ui.add_space(10.0);
        ui.weak("Size");
        ui.add(number_box(&mut form.options.rows, 1..=MAX_SIDE)).accessible_name("Rows");
        ui.weak("×");
        ui.add(number_box(&mut form.options.columns, 1..=MAX_SIDE)).accessible_name("Columns");
    });
    ui.horizontal(|ui| {
        label(ui, "Difficulty");
        // A pack that gets harder has no one difficulty, so choosing one makes its levels alike.
        let chosen = (form.pack_kind() == PackKind::Alike).then_some(form.fields.rest.difficulty);
        if let Some(difficulty) = difficulty_choice(ui, chosen) {
            form.fields.rest.difficulty = difficulty;
            if chosen.is_none() {
                form.options.kind = PackKind::Alike;
            }
        }
        ui.with_layout(at_end, |ui| {
            form.shows_more ^= ui.add(switch(ui, "More Options", form.shows_more)).clicked();
            if ui.button("Roll Again").clicked() {
                form.options.seed += GenerateForm::CHOICES as u64;
            }
        });
    });
}

fn pack_kinds(ui: &mut Ui, form: &mut GenerateForm) {
    let kinds = [
        (
            PackKind::Growing,
            "Growing",
            "The pack begins small with one key. Its last level has the size, keys and decoys given here.",
        ),
        (
            PackKind::Rising,
            "Harder",
            "All levels have the same size and keys, and each is harder than the last.",
        ),
        (PackKind::Alike, "Alike", "All levels have the same size and keys, in no special order."),
    ];
    let offered = &kinds[usize::from(!form.can_grow())..];
    form.options.kind = choices(ui, Some(form.pack_kind()), offered).unwrap_or(form.options.kind);
}

fn more(ui: &mut Ui, dialog_ui: &DialogUi<'_, '_>, form: &mut GenerateForm) {
    requirements::show(ui, dialog_ui, &mut form.fields, &[Row::Keys, Row::Decoys]);
    row(ui, "Levels", |ui| {
        ui.add(number_box(&mut form.options.count, 1..=MAX_LEVELS)).accessible_name("Levels");
        if form.options.count > 1 && form.options.kind != PackKind::Mixed {
            pack_kinds(ui, form);
        }
    });
    number(ui, "Seed", &mut form.options.seed, 0..=u64::from(u32::MAX));
    let mut is_mixed = form.options.kind == PackKind::Mixed;
    ui.add_enabled_ui(!is_mixed, |ui| {
        requirements::show(ui, dialog_ui, &mut form.fields, requirements::MORE_FOR_GENERATING);
    });
    if ui.add(tick_box(&mut is_mixed, "Mixed: test data that catches bugs in programs")).changed() {
        form.options.kind = if is_mixed { PackKind::Mixed } else { PackKind::Alike };
        if is_mixed && form.options.count == 1 {
            let GenerateOptions { rows, columns, count, .. } = whole_round(form.options.dialect);
            form.options = GenerateOptions { rows, columns, count, ..form.options.clone() };
        }
    }
}
