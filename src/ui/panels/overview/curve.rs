//! The pack's curve of difficulty, from its first level to its last.

use egui::{Align2, Role, Sense, Shape, StrokeKind, Ui, WidgetInfo, pos2, vec2};
use strum::VariantArray;

use crate::editor::view::ViewCommand;
use crate::measure::{Difficulty, Grade};
use crate::ui::widgets::EditorLink;
use crate::ui::widgets::fonts::SMALL;
use crate::words::visible;

const HEIGHT: f32 = 104.0;
const LABEL_WIDTH: f32 = 74.0;
/// A longer pack shows only the levels around the open one.
const LEAST_PITCH: f32 = 6.0;
const LEAST_PITCH_FOR_NUMBERS: f32 = 41.6;

/// The least score of each band of the curve. There is one for each grade, and one below them all.
fn band_bounds() -> Vec<u32> {
    let grades = Grade::VARIANTS.iter().map(|grade| *grade.scores().start());
    [0].into_iter().chain(grades).collect()
}

/// The height of a score, counted in bands. The last band has no upper bound, so a score only
/// approaches its top.
fn height_of(score: u32, bounds: &[u32]) -> f32 {
    let band = bounds.iter().rposition(|&bound| bound <= score).unwrap_or(0);
    let above = (score - bounds[band]) as f32;
    let share = match bounds.get(band + 1) {
        Some(next) => above / (next - bounds[band]) as f32,
        None => above / (above + 4000.0),
    };
    band as f32 + share
}

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let (document, look) = (link.editor.document(), link.look);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK);
    response
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("panel-curve-of-difficulty")));
    ui.add_space(5.0);
    let painter = ui.painter();
    painter.rect(rect, 10.0, look.card, (1.0, look.line), StrokeKind::Inside);
    let plot =
        rect.shrink(8.0).with_min_x(rect.left() + LABEL_WIDTH).with_max_y(rect.bottom() - 20.0);
    let bounds = band_bounds();
    let words = bounds.iter().map(|&score| Difficulty { score }.title());
    let y = |height: f32| plot.bottom() - height * plot.height() / bounds.len() as f32;
    for (band, word) in words.enumerate() {
        let stripe = egui::Rect::from_x_y_ranges(
            rect.x_range().shrink(4.0),
            y(band as f32 + 1.0)..=y(band as f32),
        );
        painter.rect_filled(stripe, 3.0, if band % 2 == 0 { look.control } else { look.card });
        let at = pos2(rect.left() + 10.0, y(band as f32 + 0.5));
        painter.text(at, Align2::LEFT_CENTER, word, SMALL, look.faint());
    }
    let entries = document.entries();
    let shown = entries.len().min((plot.width() / LEAST_PITCH) as usize).max(1);
    let first = (document.current() / shown * shown).min(entries.len() - shown);
    let pitch = plot.width() / shown as f32;
    let x = |index: usize| plot.left() + ((index - first) as f32 + 0.5) * pitch;
    let point = |index: usize| {
        Some(pos2(x(index), y(height_of(entries[index].difficulty().flatten()?.score, &bounds))))
    };
    // A level with no difficulty, because it cannot be escaped, leaves a gap.
    let steps =
        (first + 1..first + shown).filter_map(|index| Some([point(index - 1)?, point(index)?]));
    painter.extend(steps.map(|ends| Shape::line_segment(ends, (2.0, look.accent))));
    let every = (LEAST_PITCH_FOR_NUMBERS / pitch).max(1.0) as usize;
    for index in first..first + shown {
        if let Some(centre) = point(index) {
            let (radius, fill) =
                if index == document.current() { (5.5, look.accent) } else { (3.0, look.card) };
            painter.circle(centre, radius, fill, (1.5, look.accent));
        }
        if (index + 1) % every == 0 {
            let at = pos2(x(index), plot.bottom() + 12.0);
            painter.text(at, Align2::CENTER_CENTER, index + 1, SMALL, look.faint());
        }
    }
    let Some(pointer) = response.hover_pos().filter(|at| at.x > plot.left()) else { return };
    let index = first + (((pointer.x - plot.left()) / pitch) as usize).min(shown - 1);
    if response.clicked() {
        link.send(ViewCommand::OpenLevel(index));
    }
    let value = entries[index].difficulty().flatten().map_or(String::new(), |it| format!(": {it}"));
    let name = visible(&format!("{:.60}", entries[index].level().shown_name()));
    response.on_hover_text_at_pointer(format!("{}. {name}{value}", index + 1));
}
