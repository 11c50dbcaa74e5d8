//! Find My Bug: the bar of its pages, the page for the program, and the panel of findings.

mod excerpt;
mod findings;
mod program;

use egui::{Align, Layout, Ui};
pub use findings::findings;
pub use program::program_page;

use crate::editor::bug_finder::{BugCommand, Page};
use crate::ui::widgets::{EditorLink, text_button};

const BAR_HEIGHT: f32 = 34.0;

pub fn pages(ui: &mut Ui, link: &mut EditorLink<'_>) {
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), BAR_HEIGHT),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.spacing_mut().button_padding = egui::vec2(12.0, 5.0);
            ui.heading(tr!("bug-title"));
            ui.add_space(10.0);
            for (page, name) in [
                (Page::Program, tr!("bug-page-program")),
                (Page::Level, tr!("bug-page-level")),
                (Page::Search, tr!("bug-page-search")),
            ] {
                text_button(ui, link, BugCommand::Show(page), name);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                text_button(ui, link, BugCommand::Toggle, tr!("bug-back-to-the-pack"));
            });
        },
    );
}
