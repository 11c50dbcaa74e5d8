//! A search as a picture: one map for each set of keys.

mod arrangement;
mod arrows;
mod lines;
mod scene;

pub use arrangement::{Arrangement, Spacing};
pub use arrows::Gaps;
pub use lines::Lines;
pub use scene::{SearchPicture, SearchScene};
