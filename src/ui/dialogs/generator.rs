//! The generator's dialog: its form on the left, and the candidates on the right.

use egui::{DragValue, Ui};
use strum::VariantArray;

use super::candidates;
use super::fields::{choice, row};
use super::frame::DialogUi;
use super::requirements::{self, Row};
use crate::contest::whole_round;
use crate::design::Style;
use crate::design::generate::{GenerateOptions, PackKind};
use crate::editor::design::GenerateForm;
use crate::maze::MAX_SIDE;
use crate::ui::widgets::{difficulty_choice, tick_box};
use crate::words::{capitalised, count};

const FORM_WIDTH: f32 = 400.0;
/// The previews keep their size when the rest of the form is folded away.
const FORM_HEIGHT: f32 = 420.0;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut GenerateForm) {
    ui.heading("Generate levels");
    // Ticked levels stay when the options change, unless they belong to one pack.
    let pack = |form: &GenerateForm| (form.options.count > 1).then(|| form.options());
    let before = pack(form);
    ui.horizontal_top(|ui| {
        let fields = ui.vertical(|ui| {
            ui.set_width(FORM_WIDTH);
            ui.set_min_height(FORM_HEIGHT);
            ui.spacing_mut().item_spacing.y = 4.0;
            basics(ui, dialog_ui, form);
            if form.shows_more {
                more(ui, dialog_ui, form);
            }
        });
        if pack(form) != before {
            form.ticked.clear();
            form.pick = form.pick.min(form.candidate_count() - 1);
        }
        candidates::show(ui, dialog_ui.link, form, fields.response.rect.height());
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
        (None, _)
            if form.pack_kind() == PackKind::Growing || form.pack_kind() == PackKind::Rising =>
        {
            ui.weak("Each level is harder than the last. To add only some of them, tick those.")
        }
        (None, _) => ui.weak("Click a level to see it. To add only some of them, tick those."),
    };
    let label = match chosen.map_or(form.options.count, |chosen| chosen.len()) {
        1 => "Add to Pack".into(),
        levels => format!("Add {}", count(levels, "Level")),
    };
    dialog_ui.submit(ui, &label, problem.is_none());
}

fn basics(ui: &mut Ui, dialog_ui: &DialogUi<'_, '_>, form: &mut GenerateForm) {
    row(ui, "Difficulty", |ui| {
        // A pack that gets harder has no one difficulty, so choosing one makes its levels alike.
        let chosen = (form.pack_kind() == PackKind::Alike).then_some(form.fields.rest.difficulty);
        if let Some(difficulty) = difficulty_choice(ui, chosen) {
            form.fields.rest.difficulty = difficulty;
            if chosen.is_none() {
                form.options.kind = PackKind::Alike;
            }
        }
    });
    let styles = Style::VARIANTS.iter().map(|&style| (style, style.into()));
    choice(ui, "Style", &mut form.options.style, &Vec::from_iter(styles));
    row(ui, "Rows, columns", |ui| {
        for (name, side) in
            [("Rows", &mut form.options.rows), ("Columns", &mut form.options.columns)]
        {
            ui.add(DragValue::new(side).range(1..=MAX_SIDE).speed(0.1)).accessible_name(name);
        }
    });
    requirements::show(ui, dialog_ui, &mut form.fields, &[Row::Keys, Row::Decoys]);
    row(ui, "Levels", |ui| {
        let levels = DragValue::new(&mut form.options.count).range(1..=crate::format::MAX_LEVELS);
        ui.add(levels.speed(0.1)).accessible_name("Levels");
        if form.options.count > 1 && form.options.kind != PackKind::Mixed {
            pack_kinds(ui, form);
        }
    });
    row(ui, "Seed", |ui| {
        let seed = &mut form.options.seed;
        ui.add(DragValue::new(seed).range(0..=u32::MAX).speed(0.1)).accessible_name("Seed");
        if ui.button("Roll Again").clicked() {
            *seed += GenerateForm::CHOICES as u64;
        }
        let fold = if form.shows_more { "Fewer Options" } else { "More Options" };
        form.shows_more ^= ui.button(fold).clicked();
    });
}

fn pack_kinds(ui: &mut Ui, form: &mut GenerateForm) {
    for (kind, name, tip) in [
        (
            PackKind::Growing,
            "growing",
            "The pack begins small with one key. Its last level has the size, keys and decoys given here.",
        ),
        (
            PackKind::Rising,
            "harder",
            "All levels have the same size and keys, and each is harder than the last.",
        ),
        (PackKind::Alike, "alike", "All levels have the same size and keys, in no special order."),
    ] {
        let button = egui::Button::selectable(form.pack_kind() == kind, name);
        let response = ui.add_enabled(kind != PackKind::Growing || form.can_grow(), button);
        if response
            .on_hover_text(tip)
            .on_disabled_hover_text("Levels that share an order or their minutes cannot grow.")
            .clicked()
        {
            form.options.kind = kind;
        }
    }
}

fn more(ui: &mut Ui, dialog_ui: &DialogUi<'_, '_>, form: &mut GenerateForm) {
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
