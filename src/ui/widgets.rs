//! Small widgets that several parts of the window share.

use egui::text::{LayoutJob, TextFormat};
use egui::{
    Color32, FontId, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
};

use super::icons::{self, Icon};
use super::look::Look;
use super::{Shell, keyboard};
use crate::old_editor::{Command, Spec, specs};

pub fn spec_of(command: Command) -> &'static Spec {
    specs().find(|spec| spec.command == command).expect("every command is in a menu")
}

fn with_tip(response: Response, spec: &Spec) -> Response {
    response.on_hover_ui(|ui| {
        ui.horizontal(|ui| {
            ui.label(&spec.label);
            ui.weak(keyboard::shortcut_text(ui, spec));
        });
    })
}

/// An empty button for `command`, which the caller paints on.
pub fn command_box(ui: &mut Ui, shell: &mut Shell<'_>, command: Command, size: Vec2) -> Response {
    let (spec, is_enabled, is_on) =
        (spec_of(command), shell.editor.can(command), shell.editor.is_on(command));
    let (rect, response) =
        ui.allocate_exact_size(size, if is_enabled { Sense::click() } else { Sense::hover() });
    response.widget_info(|| match is_on {
        Some(is_on) => WidgetInfo::selected(Role::Button, is_enabled, is_on, &spec.label),
        None => WidgetInfo::labeled(Role::Button, is_enabled, &spec.label),
    });
    let look = shell.look;
    if is_on == Some(true) {
        ui.painter().rect(
            rect,
            7.0,
            ui.visuals().selection.bg_fill,
            Stroke::new(2.0, look.accent),
            StrokeKind::Inside,
        );
    } else if is_enabled && (response.hovered() || response.has_focus()) {
        ui.painter().rect(
            rect,
            7.0,
            look.control,
            Stroke::new(1.0, look.accent),
            StrokeKind::Inside,
        );
    }
    if response.clicked() {
        shell.run(command);
    }
    with_tip(response, spec)
}

pub fn icon_button(
    ui: &mut Ui,
    shell: &mut Shell<'_>,
    command: Command,
    icon: Icon,
    side: f32,
) -> Response {
    let response = command_box(ui, shell, command, Vec2::splat(side));
    let ink = shell.look.ink().gamma_multiply(if shell.editor.can(command) { 1.0 } else { 0.3 });
    icons::paint(ui.painter(), icon, response.rect.center(), (side * 0.56).round(), ink);
    response
}

pub fn text_button(ui: &mut Ui, shell: &mut Shell<'_>, command: Command, text: &str) {
    let button = egui::Button::new(text).selected(shell.editor.is_on(command) == Some(true));
    if with_tip(ui.add_enabled(shell.editor.can(command), button), spec_of(command)).clicked() {
        shell.run(command);
    }
}

pub fn icon(ui: &mut Ui, icon: Icon, size: f32, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    icons::paint(ui.painter(), icon, rect.center(), size, colour);
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.label(RichText::new(title.to_uppercase()).small().weak().extra_letter_spacing(1.0));
}

pub fn progress(ui: &mut Ui, name: &str, (done, total): (usize, usize), width: f32) {
    let share = done as f32 / total.max(1) as f32;
    let bar = egui::ProgressBar::new(share)
        .desired_width(width)
        .desired_height(6.0)
        .fill(Look::of(ui).accent);
    ui.add(bar).accessible_name(name);
}

/// A text box that does not wrap, with the character at `mark` highlighted and underlined.
pub fn marked_text(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    mark: Option<usize>,
    height: f32,
) -> Response {
    let look = Look::of(ui);
    let mut layouter = |ui: &Ui, buffer: &dyn egui::TextBuffer, _: f32| {
        let (text, plain) =
            (buffer.as_str(), TextFormat::simple(FontId::monospace(13.0), look.ink()));
        let mut job = LayoutJob::default();
        let (from, to) = mark.map_or((0, 0), |mark| marked_range(text, mark));
        let marked = TextFormat {
            background: look.bad.gamma_multiply(0.35),
            underline: Stroke::new(2.0, look.bad),
            ..plain.clone()
        };
        job.append(&text[..from], 0.0, plain.clone());
        job.append(&text[from..to], 0.0, marked);
        job.append(&text[to..], 0.0, plain);
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };
    let area = egui::ScrollArea::both().id_salt(name).max_height(height).auto_shrink(false);
    let output = area.show(ui, |ui| {
        let size = egui::vec2(ui.available_width(), height - 12.0);
        let edit = egui::TextEdit::multiline(text)
            .id(egui::Id::unique(name))
            .font(FontId::monospace(13.0));
        let output = edit.min_size(size).desired_width(size.x).layouter(&mut layouter).show(ui);
        let response = output.response.response.accessible_name(name);
        let is_new = ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or_default(response.id.with("mark")), mark) != mark
        });
        if let Some(mark) = mark.filter(|_| is_new && !response.has_focus()) {
            let cursor =
                egui::text::CCursor::new(text[..text.floor_char_boundary(mark)].chars().count());
            ui.scroll_to_rect(
                output
                    .galley
                    .pos_from_cursor(cursor)
                    .translate(output.galley_pos.to_vec2())
                    .expand(40.0),
                None,
            );
        }
        response
    });
    output.inner
}

/// The character at `mark`; at the end of a line, where there is none to see, the whole line.
fn marked_range(text: &str, mark: usize) -> (usize, usize) {
    let mark = text.floor_char_boundary(mark);
    match text[mark..].chars().next() {
        Some(symbol) if symbol != '\n' => (mark, mark + symbol.len_utf8()),
        _ => (text[..mark].rfind('\n').map_or(0, |end| end + 1), mark),
    }
}

pub fn fault(ui: &mut Ui, error: &crate::format::Diagnostic) {
    let text = format!("Line {}, column {}: {}", error.line(), error.column(), error.message());
    ui.add(egui::Label::new(RichText::new(text).color(Look::of(ui).bad)).wrap());
}
