//! A titled box of fixed-width text, with a button that copies it.

use egui::{Align, Label, Layout, RichText, Ui};

use crate::editor::bug_finder::{BugCommand, Excerpt};
use crate::ui::widgets::fonts::SMALL;
use crate::ui::widgets::{EditorLink, section, text_button};
use crate::words::visible_lines;

/// A judge's largest level fits. Copy gives all of a longer text.
const MOST_CHARS: usize = 12_000;
const MOST_HEIGHT: f32 = 170.0;

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>, title: &str, excerpt: Excerpt) {
    let Some(text) = link.editor.bug_finder().excerpt(excerpt) else { return };
    heading(ui, link, title, excerpt);
    // Rows and answers keep their lines. Messages and code are wrapped, to be read whole.
    let wraps = !matches!(excerpt, Excerpt::Input | Excerpt::Expected | Excerpt::Output);
    fixed_width(ui, link, title, &text, wraps);
}

/// It fills the panel, and is not wrapped, so that its markers stay under the code.
pub fn compiler_message(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let text = link.editor.bug_finder().excerpt(Excerpt::Message).unwrap_or_default();
    heading(ui, link, tr!("bug-message"), Excerpt::Message);
    framed(ui, link, tr!("bug-message"), &text, false, ui.available_height() - 30.0);
}

fn heading(ui: &mut Ui, link: &mut EditorLink<'_>, title: &str, excerpt: Excerpt) {
    ui.horizontal(|ui| {
        section(ui, title);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().button_padding = egui::vec2(6.0, 1.0);
            ui.style_mut().override_font_id = Some(SMALL);
            text_button(ui, link, BugCommand::Copy(excerpt), tr!("bug-copy"));
        });
    });
}

pub fn fixed_width(ui: &mut Ui, link: &EditorLink<'_>, title: &str, text: &str, wraps: bool) {
    framed(ui, link, title, text, wraps, MOST_HEIGHT);
}

fn framed(ui: &mut Ui, link: &EditorLink<'_>, title: &str, text: &str, wraps: bool, height: f32) {
    let frame = egui::Frame::NONE.fill(link.look.field).stroke((1.0, link.look.line));
    frame.corner_radius(6).inner_margin(6).show(ui, |ui| {
        let area = egui::ScrollArea::new([!wraps, true]).id_salt(title).auto_shrink([false, true]);
        area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
            let shown = visible_lines(&format!("{text:.MOST_CHARS$}"));
            let label = Label::new(match shown.is_empty() {
                true => RichText::new(tr!("common-nothing")).italics().weak(),
                false => RichText::new(shown).monospace(),
            });
            ui.add(if wraps { label.wrap() } else { label.extend() });
        });
    });
}
