//! The packs in `levels/`, built into the program.

use crate::format::{self, Pack};
use crate::maze::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    Tour,
    Puzzles,
    Sketches,
    JudgeSample,
    Failures,
}

impl Example {
    pub const ALL: [Self; 5] =
        [Self::Tour, Self::Puzzles, Self::Sketches, Self::JudgeSample, Self::Failures];

    pub fn title(self) -> &'static str {
        match self {
            Self::Tour => tr!("example-tour"),
            Self::Puzzles => tr!("example-puzzles"),
            Self::Sketches => tr!("example-sketches"),
            Self::JudgeSample => tr!("example-judge-sample"),
            Self::Failures => tr!("example-failures"),
        }
    }

    pub fn levels(self) -> Vec<Level> {
        self.pack().into_levels()
    }

    pub fn pack(self) -> Pack {
        let file: &[u8] = match self {
            Self::Tour => include_bytes!("../levels/one-key-to-ten.ron"),
            Self::Puzzles => include_bytes!("../levels/puzzles.ron"),
            Self::Sketches => include_bytes!("../levels/sketches.ron"),
            Self::JudgeSample => include_bytes!("../levels/sample.txt"),
            Self::Failures => include_bytes!("../levels/ways-to-fail.ron"),
        };
        format::read(file).expect("a test reads every example")
    }
}
