//! A box for text that may hold an error.

use egui::text::{LayoutJob, TextFormat};
use egui::{Id, Response, RichText, Stroke, Ui};

use super::fonts::CODE;
use super::look::Look;

/// A text box that does not wrap, with the character at `mark` highlighted and underlined.
pub fn marked_text(
    ui: &mut Ui,
    id: Id,
    name: &str,
    text: &mut String,
    mark: Option<usize>,
    height: f32,
) -> Response {
    let look = Look::of(ui);
    let mut layouter = |ui: &Ui, buffer: &dyn egui::TextBuffer, _: f32| {
        let text = buffer.as_str();
        let plain = TextFormat::simple(CODE, look.ink());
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
        let edit = egui::TextEdit::multiline(text).id(id).font(CODE);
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

/// The byte range of the character at `mark`, or of the whole line if `mark` is at a line's end.
fn marked_range(text: &str, mark: usize) -> (usize, usize) {
    let mark = text.floor_char_boundary(mark);
    match text[mark..].chars().next() {
        Some(symbol) if symbol != '\n' => (mark, mark + symbol.len_utf8()),
        _ => (text[..mark].rfind('\n').map_or(0, |end| end + 1), mark),
    }
}

pub fn fault(ui: &mut Ui, error: &crate::format::Diagnostic) {
    let text =
        tr!("panel-fault", line = error.line(), column = error.column(), message = error.message());
    ui.add(egui::Label::new(RichText::new(text).color(Look::of(ui).bad)).wrap());
}
