//! Keeps a text box's focus in step with the editor's typing mode. In a conflict, the editor wins.

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{Id, Response, Ui};

use super::link::EditorLink;
use crate::editor::Action;
use crate::editor::interaction::Field;

/// Shows what is being typed in `field`, or else `text`. `show` draws a text box with the given id.
pub fn field(
    ui: &mut Ui,
    link: &mut EditorLink<'_>,
    field: Field,
    text: &mut String,
    show: impl FnOnce(&mut Ui, Id, &mut String) -> Response,
) -> Response {
    let id = Id::unique(("field", field));
    let typing = link.editor.interaction().typing().filter(|typing| typing.field() == field);
    let had_focus = ui.data(|data| data.get_temp(id.with("had focus"))) == Some(true);
    match (typing, had_focus) {
        (Some(_), false) => ui.memory_mut(|memory| memory.request_focus(id)),
        (None, true) => ui.memory_mut(|memory| memory.surrender_focus(id)),
        (Some(_), true) | (None, false) => {}
    }
    if let Some(typed) = typing.and_then(|typing| typing.text()) {
        typed.clone_into(text);
    }
    if !had_focus && ui.memory(|memory| memory.has_focus(id)) {
        enter(ui, id, field, text);
    }
    let response = show(ui, id, text);
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    ui.data_mut(|data| data.insert_temp(id.with("had focus"), has_focus));
    if has_focus && !had_focus {
        enter(ui, id, field, text);
    }
    if typing.is_none() && (has_focus || response.changed()) {
        link.send(Action::BeginTyping(link.editor.shown().id(), field));
    }
    if response.changed() {
        link.send(Action::Type(field, text.clone()));
    }
    if !has_focus && (typing.is_some() || response.changed()) {
        link.send(Action::EndTyping(field));
    }
    response
}

/// Prepares a box that has gained the focus: selects the text of a one-line field, and clears the
/// box's undo history, which may hold another level's text.
fn enter(ui: &Ui, id: Id, field: Field, text: &str) {
    let mut state = TextEditState::load(ui.ctx(), id).unwrap_or_default();
    state.clear_undoer();
    if field != Field::Text {
        let end = CCursor::new(text.chars().count());
        let all = CCursorRange::two(if field == Field::Hint { end } else { CCursor::new(0) }, end);
        state.cursor.set_char_range(Some(all));
    }
    state.store(ui.ctx(), id);
}
