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

const MORE_WIDTH: f32 = 372.0;
/// The heights that the previews may have, and the height of all else in the dialog.
const PREVIEW_HEIGHTS: (f32, f32) = (200.0, 520.0);
const OTHER_HEIGHT: f32 = 262.0;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut GenerateForm) {
    ui.heading(tr!("dialog-generate-title"));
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
    let problem =
        form.options().err().map(|why| why.to_string()).or(unmet.map(ToString::to_string));
    match (&problem, &chosen) {
        (Some(why), _) => {
            ui.colored_label(dialog_ui.link.look.bad, tr!("dialog-cannot-generate", why))
        }
        (None, None) => ui.weak(tr!("dialog-generate-samples")),
        (None, _) if form.options.count == 1 => ui.weak(tr!("dialog-generate-choose")),
        (None, _) if form.pack_kind() == PackKind::Growing => {
            ui.weak(tr!("dialog-generate-growing"))
        }
        (None, _) if form.pack_kind() == PackKind::Rising => ui.weak(tr!("dialog-generate-rising")),
        (None, _) => ui.weak(tr!("dialog-generate-alike")),
    };
    let label = match chosen.map_or(form.options.count, |chosen| chosen.len()) {
        1 => tr!("dialog-add-to-pack").into(),
        levels => tr!("dialog-add-levels", levels),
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
        label(ui, tr!("dialog-style"));
        let styles = Style::VARIANTS.iter().map(|&style| (style, style.title(), ""));
        let style = &mut form.options.style;
        *style = choices(ui, Some(*style), &Vec::from_iter(styles)).unwrap_or(*style);
        ui.add_space(10.0);
        ui.weak(tr!("dialog-size"));
        ui.add(number_box(&mut form.options.rows, 1..=MAX_SIDE))
            .accessible_name(tr!("editor-field-rows"));
        ui.weak("×");
        ui.add(number_box(&mut form.options.columns, 1..=MAX_SIDE))
            .accessible_name(tr!("editor-field-columns"));
    });
    ui.horizontal(|ui| {
        label(ui, tr!("dialog-difficulty"));
        // A pack that gets harder has no one difficulty, so choosing one makes its levels alike.
        let chosen = (form.pack_kind() == PackKind::Alike).then_some(form.fields.rest.difficulty);
        if let Some(difficulty) = difficulty_choice(ui, chosen) {
            form.fields.rest.difficulty = difficulty;
            if chosen.is_none() {
                form.options.kind = PackKind::Alike;
            }
        }
        ui.with_layout(at_end, |ui| {
            form.shows_more ^=
                ui.add(switch(ui, tr!("dialog-more-options"), form.shows_more)).clicked();
            if ui.button(tr!("dialog-roll-again")).clicked() {
                form.options.seed += GenerateForm::CHOICES as u64;
            }
        });
    });
}

fn pack_kinds(ui: &mut Ui, form: &mut GenerateForm) {
    let kinds = [
        (PackKind::Growing, tr!("dialog-growing"), tr!("dialog-growing-tip")),
        (PackKind::Rising, tr!("dialog-harder"), tr!("dialog-harder-tip")),
        (PackKind::Alike, tr!("dialog-alike"), tr!("dialog-alike-tip")),
    ];
    let offered = &kinds[usize::from(!form.can_grow())..];
    form.options.kind = choices(ui, Some(form.pack_kind()), offered).unwrap_or(form.options.kind);
}

fn more(ui: &mut Ui, dialog_ui: &DialogUi<'_, '_>, form: &mut GenerateForm) {
    requirements::show(ui, dialog_ui, &mut form.fields, &[Row::Keys, Row::Decoys]);
    row(ui, tr!("dialog-levels"), |ui| {
        ui.add(number_box(&mut form.options.count, 1..=MAX_LEVELS))
            .accessible_name(tr!("dialog-levels"));
        if form.options.count > 1 && form.options.kind != PackKind::Mixed {
            pack_kinds(ui, form);
        }
    });
    number(ui, tr!("dialog-seed"), &mut form.options.seed, 0..=u64::from(u32::MAX));
    let mut is_mixed = form.options.kind == PackKind::Mixed;
    ui.add_enabled_ui(!is_mixed, |ui| {
        requirements::show(ui, dialog_ui, &mut form.fields, requirements::MORE_FOR_GENERATING);
    });
    if ui.add(tick_box(&mut is_mixed, tr!("dialog-mixed"))).changed() {
        form.options.kind = if is_mixed { PackKind::Mixed } else { PackKind::Alike };
        if is_mixed && form.options.count == 1 {
            let GenerateOptions { rows, columns, count, .. } = whole_round(form.options.dialect);
            form.options = GenerateOptions { rows, columns, count, ..form.options.clone() };
        }
    }
}
