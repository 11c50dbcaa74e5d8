//! The page on which the program is given, with the options folded away.

use egui::{Id, RichText, Ui};
use strum::VariantArray;

use crate::editor::Action;
use crate::editor::bug_finder::{BugCommand, BugForm, ProgramText};
use crate::format::Dialect;
use crate::ui::widgets::form_rows::{conditions, number};
use crate::ui::widgets::{EditorLink, choices, text_button, tick_box};

const HINT: &str = "Paste your code here, or drop its file on this window.\n\nIt may be C, C++, Java, JavaScript, Python or Rust.";

#[derive(Default)]
pub struct ProgramPage {
    was_shown: bool,
}

impl ProgramPage {
    pub fn show(&mut self, ui: &mut Ui, link: &mut EditorLink<'_>) {
        let finder = link.editor.bug_finder();
        let mut form = finder.form().clone();
        let below = egui::Panel::bottom("program options").frame(egui::Frame::NONE);
        below.resizable(false).show_separator_line(false).show(ui, |ui| {
            ui.add_space(8.0);
            ui.horizontal_wrapped(|ui| {
                text_button(ui, link, BugCommand::ChooseFile, "Choose a File…");
                if link.editor.can(BugCommand::RunAsCommand) {
                    text_button(ui, link, BugCommand::RunAsCommand, "Run It as a Command");
                }
            });
            ui.add(egui::Label::new(RichText::new(description(finder.text()))).truncate());
            egui::CollapsingHeader::new("Options").show_unindented(ui, |ui| options(ui, &mut form));
        });
        // An empty box is all that there is to use, so it gets the keyboard.
        let takes_focus = !std::mem::replace(&mut self.was_shown, true) && form.text.is_empty();
        code_box(ui, &mut form.text, takes_focus);
        // The edit must come before a Test from the same frame.
        if form != *finder.form() {
            link.actions.insert(0, Action::EditProgram(Box::new(form)));
        }
    }
}

fn code_box(ui: &mut Ui, text: &mut String, takes_focus: bool) {
    let size = ui.available_size();
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let edit = egui::TextEdit::multiline(text)
            .id(Id::unique("program"))
            .font(egui::TextStyle::Monospace);
        let edit = edit.hint_text(HINT).margin(egui::Margin::same(8)).desired_width(f32::INFINITY);
        let response =
            ui.add(edit.min_size(egui::vec2(0.0, size.y - 2.0))).accessible_name("Your program");
        if takes_focus {
            response.request_focus();
        }
    });
}

fn description(text: &ProgramText) -> String {
    match text {
        ProgramText::Empty => "You can also type the path of a file.".into(),
        ProgramText::File(_) => {
            "After a test, this file is tested again whenever you save it.".into()
        }
        ProgramText::Code(code) if code.may_be_c => "This is C or C++ code.".into(),
        ProgramText::Code(code) => format!("This is {} code.", code.language),
        ProgramText::Command(_) => "This is run as a command, with no shell.".into(),
        ProgramText::UnknownLine => {
            "There is no such file, and this does not look like code.".into()
        }
        ProgramText::Unknown => {
            "This does not look like a whole program in a known language.".into()
        }
    }
}

fn options(ui: &mut Ui, form: &mut BugForm) {
    let judges = Dialect::VARIANTS.iter().map(|&judge| (Some(judge), judge.rules().title));
    ui.horizontal_wrapped(|ui| {
        let judges = [(None, "Any judge")].into_iter().chain(judges);
        let options = Vec::from_iter(judges.map(|(judge, name)| (judge, name, "")));
        form.judge = choices(ui, Some(form.judge), &options).unwrap_or(form.judge);
    });
    conditions(ui, &mut form.conditions);
    number(ui, "Seed", &mut form.seed, 0..=u64::from(u32::MAX));
    ui.add(tick_box(&mut form.tries_pack_first, "Try the open pack's levels first"));
}
