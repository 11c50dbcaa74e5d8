//! Test data: designed levels of any size, verdict and slack, among the traps.

use std::collections::HashSet;

use super::traps::{self, Limits, Trap, with_deadline_near};
use crate::design::generate::{GenerateOptions, PackKind, quick_grid};
use crate::format::Dialect;
use crate::maze::{Grid, JUDGE_SIDES, Level};
use crate::random::Random;
use crate::solve::Solver;

/// The number of levels in a round. Each round has every trap once.
const ROUND: usize = 36;
/// A narrower level is a jumble of tiles.
const LEAST_DESIGNED_SIDE: usize = 5;
/// A designed level has no more keys than it has room for.
const CELLS_PER_KEY: usize = 18;

/// One whole round, up to the judge's largest size.
pub fn whole_round(dialect: Dialect) -> GenerateOptions {
    let side = Limits::of(dialect).side;
    let kind = PackKind::Mixed;
    GenerateOptions { rows: side, columns: side, count: ROUND, kind, dialect, ..Default::default() }
}

/// The kinds of level in a round, the last first; `None` is a designed level. Two small traps come
/// before each larger level, so that a short pack has the commonest mistakes and some of each kind.
fn round(dialect: Dialect) -> Vec<Option<Trap>> {
    let mut small = Trap::all(dialect).filter(|trap| trap.is_small());
    let mut large = Trap::all(dialect).filter(|trap| !trap.is_small());
    let kind = |place: usize| match place % 3 {
        2 => large.next().or_else(|| small.next()),
        _ => small.next(),
    };
    let mut kinds = Vec::from_iter((0..ROUND).map(kind));
    kinds.reverse();
    kinds
}

pub struct Mixer<'a> {
    options: &'a GenerateOptions,
    random: Random,
    solver: Solver,
    /// The kinds of level still to come in this round; `None` is a designed one.
    deck: Vec<Option<Trap>>,
    dealt: HashSet<Grid>,
}

impl<'a> Mixer<'a> {
    pub fn new(options: &'a GenerateOptions) -> Self {
        Self {
            options,
            random: Random::new(options.seed),
            solver: Solver::default(),
            deck: Vec::new(),
            dealt: HashSet::new(),
        }
    }

    pub fn level(&mut self) -> Option<Level> {
        let GenerateOptions { rows, columns, style, dialect, .. } = *self.options;
        let limits = Limits::of(dialect);
        let limits =
            Limits { side: limits.side.min(rows.min(columns).max(*JUDGE_SIDES.end())), ..limits };
        if self.deck.is_empty() {
            self.deck = round(dialect);
        }
        if let Some(trap) = self.deck.pop()? {
            // Retry until the grid is new. A repeat would be dropped, and the trap with it.
            let tries =
                std::iter::repeat_with(|| trap.level(limits, &mut self.random, &mut self.solver));
            let level = tries.take(20).find(|level| !self.dealt.contains(&level.grid))?;
            self.dealt.insert(level.grid.clone());
            return (level.rows() <= rows && level.columns() <= columns).then_some(level);
        }
        let (rows, columns) = (self.random.within(2..=rows), self.random.within(2..=columns));
        let mut grid = if rows.min(columns) < LEAST_DESIGNED_SIDE {
            traps::jumble(&mut self.random, rows, columns, limits.letters)
        } else {
            let keys = self.options.keys().min(rows * columns / CELLS_PER_KEY);
            quick_grid(&mut self.random, style, rows, columns, keys)?
        };
        if self.random.percent(30) {
            traps::spoil(&mut self.random, &mut grid);
        }
        Some(dialect.as_written(&with_deadline_near(&mut self.random, &mut self.solver, grid)))
    }
}
