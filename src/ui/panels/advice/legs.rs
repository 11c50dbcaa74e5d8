//! Where the minutes of a slow route go: a table with a column for each leg.

use egui::{Align2, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::parts::is_pointed_at;
use crate::editor::analysis::Explanation;
use crate::explain::{Fact, Finding};
use crate::maze::Tile;
use crate::picture::Sprite;
use crate::translation::Phrase;
use crate::ui::widgets::fonts::{BODY, SMALL};
use crate::ui::widgets::{EditorLink, Highlight};

const LABEL_WIDTH: f32 = 66.0;
const ROWS: [(Phrase, f32); 3] = [
    (phrase!("panel-walk-to"), 14.0),
    (phrase!("panel-minutes"), 35.0),
    (phrase!("panel-arrives-at"), 53.0),
];
const HEIGHT: f32 = 65.0;

pub struct Leg<'a> {
    finding: &'a Finding,
    end: Tile,
    minutes: usize,
    arrival: usize,
}

pub fn of(explanation: &Explanation) -> Vec<Leg<'_>> {
    let mut legs = Vec::<Leg<'_>>::new();
    for (finding, _) in &explanation.findings {
        if let Fact::Leg { minutes, to, .. } = finding.fact {
            let arrival = legs.last().map_or(0, |leg| leg.arrival) + minutes;
            legs.push(Leg { finding, end: to.map_or(Tile::Exit, Tile::Key), minutes, arrival });
        }
    }
    legs
}

pub fn table<'a>(
    ui: &mut Ui,
    link: &mut EditorLink<'a>,
    legs: &[Leg<'a>],
    highlight: &mut Highlight<'a>,
) {
    let look = link.look;
    let digits = legs.last().map_or(1, |leg| leg.arrival.to_string().len());
    let room = ui.available_width() - LABEL_WIDTH - 4.0;
    let most_columns = (room / (15.0 + 7.0 * digits as f32)).max(1.0) as usize;
    let columns = legs.len().div_ceil(legs.len().div_ceil(most_columns));
    let width = (room / columns as f32).min(56.0);
    for legs in legs.chunks(columns) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
        ui.painter().rect(rect, 7.0, look.card, (1.0, look.line), egui::StrokeKind::Inside);
        for (label, y) in ROWS {
            let font = SMALL;
            ui.painter().text(
                rect.min + vec2(8.0, y),
                Align2::LEFT_CENTER,
                label,
                font,
                look.faint(),
            );
        }
        for (nth, leg) in legs.iter().enumerate() {
            let corner = rect.min + vec2(LABEL_WIDTH + nth as f32 * width, 0.0);
            if column(ui, link, leg, Rect::from_min_size(corner, vec2(width, HEIGHT))) {
                *highlight = Highlight::Cells(&leg.finding.cells);
            }
        }
    }
}

/// Returns whether it is pointed at.
fn column(ui: &Ui, link: &mut EditorLink<'_>, leg: &Leg<'_>, rect: Rect) -> bool {
    let (look, painter) = (link.look, ui.painter());
    let is_late = !link.editor.level().deadline.allows(leg.arrival as u32);
    let name = match is_late {
        true => tr!("panel-leg-late", leg = leg.finding, minute = leg.arrival),
        false => tr!("panel-leg", leg = leg.finding, minute = leg.arrival),
    };
    let response = ui.interact(rect, Id::unique(("leg", leg.end)), Sense::FOCUSABLE);
    response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, &name));
    let is_lit = is_pointed_at(&response) && link.editor.analysis().explanation().is_some();
    if is_lit {
        painter.rect_filled(rect.shrink2(vec2(0.0, 2.0)), 5.0, look.tinted(look.accent));
    }
    let [picture, minutes, arrival] = ROWS.map(|(_, y)| rect.center_top() + vec2(0.0, y));
    let picture = Rect::from_center_size(picture, Vec2::splat(21.0));
    link.sprites.paint(painter, Sprite::alone(leg.end), picture, 1.0, look);
    let font = || BODY;
    painter.text(minutes, Align2::CENTER_CENTER, leg.minutes, font(), look.ink());
    let (mark, ink) = if is_late { ("!", look.bad) } else { ("", look.faint()) };
    painter.text(arrival, Align2::CENTER_CENTER, format!("{}{mark}", leg.arrival), font(), ink);
    response.on_hover_text(name);
    is_lit
}
