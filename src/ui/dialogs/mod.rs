//! The dialog at the front of the editor's queue.

mod forms;
mod generator;
mod help;

use egui::{Button, Key, RichText, Ui};

use crate::old_editor::{Action, Dialog, Mend, Question};
use crate::ui::widgets;
use crate::ui::widgets::look::Look;
use crate::ui::widgets::sprites::Sprites;

#[derive(Default)]
pub struct Dialogs {
    preview: generator::Preview,
    /// The kind of dialog that the last frame showed.
    shown: Option<std::mem::Discriminant<Dialog>>,
}

/// What a dialog's contents draw with.
struct DialogUi<'a> {
    actions: &'a mut Vec<Action>,
    is_new: bool,
}

impl Dialogs {
    pub fn show(
        &mut self,
        ui: &Ui,
        dialog: Option<&mut Dialog>,
        sprites: &mut Sprites,
        actions: &mut Vec<Action>,
    ) {
        let kind = dialog.as_deref().map(std::mem::discriminant);
        let is_new = std::mem::replace(&mut self.shown, kind) != kind;
        let Some(dialog) = dialog else { return };
        let screen = ui.ctx().content_rect().size();
        let width: f32 = match dialog {
            Dialog::Help => 720.0,
            Dialog::Mend(_) | Dialog::Generate(_) => 560.0,
            _ => 450.0,
        };
        let frame = egui::Frame::window(ui.style()).inner_margin(18);
        let mut dialog_ui = DialogUi { actions, is_new };
        let modal = egui::Modal::new(egui::Id::unique(("dialog", kind))).frame(frame).show(
            ui.ctx(),
            |ui| {
                ui.set_width(width.min(screen.x - 60.0));
                ui.spacing_mut().item_spacing.y = 8.0;
                match dialog {
                    Dialog::Question(question) => ask(ui, &mut dialog_ui, question),
                    Dialog::Picking(purpose) => {
                        ui.heading("Waiting for the file dialog");
                        ui.label("If none has appeared, type the path instead.");
                        dialog_ui.buttons(
                            ui,
                            &[("Type the Path", Some(Action::TypePath(purpose.clone())))],
                            "Cancel",
                        );
                    }
                    Dialog::Path { purpose, text, hint } => {
                        ui.heading(format!("{} by typed path", purpose.title()));
                        hint.iter()
                            .for_each(|hint| drop(ui.colored_label(Look::of(ui).caution, *hint)));
                        dialog_ui.text_field(ui, "Path", text, f32::INFINITY);
                        dialog_ui.submit(ui, purpose.title(), !text.trim().is_empty());
                    }
                    Dialog::Mend(mend) => mend_text(ui, &mut dialog_ui, mend, screen.y - 290.0),
                    Dialog::Resize { size, anchor } => {
                        forms::resize(ui, &mut dialog_ui, size, anchor)
                    }
                    Dialog::SwapLetters(letters) => {
                        forms::swap_letters(ui, &mut dialog_ui, letters)
                    }
                    Dialog::Picture { kind, with_route, is_dark } => {
                        forms::picture(ui, &mut dialog_ui, kind, with_route, is_dark)
                    }
                    Dialog::Generate(request) => {
                        generator::show(ui, &mut dialog_ui, request, &mut self.preview, sprites)
                    }
                    Dialog::Tests(form) => forms::tests(ui, &mut dialog_ui, form),
                    Dialog::Stress(form) => forms::stress(ui, &mut dialog_ui, form),
                    Dialog::Help => help::show(ui, &mut dialog_ui, screen.y - 170.0),
                }
            },
        );
        // Not a click outside it, which could throw away mended text.
        if !modal.any_popup_open && ui.input(|input| input.key_pressed(Key::Escape)) {
            dialog_ui.actions.push(Action::Dismiss);
        }
    }
}

impl DialogUi<'_> {
    /// The first choice is the default, which Enter takes. One with no action is disabled.
    fn buttons(&mut self, ui: &mut Ui, choices: &[(&str, Option<Action>)], dismissal: &str) {
        let look = Look::of(ui);
        // A button reached with Tab, or a text box of several lines, has its own use for Enter.
        let is_enter = ui.input(|input| input.key_pressed(Key::Enter))
            && ui
                .memory(|memory| memory.focused())
                .is_none_or(|id| id == crate::ui::widgets::maze_id());
        let all = choices.iter().cloned().chain([(dismissal, Some(Action::Dismiss))]);
        ui.add_space(4.0);
        ui.allocate_ui_with_layout(
            egui::vec2(ui.available_width(), 28.0),
            egui::Layout::right_to_left(egui::Align::Center),
            |ui| {
                for (index, (label, action)) in all.enumerate() {
                    let button = if index == 0 {
                        Button::new(RichText::new(label).color(look.on_accent)).fill(look.accent)
                    } else {
                        Button::new(label)
                    };
                    if ui
                        .add_enabled(action.is_some(), button.min_size(egui::vec2(0.0, 28.0)))
                        .clicked()
                        || (index == 0 && is_enter)
                    {
                        self.actions.extend(action);
                    }
                }
            },
        );
    }

    fn submit(&mut self, ui: &mut Ui, label: &str, is_ready: bool) {
        self.buttons(ui, &[(label, is_ready.then_some(Action::Submit))], "Cancel");
    }

    /// It takes the keyboard when the dialog opens.
    fn text_field(&self, ui: &mut Ui, name: &str, text: &mut String, width: f32) {
        let id = egui::Id::unique(name);
        if self.is_new {
            ui.data_mut(|data| data.remove::<egui::text_edit::TextEditState>(id));
        }
        let response = ui
            .add(
                egui::TextEdit::singleline(text)
                    .id(id)
                    .desired_width(width)
                    .margin(egui::vec2(6.0, 4.0)),
            )
            .accessible_name(name);
        if self.is_new || ui.is_sizing_pass() {
            response.request_focus();
        }
    }
}

fn ask(ui: &mut Ui, dialog_ui: &mut DialogUi<'_>, question: &Question) {
    ui.heading(&question.title);
    egui::ScrollArea::vertical().max_height(300.0).min_scrolled_height(300.0).show(ui, |ui| {
        ui.add(egui::Label::new(format!("{:.4000}", question.body)).selectable(true))
    });
    let choices: Vec<_> = question
        .choices
        .iter()
        .enumerate()
        .map(|(index, (label, _))| (*label, Some(Action::Choose(index))))
        .collect();
    dialog_ui.buttons(ui, &choices, question.dismissal);
}

fn mend_text(ui: &mut Ui, dialog_ui: &mut DialogUi<'_>, mend: &mut Mend, height: f32) {
    ui.heading("Import text");
    let extent = if mend.is_excerpt() { " Only the part around the error is shown." } else { "" };
    ui.label(format!("Mend {:.200} here: judge text, RON or bare rows.{extent}", mend.source));
    let mark = mend.error_offset();
    let response = widgets::marked_text(
        ui,
        "Text to import",
        &mut mend.text,
        mark,
        height.clamp(100.0, 340.0),
    );
    // Reading a huge file again for each keystroke would stall the typing.
    if response.changed() && !mend.is_excerpt() {
        mend.check();
    }
    ui.allocate_ui(egui::vec2(ui.available_width(), 36.0), |ui| {
        ui.set_min_height(36.0);
        match &mend.error {
            Some(error) => widgets::fault(ui, error),
            None if mend.are_bare_rows => drop(ui.horizontal(|ui| {
                ui.label("These rows have no header. Give t:");
                dialog_ui.text_field(ui, "t for the rows", &mut mend.deadline, 100.0);
            })),
            None => drop(ui.weak(if mend.text.is_empty() {
                "Type or paste levels."
            } else {
                "The text is valid."
            })),
        }
    });
    dialog_ui.submit(
        ui,
        "Import",
        mend.is_excerpt() || (mend.error.is_none() && !mend.text.is_empty()),
    );
}
