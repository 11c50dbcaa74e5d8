//! Seeded levels that need every key, and that meet any requirements.

mod attempt;
mod growing;
mod locks;
mod options;
mod pack;
mod snake;

pub use attempt::quick_grid;
pub use options::{GenerateOptions, PackKind};
pub use pack::{designed_levels, distinct_levels};
