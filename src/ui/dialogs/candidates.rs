//! The generator's candidates: one large preview, and a card for each.

use egui::{Align2, Id, Rect, Sense, Ui, Vec2, vec2};

use crate::editor::design::{Candidate, DesignCommand, GenerateForm};
use crate::ui::widgets::fonts::BODY;
use crate::ui::widgets::{Card, CardButton, EditorLink, tick_box};
use crate::words::{capitalised, count};

const COLUMNS: usize = 5;
const GAP: f32 = 3.0;
const LINE_HEIGHT: f32 = 22.0;
const PLAY_WIDTH: f32 = 56.0;
const TICK_BOX: f32 = 18.0;

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>, form: &mut GenerateForm, height: f32) {
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    if form.options().is_err() {
        return;
    }
    let generator = link.editor.design().generator();
    let candidate = |nth| generator.candidate(nth).and_then(|outcome| outcome.as_ref().ok());
    let (cards, width) = (form.candidate_count(), (room.width() + GAP) / COLUMNS as f32 - GAP);
    let size = vec2(width, Card::height(width, if cards > COLUMNS { 0.75 } else { 1.0 }));
    let rows = cards.div_ceil(COLUMNS).max(1);
    let top = room.bottom() + GAP - rows as f32 * (size.y + GAP);
    // The cards are shared evenly among the rows, so that no card is alone in its row.
    let columns = cards.div_ceil(rows);
    let left = room.left() + (COLUMNS - columns) as f32 * (width + GAP) / 2.0;
    let mut shown = form.pick;
    for nth in 0..cards {
        let place =
            vec2((nth % columns) as f32, (nth / columns) as f32) * (size + Vec2::splat(GAP));
        let rect = Rect::from_min_size(egui::pos2(left, top) + place, size);
        let caption = match (generator.candidate(nth), candidate(nth).and_then(|it| it.measures)) {
            (_, Some((minutes, difficulty))) => {
                [format!("{minutes} min"), capitalised(difficulty.word())]
            }
            (Some(Ok(_)), None) => ["No route".into(), String::new()],
            (Some(Err(_)), _) => ["None".into(), "found".into()],
            (None, _) => [String::new(), "…".into()],
        };
        let card = Card {
            grid: candidate(nth).map(|candidate| &candidate.level.grid),
            caption: [&caption[0], &caption[1]],
            is_chosen: Some(form.pick == nth),
            ..Card::default()
        };
        let name =
            format!("Candidate {}: {}", nth + 1, candidate(nth).map_or(caption.join(" "), summary));
        let response = card.show(ui, link, rect, Id::unique(("candidate", nth)), &name);
        if response.clicked() {
            form.pick = nth;
        }
        if card.grid.is_some() && (response.contains_pointer() || response.has_focus()) {
            shown = nth;
        }
        if card.grid.is_some() && form.chosen().is_some() {
            keep_box(ui, form, nth, rect);
        }
    }
    let (picture, line) = room.with_max_y(top).split_top_bottom_at_y(top - LINE_HEIGHT);
    let text = match candidate(shown) {
        Some(candidate) => summary(candidate),
        None if generator.candidate(shown).is_none() => "Generating…".into(),
        None => String::new(),
    };
    let (line, button) = line.split_left_right_at_x(line.right() - PLAY_WIDTH);
    if candidate(form.pick).is_some()
        && CardButton::PLAY.show(ui, link, button, "Play the chosen candidate")
    {
        link.send(DesignCommand::PlayCandidate(form.pick));
    }
    ui.painter().text(line.center(), Align2::CENTER_CENTER, text, BODY, link.look.ink());
    let large =
        Card { grid: candidate(shown).map(|candidate| &candidate.level.grid), ..Card::default() };
    large.paint_picture(ui, link, picture.shrink(1.0));
}

fn summary(Candidate { level, measures }: &Candidate) -> String {
    let size = format!("{}x{}", level.rows(), level.columns());
    match measures {
        Some((minutes, difficulty)) => {
            format!("{size}, {}, {difficulty}", count(minutes, "minute"))
        }
        None => format!("{size}, no route"),
    }
}

fn keep_box(ui: &mut Ui, form: &mut GenerateForm, nth: usize, card: Rect) {
    let mut is_ticked = form.ticked.contains(&nth);
    let rect = Rect::from_min_size(card.min, Vec2::splat(TICK_BOX));
    let response = ui.place(rect, tick_box(&mut is_ticked, ""));
    if response.accessible_name(format!("Keep candidate {}", nth + 1)).changed()
        && !form.ticked.remove(&nth)
    {
        form.ticked.insert(nth);
    }
}
