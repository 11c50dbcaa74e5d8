//! The dialog that the editor is waiting on.

mod candidates;
mod command_list;
mod export_tests;
mod fields;
mod finish;
mod frame;
mod generator;
mod goal;
mod help;
mod judge;
mod message;
mod path;
mod picture;
mod publish;
mod requirements;
mod resize;
mod shortcuts;
mod swap_letters;
mod text_import;
mod tune;
mod verdicts;

use std::any::TypeId;

use egui::{Id, Key, Ui};
use frame::DialogUi;

use super::widgets::EditorLink;
use crate::editor::Action;
use crate::editor::dialogs::AnyDialog;
use crate::editor::feedback::Dialog;

const NARROW: f32 = 450.0;
const MEDIUM: f32 = 560.0;
const WIDE: f32 = 730.0;
/// For each program in a table of results.
const COLUMN: f32 = 175.0;

/// Every dialog, with its width.
fn draw_any(shown: &mut ShownDialog<'_, '_>) {
    match AnyDialog::of(shown.dialog) {
        AnyDialog::Report(it) => {
            shown.page(it, if it.is_wide { MEDIUM } else { NARROW }, message::report)
        }
        AnyDialog::Question(it) => shown.page(it, NARROW, message::question),
        AnyDialog::Picking(it) => shown.page(it, NARROW, message::picking),
        AnyDialog::OfferToOpen(it) => shown.page(it, NARROW, message::offer_to_open),
        AnyDialog::HelpSheet(it) => shown.page(it, WIDE, help::show),
        AnyDialog::VerdictTable(it) => {
            shown.page(it, MEDIUM.max(COLUMN * (it.programs.len() + 1) as f32), verdicts::show)
        }
        AnyDialog::CommandList(it) => shown.form(it, MEDIUM, command_list::show),
        AnyDialog::TestsForm(it) => shown.form(it, MEDIUM, export_tests::show),
        AnyDialog::FinishForm(it) => shown.form(it, NARROW, finish::show),
        AnyDialog::GenerateForm(it) => shown.form(it, WIDE, generator::show),
        AnyDialog::GoalForm(it) => shown.form(it, NARROW, goal::show),
        AnyDialog::JudgeForm(it) => shown.form(it, MEDIUM, judge::show),
        AnyDialog::PathForm(it) => shown.form(it, MEDIUM, path::show),
        AnyDialog::PictureForm(it) => shown.form(it, NARROW, picture::show),
        AnyDialog::PageForm(it) => shown.form(it, NARROW, publish::show),
        AnyDialog::ResizeForm(it) => shown.form(it, NARROW, resize::show),
        AnyDialog::ShortcutsForm(it) => shown.form(it, MEDIUM, shortcuts::show),
        AnyDialog::SwapForm(it) => shown.form(it, NARROW, swap_letters::show),
        AnyDialog::TextImport(it) => shown.form(it, MEDIUM, text_import::show),
        AnyDialog::TuneForm(it) => shown.form(it, NARROW, tune::show),
        // The editor takes it before anything is drawn.
        AnyDialog::ChosenProgram(_) => {}
    }
}

#[derive(Default)]
pub struct Dialogs {
    /// The kind of dialog that the last frame showed.
    last_kind: Option<TypeId>,
}

impl Dialogs {
    pub fn show(&mut self, ui: &Ui, link: &mut EditorLink<'_>) {
        let dialog = link.editor.feedback().dialog();
        let kind = dialog.map(|dialog| dialog.kind());
        let is_new = std::mem::replace(&mut self.last_kind, kind) != kind;
        if let Some(dialog) = dialog {
            let screen_height = ui.ctx().content_rect().height();
            draw_any(&mut ShownDialog {
                ui,
                dialog,
                dialog_ui: DialogUi { link, is_new, screen_height },
            });
        }
    }
}

struct ShownDialog<'a, 'b> {
    ui: &'a Ui,
    dialog: &'a dyn Dialog,
    dialog_ui: DialogUi<'a, 'b>,
}

impl ShownDialog<'_, '_> {
    fn page<D: Dialog>(
        &mut self,
        dialog: &D,
        width: f32,
        show: impl FnOnce(&mut Ui, &mut DialogUi<'_, '_>, &D),
    ) {
        let ctx = self.ui.ctx();
        let frame = egui::Frame::window(self.ui.style()).inner_margin(18);
        let id = Id::unique(self.dialog.kind());
        let modal = egui::Modal::new(id).frame(frame).show(ctx, |ui| {
            let room = ctx.content_rect().size() - egui::vec2(60.0, 44.0);
            ui.set_width(width.min(room.x));
            ui.spacing_mut().item_spacing.y = 8.0;
            let area = egui::ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y);
            area.show(ui, |ui| show(ui, &mut self.dialog_ui, dialog));
        });
        // A click outside does not close the dialog, since that could lose the user's edits.
        if !modal.any_popup_open && ctx.input(|input| input.key_pressed(Key::Escape)) {
            self.dialog_ui.link.send(Action::Dismiss);
        }
    }

    /// Draws a copy of the form, and sends the copy back if the user edited it.
    fn form<F: Dialog + Clone + PartialEq>(
        &mut self,
        form: &F,
        width: f32,
        show: impl FnOnce(&mut Ui, &mut DialogUi<'_, '_>, &mut F),
    ) {
        self.page(form, width, |ui, dialog_ui, form: &F| {
            let mut edited = form.clone();
            let first_action = dialog_ui.link.actions.len();
            show(ui, dialog_ui, &mut edited);
            // The edit must come before a Submit from the same frame.
            if edited != *form {
                dialog_ui.link.actions.insert(first_action, Action::edit_form(edited));
            }
        });
    }
}
