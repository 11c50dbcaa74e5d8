//! Guesses at the mistake behind a failure, when the signs are plain.

use std::collections::{HashSet, VecDeque};

use super::{Ending, Failure};
use crate::maze::{Deadline, Grid, KeySet, Level, Tile};
use crate::solve::judge_answer;

/// `first` is the failure as it was found; a guess must fit both it and `smallest`.
pub fn hint(first: &Failure, smallest: &Failure) -> Option<String> {
    let (printed, expected) = (smallest.printed.len(), smallest.expected.len());
    let plain = match smallest.ending {
        Ending::EndlessOutput => {
            "does the loop that reads the levels stop at the end of the input?"
        }
        Ending::TimedOut | Ending::Crashed(_) => return None,
        Ending::Finished if printed == 0 => "there was no output at all. Is a `freopen` left in?",
        Ending::Finished if printed == 1 && expected > 1 => {
            "there was one answer for several levels. Read levels until the input ends."
        }
        Ending::Finished if smallest.printed.iter().any(|token| token.parse::<i64>().is_err()) => {
            "print only the answers, one number a level, with no prompts or labels."
        }
        Ending::Finished if printed > expected => {
            "there were more answers than levels. Is the last level read twice?"
        }
        Ending::Finished if expected > 1 => {
            "no single level fails by itself. Is something left over from the previous level?"
        }
        Ending::Finished => {
            let fitting = Mistake::ALL
                .into_iter()
                .filter(|mistake| mistake.explains(first) && mistake.explains(smallest));
            let guesses: Vec<&str> = fitting.map(Mistake::description).collect();
            return (!guesses.is_empty()).then(|| {
                format!("that is the answer of a program that {}.", guesses.join(", or that "))
            });
        }
    };
    Some(plain.into())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mistake {
    AcceptsEqual,
    UsesKeysUp,
    LosesKeyMetTwice,
    NeverRevisits,
    StartIsWall,
    NoKeyJ,
    IgnoresDoors,
    SwapsSizes,
}

impl Mistake {
    const ALL: [Self; 8] = [
        Self::AcceptsEqual,
        Self::UsesKeysUp,
        Self::LosesKeyMetTwice,
        Self::NeverRevisits,
        Self::StartIsWall,
        Self::NoKeyJ,
        Self::IgnoresDoors,
        Self::SwapsSizes,
    ];

    fn description(self) -> &'static str {
        match self {
            Self::AcceptsEqual => "accepts minutes equal to t (they must be strictly fewer)",
            Self::UsesKeysUp => "uses a key up at its door",
            Self::LosesKeyMetTwice => "loses a key on meeting it again (use OR, not + or XOR)",
            Self::NeverRevisits => "never revisits a cell with new keys",
            Self::StartIsWall => "cannot walk back over the start",
            Self::NoKeyJ => "has no room for key j (there are 1,024 key sets)",
            Self::IgnoresDoors => "walks through doors without their keys",
            Self::SwapsSizes => "swaps rows and columns",
        }
    }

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
