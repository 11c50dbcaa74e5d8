//! The search view: a small map for each set of keys, for one search or for two side by side.

use egui::{
    Align2, CursorIcon, FontId, Id, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::layers::{Caches, Layers};
use super::search_map::THIN_LINE;
use super::view::Viewport;
use crate::editor::search::{Comparison, MapPlace, Pane, SearchCommand, Watched};
use crate::maze::{Grid, Letter, Position};
use crate::picture::Sprite;
use crate::picture::search::{Arrangement, Lines, Spacing};
use crate::trace::{Map, MapId, mask_text};
use crate::ui::widgets::EditorLink;
use crate::ui::widgets::fonts::BODY;
use crate::ui::widgets::look::colour;
use crate::words::{count, list};

/// In points.
const MARGIN: f32 = 9.0;
const LINE_HEIGHT: f32 = 16.0;
const TITLE_HEIGHT: f32 = 20.0;
const LARGEST_CELL: f32 = 56.0;
const DIGIT_WIDTH: f32 = 6.8;
/// Above an enlarged map, the small ones get this share of the height.
const STRIP_SHARE: f32 = 0.24;

/// Draws the small maps, and returns the room that is left for an enlarged one.
pub fn show(ui: &Ui, link: &mut EditorLink<'_>, whole: Rect, caches: &mut Caches) -> Rect {
    let view = link.editor.search();
    let Some(watched) = view.watched() else { return whole };
    let enlarged = view.enlarged().map(|(place, _)| place);
    let (room, rest) = match enlarged {
        Some(_) => whole.split_top_bottom_at_fraction(STRIP_SHARE),
        None => (whole, whole),
    };
    let mut pointed = None;
    for (index, room) in pane_rooms(watched, room, enlarged.is_some()).into_iter().enumerate() {
        let mut overview =
            Overview { ui, link, caches, pane: &watched.panes[index], index, enlarged };
        pointed = pointed.or(overview.show(room, watched));
        if index > 0 {
            let far =
                if room.left() > whole.left() { room.left_bottom() } else { room.right_top() };
            ui.painter().line_segment(
                [room.left_top(), far],
                ui.visuals().widgets.noninteractive.bg_stroke,
            );
        }
    }
    if pointed != view.pointed() {
        link.send(SearchCommand::Point(pointed));
    }
    rest
}

/// Two searches lie side by side or one above the other, whichever gives larger maps.
fn pane_rooms(watched: &Watched, room: Rect, is_strip: bool) -> Vec<Rect> {
    if watched.panes.len() == 1 {
        return vec![room];
    }
    let halves = [room.split_left_right_at_fraction(0.5), room.split_top_bottom_at_fraction(0.5)];
    let cell = |half: Rect| {
        arranged(watched, half.shrink(MARGIN).size() - vec2(0.0, TITLE_HEIGHT), is_strip).0.cell
    };
    let (first, second) = halves[usize::from(cell(halves[1].0) > cell(halves[0].0))];
    vec![first, second]
}

/// The arrangement, and whether a label needs two lines. Two searches share it, to be easy to compare.
fn arranged(watched: &Watched, room: Vec2, is_strip: bool) -> (Arrangement, bool) {
    let pane = watched.panes.iter().max_by_key(|pane| pane.maps.len()).expect("there is a search");
    let grid = &pane.trace.grid;
    let with_lines = |lines: f32| {
        let cells = [grid.columns() as f32, grid.rows() as f32];
        let gap = if is_strip { 10.0 } else { 16.0 };
        let spacing = Spacing {
            cells,
            label_height: lines * LINE_HEIGHT + 5.0,
            gap,
            largest_cell: LARGEST_CELL,
        };
        Arrangement::new(&pane.maps, room.into(), spacing)
    };
    let keys = pane.maps.iter().map(Map::keys).max_by_key(|keys| keys.len()).unwrap_or_default();
    let wanted =
        keys.len() as f32 * LINE_HEIGHT + mask_text(grid, keys).len() as f32 * DIGIT_WIDTH + 4.0;
    match with_lines(1.0) {
        one if is_strip || one.cell * grid.columns() as f32 >= wanted => (one, false),
        _ => (with_lines(2.0), true),
    }
}

struct Overview<'a, 'b> {
    ui: &'a Ui,
    link: &'a mut EditorLink<'b>,
    caches: &'a mut Caches,
    pane: &'a Pane,
    index: usize,
    enlarged: Option<MapPlace>,
}

impl Overview<'_, '_> {
    /// Returns the cell that the pointer is on.
    fn show(&mut self, room: Rect, watched: &Watched) -> Option<Position> {
        let has_title = watched.panes.len() > 1;
        let (editor, look, pane) = (self.link.editor, self.link.look, self.pane);
        let (grid, minute, painter) =
            (&pane.trace.grid, editor.timeline().now as usize, &self.ui.painter_at(room));
        let title_height = if has_title { TITLE_HEIGHT } else { 0.0 };
        let inner = room.shrink(MARGIN).with_min_y(room.top() + MARGIN / 2.0 + title_height);
        let (Arrangement { cell, corners, size }, has_two_lines) =
            arranged(watched, inner.size(), self.enlarged.is_some());
        let origin = (inner.center() - Vec2::from(size) / 2.0).round();
        if has_title {
            let is_program = matches!(editor.search().comparison(), Some(Comparison::Program(..)));
            let other = if is_program { "Your program" } else { "With the mistake" };
            let (title, ink) = [("The right search", look.good), (other, look.bad)][self.index];
            painter.text(
                pos2(room.center().x, origin.y - 3.0),
                Align2::CENTER_BOTTOM,
                title,
                BODY,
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
        for (map, &view) in pane.maps.iter().zip(&views) {
            draw(view, &|layers| layers.small_map_floor(grid, map, minute));
        }
        let corners =
            &Vec::from_iter(views.iter().map(|view| ((view.origin - origin) / cell).into()));
        let lines = Lines {
            trace: &pane.trace,
            maps: &pane.maps,
            corners,
            colours: look.art,
            thin: THIN_LINE / cell,
        };
        if self.enlarged.is_none() {
            draw(Viewport { origin, cell }, &|layers| layers.shapes(lines.at(minute), 1.0));
        }
        for (map, &view) in pane.maps.iter().zip(&views) {
            draw(view, &|layers| layers.small_map_marks(grid, map, minute, pointed));
        }
        let mut hovered = None;
        for (map, view) in pane.maps.iter().zip(views) {
            self.label(grid, map, view.area_rect(visible), has_two_lines, map.is_lit(minute));
            hovered = hovered.or(self.interact(grid, map, view));
        }
        hovered
    }

    /// The keys, and then their bit mask. What does not fit is shortened.
    fn label(&mut self, grid: &Grid, map: &Map, rect: Rect, has_two_lines: bool, is_lit: bool) {
        let (look, painter, keys) = (self.link.look, self.ui.painter(), map.keys());
        let (opacity, width) = (if is_lit { 1.0 } else { 0.55 }, rect.width() + 8.0);
        let pitch =
            LINE_HEIGHT.min((width - LINE_HEIGHT).max(0.0) / (keys.len().max(2) - 1) as f32);
        let icons_width =
            if keys.is_empty() { 0.0 } else { pitch * (keys.len() - 1) as f32 + LINE_HEIGHT + 2.0 };
        let line = rect.left_top() - vec2(2.0, 4.0 + LINE_HEIGHT / 2.0);
        for (nth, key) in keys.iter().enumerate() {
            let centre = line
                + vec2(
                    pitch * nth as f32 + LINE_HEIGHT / 2.0,
                    if has_two_lines { -LINE_HEIGHT } else { 0.0 },
                );
            self.link.sprites.paint(
                painter,
                Sprite::Key(key),
                Rect::from_center_size(centre, Vec2::splat(LINE_HEIGHT)),
                opacity,
                look,
            );
        }
        let texts = match map.id {
            MapId::Set(keys) => [mask_text(grid, keys), keys.bits().to_string()],
            _ => [count(map.sets, "other set"), format!("+{}", map.sets)],
        };
        let indent = if has_two_lines { 0.0 } else { icons_width };
        let fitted = |text: String| {
            let size = ((width - indent) / (0.62 * text.len() as f32)).min(11.0).floor();
            (size >= 8.0).then_some((text, size))
        };
        if let Some((text, size)) = texts.into_iter().find_map(fitted) {
            let ink = look.ink().gamma_multiply(opacity);
            let galley = painter.layout_no_wrap(text, FontId::monospace(size), ink);
            let place = Align2::LEFT_CENTER.anchor_size(line + vec2(indent, 0.0), galley.size());
            // An arrow may pass behind the label.
            painter.rect_filled(place, 2.0, colour(look.art.paper));
            painter.galley(place.min, galley, ink);
        }
    }

    /// A click enlarges the map, or goes back to all maps if it is the enlarged one.
    fn interact(&mut self, grid: &Grid, map: &Map, view: Viewport) -> Option<Position> {
        let (place, rect) =
            (MapPlace { pane: self.index, id: map.id }, view.area_rect(&grid.area()));
        let is_enlarged = self.enlarged == Some(place);
        let response = self
            .ui
            .interact(rect, Id::unique(place), Sense::CLICK)
            .on_hover_cursor(if is_enlarged { CursorIcon::ZoomOut } else { CursorIcon::ZoomIn });
        let name = || match map.id {
            MapId::Set(keys) if keys.is_empty() => "Map with no keys".into(),
            MapId::Set(keys) => format!("Map with {}", list(keys.iter().map(Letter::key), "and")),
            _ => "Map of the other sets".into(),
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
