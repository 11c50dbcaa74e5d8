//! Draws the level and all that lies on it, bottom layer first.

use egui::{
    Color32, ColorImage, Id, Mesh, Painter, Rect, Shape, Stroke, StrokeKind, TextureHandle,
    TextureOptions,
};

use super::tint::Tint;
use super::view::Viewport;
use crate::editor::document::Revision;
use crate::editor::intent::Mode;
use crate::editor::interaction::{Press, Tool};

use crate::maze::{Area, Grid, Letter, Position, Symmetry, Tile};
use crate::picture::{RouteArt, Sprite, glide};
use crate::ui::widgets::look::colour;
use crate::ui::widgets::sprites::{LEAST_CELL_FOR_ART, WHOLE};
use crate::ui::widgets::{EditorLink, Highlight};

/// More cells than this are drawn as flat colours.
const MOST_CELLS_FOR_ART: usize = 16_000;
const MOST_OUTLINED_EDITS: usize = 30;
/// More marks than this are drawn as a wash.
pub const MOST_OUTLINES: usize = 600;

/// The revision, tool, tile, cell, kind of click and symmetry that a preview was made for.
type PreviewKey = (Revision, Tool, Tile, Option<Position>, Press, Option<Symmetry>);
type Preview = Option<(Tile, Vec<Position>)>;

#[derive(Default)]
pub struct Caches {
    /// One pixel a visible cell, for each wash of a frame in turn.
    washes: Vec<TextureHandle>,
    pub washes_used: usize,
    pub preview: Option<(PreviewKey, Preview)>,
}

pub struct Layers<'a, 'b> {
    pub painter: &'a Painter,
    pub link: &'a mut EditorLink<'b>,
    pub view: Viewport,
    pub visible: &'a Area,
    pub caches: &'a mut Caches,
}

impl Layers<'_, '_> {
    pub fn paint(&mut self, highlight: Highlight<'_>, staleness: f32) {
        let (editor, look) = (self.link.editor, self.link.look);
        let (entry, level) = (editor.shown(), editor.level());
        if let Highlight::Repair(preview) = highlight {
            self.ground(&preview.level.grid, Id::unique(&preview.level.grid));
            if editor.settings().shows_route {
                self.route(&preview.level, &preview.art, None, 1.0);
            }
            self.things(&preview.level.grid, &[], 0.0);
            // A redrawn area has too many edits for their outlines to help.
            let edits =
                Some(&preview.repair.edits).filter(|edits| edits.len() <= MOST_OUTLINED_EDITS);
            let edited = Vec::from_iter(edits.into_iter().flatten().map(|edit| edit.at));
            self.kept_areas();
            return self.outline(&preview.level.grid, &edited, look.good);
        }
        let timeline = editor.timeline();
        self.ground(&level.grid, Id::unique(entry.revision()));
        if let Some(game) = editor.interaction().game() {
            return self.game(level, game);
        }
        if let Highlight::Route(art, cells) = highlight {
            let trail = art.trail();
            self.route(level, art, None, 1.0);
            self.things(&level.grid, &[], 0.0);
            if let Some(at) = trail.caught_at(level.deadline) {
                self.marker(Sprite::TimeUp, self.view.rect(at));
            }
            return self.outline(&level.grid, cells, look.accent);
        }
        if editor.interaction().draws_route() && editor.design().drawing().has_lines() {
            self.drawn_lines(level, editor.design().drawing());
            self.kept_areas();
            return self.tool_marks();
        }
        if let Some((place, map)) = editor.search().enlarged().filter(|_| editor.shows_search()) {
            self.enlarged_map(place, map);
            self.kept_areas();
            return self.tool_marks();
        }
        let latest = editor.analysis().latest_solved().filter(|solved| {
            solved.entry.id() == entry.id() && editor.settings().shows_route && staleness < 1.0
        });
        let route = latest.and(editor.analysis().latest_route());
        let map = editor.analysis().map();
        if let Some(art) = route {
            let trail = art.trail();
            let now = Some(timeline.now).filter(|&now| now > 0.0 && now < trail.minutes() as f32);
            self.route(level, art, now, (1.0 - staleness) * if map.is_some() { 0.3 } else { 1.0 });
        }

        if let Some(map) = map {
            self.overlay(map);
        } else if let Some(reach) = self.reach_to_show() {
            self.reach(&level.grid, reach);
        } else {
            self.things(&level.grid, timeline.pickups, timeline.now);
        }

        if let Some(trail) = route
            .filter(|_| map.is_none() || timeline.now > 0.0)
            .map(RouteArt::trail)
            .filter(|trail| {
                editor.analysis().solved().is_some() || level.grid.start() == Some(trail.at(0).at)
            })
        {
            self.marker(Sprite::Prisoner, self.view.square(glide(trail, timeline.now)));
            if let Some(at) = trail.caught_at(level.deadline) {
                self.marker(Sprite::TimeUp, self.view.rect(at));
            }
        }
        if route.is_some() && map.is_none() && editor.mode() != Mode::Debugging {
            self.wrong_turn();
        }
        if let Highlight::Cells(cells) = highlight {
            self.outline(&level.grid, cells, look.accent);
        }
        self.kept_areas();
        self.tool_marks();
    }

    pub fn has_art(&self) -> bool {
        self.view.cell >= LEAST_CELL_FOR_ART
            && self.visible.rows.len() * self.visible.columns.len() <= MOST_CELLS_FOR_ART
    }

    /// One mesh for each kind of sprite.
    pub fn sprites(&mut self, placed: impl Iterator<Item = (Position, Sprite)>, opacity: f32) {
        let mut meshes: Vec<(Sprite, Mesh)> = Vec::new();
        let tint = Color32::WHITE.gamma_multiply(opacity);
        for (at, sprite) in placed {
            let index =
                meshes.iter().position(|(known, _)| *known == sprite).unwrap_or_else(|| {
                    meshes.push((
                        sprite,
                        Mesh::with_texture(self.link.sprites.texture(
                            self.painter,
                            sprite,
                            self.view.cell,
                            self.link.look,
                        )),
                    ));
                    meshes.len() - 1
                });
            meshes[index].1.add_rect_with_uv(self.view.rect(at), WHOLE, tint);
        }
        self.painter.extend(meshes.into_iter().map(|(_, mesh)| Shape::mesh(mesh)));
    }

    pub fn ground(&mut self, grid: &Grid, identity: Id) {
        let (rect, look) = (self.view.area_rect(&grid.area()), self.link.look);
        self.painter.rect_filled(rect.expand(3.0), 4.0, colour(look.art.wall_face));
        if self.has_art() {
            self.sprites(self.visible.positions().map(|at| (at, Sprite::ground(grid, at))), 1.0);
        } else {
            self.link.sprites.paint_map(self.painter, grid, identity, rect, look);
        }
    }

    pub fn things(&mut self, grid: &Grid, pickups: &[(usize, Letter)], now: f32) {
        if self.has_art() {
            self.sprites(
                self.visible
                    .positions()
                    .filter_map(|at| Some((at, Sprite::thing(grid.tile(at), pickups, now)?))),
                1.0,
            );
        } else if let Some(exit) = grid.find(Tile::Exit).next() {
            self.marker(Sprite::Exit, self.view.rect(exit));
        }
    }

    /// A sprite that stays large enough to find, however small the cells.
    pub fn marker(&mut self, sprite: Sprite, rect: Rect) {
        let rect = Rect::from_center_size(
            rect.center(),
            egui::Vec2::splat(if self.has_art() { rect.width() } else { 16.0 }),
        );
        self.link.sprites.paint(self.painter, sprite, rect, 1.0, self.link.look);
    }

    /// Tints each visible cell.
    pub fn wash(&mut self, tint: impl Fn(Position) -> Color32) {
        let mut pixels = Vec::with_capacity(self.visible.rows.len() * self.visible.columns.len());
        self.visible.positions().for_each(|at| pixels.push(tint(at)));
        self.wash_with(pixels);
    }

    pub fn wash_cells(&mut self, cells: impl Iterator<Item = (Position, Color32)>) {
        let (corner, width) = (self.visible.top_left(), self.visible.columns.len());
        let mut pixels = vec![Color32::TRANSPARENT; self.visible.rows.len() * width];
        for (at, tint) in cells.filter(|&(at, _)| self.visible.contains(at)) {
            pixels[(at.row - corner.row) * width + at.column - corner.column] = tint;
        }
        self.wash_with(pixels);
    }

    fn wash_with(&mut self, pixels: Vec<Color32>) {
        let image = ColorImage::new([self.visible.columns.len(), self.visible.rows.len()], pixels);
        let Caches { washes, washes_used, .. } = &mut *self.caches;
        match washes.get_mut(*washes_used) {
            Some(texture) => texture.set(image, TextureOptions::NEAREST),
            None => {
                washes.push(self.painter.ctx().load_texture("wash", image, TextureOptions::NEAREST))
            }
        }
        self.painter.image(
            washes[*washes_used].id(),
            self.view.area_rect(self.visible),
            WHOLE,
            Color32::WHITE,
        );
        *washes_used += 1;
    }

    /// A key or a door gets only the outline, since a tint would change its colour.
    pub fn outline(&mut self, grid: &Grid, cells: &[Position], tone: Color32) {
        let tint = Tint::Marked(tone).colour(self.link.look);
        let has_art = self.has_art();
        let fill =
            |at| if has_art && grid.tile(at).is_thing() { Color32::TRANSPARENT } else { tint };
        let cells = cells.iter().copied().filter(|&at| grid.contains(at));
        if cells.clone().nth(MOST_OUTLINES).is_some() {
            return self.wash_cells(cells.map(|at| (at, fill(at))));
        }
        for at in cells.filter(|&at| self.visible.contains(at)) {
            let rect = self.view.rect(at).expand((4.0 - self.view.cell / 2.0).max(0.0));
            self.painter.rect(rect, 4.0, fill(at), Stroke::new(2.5, tone), StrokeKind::Middle);
        }
    }
}
