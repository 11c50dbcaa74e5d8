//! Guesses at the mistake behind a failure, when the signs are plain.

use std::collections::{HashSet, VecDeque};

use strum::VariantArray;

use super::{Ending, Failure, Stopped, Tester};
use crate::maze::{Deadline, Grid, KeySet, Level, Tile, Transform};
use crate::solve::judge_answer;
use crate::words::joined;

const MOST_TRIAL_RUNS: usize = 12;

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

/// `first` is the failure as it was found. `spares` are small levels to test a guess on.
pub(super) fn hint(
    tester: &mut Tester<'_>,
    first: &Failure,
    smallest: &Failure,
    spares: &[Level],
) -> Result<Option<Hint>, Stopped> {
    let (printed, expected) = (smallest.printed.len(), smallest.expected.len());
    let has_words = || smallest.printed.iter().any(|token| token.parse::<i64>().is_err());
    Ok(match smallest.ending {
        Ending::EndlessOutput => Some(Hint::NeverStopsReading),
        Ending::TimedOut | Ending::Crashed(_) => None,
        Ending::Finished if printed == 0 => Some(Hint::NoOutput),
        Ending::Finished if printed == 1 && expected > 1 => Some(Hint::OneLevelOnly),
        Ending::Finished if has_words() => Some(Hint::ExtraText),
        Ending::Finished if printed > expected => Some(Hint::ExtraAnswers),
        Ending::Finished if expected > 1 => Some(Hint::StaleState),
        Ending::Finished => {
            let mut guesses = Mistake::VARIANTS.to_vec();
            guesses.retain(|guess| guess.explains(first) && guess.explains(smallest));
            put_to_the_test(tester, &mut guesses, spares)?;
            (!guesses.is_empty()).then_some(Hint::AnswersLike(guesses))
        }
    })
}

/// Runs the program where a guess predicts a wrong answer, and keeps the guesses that were right.
fn put_to_the_test(
    tester: &mut Tester<'_>,
    guesses: &mut Vec<Mistake>,
    spares: &[Level],
) -> Result<(), Stopped> {
    let mut runs = 0;
    for level in spares {
        let right = tester.solver.answer(level);
        let is_telling = guesses.iter().any(|guess| guess.answer(level) != right)
            && guesses.iter().all(|guess| guess.is_predictable_on(level));
        if runs < MOST_TRIAL_RUNS && is_telling {
            runs += 1;
            match tester.failure_on(std::slice::from_ref(level))? {
                Some(failure) => {
                    guesses.retain(|guess| failure.printed.len() == 1 && guess.explains(&failure))
                }
                None => guesses.retain(|guess| guess.answer(level) == right),
            }
        }
    }
    Ok(())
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

    /// A search that never revisits depends on the order in which it tries the four directions,
    /// and on whether it counts the start as visited.
    fn is_predictable_on(self, level: &Level) -> bool {
        use Transform::{Anticlockwise, Clockwise, FlipLeftRight, FlipUpDown};
        let is_same =
            |way| self.answer(&level.with_grid(level.grid.transformed(way))) == self.answer(level);
        self != Self::NeverRevisits
            || ([FlipLeftRight, FlipUpDown, Clockwise, Anticlockwise].into_iter().all(is_same)
                && self.search(level, false) == self.answer(level))
    }

    fn answer(self, level: &Level) -> Option<u32> {
        self.search(level, true)
    }

    /// Breadth-first search with this one mistake in it.
    fn search(self, level: &Level, marks_start: bool) -> Option<u32> {
        let grid = &level.grid;
        let swapped = Grid::from_fn(grid.columns(), grid.rows(), |at| {
            grid.tile(grid.position(at.row * grid.rows() + at.column))
        });
        let grid = if self == Self::SwapsSizes { &swapped } else { grid };
        let deadline = match self {
            Self::AcceptsEqual => Deadline::tightest_for(level.deadline()),
            _ => level.deadline,
        };
        let mut seen: HashSet<_> =
            marks_start.then_some((grid.start()?, KeySet::NONE)).into_iter().collect();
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
