//! A grid with a name and a deadline.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Comments, Deadline, Goal, Grid, KeySet, Letter, LevelName, Position, RowFault, Tile};

/// The rows, and the columns, that the judge accepts.
pub const JUDGE_SIDES: RangeInclusive<usize> = 2..=20;
/// The judge reads `t` into a C `int`.
pub const JUDGE_MAX_DEADLINE: u32 = i32::MAX as u32;

/// A named maze with a deadline. It may be unfinished, with no start or no exit.
///
/// A level that was read from RON keeps its comments, but they do not count when levels are compared.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) name: LevelName,
    pub(crate) deadline: Deadline,
    pub(crate) grid: Grid,
    /// `None` if the goal is empty.
    pub(crate) goal: Option<Arc<Goal>>,
    /// The author's hint for players. It is never empty.
    pub(crate) hint: Option<Arc<str>>,
    pub(crate) comments: Comments,
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.without_comments() == other.without_comments()
    }
}

impl Eq for Level {}

impl Hash for Level {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.without_comments().hash(state);
    }
}

/// Why [`Level::new`] refused its arguments.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct LevelError(LevelFault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum LevelFault {
    #[error("{}", tr!("maze-zero-deadline"))]
    ZeroDeadline,
    #[error(transparent)]
    Rows(RowFault),
}

/// A reason why the judge would not take a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    #[error("{}", tr!("maze-judge-rows", rows = .0, least = .1[0], most = .1[1]))]
    Rows(usize, [usize; 2]),
    #[error("{}", tr!("maze-judge-columns", columns = .0, least = .1[0], most = .1[1]))]
    Columns(usize, [usize; 2]),
    #[error("{}", tr!("maze-judge-letters", letter = .0.key()))]
    Letters(Letter),
    #[error("{}", tr!("maze-judge-missing", tile = .0))]
    Missing(Tile),
    #[error("{}", tr!("maze-judge-exits", exits = .0))]
    Exits(usize),
    #[error("{}", tr!("maze-judge-deadline"))]
    Deadline,
}

impl Level {
    /// A level from rows of tile symbols.
    ///
    /// # Errors
    /// Unless there are 1 to 256 equally long rows of 1 to 256 tiles, with at most one start, and
    /// the deadline is 1 or more.
    pub fn new<S: AsRef<str>>(name: &str, deadline: u32, rows: &[S]) -> Result<Self, LevelError> {
        if deadline == 0 {
            return Err(LevelError(LevelFault::ZeroDeadline));
        }
        let grid = Grid::from_rows(rows).map_err(|fault| LevelError(LevelFault::Rows(fault)))?;
        Ok(Self::from_grid(name, deadline, grid))
    }

    /// A deadline of 0 becomes 1.
    #[doc(hidden)]
    pub fn from_grid(name: impl Into<LevelName>, deadline: u32, grid: Grid) -> Self {
        Self {
            name: name.into(),
            deadline: Deadline::new(deadline),
            grid,
            goal: None,
            hint: None,
            comments: Comments::default(),
        }
    }

    fn without_comments(&self) -> (&str, Deadline, &Grid, &Goal, Option<&str>) {
        (self.name(), self.deadline, &self.grid, self.goal(), self.hint())
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with_grid(&self, grid: Grid) -> Self {
        let level = Self::from_grid(self.name.clone(), self.deadline.get(), grid);
        Self { hint: self.hint.clone(), comments: self.comments.clone(), ..level }
            .with_goal(self.goal().clone())
    }

    #[doc(hidden)]
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// An empty text removes the hint.
    #[doc(hidden)]
    #[must_use]
    pub fn with_hint(self, hint: &str) -> Self {
        Self { hint: (!hint.is_empty()).then(|| hint.into()), ..self }
    }

    #[doc(hidden)]
    pub fn goal(&self) -> &Goal {
        static NONE: Goal = Goal::NONE;
        self.goal.as_deref().unwrap_or(&NONE)
    }

    /// Sets the goal, with its kept areas clipped to the grid.
    #[doc(hidden)]
    #[must_use]
    pub fn with_goal(self, mut goal: Goal) -> Self {
        goal.keep =
            goal.keep.iter().filter_map(|area| area.intersection(&self.grid.area())).collect();
        Self { goal: (!goal.is_empty()).then(|| Arc::new(goal)), ..self }
    }

    /// The name: any text. Levels from judge text are "Level 1", "Level 2" and so on.
    pub fn name(&self) -> &str {
        self.name.stored()
    }

    #[doc(hidden)]
    pub fn shown_name(&self) -> Cow<'_, str> {
        self.name.shown()
    }

    /// `t`: an escape must take strictly fewer minutes than this.
    pub fn deadline(&self) -> u32 {
        self.deadline.get()
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.grid.rows()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.grid.columns()
    }

    /// The tile in a cell, or `None` outside the level.
    pub fn tile(&self, at: Position) -> Option<Tile> {
        self.grid.contains(at).then(|| self.grid.tile(at))
    }

    #[doc(hidden)]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Whether the level has 2 to 20 rows and columns, one start, one exit and a deadline that
    /// fits a C `int`.
    pub fn is_judge_legal(&self) -> bool {
        self.judge_objections().is_empty()
    }

    /// Each reason why the level is not judge-legal.
    #[doc(hidden)]
    pub fn judge_objections(&self) -> Vec<Objection> {
        self.objections(&JUDGE_SIDES, &(1..=1), KeySet::ALL)
    }

    /// Each reason why a judge with these limits would not take the level.
    pub(crate) fn objections(
        &self,
        sides: &RangeInclusive<usize>,
        legal_exits: &RangeInclusive<usize>,
        letters: KeySet,
    ) -> Vec<Objection> {
        let (rows, columns) = (self.rows(), self.columns());
        let exits = self.grid.count(Tile::Exit);
        let (keys, doors) = self.grid.letters();
        let ends = [*sides.start(), *sides.end()];
        let checks = [
            (!sides.contains(&rows), Objection::Rows(rows, ends)),
            (!sides.contains(&columns), Objection::Columns(columns, ends)),
            (self.grid.start().is_none(), Objection::Missing(Tile::Start)),
            (exits < *legal_exits.start(), Objection::Missing(Tile::Exit)),
            (exits > *legal_exits.end(), Objection::Exits(exits)),
            (
                !keys.union(doors).minus(letters).is_empty(),
                Objection::Letters(Letter::nth(letters.len() - 1)),
            ),
            (self.deadline() > JUDGE_MAX_DEADLINE, Objection::Deadline),
        ];
        checks.into_iter().filter_map(|(applies, objection)| applies.then_some(objection)).collect()
    }

    /// `level 3`, or `level 3 "Vault"`, for the level at `index` (from 0) of a pack.
    pub(crate) fn label(&self, index: usize) -> String {
        if self.name.is_numbered_for(index) {
            tr!("maze-level-label", number = index + 1)
        } else {
            tr!(
                "maze-named-level-label",
                number = index + 1,
                name = format_args!("{:.80}", self.name())
            )
        }
    }
}
