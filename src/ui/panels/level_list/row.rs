//! One level in the list: its thumbnail and verdict, and what the pointer can do with it.

use egui::{Align2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::editor::interaction::Field;
use crate::measure::Difficulty;
use crate::ui::panels::level_item::{Touch, react, verdict_icon, verdict_text};
use crate::ui::widgets::fonts::{BODY, SMALL};
use crate::ui::widgets::icons::{self};
use crate::ui::widgets::{self, EditorLink};
use crate::words::visible;

pub const HEIGHT: f32 = 58.0;

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>, index: usize, is_renaming: bool) -> Touch {
    let (document, look) = (link.editor.document(), link.look);
    let is_playing = link.editor.interaction().game().is_some();
    let (entry, is_open) = (&document.entries()[index], index == document.current());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click_and_drag());
    let (name, status) =
        (visible(&format!("{:.60}", entry.level().shown_name())), verdict_text(entry, is_playing));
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
    let mut job = egui::text::LayoutJob::simple_singleline(name.clone(), BODY, look.ink());
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 62.0 - number.size().x);
    painter.galley(rect.min + vec2(52.0, 6.0), painter.layout_job(job), look.ink());
    let (icon, tone) = verdict_icon(entry, look);
    icons::paint(painter, icon, rect.min + vec2(58.0, 31.0), 12.0, tone);
    painter.text(rect.min + vec2(68.0, 31.0), Align2::LEFT_CENTER, status, SMALL, tone);
    painter.galley(rect.right_top() + vec2(-6.0 - number.size().x, 9.0), number, look.faint());
    if let Some(difficulty) = entry.difficulty().flatten().filter(|_| !is_playing) {
        let small = SMALL;
        let text = difficulty.title_with_number();
        painter.text(rect.min + vec2(52.0, 47.0), Align2::LEFT_CENTER, &text, small, look.faint());
        if !is_renaming && link.editor.feedback().dialog().is_none() {
            let about = tr!(
                "measure-difficulty",
                difficulty,
                meaning = difficulty.meaning(),
                caveat = Difficulty::CAVEAT
            );
            response.clone().on_hover_text(format!("{name}\n{about}"));
        }
    }
    if is_renaming {
        name_box(
            ui,
            link,
            Rect::from_min_max(rect.min + vec2(49.0, 3.0), rect.right_top() + vec2(-3.0, 25.0)),
        );
    }
    react(ui, link, index, &response, false)
}

fn name_box(ui: &mut Ui, link: &mut EditorLink<'_>, rect: Rect) {
    let mut text = link.editor.field_text(Field::Name);
    widgets::field(ui, link, Field::Name, &mut text, |ui, id, text| {
        ui.place(rect, egui::TextEdit::singleline(text).id(id))
            .accessible_name(tr!("editor-field-name"))
    });
}
