//! The open level's name, size and deadline, and whether the judge would take it.

use egui::{RichText, Ui};

use crate::editor::analysis::AnalysisCommand;
use crate::editor::document::Revision;
use crate::editor::interaction::Field;
use crate::format::{Dialect, NO_DEADLINE};
use crate::maze::Objection;
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::{self, EditorLink, line_box};
use crate::words::semicolons;

const SIDE_WIDTH: f32 = 40.0;
const DEADLINE_WIDTH: f32 = 98.0;

#[derive(Default)]
pub struct Properties {
    /// The objections to a revision, which take a pass over its cells to find.
    objections: (Option<(Revision, Dialect)>, Vec<Objection>),
}

impl Properties {
    /// `is_renaming_in_list` is true while the list of levels has the box for the name.
    pub fn show(&mut self, ui: &mut Ui, link: &mut EditorLink<'_>, is_renaming_in_list: bool) {
        let entry = link.editor.shown();
        let judge = link.editor.judge();
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        if self.objections.0 != Some((entry.revision(), judge)) {
            let mut objections = judge.objections(entry.level());
            // The verdict says that already.
            objections.retain(|objection| !matches!(objection, Objection::Missing(_)));
            self.objections = (Some((entry.revision(), judge)), objections);
        }
        if !self.objections.1.is_empty() {
            let text = tr!(
                "panel-past-limits",
                judge = judge.rules().title,
                objections = semicolons(&self.objections.1)
            );
            ui.horizontal_top(|ui| {
                widgets::icon(ui, Icon::Warning, 14.0, link.look.caution);
                ui.add(
                    egui::Label::new(RichText::new(text).small().color(link.look.caution)).wrap(),
                );
            });
        }
        name_and_size(ui, link, is_renaming_in_list);
        let is_typing = link.editor.interaction().is_typing_in(Field::Deadline);
        if judge.rules().has_deadline || entry.level().deadline.get() != NO_DEADLINE || is_typing {
            ui.horizontal(|ui| {
                ui.weak(tr!("editor-field-deadline"));
                line(ui, link, Field::Deadline, DEADLINE_WIDTH);
                widgets::text_button(
                    ui,
                    link,
                    AnalysisCommand::TightenDeadline,
                    tr!("panel-tightest-t"),
                );
            });
        }
    }
}

fn name_and_size(ui: &mut Ui, link: &mut EditorLink<'_>, is_renaming_in_list: bool) {
    ui.horizontal(|ui| {
        let width = ui.available_width() - 2.0 * SIDE_WIDTH - 22.0;
        if is_renaming_in_list {
            let name = egui::Label::new(link.editor.field_text(Field::Name)).truncate();
            ui.add_sized([width, ui.spacing().interact_size.y], name);
        } else {
            line(ui, link, Field::Name, width);
        }
        line(ui, link, Field::Rows, SIDE_WIDTH);
        ui.weak("×");
        line(ui, link, Field::Columns, SIDE_WIDTH);
    });
}

fn line(ui: &mut Ui, link: &mut EditorLink<'_>, field: Field, width: f32) {
    let rule = match field {
        Field::Deadline => tr!("panel-deadline-rule"),
        _ => tr!("panel-size-rule"),
    };
    let name = field.name();
    let mut text = link.editor.field_text(field);
    let response = widgets::field(ui, link, field, &mut text, |ui, id, text| {
        let edit = line_box(text).id(id).desired_width(width);
        ui.add(edit).accessible_name(name)
    });
    let typing = link.editor.interaction().typing();
    if typing.is_some_and(|typing| typing.field() == field && typing.is_unusable()) {
        response.show_tooltip_text(rule);
    } else if typing.is_none() {
        response.on_hover_text(name);
    }
}
