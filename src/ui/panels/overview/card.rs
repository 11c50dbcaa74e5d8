//! One level of the overview: a large thumbnail, and its name and hint, which can be typed in.

use egui::scroll_area::ScrollBarVisibility;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, CursorIcon, Id, Key, Rect, Role, Sense, StrokeKind, TextEdit, Ui, UiBuilder,
    WidgetInfo, vec2,
};

use crate::editor::Action;
use crate::editor::interaction::{EditCommand, Field, field_text};
use crate::editor::view::ViewCommand;
use crate::ui::panels::level_item::{Touch, react, verdict_icon, verdict_text};
use crate::ui::widgets::fonts::{self, BODY, SMALL};
use crate::ui::widgets::{self, EditorLink, icons};
use crate::words::visible;

pub const HEIGHT: f32 = 240.0;
const MARGIN: f32 = 8.0;
const NAME_HEIGHT: f32 = 24.0;
const HINT_HEIGHT: f32 = 38.0;
pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>, index: usize, rect: Rect) {
    let (document, look) = (link.editor.document(), link.look);
    let entry = &document.entries()[index];
    let (is_selected, status) = (document.is_selected(index), verdict_text(entry, false));
    let response = ui.interact(rect, Id::unique(("card", entry.id())), Sense::click_and_drag());
    let name = || format!("{}. {:.60}: {status}", index + 1, entry.level().shown_name());
    response
        .widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, visible(&name())));
    let edge = match (is_selected, response.hovered() || response.has_focus()) {
        (true, _) => (2.5, look.accent),
        (false, is_pointed_at) => (1.0, if is_pointed_at { look.accent } else { look.line }),
    };
    let painter = ui.painter();
    painter.rect(rect, 10.0, look.card, edge, StrokeKind::Inside);
    let inner = rect.shrink(MARGIN);
    let (top, rest) = inner.split_top_bottom_at_y(inner.top() + 18.0);
    let (rest, hint) = rest.split_top_bottom_at_y(rest.bottom() - HINT_HEIGHT);
    let (picture, name) = rest.split_top_bottom_at_y(rest.bottom() - NAME_HEIGHT - 3.0);
    let font = fonts::semibold(BODY);
    let number = painter.text(top.left_center(), Align2::LEFT_CENTER, index + 1, font, look.ink());
    let (icon, tone) = verdict_icon(entry, look);
    icons::paint(painter, icon, number.right_center() + vec2(13.0, 0.0), 12.0, tone);
    painter.text(
        number.right_center() + vec2(23.0, 0.0),
        Align2::LEFT_CENTER,
        &status,
        SMALL,
        tone,
    );
    if let Some(difficulty) = entry.difficulty().flatten() {
        let word = difficulty.title();
        painter.text(top.right_center(), Align2::RIGHT_CENTER, word, SMALL, look.faint());
    }
    let (grid, room) = (&entry.level().grid, picture.shrink2(vec2(0.0, 5.0)));
    link.sprites.paint_thumbnail(painter, grid, Id::unique(entry.revision()), room, look, drop);
    if response.dragged() {
        painter.rect_filled(picture, 0.0, look.card.gamma_multiply(0.75));
    }
    match react(ui, link, index, &response, true) {
        Touch::DoubleClick => link.send(ViewCommand::OVERVIEW),
        Touch::Rename => link.send(EditCommand::Rename),
        Touch::None | Touch::Select => {}
    }
    for (field, place) in
        [(Field::Name, name.with_max_y(name.top() + NAME_HEIGHT)), (Field::Hint, hint)]
    {
        let is_typed = index == document.current() && link.editor.interaction().is_typing_in(field);
        let edge = if is_typed { (1.5, look.ink()) } else { (1.0, look.line) };
        ui.painter().rect(place, 6.0, look.field, edge, StrokeKind::Inside);
        if is_typed {
            text_box(ui, link, field, place.shrink(1.0));
            follow_tab(ui, link, index, field);
        } else {
            resting_text(ui, link, index, field, place);
        }
    }
}

/// Tab goes from a name to its hint, and on to the next level's name. Shift+Tab goes back.
fn follow_tab(ui: &Ui, link: &mut EditorLink<'_>, index: usize, field: Field) {
    let Some(is_back) =
        ui.input(|input| input.key_pressed(Key::Tab).then_some(input.modifiers.shift))
    else {
        return;
    };
    let place = 2 * index + usize::from(field == Field::Hint);
    let next = if is_back { place.saturating_sub(1) } else { place + 1 };
    if let Some(entry) = link.editor.document().entries().get(next / 2) {
        link.send(ViewCommand::OpenLevel(next / 2));
        link.send(Action::BeginTyping(entry.id(), [Field::Name, Field::Hint][next % 2]));
    }
}

fn font_of(field: Field) -> egui::FontId {
    if field == Field::Name { fonts::semibold(BODY) } else { SMALL }
}

fn text_box(ui: &mut Ui, link: &mut EditorLink<'_>, field: Field, place: Rect) {
    let mut text = link.editor.field_text(field);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt(field).max_rect(place));
    widgets::field(ui, link, field, &mut text, |ui, id, text| {
        let edit = match field {
            Field::Name => TextEdit::singleline(text),
            _ => TextEdit::multiline(text).desired_rows(2).return_key(None),
        };
        let edit =
            edit.id(id).font(font_of(field)).frame(egui::Frame::NONE.inner_margin(vec2(5.0, 3.0)));
        let area = egui::ScrollArea::vertical()
            .min_scrolled_height(0.0)
            .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
        let response = area.show(ui, |ui| ui.add(edit.desired_width(f32::INFINITY))).inner;
        if response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            response.surrender_focus();
        }
        response.accessible_name(field.name())
    });
}

/// It becomes a text box when it is clicked.
fn resting_text(ui: &Ui, link: &mut EditorLink<'_>, index: usize, field: Field, place: Rect) {
    let (document, look) = (link.editor.document(), link.look);
    let entry = &document.entries()[index];
    let (text, ink) = match visible(&field_text(field, entry.level(), document)) {
        text if text.is_empty() && field == Field::Hint => {
            (tr!("panel-no-hint").into(), look.faint())
        }
        text => (text, look.ink()),
    };
    let mut job = LayoutJob::simple(text, font_of(field), ink, 0.0);
    job.sections.iter_mut().for_each(|section| section.format.italics = ink != look.ink());
    let max_rows = if field == Field::Hint { 2 } else { 1 };
    job.wrap =
        TextWrapping { max_width: place.width() - 12.0, max_rows, ..TextWrapping::default() };
    ui.painter().galley(place.min + vec2(6.0, 4.0), ui.painter().layout_job(job), ink);
    let response = ui.interact(place, Id::unique((field, entry.id())), Sense::click());
    let name = || tr!("panel-field-of-level", field = field.name(), number = index + 1);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    if response.on_hover_cursor(CursorIcon::Text).clicked() {
        link.send(ViewCommand::OpenLevel(index));
        link.send(Action::BeginTyping(entry.id(), field));
    }
}
