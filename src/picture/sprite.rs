//! The artwork for one cell, in a unit square. What overhangs it is cut off.

use super::lettering::write;
use super::shape::arc;
use super::{Colour, Colours, Shape};
use crate::format::Dialect;
use crate::maze::{Direction, Grid, KeySet, Letter, Position, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sprite {
    Floor,
    /// One bit for each of `Direction::ALL` in which another wall joins on.
    Wall(u8),
    Start,
    Exit,
    Key(Letter),
    /// The mark left where a key was picked up.
    TakenKey(Letter),
    /// From 0, shut, to [`Sprite::OPEN`].
    Door(Letter, u8),
    Prisoner,
    /// Marks the cell where the prisoner is when time runs out.
    TimeUp,
    /// Drawn over floor that cannot be reached.
    Hatching,
    /// Floor that a search has reached, and floor that it has only just reached.
    Visited,
    Frontier,
}

const OUTLINE: Colour = Colours::OUTLINE;

impl Sprite {
    pub const OPEN: u8 = 3;

    /// The floor or wall that is drawn under everything else in a cell.
    pub fn ground(grid: &Grid, at: Position) -> Self {
        if grid.tile(at) != Tile::Wall {
            return Self::Floor;
        }
        let joins = |direction| {
            grid.neighbour(at, direction).is_none_or(|next| grid.tile(next) == Tile::Wall)
        };
        Self::Wall(
            Direction::ALL
                .into_iter()
                .map(|direction| u8::from(joins(direction)) << direction as u8)
                .sum(),
        )
    }

    /// The start, exit, key or door to draw for `tile`, at `minute` of a walk with these pickups.
    pub fn thing(tile: Tile, pickups: &[(usize, Letter)], minute: f32) -> Option<Self> {
        let held_for = |letter| {
            pickups
                .iter()
                .find(|pickup| pickup.1 == letter)
                .map_or(-1.0, |pickup| minute - pickup.0 as f32)
        };
        Some(match tile {
            Tile::Floor | Tile::Wall => return None,
            Tile::Start => Self::Start,
            Tile::Exit => Self::Exit,
            Tile::Key(letter) if held_for(letter) >= 0.0 => Self::TakenKey(letter),
            Tile::Key(letter) => Self::Key(letter),
            Tile::Door(letter) => {
                Self::Door(letter, ((held_for(letter) * 4.0).ceil() as u8).min(Self::OPEN))
            }
        })
    }

    /// The start, exit, key or door to draw for someone who has held these keys for some time.
    pub fn thing_for(tile: Tile, held: KeySet) -> Option<Self> {
        match tile {
            Tile::Key(letter) if held.contains(letter) => Some(Self::TakenKey(letter)),
            Tile::Door(letter) if held.contains(letter) => Some(Self::Door(letter, Self::OPEN)),
            _ => Self::thing(tile, &[], 0.0),
        }
    }

    /// A tile by itself, as on a palette.
    pub fn alone(tile: Tile) -> Self {
        Self::thing(tile, &[], 0.0).unwrap_or(if tile == Tile::Wall {
            Self::Wall(0)
        } else {
            Self::Floor
        })
    }

    /// The keys picked up by `minute`.
    pub fn keys_held(pickups: &[(usize, Letter)], minute: f32) -> KeySet {
        pickups.iter().filter(|pickup| pickup.0 as f32 <= minute).map(|pickup| pickup.1).collect()
    }

    pub fn shapes(self, colours: &Colours) -> Vec<Shape> {
        self.shapes_for(Dialect::Hdu, colours)
    }

    /// With this judge's letters on the keys and the doors.
    pub fn shapes_for(self, judge: Dialect, colours: &Colours) -> Vec<Shape> {
        let name = |tile| judge.shown(tile).to_string();
        match self {
            Self::Floor => floor(colours),
            Self::Wall(joins) => wall(joins, colours),
            Self::Start => start(colours),
            Self::Exit => exit(colours),
            Self::Key(letter) => key(letter, &name(Tile::Key(letter)), colours),
            Self::TakenKey(letter) => taken_key(letter, &name(Tile::Key(letter)), colours),
            Self::Door(letter, opening) => {
                door(letter, &name(Tile::Door(letter)), opening, colours)
            }
            Self::Prisoner => prisoner(),
            Self::TimeUp => time_up(colours),
            Self::Hatching => hatching(colours),
            Self::Visited => {
                floor(&Colours { floor: colours.floor.mixed(colours.exit, 0.22), ..*colours })
            }
            Self::Frontier => {
                let mut shapes =
                    floor(&Colours { floor: colours.floor.mixed(colours.exit, 0.4), ..*colours });
                shapes.push(Shape::ring([0.5; 2], 0.4, 0.11, colours.exit));
                shapes
            }
        }
    }
}

fn floor(colours: &Colours) -> Vec<Shape> {
    vec![
        Shape::rectangle([0.0; 2], [1.0; 2], 0.0, colours.grout),
        Shape::rectangle([0.02; 2], [0.98; 2], 0.07, colours.floor),
    ]
}

fn wall(joins: u8, colours: &Colours) -> Vec<Shape> {
    // A joined side overhangs the cell, so only free corners come out round.
    let [up, down, left, right] = [0, 1, 2, 3].map(|bit| f32::from(joins >> bit & 1));
    let top_left = [-left, -up];
    let mortar = colours.wall.mixed(colours.wall_face, 0.4);
    let joint = |from, to| Shape::line([from, to], 0.03, mortar);
    let mut shapes = vec![
        Shape::rectangle([0.0; 2], [1.0; 2], 0.0, colours.grout),
        Shape::rectangle(top_left, [1.0 + right, 1.0 + down], 0.2, colours.wall_face),
        Shape::rectangle(top_left, [1.0 + right, 0.8 + down], 0.2, colours.wall),
        joint([0.14 - left, 0.27], [0.86 + right, 0.27]),
        joint([0.3, 0.1 - up], [0.3, 0.27]),
        joint([0.7, 0.27], [0.7, 0.68 + 0.09 * down]),
    ];
    if down > 0.0 {
        shapes.extend([
            joint([0.14 - left, 0.77], [0.86 + right, 0.77]),
            joint([0.3, 0.77], [0.3, 1.0]),
        ]);
    }
    shapes
}

fn start(colours: &Colours) -> Vec<Shape> {
    vec![
        Shape::disc([0.5; 2], 0.4, colours.floor.mixed(colours.start, 0.2)),
        Shape::ring([0.5; 2], 0.39, 0.07, colours.start),
        Shape::line([[0.39, 0.72], [0.39, 0.28]], 0.065, colours.start),
        Shape::polygon([[0.39, 0.26], [0.74, 0.41], [0.39, 0.56]], colours.start),
    ]
}

fn exit(colours: &Colours) -> Vec<Shape> {
    let white = |points: &[[f32; 2]]| Shape::line(points.to_vec(), 0.085, Colours::WHITE);
    vec![
        Shape::rectangle([0.05; 2], [0.95; 2], 0.17, colours.exit),
        white(&[[0.44, 0.24], [0.23, 0.24], [0.23, 0.76], [0.44, 0.76]]),
        white(&[[0.42, 0.5], [0.78, 0.5]]),
        white(&[[0.63, 0.34], [0.79, 0.5], [0.63, 0.66]]),
    ]
}

fn key(letter: Letter, name: &str, colours: &Colours) -> Vec<Shape> {
    const BOW: [f32; 2] = [0.37, 0.37];
    let mut shapes = Vec::new();
    for (edge, colour) in [(0.04, OUTLINE), (0.0, colours.letter(letter))] {
        shapes.extend([
            Shape::line([BOW, [0.87, 0.87]], 0.11 + 2.0 * edge, colour),
            Shape::line([[0.8, 0.8], [0.7, 0.9]], 0.085 + 2.0 * edge, colour),
            Shape::line([[0.675, 0.675], [0.58, 0.77]], 0.085 + 2.0 * edge, colour),
            Shape::disc(BOW, 0.3 + edge, colour),
        ]);
    }
    shapes.extend(write(name, BOW, 0.36, OUTLINE));
    shapes
}

fn taken_key(letter: Letter, name: &str, colours: &Colours) -> Vec<Shape> {
    let colour = colours.leg(Some(letter));
    let mut shapes =
        vec![Shape::disc([0.5; 2], 0.3, colours.floor), Shape::ring([0.5; 2], 0.3, 0.05, colour)];
    shapes.extend(write(name, [0.5; 2], 0.32, colour));
    shapes
}

fn door(letter: Letter, name: &str, opening: u8, colours: &Colours) -> Vec<Shape> {
    let arch = |inset: f32| {
        let radius = 0.44 - inset;
        let bottom = 0.98 - inset.min(0.04);
        [[0.06 + inset, bottom]]
            .into_iter()
            .chain(arc([0.5, 0.46], [radius; 2], 180.0, 360.0))
            .chain([[0.94 - inset, bottom]])
    };
    let fill = colours.letter(letter);
    let frame = fill.mixed(OUTLINE, 0.42);
    if opening == 0 {
        let mut shapes = vec![
            Shape::polygon(arch(0.0), OUTLINE),
            Shape::polygon(arch(0.03), frame),
            Shape::polygon(arch(0.1), fill),
            Shape::line([[0.38, 0.15], [0.38, 0.2]], 0.025, frame),
            Shape::line([[0.62, 0.15], [0.62, 0.2]], 0.025, frame),
            Shape::line([[0.78, 0.56], [0.78, 0.68]], 0.045, frame),
            Shape::line([[0.18, 0.86], [0.82, 0.86]], 0.025, frame),
        ];
        shapes.extend(write(name, [0.49, 0.53], 0.42, OUTLINE));
        return shapes;
    }
    // The leaf swings towards its hinge on the left.
    let width = 1.0 - 0.8 * f32::from(opening) / f32::from(Sprite::OPEN);
    let colour = colours.leg(Some(letter));
    let mut shapes = vec![Shape::disc([0.56, 0.56], 0.24, colours.floor)];
    shapes.extend(write(name, [0.56, 0.56], 0.32, colour));
    shapes.push(Shape::line(arch(0.06), 0.08, colour));
    shapes.push(Shape::polygon(
        arch(0.1).map(|[x, y]| [0.12 + (x - 0.12) * width, y.max(0.32 * (1.0 - width))]),
        fill,
    ));
    shapes
}

fn prisoner() -> Vec<Shape> {
    let dome = |centre, radii, fill| Shape::polygon(arc(centre, radii, 180.0, 360.0), fill);
    let stripe =
        |y: f32, half: f32| Shape::line([[0.5 - half, y], [0.5 + half, y]], 0.055, OUTLINE);
    vec![
        Shape::rectangle([0.19, 0.53], [0.81, 0.97], 0.19, OUTLINE),
        Shape::rectangle([0.23, 0.57], [0.77, 0.93], 0.15, Colours::WHITE),
        stripe(0.72, 0.26),
        stripe(0.84, 0.24),
        Shape::disc([0.5, 0.36], 0.31, OUTLINE),
        Shape::disc([0.5, 0.36], 0.27, Colours::SKIN),
        dome([0.5, 0.3], [0.262, 0.21], Colours::WHITE),
        stripe(0.3, 0.26),
        stripe(0.19, 0.2),
        Shape::disc([0.4, 0.43], 0.038, OUTLINE),
        Shape::disc([0.6, 0.43], 0.038, OUTLINE),
        Shape::line(arc([0.5, 0.49], [0.07, 0.05], 30.0, 150.0), 0.03, OUTLINE),
    ]
}

fn hatching(colours: &Colours) -> Vec<Shape> {
    let ink = colours.floor.mixed(colours.faint_ink, 0.4);
    [0.5, 1.5].map(|reach| Shape::line([[reach, 0.0], [0.0, reach]], 0.03, ink)).into()
}

fn time_up(colours: &Colours) -> Vec<Shape> {
    let glass = |y: f32| Shape::polygon([[0.71, y], [0.89, y], [0.8, 0.2]], Colours::WHITE);
    vec![
        Shape::disc([0.8, 0.2], 0.2, Colours::WHITE),
        Shape::disc([0.8, 0.2], 0.18, colours.alarm),
        glass(0.085),
        glass(0.315),
    ]
}

pub fn icon() -> Vec<Shape> {
    let colours = &Colours::DARK;
    let gold = Colours::LIGHT.letter(Letter::nth(0));
    let walls = [[0.5, 0.16], [0.84, 0.16], [0.84, 0.52]];
    vec![
        Shape::rectangle([0.02; 2], [0.98; 2], 0.2, colours.grout),
        Shape::line(walls, 0.08, colours.wall),
        Shape::line(walls.map(|[x, y]| [y, x]), 0.08, colours.wall),
        Shape::ring([0.36; 2], 0.15, 0.1, gold),
        Shape::line([[0.48; 2], [0.8; 2]], 0.1, gold),
        Shape::line([[0.74; 2], [0.65, 0.83]], 0.08, gold),
        Shape::line([[0.62; 2], [0.54, 0.7]], 0.08, gold),
    ]
}
