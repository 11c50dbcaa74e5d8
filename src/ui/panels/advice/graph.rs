//! The lock-and-key graph: the start, then each key after those that open the way to it, then the exit.

use egui::epaint::QuadraticBezierShape;
use egui::{Color32, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};

use super::parts::{fading, heading, is_pointed_at};
use crate::editor::analysis::GraphNode;
use crate::maze::{KeySet, Tile};
use crate::measure::{KeyRole, Lock, Puzzle};
use crate::picture::Sprite;
use crate::ui::widgets::fonts::SMALL;
use crate::ui::widgets::look::colour;
use crate::ui::widgets::{EditorLink, Highlight, prose};
use crate::words::capitalised;

/// It leaves room for a line that bends around a node.
const LEAST_HEIGHT: f32 = 40.0;
const SPRITE: f32 = 24.0;
/// From one node to the next in the same stage.
const PITCH: f32 = 27.0;

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>, highlight: &mut Highlight<'a>) {
    let analysis = link.editor.analysis();
    let Some(puzzle_info) = analysis.latest_puzzle_info().filter(|known| known.nodes.len() > 1)
    else {
        return;
    };
    let (nodes, is_current) = (&puzzle_info.nodes, analysis.puzzle_info().is_some());
    fading(ui, "graph", is_current, |ui| {
        heading(ui, link, "Which key leads to which", &[]);
        let layout = Layout::new(ui, nodes);
        edges(ui, link, nodes, &layout);
        let square = |centre| Rect::from_center_size(centre, Vec2::splat(layout.sprite));
        ui.painter().circle_filled(layout.start, layout.sprite / 2.0, link.look.panel);
        link.sprites.paint(ui.painter(), Sprite::Prisoner, square(layout.start), 1.0, link.look);
        for (node, &centre) in nodes.iter().zip(&layout.centres) {
            let (rect, look) = (square(centre), link.look);
            let meaning = node.role.map_or(String::new(), |role| format!(": {}", role.meaning()));
            let name = capitalised(node.lock.tile) + &meaning;
            let response = ui.interact(
                rect.expand(1.0),
                egui::Id::unique(("lock", node.lock.tile)),
                Sense::FOCUSABLE,
            );
            response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, &name));
            let is_lit = is_current && is_pointed_at(&response);
            ui.painter().rect_filled(
                rect,
                9.0,
                if is_lit { look.tinted(look.accent) } else { look.panel },
            );
            let is_optional = node.role.is_some_and(|role| !role.is_required());
            let opacity = if is_optional { 0.55 } else { 1.0 };
            link.sprites.paint(ui.painter(), Sprite::alone(node.lock.tile), rect, opacity, look);
            if is_lit {
                *highlight = Highlight::Cells(&node.cells);
                response.on_hover_text(name);
            }
        }
        // A goal's order already says that each of its keys is needed.
        let puzzle =
            puzzle_info.puzzle.as_ref().filter(|_| link.editor.level().goal().order.is_none());
        if let Some(text) = puzzle.and_then(Puzzle::time_savers_sentence) {
            prose(ui, link, &text, SMALL, link.look.faint());
        }
    });
}

struct Layout {
    start: Pos2,
    centres: Vec<Pos2>,
    /// One stage onward.
    step: Vec2,
    /// The side of a node.
    sprite: f32,
}

impl Layout {
    /// Stages run across the panel, unless running down it takes less height.
    fn new(ui: &mut Ui, nodes: &[GraphNode]) -> Self {
        let last_key = nodes
            .iter()
            .filter(|node| node.lock.tile != Tile::Exit)
            .map(|node| node.lock.stage + 1)
            .max();
        let rank = |node: &GraphNode| {
            1 + if node.lock.tile == Tile::Exit { last_key.unwrap_or(0) } else { node.lock.stage }
        };
        let peers = |wanted| nodes.iter().filter(move |node| rank(node) == wanted);
        let ranks = 2 + last_key.unwrap_or(0);
        let (width, widest) =
            (ui.available_width(), (1..ranks).map(|rank| peers(rank).count()).max().unwrap_or(1));
        let is_across = widest <= ranks;
        let (step, aside, height) = if is_across {
            (
                vec2(width / ranks as f32, 0.0),
                vec2(0.0, PITCH),
                (widest as f32 * PITCH).max(LEAST_HEIGHT),
            )
        } else {
            (vec2(0.0, PITCH), vec2((width / widest as f32).min(64.0), 0.0), ranks as f32 * PITCH)
        };
        let (rect, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
        let start = rect.center() - step * (ranks - 1) as f32 / 2.0;
        let centre = |node: &GraphNode| {
            let nth = peers(rank(node)).take_while(|peer| peer.lock != node.lock).count();
            start
                + step * rank(node) as f32
                + aside * (nth as f32 - (peers(rank(node)).count() - 1) as f32 / 2.0)
        };
        Self {
            start,
            centres: nodes.iter().map(centre).collect(),
            step,
            sprite: SPRITE.min(step.length() - 4.0).min(aside.length()),
        }
    }
}

/// A full line is a need. A broken one is a key that opens one of several ways, or that saves time.
fn edges(ui: &Ui, link: &EditorLink<'_>, nodes: &[GraphNode], layout: &Layout) {
    let locks: Vec<Lock> = nodes.iter().map(|node| node.lock).collect();
    let line = |from: Pos2, to: Pos2, tone: Color32, is_full: bool| {
        // A line that skips a stage bends, to pass the nodes between.
        let skips = (to - from).dot(layout.step) > 1.5 * layout.step.length_sq();
        let aside = layout.step.normalized().rot90();
        let outward = if (from - layout.start).dot(aside) < 0.0 { -aside } else { aside };
        let bend = from.lerp(to, 0.5) + outward * if skips { 1.2 * PITCH } else { 0.0 };
        let stroke = Stroke::new(2.0, tone);
        let curve = QuadraticBezierShape::from_points_stroke(
            [from, bend, to],
            false,
            Color32::TRANSPARENT,
            stroke,
        );
        if is_full {
            ui.painter().add(curve);
        } else {
            let points = Vec::from_iter((0..=16).map(|nth| curve.sample(nth as f32 / 16.0)));
            ui.painter().extend(Shape::dashed_line(&points, stroke, 3.0, 3.0));
        }
    };
    for (lock, &to) in locks.iter().zip(&layout.centres) {
        if lock.stage == 0 {
            line(layout.start, to, link.look.faint(), true);
        }
        let opens_something =
            locks.iter().fold(KeySet::NONE, |keys, lock| keys.union(lock.opened_by));
        for (source, &from) in nodes.iter().zip(&layout.centres) {
            let Some(key) = source.lock.tile.letter() else { continue };
            let is_need = lock.direct_needs(&locks).contains(key);
            let saves_time = lock.tile == Tile::Exit
                && source.role == Some(KeyRole::ForTime)
                && !opens_something.contains(key);
            if is_need || saves_time || lock.opened_by.contains(key) {
                line(from, to, colour(link.look.art.leg(Some(key))), is_need);
            }
        }
    }
}
