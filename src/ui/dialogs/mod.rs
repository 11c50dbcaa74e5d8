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
use crate::contest::judge::VerdictTable;
use crate::editor::Action;
use crate::editor::feedback::{Dialog, Report};

const NARROW: f32 = 450.0;
const MEDIUM: f32 = 560.0;
const WIDE: f32 = 730.0;
const WIDEST: f32 = 860.0;
/// For each program in a table of results.
const COLUMN: f32 = 175.0;

/// Every dialog, with its width. The type that each function takes says which dialog it draws.
fn draw_any(shown: &mut ShownDialog<'_, '_>) {
    let report_width = match shown.dialog.get() {
        Some(Report { is_wide: true, .. }) => MEDIUM,
        _ => NARROW,
    };
    shown.page(report_width, message::report);
    shown.page(NARROW, message::question);
    shown.page(NARROW, message::picking);
    shown.page(WIDE, help::show);
    let programs = shown.dialog.get().map_or(0, |table: &VerdictTable| table.programs.len());
    shown.page(WIDE.max(COLUMN * (programs + 1) as f32), verdicts::show);
    shown.form(MEDIUM, command_list::show);
    shown.form(MEDIUM, export_tests::show);
    shown.form(NARROW, finish::show);
    shown.form(WIDEST, generator::show);
    shown.form(NARROW, goal::show);
    shown.form(MEDIUM, judge::show);
    shown.form(NARROW, path::show);
    shown.form(NARROW, picture::show);
    shown.form(NARROW, publish::show);
    shown.form(NARROW, resize::show);
    shown.form(MEDIUM, shortcuts::show);
    shown.form(NARROW, swap_letters::show);
    shown.form(MEDIUM, text_import::show);
    shown.form(NARROW, tune::show);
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
    /// Draws the dialog if it is a `D`.
    fn page<D: Dialog>(
        &mut self,
        width: f32,
        show: impl FnOnce(&mut Ui, &mut DialogUi<'_, '_>, &D),
    ) {
        let Some(dialog) = self.dialog.get() else { return };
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

    /// Draws a copy of the form if it is an `F`, and sends the copy back if the user edited it.
    fn form<F: Dialog + Clone + PartialEq>(
        &mut self,
        width: f32,
        show: impl FnOnce(&mut Ui, &mut DialogUi<'_, '_>, &mut F),
    ) {
        self.page(width, |ui, dialog_ui, form: &F| {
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
