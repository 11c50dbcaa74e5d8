//! Reads, writes and solves key-and-door mazes under the rules of HDU 1429.
//!
//! ```
//! let pack = keymaze::read(b"4 5 17\n@A.B.\na*.*.\n*..*^\nc..b*\n")?;
//! let solution = keymaze::solve(&pack.levels()[0]);
//! assert_eq!(solution.verdict(), keymaze::Verdict::Escaped);
//! assert_eq!(solution.answer(), Some(16));
//!
//! let ron = keymaze::write(pack.levels(), keymaze::Format::Ron)?;
//! assert_eq!(keymaze::read(ron.as_bytes())?.levels(), pack.levels());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The items documented here keep working in later releases. Hidden items serve the `keymaze`
//! program, its tests and its benchmarks, and may change at any time.
//!
//! Depend on it with `default-features = false` to leave out the editor.

pub use format::{Diagnostic, Format, Pack, WriteError, read, write};
pub use maze::{Direction, Letter, Level, LevelError, Position, Tile};
pub use solve::{Solution, Verdict, solve};

// It comes first, because the other modules use its macros.
#[doc(hidden)]
#[macro_use]
pub mod translation;

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod contest;
#[doc(hidden)]
pub mod control;
#[doc(hidden)]
pub mod design;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod editor;
#[doc(hidden)]
pub mod examples;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod format;
#[doc(hidden)]
pub mod goal;
#[doc(hidden)]
pub mod maze;
#[doc(hidden)]
pub mod measure;
#[doc(hidden)]
pub mod picture;
#[doc(hidden)]
pub mod publish;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod solve;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod trace;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod ui;

mod interrupt;
mod words;
