//! What may be asked of the generator.

use crate::design::{DesignError, Invalid, PuzzleSpec, Requirements, Style, Unmet};
use crate::format::{Dialect, check_limits};
use crate::maze::{Grid, Level, MAX_SIDE, Tile};

const USUAL_KEYS: usize = 4;

/// How the levels of a pack differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PackKind {
    #[default]
    Alike,
    /// Each level is more difficult than the last.
    Rising,
    /// Like `Rising`, but the first level is small and has one key. The last is as asked.
    Growing,
    /// Test data of varied size, verdict and slack. The rows and columns are upper limits.
    Mixed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GenerateOptions {
    pub rows: usize,
    pub columns: usize,
    pub seed: u64,
    pub count: usize,
    pub style: Style,
    pub kind: PackKind,
    /// If they ask for a puzzle but give no order, the generator chooses one and forces it.
    pub requirements: Requirements,
    /// The judge whose letters and rules the levels keep to.
    pub dialect: Dialect,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self {
            rows: 20,
            columns: 20,
            seed: 1,
            count: 1,
            style: Style::Maze,
            kind: PackKind::Alike,
            requirements: Requirements::default(),
            dialect: Dialect::Hdu,
        }
    }
}

impl GenerateOptions {
    /// How many keys are needed, not counting decoys.
    pub fn keys(&self) -> usize {
        let ordered = self.requirements.goal.order.map(|order| order.len());
        self.requirements.keys.or(ordered).unwrap_or(USUAL_KEYS)
    }

    /// Whether levels are only laid out, with no goal to search for.
    pub(super) fn is_plain(&self) -> bool {
        !self.requirements.ask_for_a_puzzle()
            && matches!(self.kind, PackKind::Alike | PackKind::Mixed)
    }

    /// The puzzle that each level is, or why there is none if that is clear without a search.
    pub fn check(&self) -> Result<PuzzleSpec, DesignError> {
        self.check_pack()?;
        let Self { rows, columns, .. } = *self;
        let blank = Level::from_grid("", 1, Grid::filled(rows, columns, Tile::Floor));
        let asked = Requirements { keys: Some(self.keys()), ..self.requirements.clone() };
        let spec = PuzzleSpec::new(&blank, &asked, None, 0, self.dialect)?;
        let needed = 2 * (spec.keys + spec.decoys) + 2;
        if self.kind != PackKind::Mixed && rows * columns < needed {
            return Err(self.failure(Unmet::TooFewCells { rows, columns, needed }));
        }
        spec.check_bounds(false)?;
        Ok(spec)
    }

    /// A plain level has no goal to miss, so it can fail only for lack of room.
    pub(super) fn failure(&self, unmet: Unmet) -> DesignError {
        let Self { rows, columns, .. } = *self;
        match unmet {
            _ if !self.is_plain() => unmet.into(),
            Unmet::TooFewLevels { found: found @ 1.. } => Invalid::Exhausted { found }.into(),
            Unmet::TooFewLevels { .. } => {
                Invalid::NoRoomFound { rows, columns, keys: self.keys() }.into()
            }
            _ => Invalid::TooSmall { rows, columns, keys: self.keys() }.into(),
        }
    }

    fn check_pack(&self) -> Result<(), Invalid> {
        let Self { rows, columns, count, kind, ref requirements, dialect, .. } = *self;
        let Requirements { goal, is_longest, difficulty, .. } = requirements;
        let is_fixed = goal.order.is_some() || goal.minutes.is_some() || *is_longest;
        // keymaze's own text holds any size, and mixed levels are mostly smaller than asked.
        let fits_judge =
            dialect == Dialect::Hdu || rows.max(columns) <= *dialect.rules().sides.end();
        let least_bytes = match kind {
            _ if ![rows, columns].iter().all(|side| (1..=MAX_SIDE).contains(side)) => {
                return Err(Invalid::SideOutOfRange);
            }
            _ if count == 0 => return Err(Invalid::NoLevels),
            PackKind::Mixed if !self.is_plain() || goal.slack.is_some() => {
                return Err(Invalid::MixedGoal);
            }
            PackKind::Mixed if rows.min(columns) < 2 => return Err(Invalid::TooSmallToMix),
            PackKind::Mixed => 12,
            _ if !fits_judge => return Err(Invalid::TooLargeForJudge(dialect)),
            PackKind::Growing if is_fixed => return Err(Invalid::FixedGrowth),
            PackKind::Growing | PackKind::Rising if difficulty.is_some() => {
                return Err(Invalid::FixedDifficulty);
            }
            _ => rows * (columns + 1) + 6,
        };
        Ok(check_limits(count, count.saturating_mul(least_bytes))?)
    }
}
