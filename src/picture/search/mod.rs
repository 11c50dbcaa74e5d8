//! A search as a picture: one map for each set of keys.

mod arrangement;
mod arrows;
mod lines;
mod scene;

pub use arrangement::{Arrangement, Spacing};
pub use arrows::Gaps;
pub use lines::Lines;
pub use scene::{SearchPicture, SearchScene};

/// How much of the paper's colour covers a map that the search has not come to.
pub const VEIL: f32 = 0.62;
