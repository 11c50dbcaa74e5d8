//! The packs in `levels/`, built into the program, with their words in the user's language.

use crate::format::{self, Pack};
use crate::maze::Level;
use crate::translation::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    Tour,
    Puzzles,
    Sketches,
    JudgeSample,
    Failures,
}

/// In the order of the levels. In English they are the same as in the file.
#[derive(Default)]
struct Words {
    title: Option<Phrase>,
    names: &'static [Phrase],
    hints: &'static [Phrase],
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
        let mut pack = format::read(file).expect("a test reads every example");
        let Words { title, names, hints } = self.words();
        pack.cover.title = title.map_or("", Phrase::text).into();
        for (level, name) in pack.levels.iter_mut().zip(names) {
            level.name = name.text().into();
        }
        for (level, hint) in pack.levels.iter_mut().zip(hints) {
            level.hint = Some(hint.text().into());
        }
        pack
    }

    fn words(self) -> Words {
        let none = Words::default();
        match self {
            Self::Tour => Words {
                names: &[
                    phrase!("example-first-key"),
                    phrase!("example-there-and-back"),
                    phrase!("example-the-long-way-round"),
                    phrase!("example-one-key-three-doors"),
                    phrase!("example-crossroads"),
                    phrase!("example-the-gatehouse"),
                    phrase!("example-which-first"),
                    phrase!("example-onion"),
                    phrase!("example-cell-block"),
                    phrase!("example-smugglers-caves"),
                    phrase!("example-the-warren"),
                    phrase!("example-victory-escape"),
                ],
                ..none
            },
            Self::Puzzles => Words {
                title: Some(phrase!("example-puzzles-title")),
                names: &[
                    phrase!("example-one-key"),
                    phrase!("example-a-key-behind-a-door"),
                    phrase!("example-keep-the-key"),
                    phrase!("example-the-long-way-up"),
                    phrase!("example-the-short-cut"),
                    phrase!("example-third-corner"),
                    phrase!("example-against-the-clock"),
                    phrase!("example-not-yet"),
                    phrase!("example-free-for-the-taking"),
                    phrase!("example-three-doors-beat-one"),
                ],
                hints: &[
                    phrase!("example-one-key-hint"),
                    phrase!("example-a-key-behind-a-door-hint"),
                    phrase!("example-keep-the-key-hint"),
                    phrase!("example-the-long-way-up-hint"),
                    phrase!("example-the-short-cut-hint"),
                    phrase!("example-third-corner-hint"),
                    phrase!("example-against-the-clock-hint"),
                    phrase!("example-not-yet-hint"),
                    phrase!("example-free-for-the-taking-hint"),
                    phrase!("example-three-doors-beat-one-hint"),
                ],
            },
            Self::Sketches => Words {
                title: Some(phrase!("example-sketches-title")),
                names: &[
                    phrase!("example-cottage"),
                    phrase!("example-wide-streets"),
                    phrase!("example-great-hall"),
                    phrase!("example-grotto"),
                    phrase!("example-garden-maze"),
                    phrase!("example-cloister"),
                    phrase!("example-three-lakes"),
                    phrase!("example-fortress"),
                ],
                ..none
            },
            Self::JudgeSample => none,
            Self::Failures => Words {
                names: &[
                    phrase!("example-equal-is-too-late"),
                    phrase!("example-too-slow"),
                    phrase!("example-the-missing-key"),
                    phrase!("example-a-circle-of-keys"),
                    phrase!("example-the-walled-in-key"),
                    phrase!("example-walled-off"),
                    phrase!("example-no-exit"),
                ],
                ..none
            },
        }
    }
}
