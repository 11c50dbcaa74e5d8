//! The layout of an exported picture of a search.

use super::VEIL;
use super::arrangement::{Arrangement, Spacing};
use super::arrows::Gaps;
use super::lines::Lines;
use crate::maze::{KeySet, Level, Position, Tile};
use crate::picture::caption::caption;
use crate::picture::lettering::write;
use crate::picture::scene::{Item, Scene, Sheet};
use crate::picture::text::Text;
use crate::picture::{Colour, Colours, Point, Shape, Sprite};
use crate::trace::{Digit, FirstDifference, Map, MapId, Trace};

/// In pixels. The room has the shape of a slide.
const STILL_ROOM: Point = [1600.0, 1000.0];
const ANIMATION_ROOM: Point = [1000.0, 640.0];
const LARGEST_CELL: f32 = 48.0;
const ICON: f32 = 22.0;
const DIGIT: f32 = 12.0;
const LABEL_HEIGHT: f32 = 50.0;
const TITLE_HEIGHT: f32 = 36.0;
const GAP: f32 = 36.0;
const MARGIN: usize = 32;
const THIN_LINE: f32 = 1.8;
/// A smaller cell has no room for its minute, and its key or door is drawn larger than the cell.
const LEAST_CELL_FOR_NUMBERS: usize = 20;
/// A smaller cell is drawn as a plain colour.
const LEAST_CELL_FOR_ART: usize = 8;
const LEAST_THING: f32 = 14.0;
/// With more things than this, larger ones would hide the maze.
const MOST_ENLARGED_THINGS: usize = 60;

/// What a picture of a search shows.
pub struct SearchPicture<'a> {
    /// The maps of the right search, and then those of any mistaken one.
    pub panes: Vec<(&'a Trace, &'a [Map])>,
    /// The minute of a still picture, if it is not the last.
    pub minute: Option<usize>,
    pub first_difference: Option<FirstDifference>,
    pub shows_route: bool,
}

pub struct SearchScene<'a> {
    level: &'a Level,
    picture: &'a SearchPicture<'a>,
    /// For each pane, the corner of each map.
    corners: Vec<Vec<Point>>,
    titles: Vec<Text>,
    gaps: Gaps,
    /// The width and the height of all the panes together.
    size: Point,
    sheet: Sheet<'a>,
}

impl<'a> SearchScene<'a> {
    pub fn new(
        level: &'a Level,
        picture: &'a SearchPicture<'a>,
        is_animated: bool,
        colours: &'a Colours,
        has_caption: bool,
    ) -> Self {
        let panes = &picture.panes;
        let maps = panes.iter().map(|&(_, maps)| maps).max_by_key(|maps| maps.len()).unwrap_or(&[]);
        let cells = [level.columns() as f32, level.rows() as f32];
        // A narrow level gets as much room as its label needs.
        let label_width = ICON * Digit::all(&level.grid, maps, KeySet::NONE).len() as f32;
        let gap = GAP.max(label_width + DIGIT - cells[0] * LARGEST_CELL);
        let spacing =
            Spacing { cells, label_height: LABEL_HEIGHT, gap, largest_cell: LARGEST_CELL };
        let [width, height] = if is_animated { ANIMATION_ROOM } else { STILL_ROOM };
        let Arrangement { cell, corners, size } =
            Arrangement::new(maps, [width / panes.len() as f32, height], spacing);
        let cell_pixels = (cell as usize).max(1);
        let pixel = 1.0 / cell_pixels as f32;
        let margin = (MARGIN + (gap - GAP) as usize / 2).div_ceil(cell_pixels);
        let (pitch, top) = (
            (size[0] + 2.0 * gap) / cell,
            if panes.len() > 1 { TITLE_HEIGHT * pixel } else { 0.0 },
        );
        let in_pane = |pane: usize| {
            Vec::from_iter(
                corners.iter().map(|[x, y]| [x / cell + pane as f32 * pitch, y / cell + top]),
            )
        };
        let title = |(pane, (text, colour)): (usize, (&str, Colour))| {
            Text::centred(
                text,
                [pane as f32 * pitch + size[0] / cell / 2.0, top / 3.0],
                15.0 * pixel,
                pitch,
                colour,
            )
        };
        let names =
            [(tr!("picture-right"), colours.exit), (tr!("picture-mistaken"), colours.alarm)];
        let titles = names.into_iter().enumerate().filter(|_| panes.len() > 1).map(title).collect();
        let width = ((panes.len() - 1) as f32 * pitch + size[0] / cell).ceil();
        let height = (size[1] / cell + top).ceil();
        let caption = has_caption.then(|| {
            caption(
                level,
                [width / 2.0, height + 52.0 * pixel],
                19.0 * pixel,
                width + margin as f32,
                colours.ink,
            )
        });
        let below = if has_caption { MARGIN.div_ceil(cell_pixels) } else { 0 };
        let size = [width as usize, height as usize + below].map(|side| side + 2 * margin);
        let sheet =
            Sheet { title: level.shown_name(), colours, cell_pixels, margin, size, caption };
        let corners = (0..panes.len()).map(in_pane).collect();
        Self {
            level,
            picture,
            corners,
            titles,
            gaps: spacing.gaps(cell),
            size: [width, height],
            sheet,
        }
    }

    fn last_minute(&self) -> usize {
        self.picture.panes.iter().map(|(trace, _)| trace.last_minute()).max().unwrap_or(0)
    }

    fn has_art(&self) -> bool {
        self.sheet.cell_pixels >= LEAST_CELL_FOR_ART
    }

    /// A length in pixels, in cells.
    fn cells(&self, pixels: f32) -> f32 {
        pixels / self.sheet.cell_pixels as f32
    }

    fn sprite(&self, sprite: Sprite, centre: Point, side: f32) -> impl Iterator<Item = Item> {
        let corner = centre.map(|middle| middle - side / 2.0);
        sprite
            .shapes(self.sheet.colours)
            .into_iter()
            .map(move |shape| Item::Shape(shape.placed(corner, side)))
    }

    /// Each key stands over its own binary digit, and is pale if it is not held.
    fn label(&self, maps: &[Map], map: &Map, [left, top]: Point) -> Vec<Item> {
        let (width, colours) = (self.level.columns() as f32, self.sheet.colours);
        let (room, middle) = (width + self.gaps.gap - self.cells(DIGIT), left + width / 2.0);
        let line = top - self.cells(14.0);
        let MapId::Set(keys) = map.id else {
            let text = if map.id == MapId::All {
                tr!("picture-all-sets").into()
            } else {
                tr!("search-other-sets", sets = map.sets)
            };
            return vec![Item::Text(Text::centred(
                text,
                [middle, line],
                self.cells(DIGIT),
                room,
                colours.ink,
            ))];
        };
        let digits = Digit::all(&self.level.grid, maps, keys);
        let (pitch, mut shapes) = (self.cells(ICON).min(room / digits.len() as f32), Vec::new());
        for (nth, digit) in digits.iter().enumerate() {
            let x = middle + pitch * (nth as f32 - (digits.len() - 1) as f32 / 2.0);
            let ink = if digit.is_held { colours.ink } else { colours.faint_ink };
            shapes.extend(write(digit.text(), [x, line], self.cells(DIGIT).min(0.8 * pitch), ink));
            let corner = [x - pitch / 2.0, top - self.cells(25.0) - pitch];
            let paleness = if digit.is_held { 0.0 } else { 0.75 };
            let key = digit.key.map_or(Vec::new(), |key| Sprite::Key(key).shapes(colours));
            shapes.extend(
                key.into_iter()
                    .map(|shape| shape.placed(corner, pitch).mixed(colours.paper, paleness)),
            );
        }
        shapes.into_iter().map(Item::Shape).collect()
    }

    /// The floor that is reached by this minute.
    fn floor(&self, map: &Map, corner: Point, minute: usize) -> impl Iterator<Item = Item> {
        self.level.grid.positions().filter_map(move |at| {
            let first = map.minute_at(at).filter(|&first| first as usize <= minute)?;
            let sprite = if first as usize == minute { Sprite::Frontier } else { Sprite::Visited };
            Some(Item::Sprite(sprite, place(corner, at, 0.0)))
        })
    }

    /// A whole map whose cells are too small for artwork.
    fn plain_map(&self, map: &Map, corner: Point, minute: usize, route: Option<Colour>) -> Item {
        let (grid, colours) = (&self.level.grid, self.sheet.colours);
        let visited = colours.floor.mixed(colours.exit, 0.22);
        let colour =
            |at| match (map.minute_at(at).map(|first| (first as usize).cmp(&minute)), route) {
                (_, Some(tint)) if map.is_on_route(at) => tint,
                (Some(std::cmp::Ordering::Less), _) => visited,
                (Some(std::cmp::Ordering::Equal), _) => colours.exit,
                _ => colours.flat(grid.tile(at)),
            };
        Item::Cells {
            corner,
            columns: grid.columns(),
            colours: grid.positions().map(colour).collect(),
        }
    }

    fn things(&self, map: &Map, corner: Point) -> Vec<Item> {
        let grid = &self.level.grid;
        let things = Vec::from_iter(
            grid.positions()
                .filter_map(|at| Some((at, Sprite::thing_for(grid.tile(at), map.keys())?))),
        );
        let side = self.cells(LEAST_THING);
        if things.len() > MOST_ENLARGED_THINGS && !self.has_art() {
            return Vec::new();
        } else if side <= 1.0 || things.len() > MOST_ENLARGED_THINGS {
            return things
                .into_iter()
                .map(|(at, sprite)| Item::Sprite(sprite, place(corner, at, 0.0)))
                .collect();
        }
        let is_left = |&(at, _): &(Position, Sprite)| {
            grid.tile(at).letter().is_none_or(|letter| !map.keys().contains(letter))
        };
        things
            .into_iter()
            .filter(is_left)
            .flat_map(|(at, sprite)| self.sprite(sprite, place(corner, at, 0.5), side))
            .collect()
    }

    /// A number on a key or a door goes in the cell's corner, on a plate.
    fn numbers(&self, map: &Map, corner: Point, minute: usize) -> Vec<Item> {
        let (grid, colours, mut shapes) = (&self.level.grid, self.sheet.colours, Vec::new());
        for at in grid.positions().filter(|_| self.sheet.cell_pixels >= LEAST_CELL_FOR_NUMBERS) {
            let Some(first) = map.minute_at(at).filter(|&first| first as usize <= minute) else {
                continue;
            };
            let text = first.to_string();
            let height = (if grid.tile(at) == Tile::Floor { 0.3_f32 } else { 0.22 })
                .min(0.75 / text.len() as f32);
            let half = [0.45 * height * text.len() as f32 + 0.05, height / 2.0 + 0.07];
            let [x, y] = place(corner, at, 0.5);
            let [x, y] = if grid.tile(at) == Tile::Floor {
                [x, y]
            } else {
                [x + 0.48 - half[0], y + 0.48 - half[1]]
            };
            let plate = colours
                .floor
                .mixed(colours.exit, if first as usize == minute { 0.4 } else { 0.22 });
            shapes.push(Shape::rectangle(
                [x - half[0], y - half[1]],
                [x + half[0], y + half[1]],
                0.08,
                plate,
            ));
            shapes.extend(write(&text, [x, y], height, colours.ink));
        }
        shapes.into_iter().map(Item::Shape).collect()
    }
}

/// A point of a cell in the map at `corner`: its own corner for 0, and its centre for 0.5.
fn place([left, top]: Point, at: Position, inset: f32) -> Point {
    [left + at.column as f32 + inset, top + at.row as f32 + inset]
}

impl Scene for SearchScene<'_> {
    fn sheet(&self) -> &Sheet<'_> {
        &self.sheet
    }

    fn minutes_and_frames(&self) -> (usize, usize) {
        (self.last_minute(), 1)
    }

    fn backdrop(&self) -> Vec<Item> {
        let (grid, edge) = (&self.level.grid, self.cells(3.0));
        let mut items = Vec::from_iter(self.titles.iter().cloned().map(Item::Text));
        for (&(_, maps), corners) in self.picture.panes.iter().zip(&self.corners) {
            for (map, &corner) in maps.iter().zip(corners) {
                let far = place(corner, Position::new(grid.rows(), grid.columns()), edge);
                let frame = Shape::rectangle(
                    corner.map(|it| it - edge),
                    far,
                    edge,
                    self.sheet.colours.wall_face,
                );
                items.push(Item::Shape(frame));
                items.extend(self.label(maps, map, corner));
                let ground = |at| Item::Sprite(Sprite::ground(grid, at), place(corner, at, 0.0));
                items.extend(grid.positions().filter(|_| self.has_art()).map(ground));
            }
        }
        items
    }

    fn foreground(&self, now: Option<f32>) -> Vec<Item> {
        let (last, colours, deadline) =
            (self.last_minute(), self.sheet.colours, self.level.deadline);
        let minute = now
            .map(|now| now.round() as usize)
            .or(self.picture.minute)
            .map_or(last, |it| it.min(last));
        let (thin, mut items) = (self.cells(THIN_LINE), Vec::new());
        let ring = self.picture.first_difference.filter(|it| it.minute as usize <= minute);
        for (&(trace, maps), corners) in self.picture.panes.iter().zip(&self.corners) {
            let shows_route = self.picture.shows_route && minute >= trace.last_minute();
            let tint = Lines::route_tint(colours, thin).filter(|_| shows_route);
            for (map, &corner) in maps.iter().zip(corners) {
                match self.has_art() {
                    true => items.extend(self.floor(map, corner, minute)),
                    false => items.push(self.plain_map(map, corner, minute, tint)),
                }
            }
            let lines = Lines { trace, maps, corners, colours, thin };
            let route = if shows_route { lines.route(&self.level.grid.area()) } else { Vec::new() };
            items.extend(
                lines
                    .arrows(self.gaps, minute, shows_route)
                    .into_iter()
                    .chain(route)
                    .map(Item::Shape),
            );
            for (map, &corner) in maps.iter().zip(corners) {
                items.extend(self.things(map, corner));
                items.extend(self.numbers(map, corner, minute));
                if !map.is_lit(minute) {
                    let (edge, [columns, rows]) = (self.cells(3.0), self.gaps.map);
                    let far = [corner[0] + columns + edge, corner[1] + rows + edge];
                    let veil = colours.paper.faded(VEIL);
                    items.push(Item::Shape(Shape::rectangle(
                        corner.map(|it| it - edge),
                        far,
                        edge,
                        veil,
                    )));
                }
                items.extend(ring.filter(|it| map.id == MapId::Set(it.state.keys)).map(|it| {
                    let (centre, radius) =
                        (place(corner, it.state.at, 0.5), self.cells(7.0).max(0.62));
                    Item::Shape(Shape::ring(centre, radius, self.cells(3.0), colours.alarm))
                }));
            }
        }
        let [width, height] = self.size;
        let has_route = !self.picture.panes[0].0.route.is_empty();
        let (text, colour) = match deadline.allows(minute as u32) {
            _ if minute == last && !has_route => {
                (tr!("picture-clock-no-route", minute, deadline), colours.alarm)
            }
            true => (tr!("picture-clock", minute, deadline), colours.ink),
            false => (tr!("picture-clock-too-late", minute, deadline), colours.alarm),
        };
        let (centre, room) =
            ([width / 2.0, height + self.cells(17.0)], width + self.sheet.margin as f32);
        items.push(Item::Text(Text::centred(text, centre, self.cells(DIGIT), room, colour)));
        items
    }
}
