//! Playback controls, a timeline with the pickups and the deadline on it, and the keys held.

use egui::{Painter, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::editor::analysis::RepairPreview;
use crate::editor::intent::Mode;
use crate::editor::search::SearchCommand;
use crate::editor::timeline::Timeline;
use crate::editor::view::{PlaybackCommand, ViewCommand};
use crate::format::NO_DEADLINE;
use crate::maze::Letter;
use crate::picture::Sprite;
use crate::ui::widgets::fonts::SMALL;
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::look::colour;
use crate::ui::widgets::{EditorLink, checkbox, icon_button, text_button};
use crate::words::list;

/// The room that a key above the track needs to show its letter.
const KEY_PITCH: f32 = 17.0;
const SWITCH_WIDTH: f32 = 100.0;

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>, preview: Option<&RepairPreview>) {
    let (editor, look) = (link.editor, link.look);
    let timeline = preview.map_or_else(|| editor.timeline(), Timeline::of_preview);
    let is_stuck = editor
        .analysis()
        .latest_solved()
        .is_some_and(|solved| solved.route.is_none() && solved.entry.level().grid.is_complete());
    let has_nothing_to_play =
        is_stuck && !editor.search().is_on() && editor.interaction().game().is_none();
    ui.spacing_mut().item_spacing = vec2(1.0, 0.0);
    track(ui, link, &timeline);
    ui.horizontal(|ui| {
        let is_playing = editor.playback().is_playing() && timeline.length > 0;
        icon_button(ui, link, PlaybackCommand::REWIND, Icon::Rewind, 26.0);
        icon_button(ui, link, PlaybackCommand::StepBack, Icon::StepBack, 26.0);
        icon_button(
            ui,
            link,
            PlaybackCommand::PlayPause,
            if is_playing { Icon::Pause } else { Icon::Play },
            26.0,
        );
        icon_button(ui, link, PlaybackCommand::StepForward, Icon::StepForward, 26.0);
        icon_button(ui, link, PlaybackCommand::Slower, Icon::Minus, 20.0);
        ui.add_sized(
            [34.0, 26.0],
            egui::Label::new(
                egui::RichText::new(format!("{}×", editor.playback().speed())).small(),
            ),
        );
        icon_button(ui, link, PlaybackCommand::Faster, Icon::Plus, 20.0);
        ui.add_space(6.0);
        match timeline.now as usize {
            _ if preview.is_some() => drop(ui.colored_label(look.accent, tr!("panel-preview"))),
            // With no route to play, the search shows how far the prisoner gets.
            _ if has_nothing_to_play => {
                text_button(ui, link, SearchCommand::Toggle, tr!("panel-watch-the-search"))
            }
            minute if !timeline.deadline.allows(minute as u32) => {
                drop(ui.colored_label(look.bad, tr!("panel-late-minute", minute)))
            }
            minute => drop(ui.label(tr!("panel-minute", minute))),
        }
        // It is in the Level menu too, so a narrow window can do without it.
        let has_switch = ui.max_rect().width() > 640.0
            && editor.mode() != Mode::Debugging
            && !editor.shows_search();
        let held = Sprite::keys_held(timeline.pickups, timeline.now);
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width() - if has_switch { SWITCH_WIDTH } else { 0.0 }, 26.0),
            Sense::hover(),
        );
        let names = || {
            if held.is_empty() {
                tr!("common-none").into()
            } else {
                list(held.iter().map(Letter::key))
            }
        };
        response.widget_info(|| {
            WidgetInfo::labeled(egui::Role::Label, true, tr!("panel-keys-held", keys = names()))
        });
        let pitch = ((rect.width() - 30.0) / (held.len().max(2) - 1) as f32).clamp(0.0, 24.0);
        for (nth, letter) in held.iter().enumerate() {
            let left = rect.right() - 24.0 - pitch * (held.len() - 1 - nth) as f32;
            link.sprites.paint(
                ui.painter(),
                Sprite::Key(letter),
                Rect::from_min_size(pos2(left, rect.top() + 1.0), vec2(24.0, 24.0)),
                1.0,
                look,
            );
        }
        if has_switch {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                checkbox(ui, link, ViewCommand::PlayUnasked, tr!("panel-auto-play"));
            });
        }
    });
}

fn track(ui: &mut Ui, link: &mut EditorLink<'_>, timeline: &Timeline<'_>) {
    let (look, can_seek) = (link.look, link.editor.can(PlaybackCommand::PlayPause));
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), 38.0),
        if can_seek { Sense::click_and_drag() } else { Sense::hover() },
    );
    response.widget_info(|| {
        WidgetInfo::slider(can_seek, f64::from(timeline.now), tr!("panel-timeline"))
    });
    // A far deadline stands at the end, and does not squash the route into a corner.
    let span = timeline
        .length
        .max((timeline.deadline.get() as usize).min(timeline.length + timeline.length / 4 + 1))
        .max(1) as f32;
    let (left, width, y) = (rect.left() + 10.0, rect.width() - 20.0, rect.top() + 28.0);
    let x = |minute: f32| left + width * (minute / span).min(1.0);
    let painter = ui.painter();
    let bar = |from: f32, to: f32, fill| {
        painter.rect_filled(Rect::from_x_y_ranges(x(from)..=x(to), y - 3.0..=y + 3.0), 3.0, fill)
    };
    bar(0.0, span, look.control);
    let mut from = 0.0;
    for (minute, key) in timeline
        .pickups
        .iter()
        .map(|&(minute, key)| (minute, Some(key)))
        .chain([(timeline.length, None)])
    {
        let to = if link.editor.interaction().game().is_some() {
            timeline.now.min(minute as f32)
        } else {
            minute as f32
        };
        bar(from, to, colour(look.art.leg(key)).gamma_multiply(0.85));
        from = to;
    }
    if shows_deadline(link, timeline) {
        painter.vline(x(timeline.deadline.get() as f32), y - 8.0..=y + 8.0, (2.0, look.bad));
    }
    marks(painter, link, timeline, rect, span, x);
    if timeline.length > 0 {
        painter.circle(
            pos2(x(timeline.now), y),
            if response.has_focus() { 8.5 } else { 7.0 },
            look.panel,
            (2.5, look.accent),
        );
    }
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| can_seek) {
        let minute = ((pointer.x - left) / width * span).round().clamp(0.0, timeline.length as f32);
        if minute != timeline.now || link.editor.playback().is_playing() {
            link.send(PlaybackCommand::Seek(minute as usize));
        }
    }
}

fn shows_deadline(link: &EditorLink<'_>, timeline: &Timeline<'_>) -> bool {
    let has_none =
        !link.editor.judge().rules().has_deadline && timeline.deadline.get() == NO_DEADLINE;
    timeline.length > 0 && !has_none
}

/// The keys and the deadline's label, above the track. `x` gives the place of a minute.
fn marks(
    painter: &Painter,
    link: &mut EditorLink<'_>,
    timeline: &Timeline<'_>,
    rect: Rect,
    span: f32,
    x: impl Fn(f32) -> f32,
) {
    let look = link.look;
    let label =
        Some(timeline.deadline).filter(|_| shows_deadline(link, timeline)).map(|deadline| {
            let arrow = if deadline.get() as f32 > span { " →" } else { "" };
            let text = painter.layout_no_wrap(format!("t = {deadline}{arrow}"), SMALL, look.bad);
            (deadline.get() as usize, text)
        });
    // Each is a minute, a width, and a key or else the label.
    let mut marks = Vec::from_iter(
        timeline.pickups.iter().map(|&(minute, key)| (minute, KEY_PITCH, Some(key))),
    );
    marks.extend(label.as_ref().map(|(minute, text)| (*minute, text.size().x + 10.0, None)));
    marks.sort_by_key(|mark| mark.0);
    let mut lefts = Vec::new();
    let mut free = rect.left();
    for &(minute, width, _) in &marks {
        let left = (x(minute as f32) - width / 2.0).max(free);
        lefts.push(left);
        free = left + width;
    }
    // Marks that were pushed past the right edge push the others back.
    let mut limit = rect.right();
    for (&(_, width, key), left) in marks.iter().zip(lefts).rev() {
        limit = left.min(limit - width);
        if let Some(key) = key {
            let place = Rect::from_min_size(pos2(limit, rect.top()), vec2(23.0, 23.0));
            link.sprites.paint(painter, Sprite::Key(key), place, 1.0, look);
        } else if let Some((_, text)) = &label {
            painter.galley(pos2(limit + 6.0, rect.top() + 3.0), text.clone(), look.bad);
        }
    }
}
