//! The generator's candidates: a card for each, as large as the room allows.

use egui::{Id, Rect, Sense, Ui, Vec2, vec2};

use crate::editor::design::{Candidate, DesignCommand, GenerateForm};
use crate::ui::widgets::{Card, CardButton, EditorLink, tick_box};

const GAP: f32 = 6.0;
const PLAY_WIDTH: f32 = 52.0;
const TICK_BOX: f32 = 18.0;
/// A narrower card has its controls under it, and not beside its caption.
const LEAST_WIDTH_FOR_ONE_LINE: f32 = 200.0;

fn height_below(width: f32) -> f32 {
    if width < LEAST_WIDTH_FOR_ONE_LINE { CardButton::HEIGHT } else { 0.0 }
}

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>, form: &mut GenerateForm, height: f32) {
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    if form.options().is_err() {
        return;
    }
    let generator = link.editor.design().generator();
    let cards = form.candidate_count();
    let pitch_with = |columns: usize| {
        (room.size() + Vec2::splat(GAP)) / vec2(columns as f32, cards.div_ceil(columns) as f32)
    };
    let shape = vec2(form.options.columns as f32, form.options.rows as f32);
    let cell = |columns: &usize| {
        let pitch = pitch_with(*columns);
        ((pitch - vec2(16.0, Card::CAPTION_HEIGHT + height_below(pitch.x - GAP))) / shape)
            .min_elem()
    };
    // The rows are as even as can be, and a card is wide enough for its caption and its controls.
    let even = (1..=cards).map(|rows| cards.div_ceil(rows));
    let fitting = even.filter(|&columns| columns == 1 || pitch_with(columns).x > 80.0);
    let columns = fitting.max_by(|a, b| cell(a).total_cmp(&cell(b))).unwrap_or(1);
    let pitch = pitch_with(columns);
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(room));
    for nth in 0..cards {
        let corner = room.min + vec2((nth % columns) as f32, (nth / columns) as f32) * pitch;
        let whole = Rect::from_min_size(corner, pitch - Vec2::splat(GAP));
        let rect = whole.with_max_y(whole.bottom() - height_below(whole.width()));
        let controls = if rect == whole { whole.shrink2(vec2(4.0, 9.0)) } else { whole };
        let controls = controls.with_min_y(controls.bottom() - CardButton::HEIGHT);
        let outcome = generator.candidate(nth);
        let candidate = outcome.and_then(|outcome| outcome.as_ref().ok());
        let caption = match (outcome, candidate.and_then(|it| it.measures)) {
            (_, Some((minutes, difficulty))) => {
                [tr!("common-minutes", minutes), difficulty.title_with_number()]
            }
            (Some(Ok(_)), None) => [tr!("dialog-no-route").into(), String::new()],
            (Some(Err(_)), _) => [String::new(), tr!("dialog-none-found").into()],
            (None, _) => [String::new(), tr!("dialog-generating").into()],
        };
        let card = Card {
            grid: candidate.map(|candidate| &candidate.level.grid),
            caption: [&caption[0], &caption[1]],
            is_chosen: form.chosen().map(|chosen| chosen.contains(&nth)),
            ..Card::default()
        };
        let name = tr!(
            "dialog-candidate",
            number = nth + 1,
            summary = candidate.map_or(caption.join(" "), summary)
        );
        if card.show(ui, link, rect, Id::unique(("candidate", nth)), &name).clicked() {
            form.pick = nth;
            if !form.ticked.is_empty() || form.options.count > 1 {
                toggle(form, nth);
            }
        }
        if candidate.is_none() {
            continue;
        }
        if form.chosen().is_some() {
            let place = Rect::from_min_size(controls.min + vec2(4.0, 1.0), Vec2::splat(TICK_BOX));
            ui.spacing_mut().interact_size.y = TICK_BOX;
            let response = ui.place(place, tick_box(&mut form.ticked.contains(&nth), ""));
            if response.accessible_name(tr!("dialog-keep-candidate", number = nth + 1)).changed() {
                toggle(form, nth);
            }
        }
        let button = controls.with_min_x(controls.right() - PLAY_WIDTH);
        if CardButton::play().show(
            ui,
            link,
            button,
            &tr!("dialog-play-candidate", number = nth + 1),
        ) {
            link.send(DesignCommand::PlayCandidate(nth));
        }
    }
}

fn toggle(form: &mut GenerateForm, nth: usize) {
    if !form.ticked.remove(&nth) {
        form.ticked.insert(nth);
    }
}

fn summary(Candidate { level, measures }: &Candidate) -> String {
    let size = format!("{}x{}", level.rows(), level.columns());
    match measures {
        Some((minutes, difficulty)) => tr!("dialog-candidate-summary", size, minutes, difficulty),
        None => tr!("dialog-candidate-without-route", size),
    }
}
