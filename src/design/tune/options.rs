//! What may be asked of tuning.

use crate::design::bounds::{Bounds, has_parity};
use crate::design::{Requirements, Unmet};
use crate::explain::missing_tiles;
use crate::goal::{self, Part};
use crate::maze::{Goal, Grid, KeySet, Letter, Level, Tile};
use crate::words::clauses;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TuneOptions {
    /// Only their goal and slack count. With no minutes any length will do, whatever the level's goal says.
    pub requirements: Requirements,
    /// Add a key and a door of a new letter, as a decoy.
    pub adds_decoy: bool,
    pub seed: u64,
    pub may_move_keys: bool,
    /// The exit is moved only if that is the only way to get the right parity.
    pub may_move_exit: bool,
    /// The most results that are wanted.
    pub results: usize,
}

/// One result, with edits of walls and floor only.
impl<T: Into<Requirements>> From<T> for TuneOptions {
    fn from(requirements: T) -> Self {
        Self {
            requirements: requirements.into(),
            adds_decoy: false,
            seed: 1,
            may_move_keys: false,
            may_move_exit: false,
            results: 1,
        }
    }
}

impl TuneOptions {
    pub fn new(minutes: u32) -> Self {
        Goal { minutes: Some(minutes), ..Goal::NONE }.into()
    }

    /// What it asks beyond the level's goal, apart from the slack.
    pub fn new_parts(&self, level: &Level) -> Vec<Part> {
        let own = Part::all(level.goal());
        let mut parts = Part::all(&self.requirements_for(level).goal);
        parts.retain(|part| !own.contains(part) && !matches!(part, Part::Slack(_)));
        parts
    }

    /// Such as "make it take 80 minutes and add a decoy".
    pub fn aim(&self, level: &Level) -> String {
        let aim = clauses(self.new_parts(level).into_iter().map(Part::aim));
        if aim.is_empty() { tr!("goal-aim").into() } else { aim }
    }

    /// The letter of the decoy that is to be added.
    pub(super) fn new_decoy(&self, grid: &Grid) -> Option<Letter> {
        KeySet::ALL.minus(grid.all_letters()).iter().next().filter(|_| self.adds_decoy)
    }

    /// What every result meets.
    pub(super) fn requirements_for(&self, level: &Level) -> Requirements {
        let mut all = self.requirements.over(&Goal { minutes: None, ..level.goal().clone() });
        all.goal.decoys = all.goal.decoys.union(self.new_decoy(&level.grid).into_iter().collect());
        all
    }

    /// Says why the level cannot be tuned, if that is clear without a search.
    pub fn check(&self, level: &Level) -> Result<(), Unmet> {
        let grid = &level.grid;
        let goal = Self { adds_decoy: false, ..self.clone() }.requirements_for(level).goal;
        if let Some(key) = goal.conflict() {
            return Err(Unmet::GoalConflict(key));
        } else if let Some(&tile) = missing_tiles(grid).first() {
            return Err(Unmet::Missing(tile));
        } else if let Some(absent) = goal::absent_letters(&goal, grid).and_then(|it| it.miss) {
            return Err(Unmet::AbsentLetter(absent));
        } else if self.adds_decoy && self.new_decoy(grid).is_none() {
            return Err(Unmet::NoLetterLeft);
        }
        let (keys, doors) = grid.letters();
        let useful: usize = doors.iter().map(|key| grid.count(Tile::Key(key))).sum();
        let bounds = Bounds {
            grid,
            needed_keys: goal.ordered_keys().len(),
            letters: keys.len(),
            has_fixed_ends: self.has_parity(grid) || !self.may_move_exit,
            has_choice: useful > usize::from(!self.adds_decoy),
        };
        bounds.check(&goal)
    }

    /// Whether the wanted minutes can be had without moving the exit, as far as odd and even go.
    pub fn has_parity(&self, grid: &Grid) -> bool {
        self.requirements.goal.minutes.is_none_or(|minutes| has_parity(grid, minutes))
    }
}
