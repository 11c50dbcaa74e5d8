//! Guesses at the mistake behind a failure, when the signs are plain.

use std::collections::{HashSet, VecDeque};

use strum::VariantArray;

use super::{Ending, Failure};
use crate::maze::{Deadline, Grid, KeySet, Level, Tile};
use crate::solve::judge_answer;
use crate::words::joined;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Hint {
    #[error("does the loop that reads the levels stop at the end of the input?")]
    NeverStopsReading,
    #[error("there was no output at all. Is a `freopen` left in?")]
    NoOutput,
    #[error("there was one answer for several levels. Read levels until the input ends.")]
    OneLevelOnly,
    #[error("print only the answers, one number a level, with no prompts or labels.")]
    ExtraText,
    #[error("there were more answers than levels. Is the last level read twice?")]
    ExtraAnswers,
    #[error("no single level fails by itself. Is something left over from the previous level?")]
    StaleState,
    #[error("that is the answer of a program that {}.", joined(.0, ", or that "))]
    AnswersLike(Vec<Mistake>),
}

/// `first` is the failure as it was found; a guess must fit both it and `smallest`.
pub fn hint(first: &Failure, smallest: &Failure) -> Option<Hint> {
    let (printed, expected) = (smallest.printed.len(), smallest.expected.len());
    let has_words = || smallest.printed.iter().any(|token| token.parse::<i64>().is_err());
    match smallest.ending {
        Ending::EndlessOutput => Some(Hint::NeverStopsReading),
        Ending::TimedOut | Ending::Crashed(_) => None,
        Ending::Finished if printed == 0 => Some(Hint::NoOutput),
        Ending::Finished if printed == 1 && expected > 1 => Some(Hint::OneLevelOnly),
        Ending::Finished if has_words() => Some(Hint::ExtraText),
        Ending::Finished if printed > expected => Some(Hint::ExtraAnswers),
        Ending::Finished if expected > 1 => Some(Hint::StaleState),
        Ending::Finished => {
            let mut fitting = Mistake::VARIANTS.to_vec();
            fitting.retain(|mistake| mistake.explains(first) && mistake.explains(smallest));
            (!fitting.is_empty()).then_some(Hint::AnswersLike(fitting))
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, VariantArray)]
pub enum Mistake {
    #[error("accepts minutes equal to t (they must be strictly fewer)")]
    AcceptsEqual,
    #[error("uses a key up at its door")]
    UsesKeysUp,
    #[error("loses a key on meeting it again (use OR, not + or XOR)")]
    LosesKeyMetTwice,
    #[error("never revisits a cell with new keys")]
    NeverRevisits,
    #[error("cannot walk back over the start")]
    StartIsWall,
    #[error("has no room for key j (there are 1,024 key sets)")]
    NoKeyJ,
    #[error("walks through doors without their keys")]
    IgnoresDoors,
    #[error("swaps rows and columns")]
    SwapsSizes,
}

impl Mistake {
    fn explains(self, failure: &Failure) -> bool {
        let answers =
            failure.levels.iter().map(|level| judge_answer(self.answer(level)).to_string());
        // A long input would take long to search this plainly, and its first levels say enough.
        answers.zip(&failure.printed).take(20).all(|(answer, printed)| answer == *printed)
    }

    /// Breadth-first search with this one mistake in it.
    fn answer(self, level: &Level) -> Option<u32> {
        let grid = &level.grid;
        let swapped = Grid::from_fn(grid.columns(), grid.rows(), |at| {
            grid.tile(grid.position(at.row * grid.rows() + at.column))
        });
        let grid = if self == Self::SwapsSizes { &swapped } else { grid };
        let deadline = match self {
            Self::AcceptsEqual => Deadline::tightest_for(level.deadline()),
            _ => level.deadline,
        };
        let mut seen = HashSet::from([(grid.start()?, KeySet::NONE)]);
        let mut queue = VecDeque::from([(grid.start()?, KeySet::NONE, 0)]);
        while let Some((at, keys, minutes)) = queue.pop_front() {
            if grid.tile(at).ends_walk() {
                return deadline.allows(minutes).then_some(minutes);
            }
            for next in grid.neighbours(at) {
                let Some(keys) = self.keys_after(grid.tile(next), keys) else { continue };
                if seen
                    .insert((next, if self == Self::NeverRevisits { KeySet::NONE } else { keys }))
                {
                    queue.push_back((next, keys, minutes + 1));
                }
            }
        }
        None
    }

    /// `None` when the tile cannot be entered.
    fn keys_after(self, tile: Tile, keys: KeySet) -> Option<KeySet> {
        let is_admitted = match self {
            Self::StartIsWall if tile == Tile::Start => false,
            Self::IgnoresDoors => tile.is_passable(),
            _ => tile.admits(keys),
        };
        is_admitted.then(|| match (tile, self) {
            (Tile::Key(letter), Self::NoKeyJ) if letter.key() == 'j' => keys,
            (Tile::Key(letter), Self::LosesKeyMetTwice) if keys.contains(letter) => {
                keys.without(letter)
            }
            (Tile::Door(letter), Self::UsesKeysUp) => keys.without(letter),
            _ => tile.keys_after(keys),
        })
    }
}
