//! What every dialog is drawn with: its buttons and its text fields.

use egui::text::{CCursor, CCursorRange};
use egui::{Button, Key, Ui};

use crate::editor::Action;
use crate::ui::widgets::{EditorLink, leading_button, line_box, maze_id};

/// A selection that ends here covers any text, since egui cuts it back to the end.
const LONGEST_TEXT: usize = 1 << 20;

pub struct DialogUi<'a, 'b> {
    pub link: &'a mut EditorLink<'b>,
    /// Whether the last frame showed another dialog, or none.
    pub is_new: bool,
    pub screen_height: f32,
}

impl DialogUi<'_, '_> {
    /// Draws the buttons. Enter presses the first one, and one with no action is disabled.
    pub fn buttons<'c>(
        &mut self,
        ui: &mut Ui,
        choices: impl IntoIterator<Item = (&'c str, Option<Action>)>,
        dismissal: &'c str,
    ) {
        // A button reached with Tab, or a text box of several lines, has its own use for Enter.
        let is_enter = ui.input(|input| input.key_pressed(Key::Enter))
            && ui.memory(|memory| memory.focused()).is_none_or(|id| id == maze_id());
        // Enter takes the keyboard from a field. If it cannot submit the form, the field gets it back.
        let focused = ui.memory(|memory| memory.focused());
        let last_focused = ui.data_mut(|data| {
            std::mem::replace(
                data.get_temp_mut_or_default(egui::Id::unique("last focused")),
                focused,
            )
        });
        let all = choices.into_iter().chain([(dismissal, Some(Action::Dismiss))]);
        ui.add_space(4.0);
        ui.allocate_ui_with_layout(
            egui::vec2(ui.available_width(), 28.0),
            egui::Layout::right_to_left(egui::Align::Center),
            |ui| {
                for (index, (label, action)) in all.enumerate() {
                    if let Some(field) =
                        last_focused.filter(|_| index == 0 && is_enter && action.is_none())
                    {
                        ui.memory_mut(|memory| memory.request_focus(field));
                    }
                    let button =
                        if index == 0 { leading_button(ui, label) } else { Button::new(label) };
                    if ui
                        .add_enabled(action.is_some(), button.min_size(egui::vec2(0.0, 28.0)))
                        .clicked()
                        || (index == 0 && is_enter)
                    {
                        self.link.actions.extend(action);
                    }
                }
            },
        );
    }

    pub fn submit(&mut self, ui: &mut Ui, label: &str, is_ready: bool) {
        self.buttons(ui, [(label, is_ready.then_some(Action::Submit))], tr!("common-cancel"));
    }

    /// A one-line text field that gets the focus when the dialog opens.
    pub fn text_field(&self, ui: &mut Ui, name: &str, text: &mut String, width: f32) {
        let id = egui::Id::unique(name);
        let response = ui.add(line_box(text).id(id).desired_width(width)).accessible_name(name);
        self.focus_at_first(ui, &response);
        self.select_at_first(ui, &response);
    }

    /// Selects a field's text when the dialog opens, so that typing replaces it.
    pub fn select_at_first(&self, ui: &Ui, response: &egui::Response) {
        if self.is_new || ui.is_sizing_pass() {
            let mut state = egui::text_edit::TextEditState::default();
            state.cursor.set_char_range(Some(CCursorRange::two(
                CCursor::new(0),
                CCursor::new(LONGEST_TEXT),
            )));
            state.store(ui.ctx(), response.id);
        }
    }

    pub fn focus_at_first(&self, ui: &Ui, response: &egui::Response) {
        if self.is_new || ui.is_sizing_pass() {
            response.request_focus();
        }
    }
}
