//! Tiles, positions, levels and the rules of movement and of the deadline.

mod comments;
mod cover;
mod deadline;
mod flood;
mod goal;
mod grid;
mod icon;
mod level;
mod name;
mod position;
mod reshape;
mod straighten;
mod symmetry;
mod tile;
mod walk;

pub use comments::{Comment, Comments, Line, Side};
pub use cover::{Cover, has_comments};
pub use deadline::{Deadline, Margin};
pub use flood::CellFlood;
pub use goal::{BadLetters, Goal, KeptCells, KeyOrder};
pub use grid::{Exits, Grid, MAX_SIDE, RowCause, RowFault, copy_row};
pub use icon::{door_icon, key_icon, named_doors, without_icons, write_icons};
pub use level::{JUDGE_MAX_DEADLINE, JUDGE_SIDES, Level, LevelError, Objection};
pub use name::LevelName;
pub use position::{Area, Direction, Position};
pub use reshape::{Anchor, Reshape, Transform};
pub use symmetry::Symmetry;
pub use tile::{KeySet, Letter, Tile, is_tile_byte, no_tile_message};
pub use walk::{Blocked, Leg, Trail, Walker, keys_text, moves_text, step, way_to};
