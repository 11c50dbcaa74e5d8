//! The hints: the message of each, and its name in JSON.

use super::mistake::Mistake;
use crate::contest::right_line::RightLine;
use crate::format::Dialect;
use crate::maze::{Letter, Tile, key_icon};

/// The messages are whole sentences, and may hold icons.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Hint {
    #[error("{}", tr!("hint-other-dialect", judge = .0.rules().title))]
    OtherDialect(Dialect),
    #[error("{}", tr!("hint-expects-count"))]
    ExpectsCount,
    #[error("{}", tr!("hint-expects-terminator"))]
    ExpectsTerminator,
    #[error("{}", tr!("hint-ignores-input"))]
    IgnoresInput,
    #[error("{}", tr!("hint-never-stops-reading"))]
    NeverStopsReading,
    #[error("{}", tr!("hint-reads-past-end"))]
    ReadsPastEnd,
    #[error("{}", tr!("hint-answers-again"))]
    AnswersAgain,
    #[error("{}", tr!("hint-one-level-only"))]
    OneLevelOnly,
    #[error("{}", tr!("hint-no-line-ends"))]
    NoLineEnds,
    #[error("{}", tr!("hint-extra-text"))]
    ExtraText,
    #[error("{}", tr!("hint-wrong-failure", failure = .0))]
    WrongFailure(&'static str),
    #[error("{}", tr!("hint-stale-state"))]
    StaleState,
    #[error("{}", tr!("hint-answers-like", mistake = .0, rule = .0.remedy().0))]
    AnswersLike(Mistake),
    #[error("{}", tr!("hint-not-shortest"))]
    NotShortest,
    #[error("{}", tr!("hint-depth-first"))]
    DepthFirst,
    #[error("{}", tr!("hint-repeats-states", place = .0))]
    RepeatsStates(RepeatPlace),
    #[error("{}", match .0 {
        Some(place) => tr!("hint-memory-and-repeats", place),
        None => tr!("hint-memory").into(),
    })]
    Memory(Option<RepeatPlace>),
    #[error("{}", tr!("hint-sizes-swapped"))]
    SizesSwapped,
    #[error("{}", tr!("hint-letter", fault = .0))]
    Letter(LetterFault),
    #[error("{}", .measure.sentences(*.right, *.wrong))]
    Capacity { measure: Dimension, right: usize, wrong: usize },
    #[error("{}", tr!("hint-large-deadline", right, wrong))]
    LargeDeadline { right: u32, wrong: u32 },
}

/// The kind of place where a search visits the same states again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RepeatPlace {
    #[error("{}", tr!("hint-repeats-closed-room"))]
    ClosedRoom,
    #[error("{}", tr!("hint-repeats-keys-together"))]
    KeysTogether,
    #[error("{}", tr!("hint-repeats-doors-together"))]
    DoorsTogether,
    #[error("{}", tr!("hint-repeats-open-hall"))]
    OpenHall,
}

/// A program is wrong with some letters, and right with the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetterFault {
    pub letter: Letter,
    pub symptom: Symptom,
    /// Whether the wrong letters are just the last ones.
    pub is_at_end: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    PassesDoor,
    StopsAtDoor,
    Other,
}

impl std::fmt::Display for LetterFault {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (key, door) = (key_icon(self.letter), Tile::Door(self.letter).icon());
        match self.symptom {
            Symptom::PassesDoor => out.write_str(&tr!("hint-passes-door", door, key)),
            Symptom::StopsAtDoor => out.write_str(&tr!("hint-stops-at-door", door, key)),
            Symptom::Other => out.write_str(&tr!("hint-other-letter-fault", key, door)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    Keys,
    Side,
    States,
    Queue,
    Minutes,
}

impl Dimension {
    fn sentences(self, right: usize, wrong: usize) -> String {
        match self {
            Self::Keys => tr!("hint-capacity-keys", right, wrong, sets = 1 << wrong),
            Self::Side => tr!("hint-capacity-side", right, wrong),
            Self::States => tr!("hint-capacity-states", right, wrong),
            Self::Queue => tr!("hint-capacity-queue", right, wrong),
            Self::Minutes => tr!("hint-capacity-minutes", right, wrong),
        }
    }
}

impl Hint {
    /// The line of a right solution that does what this program gets wrong.
    pub fn right_line(&self, dialect: Dialect) -> Option<RightLine> {
        match self {
            Self::ExpectsCount
            | Self::ExpectsTerminator
            | Self::NeverStopsReading
            | Self::ReadsPastEnd
            | Self::OneLevelOnly => (dialect == Dialect::Hdu).then_some(RightLine::ReadUntilEnd),
            Self::AnswersAgain => Some(RightLine::Exit),
            Self::StaleState => Some(RightLine::Reset),
            Self::NotShortest | Self::DepthFirst => Some(RightLine::TakeOldest),
            Self::RepeatsStates(_) | Self::Memory(Some(_)) => Some(RightLine::Mark),
            Self::AnswersLike(mistake) => mistake.remedy().1,
            _ => None,
        }
    }

    /// The hint's name in JSON. A name must not change once it has been released.
    pub fn cause(&self) -> &'static str {
        match self {
            Self::OtherDialect(_) => "other_dialect",
            Self::ExpectsCount => "expects_count",
            Self::ExpectsTerminator => "expects_terminator",
            Self::IgnoresInput => "ignores_input",
            Self::NeverStopsReading => "never_stops_reading",
            Self::ReadsPastEnd => "reads_past_end",
            Self::AnswersAgain | Self::AnswersLike(Mistake::KeepsLastArrival) => "no_stop_at_exit",
            Self::OneLevelOnly => "one_level_only",
            Self::NoLineEnds => "no_line_ends",
            Self::ExtraText => "extra_text",
            Self::WrongFailure(_) => "wrong_failure",
            Self::StaleState => "stale_state",
            Self::DepthFirst => "depth_first",
            Self::NotShortest => "not_shortest",
            Self::RepeatsStates(_) => "repeats_states",
            Self::Memory(_) => "memory",
            Self::SizesSwapped => "sizes_swapped",
            Self::Capacity { .. } | Self::Letter(LetterFault { is_at_end: true, .. }) => "capacity",
            Self::Letter(_) => "wrong_letter",
            Self::LargeDeadline { .. } => "large_t",
            Self::AnswersLike(Mistake::UsesKeysUp | Mistake::TogglesKeys | Mistake::AddsKeys) => {
                "key_lost"
            }
            Self::AnswersLike(Mistake::ClearsMarksAtKey) => "restarts_at_key",
            Self::AnswersLike(Mistake::OneTooMany | Mistake::OneTooFew) => "off_by_one",
            Self::AnswersLike(
                Mistake::ShiftsWithoutMask | Mistake::TestsKeyA | Mistake::AnyKeyOpens,
            ) => "wrong_key_test",
            Self::AnswersLike(
                Mistake::NeverUp | Mistake::NeverDown | Mistake::NeverLeft | Mistake::NeverRight,
            ) => "missing_direction",
            Self::AnswersLike(
                Mistake::ShunsFirstLine | Mistake::ShunsLastLine | Mistake::LeavesGrid,
            ) => "wrong_bounds",
            Self::AnswersLike(mistake) => mistake.into(),
        }
    }
}
