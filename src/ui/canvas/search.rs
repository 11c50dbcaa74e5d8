//! The search view: a small map for each set of keys, for one search or for two side by side.

use egui::{
    Align2, CursorIcon, FontId, Id, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::layers::{Caches, Layers};
use super::search_map::THIN_LINE;
use super::view::Viewport;
use crate::editor::search::{Comparison, MapPlace, Pane, SearchCommand, Watched};
use crate::editor::view::Screen;
use crate::maze::{Grid, Letter, Position};
use crate::picture::Sprite;
use crate::picture::search::{Arrangement, Lines, Spacing};
use crate::trace::{Digit, Map, MapId};
use crate::ui::widgets::EditorLink;
use crate::ui::widgets::fonts::{self, BODY, SMALL};
use crate::words::list;

/// In points.
const MARGIN: f32 = 9.0;
const LINE_HEIGHT: f32 = 16.0;
const TITLE_HEIGHT: f32 = 20.0;
const LARGEST_CELL: f32 = 96.0;
/// With less room for each digit, a label has only the keys that are held.
const LEAST_PITCH: f32 = 9.0;
/// A label grows with the room, up to this many times its least size.
const MOST_LABEL_SCALE: f32 = 2.0;
/// Above an enlarged map, the small ones get this share of the height.
const STRIP_SHARE: f32 = 0.24;

/// How large the maps of one part of the canvas are meant to be.
#[derive(Clone, Copy, PartialEq)]
enum Size {
    /// Beside an enlarged map.
    Strip,
    Usual,
    /// Only this map of each search, for a projector.
    Large(MapId),
}

/// Draws the maps that are not painted on, and returns the room that is left for one that is.
pub fn show(ui: &Ui, link: &mut EditorLink<'_>, whole: Rect, caches: &mut Caches) -> Rect {
    let view = link.editor.search();
    let Some(watched) = view.watched() else { return whole };
    let enlarged = view.enlarged().map(|(place, _)| place);
    let (above, below) = whole.split_top_bottom_at_fraction(STRIP_SHARE);
    let (parts, rest) = match enlarged {
        None => (vec![(whole, Size::Usual)], whole),
        Some(place) if link.editor.view().screen() == Screen::Search => {
            (presented_parts(watched, whole, Size::Large(place.id)), whole)
        }
        Some(_) => (vec![(above, Size::Strip)], below),
    };
    let mut pointed = None;
    for (part, size) in parts {
        for (index, room) in pane_rooms(watched, part, size).into_iter().enumerate() {
            let mut maps =
                PaneMaps { ui, link, caches, pane: &watched.panes[index], index, enlarged, size };
            pointed = pointed.or(maps.show(room, watched));
            if index > 0 {
                let far =
                    if room.left() > part.left() { room.left_bottom() } else { room.right_top() };
                ui.painter().line_segment(
                    [room.left_top(), far],
                    ui.visuals().widgets.noninteractive.bg_stroke,
                );
            }
        }
    }
    if pointed != view.pointed() {
        link.send(SearchCommand::Point(pointed));
    }
    rest
}

/// The strip of small maps goes above the large map or beside it, whichever leaves that larger.
fn presented_parts(watched: &Watched, whole: Rect, large: Size) -> Vec<(Rect, Size)> {
    if watched.panes.iter().all(|pane| pane.maps.len() == 1) {
        return vec![(whole, large)];
    }
    let above = whole.split_top_bottom_at_fraction(STRIP_SHARE);
    let beside = whole.split_left_right_at_fraction(STRIP_SHARE);
    let cell = |room| cell_in(watched, pane_rooms(watched, room, large)[0], large);
    let (strip, rest) = if cell(beside.1) > cell(above.1) { beside } else { above };
    vec![(strip, Size::Strip), (rest, large)]
}

/// Two searches lie side by side or one above the other, whichever gives larger maps.
fn pane_rooms(watched: &Watched, room: Rect, size: Size) -> Vec<Rect> {
    if watched.panes.len() == 1 {
        return vec![room];
    }
    let halves = [room.split_left_right_at_fraction(0.5), room.split_top_bottom_at_fraction(0.5)];
    let cell = |half: Rect| cell_in(watched, half, size);
    let (first, second) = halves[usize::from(cell(halves[1].0) > cell(halves[0].0))];
    vec![first, second]
}

fn cell_in(watched: &Watched, room: Rect, size: Size) -> f32 {
    arranged(watched, room.shrink(MARGIN).size() - vec2(0.0, TITLE_HEIGHT), size).0.cell
}

fn maps_of(pane: &Pane, size: Size) -> &[Map] {
    match size {
        Size::Large(id) => pane.map(id).map_or(&[], std::slice::from_ref),
        Size::Strip | Size::Usual => &pane.maps,
    }
}

/// Two searches share the arrangement, to be easy to compare.
fn arranged(watched: &Watched, room: Vec2, size: Size) -> (Arrangement, Spacing) {
    let maps = watched.panes.iter().map(|pane| maps_of(pane, size)).max_by_key(|maps| maps.len());
    let grid = &watched.right().grid;
    let cells = [grid.columns() as f32, grid.rows() as f32];
    let scaled = |scale: f32| {
        let gap = scale * if size == Size::Strip { 12.0 } else { 22.0 };
        let label_height = 2.0 * scale * LINE_HEIGHT + 3.0;
        let spacing = Spacing { cells, label_height, gap, largest_cell: LARGEST_CELL };
        (Arrangement::new(maps.unwrap_or_default(), room.into(), spacing), spacing)
    };
    scaled(match size {
        Size::Large(_) => MOST_LABEL_SCALE,
        Size::Strip | Size::Usual => (scaled(1.0).0.cell / 30.0).clamp(1.0, MOST_LABEL_SCALE),
    })
}

struct PaneMaps<'a, 'b> {
    ui: &'a Ui,
    link: &'a mut EditorLink<'b>,
    caches: &'a mut Caches,
    pane: &'a Pane,
    index: usize,
    enlarged: Option<MapPlace>,
    size: Size,
}

impl PaneMaps<'_, '_> {
    /// Returns the cell that the pointer is on.
    fn show(&mut self, room: Rect, watched: &Watched) -> Option<Position> {
        let maps = maps_of(self.pane, self.size);
        let is_presented = self.link.editor.view().screen() == Screen::Search;
        let has_title = watched.panes.len() > 1 && !(is_presented && self.size == Size::Strip);
        let (editor, look, pane) = (self.link.editor, self.link.look, self.pane);
        let (grid, minute, painter) =
            (&pane.trace.grid, editor.timeline().now as usize, &self.ui.painter_at(room));
        let title_height = if has_title { TITLE_HEIGHT } else { 0.0 };
        let inner = room.shrink(MARGIN).with_min_y(room.top() + MARGIN / 2.0 + title_height);
        let (Arrangement { cell, corners, size }, spacing) =
            arranged(watched, inner.size(), self.size);
        let origin = (inner.center() - Vec2::from(size) / 2.0).round();
        if has_title {
            let other = match (editor.search().comparison(), editor.search().mistake_name()) {
                (Some(Comparison::Program(..)), _) => tr!("search-your-program"),
                (_, Some(name)) if room.width() > 300.0 => name,
                _ => tr!("search-with-the-mistake"),
            };
            let (title, ink) =
                [(tr!("search-right-search"), look.good), (other, look.bad)][self.index];
            painter.text(
                pos2(room.center().x, origin.y - 3.0),
                Align2::CENTER_BOTTOM,
                title,
                if room.width() > 400.0 { fonts::title() } else { fonts::semibold(BODY) },
                ink,
            );
        }
        let views = Vec::from_iter(
            corners
                .iter()
                .map(|&corner| Viewport { origin: (origin + Vec2::from(corner)).round(), cell }),
        );
        let (visible, pointed) =
            (&grid.area(), editor.search().pointed().or(editor.interaction().pointed_cell()));
        let mut draw = |view: Viewport, paint: &dyn Fn(&mut Layers<'_, '_>)| {
            paint(&mut Layers { painter, link: self.link, view, visible, caches: self.caches });
        };
        for (map, &view) in maps.iter().zip(&views) {
            draw(view, &|layers| layers.small_map_floor(&pane.trace, map, minute));
        }
        let corners =
            &Vec::from_iter(views.iter().map(|view| ((view.origin - origin) / cell).into()));
        let lines =
            Lines { trace: &pane.trace, maps, corners, colours: look.art, thin: THIN_LINE / cell };
        if self.size != Size::Strip {
            let shows_route = minute >= pane.trace.last_minute();
            draw(Viewport { origin, cell }, &|layers| {
                layers.shapes(lines.arrows(spacing.gaps(cell), minute, shows_route), 1.0);
                if shows_route {
                    layers.shapes(lines.route(visible), 1.0);
                }
            });
        }
        for (map, &view) in maps.iter().zip(&views) {
            draw(view, &|layers| layers.small_map_marks(grid, map, minute, pointed));
        }
        let mut hovered = None;
        for (map, view) in maps.iter().zip(views) {
            self.label(map, view.area_rect(visible), spacing);
            if !matches!(self.size, Size::Large(_)) {
                hovered = hovered.or(self.interact(grid, map, view));
            }
        }
        hovered
    }

    /// Each key stands over its own binary digit, and is pale if it is not held.
    fn label(&mut self, map: &Map, rect: Rect, spacing: Spacing) {
        let (look, painter) = (self.link.look, self.ui.painter());
        let (line, width) = ((spacing.label_height - 3.0) / 2.0, rect.width() + spacing.gap - 6.0);
        let foot = rect.center_top() - vec2(0.0, 3.0 + line / 2.0);
        let MapId::Set(keys) = map.id else {
            let text = match map.id {
                MapId::All => tr!("search-all-sets").into(),
                _ if width > 90.0 => tr!("search-other-sets", sets = map.sets),
                _ => format!("+{}", map.sets),
            };
            painter.text(foot, Align2::CENTER_CENTER, text, SMALL, look.ink());
            return;
        };
        let mut digits = Digit::all(&self.pane.trace.grid, &self.pane.maps, keys);
        let has_digits = width / digits.len() as f32 >= LEAST_PITCH;
        digits.retain(|digit| has_digits || digit.is_held);
        let side = (width / digits.len() as f32).clamp(13.0, line + 2.0);
        let pitch = side.min((width - side).max(0.0) / (digits.len().max(2) - 1) as f32);
        for (nth, digit) in digits.iter().enumerate().rev() {
            let mut at = foot + Vec2::X * pitch * (nth as f32 - (digits.len() - 1) as f32 / 2.0);
            let (ink, opacity) =
                if digit.is_held { (look.ink(), 1.0) } else { (look.faint(), 0.25) };
            if has_digits {
                let font = FontId::monospace((0.72 * line).round());
                painter.text(at, Align2::CENTER_CENTER, digit.text(), font, ink);
                at.y -= line - 1.0;
            }
            if let Some(key) = digit.key {
                let place = Rect::from_center_size(at, Vec2::splat(side.round()));
                self.link.sprites.paint(painter, Sprite::Key(key), place, opacity, look);
            }
        }
    }

    /// A click enlarges the map, or goes back to all maps if it is the enlarged one.
    fn interact(&mut self, grid: &Grid, map: &Map, view: Viewport) -> Option<Position> {
        let (place, rect) =
            (MapPlace { pane: self.index, id: map.id }, view.area_rect(&grid.area()));
        let is_paired = self.link.editor.view().screen() == Screen::Search;
        let is_enlarged =
            self.enlarged.is_some_and(|it| it == place || (is_paired && it.id == place.id));
        let response = self
            .ui
            .interact(rect, Id::unique(place), Sense::CLICK)
            .on_hover_cursor(if is_enlarged { CursorIcon::ZoomOut } else { CursorIcon::ZoomIn });
        let name = || match map.id {
            MapId::Set(keys) if keys.is_empty() => tr!("search-map-without-keys").into(),
            MapId::Set(keys) => tr!("search-map", keys = list(keys.iter().map(Letter::key))),
            _ => tr!("search-map-of-others").into(),
        };
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_enlarged, name()));
        if is_enlarged {
            self.ui.painter().rect_stroke(
                rect.expand(2.0),
                4.0,
                (2.5, self.link.look.accent),
                StrokeKind::Outside,
            );
        }
        if response.clicked() {
            self.link.send(SearchCommand::Enlarge(Some(place).filter(|_| !is_enlarged)));
        }
        view.pointer_cell(response.hover_pos()?).inside(grid)
    }
}
