//! The hints: the message of each, and its name in JSON.

use super::mistake::Mistake;
use crate::contest::right_line::RightLine;
use crate::format::Dialect;
use crate::maze::{Letter, Tile, key_icon};

/// The messages are whole sentences, and may hold icons.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Hint {
    #[error("Your program is written for {}. It is right on simple levels in that judge's text.", .0.rules().title)]
    OtherDialect(Dialect),
    #[error(
        "Your program expects the input to begin with the number of levels. The judge's input does not."
    )]
    ExpectsCount,
    #[error("Your program expects the input to end with `0 0 0`. The judge's input does not.")]
    ExpectsTerminator,
    #[error(
        "Your program read nothing from its standard input. That is where the judge gives the levels, and not in a file."
    )]
    IgnoresInput,
    #[error("Your program goes on after the last level. It must stop at the end of the input.")]
    NeverStopsReading,
    #[error(
        "Your program prints one answer too many, after the last level. It must stop at the end of the input."
    )]
    ReadsPastEnd,
    #[error("Your program prints more than one answer for a level. Only the first counts.")]
    AnswersAgain,
    #[error("Your program answers only the first level. It must answer every level in the input.")]
    OneLevelOnly,
    #[error("Your program prints its answers with nothing between them. Each needs its own line.")]
    NoLineEnds,
    #[error(
        "Your program prints other text besides its answers. Remove any prompts, labels and debugging output."
    )]
    ExtraText,
    #[error("Your program does not print `{0}` when there is no way out.")]
    WrongFailure(&'static str),
    #[error(
        "Your program is right on each of these levels alone. So something from an earlier level is left over for a later one."
    )]
    StaleState,
    #[error("Your program {0}. {rule}", rule = .0.remedy().0)]
    AnswersLike(Mistake),
    #[error(
        "Your program finds a route, but not always the shortest. It must visit states in the order of their minutes, so take the oldest state first."
    )]
    NotShortest,
    #[error(
        "Your program is too slow in an open room, even with the exit next to the start. It is fast enough in a corridor with more states. Visit each state only once, the oldest first."
    )]
    DepthFirst,
    #[error("{0} Mark each state when it joins the queue, and check that the mark is found again.")]
    RepeatsStates(RepeatPlace),
    #[error("Your program passes the memory limit each time it runs on this input.{}", .0.map_or(String::new(), |place| format!(" {place} Mark each state when it joins the queue, and check that the mark is found again.")))]
    Memory(Option<RepeatPlace>),
    #[error(
        "Your program mixes up rows and columns. It is right on square levels, and on this one once walls make it square."
    )]
    SizesSwapped,
    #[error("{} It is right on this level with other letters.", .0)]
    Letter(LetterFault),
    #[error("{}", .measure.sentences(*.right, *.wrong))]
    Capacity { measure: Dimension, right: usize, wrong: usize },
    #[error(
        "Your program is right on this level with t = {right}, and wrong with t = {wrong}. The judge may never test such a large t."
    )]
    LargeDeadline { right: u32, wrong: u32 },
}

/// The kind of place where a search visits the same states again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RepeatPlace {
    #[error("Your program's search never ends in a small closed room.")]
    ClosedRoom,
    #[error("Your program's search never ends where keys lie side by side.")]
    KeysTogether,
    #[error("Your program's search never ends where doors stand side by side.")]
    DoorsTogether,
    #[error("Your program cannot finish a large empty room, though it finishes a longer corridor.")]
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
            Symptom::PassesDoor => {
                write!(out, "Your program walks through door {door} without key {key}.")
            }
            Symptom::StopsAtDoor => {
                write!(out, "Your program does not get through door {door}, even after key {key}.")
            }
            Symptom::Other => write!(out, "Your program goes wrong with key {key} or door {door}."),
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
            Self::Keys => format!(
                "Your program is right with {right} different keys, and wrong with {wrong}. It needs room for {} sets of keys.",
                1 << wrong
            ),
            Self::Side => format!(
                "Your program is right with a side of {right} cells, and wrong with {wrong}. It needs room for the largest level."
            ),
            Self::States => format!(
                "Your program is right with {right} states, and wrong with {wrong}. It needs room for every cell with every set of keys."
            ),
            Self::Queue => format!(
                "Your program is right on a level that has up to {right} new states in one minute, and wrong on one that has {wrong}. Check the size of its queue, and of its other arrays."
            ),
            Self::Minutes => format!(
                "Your program is right on a route of {right} minutes, and wrong on one of {wrong}. It must be able to count that far."
            ),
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
