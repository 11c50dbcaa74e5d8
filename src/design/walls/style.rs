//! The kinds of walls that keymaze can draw, and which of them a level is drawn in.

use crate::maze::{Grid, Position, Tile};

/// A maze has less than this share of its floor in rooms, in percent.
const MOST_ROOMY_IN_MAZE: usize = 30;
/// Caves have more than this many bends in their walls, for 100 straight pieces.
const LEAST_BENDS_IN_CAVES: usize = 75;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Deserialize,
    serde::Serialize,
    strum::Display,
    strum::EnumMessage,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    /// Corridors one cell wide
    #[default]
    Maze,
    /// Rooms and halls joined by doorways
    Rooms,
    /// Rounded caverns joined by tunnels
    Caves,
}

impl Style {
    /// Its name as a label. `Display` gives the value of `--style`.
    pub fn title(self) -> &'static str {
        match self {
            Self::Maze => tr!("design-style-maze"),
            Self::Rooms => tr!("design-style-rooms"),
            Self::Caves => tr!("design-style-caves"),
        }
    }

    /// The style that some cells of a grid are drawn in. `None` if they have too few walls to tell.
    pub fn of(grid: &Grid, includes: impl Fn(Position) -> bool) -> Option<Self> {
        // Each block of 2x2 cells is counted by its walls: none in a room, two along a straight
        // wall, and one or three at a bend.
        let mut blocks = [0; 5];
        let mut is_roomy = vec![false; grid.cell_count()];
        for at in grid.positions() {
            let block = [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(down, right)| Position::new(at.row + down, at.column + right));
            if block.iter().all(|&at| grid.contains(at) && includes(at)) {
                let walls = block.iter().filter(|&&at| grid.tile(at) == Tile::Wall).count();
                blocks[walls] += 1;
                block.iter().for_each(|&at| is_roomy[grid.index(at)] |= walls == 0);
            }
        }
        let open =
            grid.positions().filter(|&at| includes(at) && grid.tile(at) != Tile::Wall).count();
        let (bends, straights) = (blocks[1] + blocks[3], blocks[2]);
        match is_roomy.iter().filter(|&&is_roomy| is_roomy).count() {
            _ if bends < 4 => None,
            roomy if 100 * roomy < MOST_ROOMY_IN_MAZE * open => Some(Self::Maze),
            _ if 100 * bends > LEAST_BENDS_IN_CAVES * straights => Some(Self::Caves),
            _ => Some(Self::Rooms),
        }
    }
}
