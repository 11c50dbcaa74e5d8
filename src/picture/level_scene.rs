//! The layout of an exported picture: the level, its row and column numbers, and a clock.

use super::caption::caption;
use super::lettering::write;
use super::scene::{Item, Scene, Sheet};
use super::text::Text;
use super::{Colours, Point, RouteArt, Shape, Sprite, glide};
use crate::maze::{Level, Position};
use crate::picture::RouteStyle;

pub struct LevelScene<'a> {
    level: &'a Level,
    route: Option<&'a RouteArt>,
    sheet: Sheet<'a>,
}

fn corner(at: Position) -> Point {
    [at.column as f32, at.row as f32]
}

impl<'a> LevelScene<'a> {
    pub fn new(
        level: &'a Level,
        route: Option<&'a RouteArt>,
        colours: &'a Colours,
        cell_pixels: usize,
        has_caption: bool,
    ) -> Self {
        let margin = 32usize.div_ceil(cell_pixels);
        let [width, height, side] =
            [level.columns(), level.rows(), margin].map(|cells| cells as f32);
        let foot = [width / 2.0, height + side * if route.is_some() { 1.55 } else { 1.2 }];
        let caption =
            has_caption.then(|| caption(level, foot, 0.6 * side, width + 1.6 * side, colours.ink));
        // The caption adds one margin's height at the bottom.
        let size = [level.columns(), level.rows() + usize::from(has_caption) * margin]
            .map(|side| side + 2 * margin);
        Self {
            level,
            route,
            sheet: Sheet { title: level.shown_name(), colours, cell_pixels, margin, size, caption },
        }
    }
}

impl Scene for LevelScene<'_> {
    fn sheet(&self) -> &Sheet<'_> {
        &self.sheet
    }

    fn minutes_and_frames(&self) -> (usize, usize) {
        (self.route.map_or(0, |route| route.trail().minutes()), 4)
    }

    fn backdrop(&self) -> Vec<Item> {
        let grid = &self.level.grid;
        let margin = self.sheet.margin as f32;
        let far = [grid.columns() as f32 + 0.07, grid.rows() as f32 + 0.07];
        let mut items = vec![Item::Shape(Shape::rectangle(
            [-0.07; 2],
            far,
            0.12,
            self.sheet.colours.wall_face,
        ))];
        items.extend(grid.positions().map(|at| Item::Sprite(Sprite::ground(grid, at), corner(at))));
        let every = if self.sheet.margin == 1 { 1 } else { 10 };
        let number = |number: usize, at| {
            write(&number.to_string(), at, 0.26 * margin, self.sheet.colours.faint_ink)
        };
        let numbers = |side| (every..=side).step_by(every);
        let mut shapes = Vec::new();
        shapes.extend(
            numbers(grid.rows()).flat_map(|row| number(row, [-0.5 * margin, row as f32 - 0.5])),
        );
        shapes.extend(
            numbers(grid.columns())
                .flat_map(|column| number(column, [column as f32 - 0.5, -0.45 * margin])),
        );
        if let Some(route) = self.route {
            let (deadline, colours) = (self.level.deadline, self.sheet.colours);
            shapes.extend(route.shapes(RouteStyle {
                deadline,
                window: &grid.area(),
                now: None,
                colours,
            }));
        }
        items.extend(shapes.into_iter().map(Item::Shape));
        items
    }

    /// Keys, doors, the prisoner and the clock.
    fn foreground(&self, now: Option<f32>) -> Vec<Item> {
        let grid = &self.level.grid;
        let pickups = self.route.map_or(&[][..], |route| route.trail().pickups());
        let minute = now.unwrap_or(0.0);
        let thing =
            |at| Some(Item::Sprite(Sprite::thing(grid.tile(at), pickups, minute)?, corner(at)));
        let mut items: Vec<Item> = grid.positions().filter_map(thing).collect();
        let Some(trail) = self.route.map(RouteArt::trail) else { return items };
        items.push(Item::Sprite(Sprite::Prisoner, glide(trail, minute)));
        let deadline = self.level.deadline;
        items.extend(trail.caught_at(deadline).map(|at| Item::Sprite(Sprite::TimeUp, corner(at))));
        let shown = now.map_or(trail.minutes(), |now| now as usize);
        let margin = self.sheet.margin as f32;
        let columns = grid.columns() as f32;
        let Colours { ink, alarm, .. } = *self.sheet.colours;
        let colour = if deadline.allows(shown as u32) { ink } else { alarm };
        let centre = [columns / 2.0, grid.rows() as f32 + 0.53 * margin];
        let text = |words| Text::centred(words, centre, 0.34 * margin, columns + margin, colour);
        let in_words = |minute| text(tr!("picture-clock", minute, deadline));
        let mut clock =
            match in_words(trail.minutes()).width() + 0.5 + pickups.len() as f32 <= columns {
                true => in_words(shown),
                false => text(format!("{shown}/{deadline}")),
            };
        let width = clock.width();
        clock.foot[0] = (columns - width / 2.0).max(columns / 2.0);
        items.push(Item::Text(clock));
        let room = (columns - width - 0.5).max(0.0) as usize;
        let held = Sprite::keys_held(pickups, minute).iter().take(room).enumerate();
        items.extend(held.map(|(nth, letter)| {
            Item::Sprite(Sprite::Key(letter), [nth as f32, grid.rows() as f32 + 0.06])
        }));
        items
    }
}
