//! The layers of one map of a search: what it has reached, its own doors, and the minutes.

use egui::{Align2, Color32, FontId, Id, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::layers::Layers;
use super::tint::Tint;
use crate::editor::search::MapPlace;
use crate::maze::{Grid, Position, Tile};
use crate::picture::Sprite;
use crate::picture::search::{Lines, VEIL};
use crate::trace::{Map, MapId, Trace};
use crate::ui::widgets::fonts::BODY;
use crate::ui::widgets::look::colour;

/// In points.
const LEAST_CELL_FOR_NUMBERS: f32 = 15.0;
const LEAST_THING: f32 = 11.0;
pub const THIN_LINE: f32 = 1.4;
/// With more things than this, larger ones would hide a small map.
const MOST_ENLARGED_THINGS: usize = 40;

impl Layers<'_, '_> {
    /// It is drawn on the level as it is, so that the brush can work on it.
    pub fn enlarged_map(&mut self, place: MapPlace, map: &Map) {
        let editor = self.link.editor;
        let (grid, minute) = (&editor.level().grid, editor.timeline().now as usize);
        let pane = editor.search().watched().map(|watched| &watched.panes[place.pane]);
        let Some(pane) = pane.filter(|pane| pane.trace.grid.area() == grid.area()) else {
            return self.things(grid, &[], 0.0);
        };
        self.reached_floor(&pane.trace, map, minute);
        if minute >= pane.trace.last_minute() {
            let (trace, maps) = (&pane.trace, std::slice::from_ref(map));
            let (colours, thin) = (self.link.look.art, THIN_LINE / self.view.cell);
            self.shapes(
                Lines { trace, maps, corners: &[[0.0; 2]], colours, thin }.route(self.visible),
                1.0,
            );
        }
        self.things_of_map(grid, map);
        self.minutes(grid, map, minute);
        self.first_difference(map, minute);
    }

    /// The layers that lie under the lines between the maps.
    pub fn small_map_floor(&mut self, trace: &Trace, map: &Map, minute: usize) {
        let grid = &trace.grid;
        let is_gone = |tile: Tile| tile.letter().is_some_and(|letter| map.keys().contains(letter));
        let plain = Grid::from_fn(grid.rows(), grid.columns(), |at| {
            Some(grid.tile(at)).filter(|&tile| !is_gone(tile)).unwrap_or(Tile::Floor)
        });
        self.ground(&plain, Id::unique(&plain));
        self.reached_floor(trace, map, minute);
    }

    pub fn small_map_marks(
        &mut self,
        grid: &Grid,
        map: &Map,
        minute: usize,
        pointed: Option<Position>,
    ) {
        self.things_of_map(grid, map);
        self.minutes(grid, map, minute);
        if !map.is_lit(minute) {
            let rect = self.view.area_rect(&grid.area()).expand(3.0);
            self.painter.rect_filled(rect, 4.0, colour(self.link.look.art.paper.faded(VEIL)));
        }
        self.first_difference(map, minute);
        if let Some(at) = pointed.filter(|&at| grid.contains(at)) {
            self.pointed(at, map.minute_at(at).filter(|&first| first as usize <= minute));
        }
    }

    /// The frontier has a ring as well as its tint.
    fn reached_floor(&mut self, trace: &Trace, map: &Map, minute: usize) {
        let look = self.link.look;
        let (visited, frontier) = (Tint::Visited.colour(look), Tint::Frontier.colour(look));
        let is_tiny = self.view.cell < 4.0;
        let route = Lines::route_tint(look.art, THIN_LINE / self.view.cell);
        let route = route.filter(|_| minute >= trace.last_minute()).map(colour);
        self.wash(|at| match map.minute_at(at).map(|first| (first as usize).cmp(&minute)) {
            _ if let Some(tint) = route.filter(|_| map.is_on_route(at)) => tint,
            Some(std::cmp::Ordering::Less) => visited,
            Some(std::cmp::Ordering::Equal) if is_tiny => look.good,
            Some(std::cmp::Ordering::Equal) => frontier,
            _ => Color32::TRANSPARENT,
        });
        let stroke = Stroke::new((0.1 * self.view.cell).clamp(1.5, 3.5), look.good);
        for at in self
            .visible
            .positions()
            .filter(|&at| !is_tiny && map.minute_at(at) == Some(minute as u32))
        {
            self.painter.rect_stroke(
                self.view.rect(at),
                0.3 * self.view.cell,
                stroke,
                StrokeKind::Inside,
            );
        }
    }

    fn things_of_map(&mut self, grid: &Grid, map: &Map) {
        let things = self
            .visible
            .positions()
            .filter_map(|at| Some((at, Sprite::thing_for(grid.tile(at), map.keys())?)));
        if self.has_art() && self.view.cell >= LEAST_THING {
            return self.sprites(things, 1.0);
        }
        let is_left = |&(at, _): &(Position, Sprite)| {
            grid.tile(at).letter().is_none_or(|letter| !map.keys().contains(letter))
        };
        let things = Vec::from_iter(things.filter(is_left));
        let side = LEAST_THING
            .min(self.view.cell * grid.columns().max(grid.rows()) as f32 / 9.0)
            .max(self.view.cell);
        if things.len() > MOST_ENLARGED_THINGS && self.has_art() {
            self.sprites(things.into_iter(), 1.0);
        } else if things.len() <= MOST_ENLARGED_THINGS && side >= 8.0 {
            for (at, sprite) in things {
                let rect = Rect::from_center_size(self.view.rect(at).center(), Vec2::splat(side));
                self.link.sprites.paint(self.painter, sprite, rect, 1.0, self.link.look);
            }
        }
    }

    /// A number on a key or a door goes in the cell's corner, and needs a larger cell.
    fn minutes(&self, grid: &Grid, map: &Map, minute: usize) {
        let (cell, look) = (self.view.cell, self.link.look);
        for at in self.visible.positions().filter(|_| cell >= LEAST_CELL_FOR_NUMBERS) {
            let Some(first) = map.minute_at(at).filter(|&first| first as usize <= minute) else {
                continue;
            };
            let (text, is_thing) = (first.to_string(), grid.tile(at).is_thing());
            let size = (cell * if is_thing { 0.3 } else { 0.42 }).clamp(9.0, 30.0).round();
            if text.len() as f32 * 0.56 * size + 2.0 > cell
                || (is_thing && cell < 1.6 * LEAST_CELL_FOR_NUMBERS)
            {
                continue;
            }
            let galley = self.painter.layout_no_wrap(text, FontId::proportional(size), look.ink());
            let align = if is_thing { Align2::RIGHT_BOTTOM } else { Align2::CENTER_CENTER };
            let place = align.align_size_within_rect(galley.size(), self.view.rect(at).shrink(1.5));
            let plate = colour(look.art.floor).blend(Tint::Visited.colour(look));
            self.painter.rect_filled(place.expand2(vec2(1.0, -1.0)), 3.0, plate);
            self.painter.galley(place.min, galley, look.ink());
        }
    }

    /// A ring round the state at which the two searches part.
    fn first_difference(&self, map: &Map, minute: usize) {
        let first_difference =
            self.link.editor.search().watched().and_then(|watched| watched.first_difference);
        if let Some(first_difference) = first_difference
            .filter(|it| map.id == MapId::Set(it.state.keys) && it.minute as usize <= minute)
        {
            let (centre, radius) = (
                self.view.rect(first_difference.state.at).center(),
                (0.62 * self.view.cell).max(7.0),
            );
            self.painter.circle_stroke(centre, radius, (5.0, self.link.look.card));
            self.painter.circle_stroke(centre, radius, (3.0, self.link.look.bad));
        }
    }

    /// Outlines the cell, with a tag for the minute at which this map reached it.
    fn pointed(&self, at: Position, minute: Option<u32>) {
        let look = self.link.look;
        let rect = self.view.rect(at).expand((4.0 - self.view.cell / 2.0).max(0.0));
        self.painter.rect_stroke(rect, 2.0, (2.5, look.accent), StrokeKind::Outside);
        let Some(minute) = minute else { return };
        let galley = self.painter.layout_no_wrap(minute.to_string(), BODY, look.on_accent);
        // Above the cell, it would be read together with the number of the next cell.
        let (align, anchor) = match self.view.cell >= LEAST_CELL_FOR_NUMBERS {
            true => (Align2::CENTER_CENTER, rect.center()),
            false => (Align2::CENTER_BOTTOM, rect.center_top() - vec2(0.0, 2.0)),
        };
        let tag = align.anchor_size(anchor, galley.size() + vec2(8.0, 1.0));
        self.painter.rect_filled(tag, 4.0, look.accent);
        self.painter.galley(tag.center() - galley.size() / 2.0, galley, look.on_accent);
    }
}
