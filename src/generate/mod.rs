//! Seeded levels: designed ones that need every key, and mixed ones that make good tests.

mod carve;
mod plan;
mod traps;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

pub use traps::{Trap, with_deadline_near};

use crate::cancel::{Cancel, to_the_end};
use crate::format::check_limits;
use crate::maze::{Grid, Letter, Level, MAX_SIDE, default_name};
use crate::random::Random;
use crate::solve::Solver;
use crate::words::count;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    /// Corridors one cell wide
    #[default]
    Maze,
    /// Rooms and halls joined by doorways
    Rooms,
    /// Rounded caverns joined by tunnels
    Caves,
}

impl Style {
    pub const ALL: [Self; 3] = [Self::Maze, Self::Rooms, Self::Caves];

    pub fn name(self) -> &'static str {
        ["maze", "rooms", "caves"][self as usize]
    }

    /// How many chambers fit along a side.
    fn chambers_along(self, side: usize) -> usize {
        match self {
            Self::Maze => side.div_ceil(2),
            Self::Rooms | Self::Caves => ((side + 1) / 5).max(((side + 1) / 4).min(3)),
        }
    }

    pub fn fits(self, rows: usize, columns: usize, keys: usize) -> bool {
        let (down, across) = (self.chambers_along(rows), self.chambers_along(columns));
        let least = match self {
            Self::Maze => (4 * keys + 4).max(9),
            Self::Rooms | Self::Caves => keys + keys / 2 + 1,
        };
        down.min(across) >= 2 && down * across >= least
    }

    /// The side of the smallest square level with this many keys.
    pub fn least_side(self, keys: usize) -> usize {
        (1..MAX_SIDE).find(|&side| self.fits(side, side, keys)).unwrap_or(MAX_SIDE)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub rows: usize,
    pub columns: usize,
    pub keys: usize,
    pub seed: u64,
    pub count: usize,
    pub style: Style,
    /// Vary size, verdict and slack. `rows` and `columns` are then the most.
    pub mixed: bool,
}

impl Default for Request {
    fn default() -> Self {
        Self { rows: 20, columns: 20, keys: 4, seed: 1, count: 1, style: Style::Maze, mixed: false }
    }
}

impl Request {
    /// Says why the request cannot be met, if that is plain from the start.
    pub fn check(&self) -> Result<(), String> {
        let Self { rows, columns, keys, style, .. } = *self;
        if ![rows, columns].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(format!("rows and columns must be from 1 to the limit of {MAX_SIDE}"));
        } else if keys > Letter::COUNT {
            return Err("there are at most 10 keys, a to j".into());
        } else if self.count == 0 {
            return Err("the count must be 1 or more".into());
        } else if self.mixed && rows.min(columns) < 2 {
            return Err("mixed levels need at least 2 rows and 2 columns".into());
        } else if !self.mixed && !style.fits(rows, columns, keys) {
            let side = style.least_side(keys);
            let (name, keys) = (style.name(), count(keys, "key"));
            return Err(format!(
                "{rows}x{columns} is too small for {keys} in the {name} style, which needs about {side}x{side}"
            ));
        }
        let least_bytes = if self.mixed { 12 } else { rows * (columns + 1) + 6 };
        check_limits(self.count, self.count.saturating_mul(least_bytes))
            .map_err(|error| error.to_string())
    }
}

/// All different from each other. `progress` hears of each finished level.
pub fn generate(
    request: &Request,
    cancel: &Cancel,
    mut progress: impl FnMut(usize),
) -> Result<Vec<Level>, String> {
    /// Repeats in a row after which the size is taken to be exhausted.
    const MOST_REPEATS: usize = 2000;
    request.check()?;
    let mut maker = Maker {
        request,
        random: Random::new(request.seed),
        solver: Solver::default(),
        deck: Vec::new(),
    };
    let (mut levels, mut seen, mut bytes) = (Vec::new(), HashSet::new(), 0);
    while levels.len() < request.count {
        cancel.check().map_err(|_| "cancelled")?;
        let fingerprint =
            |level: &Level| BuildHasherDefault::<DefaultHasher>::new().hash_one(&level.grid);
        let fresh = (0..MOST_REPEATS)
            .filter_map(|_| maker.level())
            .find(|level| seen.insert(fingerprint(level)));
        let mut level = fresh.ok_or_else(|| {
            format!(
                "found only {} of this size that differ; ask for fewer or larger ones",
                count(levels.len(), "level")
            )
        })?;
        level.name = default_name(levels.len());
        bytes += level.rows() * (level.columns() + 1);
        levels.push(level);
        check_limits(levels.len(), bytes).map_err(|error| error.to_string())?;
        progress(levels.len());
    }
    Ok(levels)
}

struct Maker<'a> {
    request: &'a Request,
    random: Random,
    solver: Solver,
    /// The kinds of mixed level still to come in this round; `None` is a designed one.
    deck: Vec<Option<Trap>>,
}

impl Maker<'_> {
    fn level(&mut self) -> Option<Level> {
        let Request { rows, columns, keys, style, mixed, .. } = *self.request;
        if mixed {
            return self.mixed_level();
        }
        let grid = self.designed(style, rows, columns, keys)?;
        let minutes = to_the_end(|cancel| self.solver.minutes(&grid, None, cancel))?;
        Some(Level::from_grid("", minutes + 1, grid))
    }

    fn designed(&mut self, style: Style, rows: usize, columns: usize, keys: usize) -> Option<Grid> {
        let (down, across) = (style.chambers_along(rows), style.chambers_along(columns));
        let plan = plan::plan(&mut self.random, style, down, across, keys)?;
        carve::carve(&mut self.random, style, rows, columns, &plan)
    }

    fn mixed_level(&mut self) -> Option<Level> {
        let Request { rows, columns, keys, style, .. } = *self.request;
        if self.deck.is_empty() {
            self.deck =
                Trap::SMALL.into_iter().chain(Trap::LARGE).map(Some).chain([None; 10]).collect();
            self.random.shuffle(&mut self.deck);
        }
        if let Some(trap) = self.deck.pop()? {
            let level = trap.level(&mut self.random, &mut self.solver);
            return (level.rows() <= rows && level.columns() <= columns).then_some(level);
        }
        let (rows, columns) = (self.random.within(2..=rows), self.random.within(2..=columns));
        let keys = (0..=keys).rev().find(|&keys| style.fits(rows, columns, keys));
        let mut grid = match keys {
            Some(keys) => self.designed(style, rows, columns, keys)?,
            None => traps::jumble(&mut self.random, rows, columns),
        };
        if self.random.percent(30) {
            traps::spoil(&mut self.random, &mut grid);
        }
        Some(with_deadline_near(&mut self.random, &mut self.solver, grid))
    }
}
