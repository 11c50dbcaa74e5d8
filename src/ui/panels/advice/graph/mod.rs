//! The lock-and-key graph: each key after those that open the way to it, and then the exit.

mod layout;

use egui::{Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, vec2};
use layout::{Layout, Line};

use super::parts::{fading, heading, is_pointed_at};
use crate::editor::analysis::GraphNode;
use crate::maze::without_icons;
use crate::measure::Puzzle;
use crate::picture::Sprite;
use crate::ui::widgets::fonts::SMALL;
use crate::ui::widgets::look::colour;
use crate::ui::widgets::{EditorLink, Highlight, prose};
use crate::words::labelled;

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>, highlight: &mut Highlight<'a>) {
    let analysis = link.editor.analysis();
    let Some(info) = analysis.latest_puzzle_info() else { return };
    let is_current = analysis.puzzle_info().is_some();
    fading(ui, "graph", is_current, |ui| {
        let locks = Vec::from_iter(info.nodes.iter().map(|node| node.lock));
        let layout = Layout::new(&locks, ui.available_width());
        if !layout.lines.is_empty() {
            heading(ui, link, tr!("panel-graph-title"), &[]);
            let size = vec2(ui.available_width(), layout.height);
            let corner = ui.allocate_exact_size(size, Sense::hover()).0.min.to_vec2();
            for group in &layout.groups {
                let look = link.look;
                let (rect, edge) = (group.translate(corner), (1.0, look.faint()));
                ui.painter().rect(rect, 7.0, look.card, edge, egui::StrokeKind::Inside);
            }
            layout.lines.iter().for_each(|line| paint_line(ui, link, line, corner));
            for (node, icon) in info.nodes.iter().zip(&layout.icons) {
                if show_node(ui, link, node, icon.translate(corner)) && is_current {
                    *highlight = Highlight::Cells(&node.cells);
                }
            }
        }
        if layout.lines.iter().any(|line| !line.is_need) {
            prose(ui, link, tr!("panel-graph-broken-line"), SMALL, link.look.faint());
        }
        // A goal's order already says that each of its keys is needed.
        let puzzle = info.puzzle.as_ref().filter(|_| link.editor.level().goal().order.is_none());
        if let Some(text) = puzzle.and_then(Puzzle::time_savers_sentence) {
            prose(ui, link, &text, SMALL, link.look.faint());
        }
    });
}

fn paint_line(ui: &Ui, link: &EditorLink<'_>, line: &Line, corner: egui::Vec2) {
    let points = Vec::from_iter(line.points.iter().map(|&point| point + corner));
    let stroke = Stroke::new(2.0, colour(link.look.art.leg(line.key)));
    if line.is_need {
        ui.painter().add(Shape::line(points, stroke));
    } else {
        ui.painter().extend(Shape::dashed_line(&points, stroke, 3.0, 3.0));
    }
}

/// Returns whether it is pointed at.
fn show_node(ui: &Ui, link: &mut EditorLink<'_>, node: &GraphNode, rect: Rect) -> bool {
    let (look, tile) = (link.look, node.lock.tile);
    let title = without_icons(&tile.title());
    let name = node.role.map_or(title.clone(), |role| labelled(title, role.meaning()));
    let response = ui.interact(rect, egui::Id::unique(("lock", tile)), Sense::FOCUSABLE);
    response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, &name));
    let is_lit = is_pointed_at(&response);
    if is_lit {
        ui.painter().rect_filled(rect, 7.0, look.tinted(look.accent));
    }
    let opacity = if node.role.is_some_and(|role| !role.is_required()) { 0.55 } else { 1.0 };
    link.sprites.paint(ui.painter(), Sprite::alone(tile), rect, opacity, look);
    response.on_hover_text(name);
    is_lit
}
