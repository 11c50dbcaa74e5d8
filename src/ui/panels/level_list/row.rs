//! One level in the list: its thumbnail and verdict, and what the pointer can do with it.

use egui::{Align2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::editor::document::{Entry, ShortVerdict};
use crate::editor::export::ExportCommand;
use crate::editor::interaction::{EditCommand, Field};
use crate::editor::levels::LevelCommand;
use crate::editor::view::ViewCommand;
use crate::format::Dialect;
use crate::measure::Difficulty;
use crate::solve::Verdict;
use crate::ui::widgets::fonts::{BODY, SMALL};
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::widgets::{self, EditorLink, fonts, menu_entry};
use crate::words::visible;

pub const HEIGHT: f32 = 58.0;

/// A player is told only t.
fn verdict_text(entry: &Entry, is_playing: bool) -> String {
    let Some(ShortVerdict { verdict, minutes }) = entry.verdict() else {
        return "Solving…".into();
    };
    match verdict {
        Verdict::Escaped if is_playing => format!("t = {}", entry.level().deadline),
        Verdict::Escaped if entry.fails() => "Misses its goal".into(),
        Verdict::Escaped => crate::words::count(minutes.unwrap_or(0), "minute"),
        _ => crate::words::capitalised(verdict.as_str().replace('_', " ")),
    }
}

/// What the user did to a row in this frame.
#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    None,
    Select,
    Rename,
}

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>, index: usize, is_renaming: bool) -> Touch {
    let (document, look) = (link.editor.document(), link.look);
    let is_playing = link.editor.interaction().game().is_some();
    let (entry, is_open) = (&document.entries()[index], index == document.current());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click_and_drag());
    let (name, status) =
        (visible(&format!("{:.60}", entry.level().name())), verdict_text(entry, is_playing));
    response.widget_info(|| {
        WidgetInfo::selected(
            Role::Button,
            true,
            document.is_selected(index),
            format!("{}. {name}: {status}", index + 1),
        )
    });
    let (painter, body) = (ui.painter(), rect.shrink2(vec2(0.0, 1.0)));
    if is_open {
        painter.rect(
            body,
            7.0,
            ui.visuals().selection.bg_fill,
            Stroke::new(1.0, look.accent),
            StrokeKind::Inside,
        );
    } else if document.is_selected(index) {
        painter.rect(body, 7.0, look.tinted(look.accent), (1.0, look.accent), StrokeKind::Inside);
    } else if response.hovered() || response.has_focus() {
        painter.rect_filled(body, 7.0, look.control);
    }
    link.sprites.paint_thumbnail(
        painter,
        &entry.level().grid,
        egui::Id::unique(entry.revision()),
        Rect::from_min_size(rect.min + vec2(5.0, 9.0), vec2(40.0, 40.0)),
        look,
        drop,
    );
    let number = painter.layout_no_wrap((index + 1).to_string(), SMALL, look.faint());
    let mut job =
        egui::text::LayoutJob::simple_singleline(name.clone(), fonts::semibold(BODY), look.ink());
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 62.0 - number.size().x);
    painter.galley(rect.min + vec2(52.0, 6.0), painter.layout_job(job), look.ink());
    let (icon, tone) =
        entry.verdict().map_or((Icon::Waiting, look.faint()), |known| match known.verdict {
            Verdict::Escaped if entry.fails() => (Icon::Warning, look.caution),
            verdict => (Icon::Verdict(verdict), look.tone(verdict)),
        });
    icons::paint(painter, icon, rect.min + vec2(58.0, 31.0), 12.0, tone);
    painter.text(rect.min + vec2(68.0, 31.0), Align2::LEFT_CENTER, status, SMALL, tone);
    painter.galley(rect.right_top() + vec2(-6.0 - number.size().x, 9.0), number, look.faint());
    if let Some(difficulty) = entry.difficulty().flatten().filter(|_| !is_playing) {
        let small = SMALL;
        let text = crate::words::capitalised(difficulty);
        painter.text(rect.min + vec2(52.0, 47.0), Align2::LEFT_CENTER, &text, small, look.faint());
        if !is_renaming && link.editor.feedback().dialog().is_none() {
            let meaning = difficulty.meaning();
            response.clone().on_hover_text(format!(
                "{name}\nDifficulty: {difficulty}. {meaning} {}",
                Difficulty::CAVEAT
            ));
        }
    }
    if is_renaming {
        name_box(
            ui,
            link,
            Rect::from_min_max(rect.min + vec2(49.0, 3.0), rect.right_top() + vec2(-3.0, 25.0)),
        );
    }
    react(ui, link, index, &response)
}

fn name_box(ui: &mut Ui, link: &mut EditorLink<'_>, rect: Rect) {
    let mut text = link.editor.field_text(Field::Name);
    widgets::field(ui, link, Field::Name, &mut text, |ui, id, text| {
        ui.place(rect, egui::TextEdit::singleline(text).id(id)).accessible_name("Name")
    });
}

fn react(ui: &Ui, link: &mut EditorLink<'_>, index: usize, response: &Response) -> Touch {
    let is_selected = link.editor.document().is_selected(index);
    let (rect, look, painter) = (response.rect, link.look, ui.painter());
    let is_grabbed = response.drag_started() || response.secondary_clicked();
    if response.clicked() || (is_grabbed && !is_selected) {
        link.send(match ui.input(|input| input.modifiers) {
            held if held.shift => ViewCommand::SelectUpTo(index),
            held if held.command => ViewCommand::ToggleLevel(index),
            _ => ViewCommand::OpenLevel(index),
        });
    }
    let mut is_renamed = response.double_clicked();
    response.context_menu(|ui| is_renamed |= menu(ui, link));
    response.dnd_set_drag_payload(index);
    if let Some(from) = response.dnd_hover_payload::<usize>().filter(|from| **from != index) {
        painter.hline(
            rect.x_range(),
            if *from < index { rect.bottom() - 1.0 } else { rect.top() + 1.0 },
            (2.5, look.accent),
        );
    }
    if response.dnd_release_payload::<usize>().is_some() {
        link.send(LevelCommand::MoveTo(index));
    }
    match (is_renamed, response.clicked() || is_grabbed) {
        (true, _) => Touch::Rename,
        (false, true) => Touch::Select,
        (false, false) => Touch::None,
    }
}

/// Returns whether Rename was chosen, which the list carries out itself.
fn menu(ui: &mut Ui, link: &mut EditorLink<'_>) -> bool {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.spacing_mut().item_spacing.y = 1.0;
    let before = link.actions.len();
    menu_entry(ui, link, EditCommand::Rename);
    let is_renamed = link.actions.drain(before..).count() > 0;
    menu_entry(ui, link, LevelCommand::Duplicate);
    menu_entry(ui, link, LevelCommand::Delete);
    ui.separator();
    menu_entry(ui, link, LevelCommand::MoveUp);
    menu_entry(ui, link, LevelCommand::MoveDown);
    ui.separator();
    menu_entry(ui, link, EditCommand::CopyLevel);
    menu_entry(ui, link, ExportCommand::SelectedLevels(Dialect::Hdu));
    is_renamed
}
