//! Tiles, positions, levels and the rules of movement and of the deadline.

mod deadline;
mod grid;
mod level;
mod position;
mod reshape;
mod tile;
mod walk;

pub use deadline::{Deadline, Margin};
pub use grid::{Exits, Grid, MAX_SIDE, RowCause, RowFault};
pub use level::{JUDGE_MAX_DEADLINE, JUDGE_SIDES, Level, LevelError, Objection, default_name};
pub use position::{Area, Direction, Position};
pub use reshape::{Anchor, Transform};
pub use tile::{KeySet, Letter, Tile, is_tile_byte, no_tile_message};
pub use walk::{Blocked, Leg, Trail, Walker, keys_text, moves_text, step};
