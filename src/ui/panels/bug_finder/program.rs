//! The page on which the program is given, with the options folded away.

use egui::{Align2, Id, Margin, Ui, vec2};
use strum::VariantArray;

use crate::editor::Action;
use crate::editor::bug_finder::{BugCommand, BugForm, ProgramText};
use crate::format::Dialect;
use crate::translation::Phrase;
use crate::ui::widgets::fonts::{CODE, SMALL};
use crate::ui::widgets::form_rows::{conditions, number};
use crate::ui::widgets::look::Look;
use crate::ui::widgets::{EditorLink, choices, maze_id, text_button, tick_box};

const HINT: Phrase = phrase!("bug-placeholder");

/// Room for the numbers of the lines, which a compiler's messages refer to.
const GUTTER: i8 = 40;

pub fn program_page(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let finder = link.editor.bug_finder();
    let mut form = finder.form().clone();
    let below = egui::Panel::bottom("program options").frame(egui::Frame::NONE);
    below.resizable(false).show_separator_line(false).show(ui, |ui| {
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            text_button(ui, link, BugCommand::ChooseFile, tr!("bug-choose-a-file"));
            if link.editor.can(BugCommand::RunAsCommand) {
                text_button(ui, link, BugCommand::RunAsCommand, tr!("bug-run-command"));
            }
        });
        ui.add(egui::Label::new(description(finder.text())).truncate());
        egui::CollapsingHeader::new(tr!("bug-options"))
            .show_unindented(ui, |ui| options(ui, &mut form));
    });
    // The box keeps the keyboard after a click on a button, so that a copied line can be pasted.
    let takes_focus = link.editor.feedback().dialog().is_none()
        && !ui.ctx().any_popup_open()
        && ui.memory(|memory| memory.focused()).is_none_or(|id| id == maze_id());
    code_box(ui, &mut form.text, takes_focus);
    // The edit must come before a Test from the same frame.
    if form != *finder.form() {
        link.actions.insert(0, Action::EditProgram(Box::new(form)));
    }
}

fn code_box(ui: &mut Ui, text: &mut String, takes_focus: bool) {
    let size = ui.available_size();
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let edit = egui::TextEdit::multiline(text).id(Id::unique("program")).font(CODE);
        let edit = edit.hint_text(HINT.text()).margin(Margin { left: GUTTER, ..Margin::same(8) });
        let output = edit.desired_width(f32::INFINITY).min_size(vec2(0.0, size.y - 2.0)).show(ui);
        let response = output.response.response.accessible_name(tr!("bug-your-program"));
        if takes_focus && !ui.input(|input| input.pointer.any_down()) {
            response.request_focus();
        }
        let mut follows_line_end = !text.is_empty();
        let rows = output.galley.rows.iter();
        let first_rows =
            rows.filter(|row| std::mem::replace(&mut follows_line_end, row.ends_with_newline));
        for (index, row) in first_rows.enumerate() {
            let place = row.rect().translate(output.galley_pos.to_vec2());
            if ui.clip_rect().y_range().intersects(place.y_range()) {
                let (at, ink) = (place.left_center() - vec2(8.0, 0.0), Look::of(ui).faint());
                ui.painter().text(at, Align2::RIGHT_CENTER, index + 1, SMALL, ink);
            }
        }
    });
}

fn description(text: &ProgramText) -> String {
    match text {
        ProgramText::Empty => tr!("bug-is-empty").into(),
        ProgramText::File(_) => tr!("bug-is-file").into(),
        ProgramText::Code(code) if code.may_be_c => tr!("bug-is-c-or-cpp").into(),
        ProgramText::Code(code) => tr!("bug-is-code", language = code.language),
        ProgramText::Command(_) => tr!("bug-is-command").into(),
        ProgramText::UnknownLine => tr!("bug-is-unknown-line").into(),
        ProgramText::Unknown => tr!("bug-is-unknown").into(),
    }
}

fn options(ui: &mut Ui, form: &mut BugForm) {
    let judges = Dialect::VARIANTS.iter().map(|&judge| (Some(judge), judge.rules().title.text()));
    ui.horizontal_wrapped(|ui| {
        let judges = [(None, tr!("bug-any-judge"))].into_iter().chain(judges);
        let options = Vec::from_iter(judges.map(|(judge, name)| (judge, name, "")));
        form.judge = choices(ui, Some(form.judge), &options).unwrap_or(form.judge);
    });
    conditions(ui, &mut form.conditions);
    number(ui, tr!("dialog-seed"), &mut form.seed, 0..=u64::from(u32::MAX));
    ui.add(tick_box(&mut form.tries_pack_first, tr!("bug-pack-first")));
}
