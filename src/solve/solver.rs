//! Chooses among the methods, from what each finds.

use super::board::{Board, code};
use super::bound::{Distances, Needed, Tour, Zero};
use super::flood::{Flood, WayOut};
use super::guided::{Guided, Progress};
use super::simd::Simd;
use super::sweep::{Sweep, Visit};
use super::{Solution, Verdict};
use crate::cancel::{Cancel, Cancelled, to_the_end};
use crate::maze::{Direction, Grid, KeySet, Letter, Level, Tile, Walker};

/// With fewer keys there are so few key sets that planning a tour seldom pays.
const FEWEST_KEYS_FOR_A_TOUR: usize = 3;
/// Allowances of states for each open cell: about what the next method would cost to prepare.
const UNGUIDED_STATES_A_CELL: usize = 3;
const TOUR_STATES_A_CELL: usize = 8;
const RETRY_STATES_A_CELL: usize = 2;
/// The distance to the exit gets a state for every so many cells, and a few more for tiny levels.
const CELLS_A_GUIDED_STATE: usize = 2;
const LEAST_GUIDED_STATES: usize = 16;

/// What to search for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Query {
    /// Where to set out from; the level's start by default.
    pub from: Option<Walker>,
    /// Count only escapes in fewer minutes than this.
    pub before: Option<u32>,
    pub route: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Escape {
    pub minutes: u32,
    /// Empty unless the query asked for a route.
    pub moves: Vec<Direction>,
}

/// Tests and benchmarks can hold the solver to one method.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    #[default]
    Best,
    Unguided,
    GuidedByExit,
    GuidedByTour,
    Sweep,
}

/// The exact solver. It keeps its buffers, so use one for many searches.
#[derive(Default)]
pub struct Solver {
    method: Method,
    simd: Simd,
    flood: Flood,
    board: Board,
    distances: Distances,
    tour: Tour,
    guided: Guided,
    sweep: Sweep,
    work: u64,
}

impl Solver {
    pub fn with(method: Method, simd: Simd) -> Self {
        Self { method, simd, ..Self::default() }
    }

    /// A machine-independent measure of all searching so far: about one unit a state visited.
    pub fn work(&self) -> u64 {
        self.work + self.guided.work
    }

    /// The judge's answer: the least minutes, if they are below the deadline.
    pub fn answer(&mut self, level: &Level) -> Option<u32> {
        to_the_end(|cancel| self.minutes(&level.grid, Some(level.deadline()), cancel))
    }

    /// The least minutes from the start, if they are fewer than `before`.
    pub fn minutes(
        &mut self,
        grid: &Grid,
        before: Option<u32>,
        cancel: &Cancel,
    ) -> Result<Option<u32>, Cancelled> {
        let escape = self.search(grid, Query { before, ..Query::default() }, cancel)?;
        Ok(escape.map(|escape| escape.minutes))
    }

    /// The verdict, with a best route whatever the deadline.
    pub fn solve(&mut self, level: &Level, cancel: &Cancel) -> Result<Solution, Cancelled> {
        let escape = self.search(&level.grid, Query { route: true, ..Query::default() }, cancel)?;
        let verdict = self.verdict(level, escape.as_ref().map(|escape| escape.minutes));
        Ok(Solution { verdict, moves: escape.map(|escape| escape.moves) })
    }

    /// The verdict on a level whose least minutes are known.
    pub fn verdict(&mut self, level: &Level, minutes: Option<u32>) -> Verdict {
        match (minutes, level.grid.start()) {
            (Some(minutes), _) if level.deadline.allows(minutes) => Verdict::Escaped,
            (Some(_), _) => Verdict::TooSlow,
            (None, Some(start)) if level.grid.has(Tile::Exit) => {
                self.flood.load(&level.grid, self.simd);
                if self.flood.way_out(start, KeySet::ALL, KeySet::NONE).is_ok() {
                    Verdict::LockedOut
                } else {
                    Verdict::WalledOff
                }
            }
            (None, _) => Verdict::Incomplete,
        }
    }

    pub fn search(
        &mut self,
        grid: &Grid,
        query: Query,
        cancel: &Cancel,
    ) -> Result<Option<Escape>, Cancelled> {
        cancel.check()?;
        let Some(mut from) = query.from.or_else(|| Walker::at_start(grid)) else { return Ok(None) };
        from.keys = grid.tile(from.at).keys_after(from.keys);
        let limit = query.before.unwrap_or(u32::MAX);
        if grid.tile(from.at).ends_walk() {
            return Ok((limit > 0).then(|| Escape { minutes: 0, moves: Vec::new() }));
        }
        self.work += grid.cell_count() as u64;
        let letters = self.simd.run(
            #[inline(always)]
            || grid.letters(),
        );
        // With no door there is one key set, and anything cleverer than this would cost more.
        if letters.1.is_empty() && !query.route && self.method == Method::Best {
            self.board.load(grid, letters, from);
            let minutes = self.distances.measure(&self.board, code::START, Some(code::EXIT), limit);
            return Ok(minutes.map(|minutes| Escape { minutes, moves: Vec::new() }));
        }
        self.flood.load(grid, self.simd);
        let Ok(way) = self.flood.way_out(from.at, from.keys, KeySet::NONE) else {
            return Ok(None);
        };
        self.simd.run(
            #[inline(always)]
            || {
                self.board.load(grid, letters, from);
                self.board.find_ways();
                self.board.simplify_corridors();
                match self.search_guided(from, way, limit, query.route, cancel)? {
                    Progress::Out(minutes) => {
                        let moves =
                            if query.route { self.guided.route(&self.board) } else { Vec::new() };
                        Ok(Some(Escape { minutes, moves }))
                    }
                    Progress::NoRoute => Ok(None),
                    Progress::Unfinished => self.search_by_sweep(way, limit, query.route, cancel),
                }
            },
        )
    }

    /// For each cell, row by row, the earliest minute at which the prisoner can stand in it.
    pub fn earliest_minutes(
        &mut self,
        grid: &Grid,
        cancel: &Cancel,
    ) -> Result<Vec<Option<u32>>, Cancelled> {
        let Some(from) = Walker::at_start(grid) else { return Ok(vec![None; grid.cell_count()]) };
        self.flood.load(grid, self.simd);
        self.flood.run(from.at, from.keys, KeySet::NONE);
        self.board.load(grid, grid.letters(), from);
        self.board.find_ways();
        let mut earliest = vec![None; self.board.codes.len()];
        let mut unseen = self.flood.cells_reached();
        let record = |minute, cell: usize| {
            unseen -= usize::from(earliest[cell].is_none());
            earliest[cell].get_or_insert(minute);
            if unseen == 0 { Visit::Stop } else { Visit::Continue }
        };
        self.simd.run(
            #[inline(always)]
            || self.sweep.run::<false>(&self.board, None, u32::MAX, cancel, record),
        )?;
        Ok(grid.positions().map(|at| earliest[self.board.cell(at)]).collect())
    }

    /// A* with ever costlier bounds. Each gets an allowance of states in step with what the next
    /// would cost to prepare, so that a wrong guess wastes a bounded share of the time.
    #[inline(always)]
    fn search_guided(
        &mut self,
        from: Walker,
        way: WayOut,
        limit: u32,
        route: bool,
        cancel: &Cancel,
    ) -> Result<Progress, Cancelled> {
        let (cells, keys) = (self.board.open_cells, self.board.letters.len());
        let may_tour = keys >= FEWEST_KEYS_FOR_A_TOUR;
        // Keys that come one or two at a time leave few key sets, and nothing for a bound to prune.
        let comes_in_order = way.most_at_once < FEWEST_KEYS_FOR_A_TOUR
            && keys > 0
            && self.board.letters.iter().all(|&letter| way.used.contains(letter));
        let (is_unguided, first, second) = match self.method {
            // With corridors as single steps, searching them costs less than measuring them.
            Method::Best if self.board.is_narrow => {
                (true, UNGUIDED_STATES_A_CELL * cells, TOUR_STATES_A_CELL * cells)
            }
            Method::Best if comes_in_order => return Ok(Progress::Unfinished),
            Method::Best => (
                false,
                cells / CELLS_A_GUIDED_STATE + LEAST_GUIDED_STATES,
                if may_tour { TOUR_STATES_A_CELL * cells } else { 0 },
            ),
            Method::Unguided => (true, usize::MAX, 0),
            Method::GuidedByExit => (false, usize::MAX, 0),
            Method::GuidedByTour => (true, 0, usize::MAX),
            Method::Sweep => return Ok(Progress::Unfinished),
        };
        let mut progress = if is_unguided {
            self.guided.begin(&self.board, &Zero);
            self.guided.advance(&mut self.board, &Zero, limit, first, cancel)?
        } else {
            match self.distances.measure(&self.board, code::EXIT, Some(code::START), limit) {
                None => return Ok(Progress::NoRoute),
                Some(least) if keys == 0 && !route => return Ok(Progress::Out(least)),
                Some(_) => {}
            }
            self.guided.begin(&self.board, &self.distances);
            self.guided.advance(&mut self.board, &self.distances, limit, first, cancel)?
        };
        if progress != Progress::Unfinished || second == 0 {
            return Ok(progress);
        }
        let needed = self.needed_keys(from, way, cancel)?;
        if !is_unguided && (needed.keys.count_ones() as usize) < FEWEST_KEYS_FOR_A_TOUR {
            let allowance = if needed.keys == 0 { second } else { RETRY_STATES_A_CELL * cells };
            progress =
                self.guided.advance(&mut self.board, &self.distances, limit, allowance, cancel)?;
            if progress != Progress::Unfinished || needed.keys == 0 {
                return Ok(progress);
            }
        }
        self.work += (cells * keys) as u64;
        self.tour.plan(&self.board, &needed, cancel)?;
        self.guided.begin(&self.board, &self.tour);
        self.guided.advance(&mut self.board, &self.tour, limit, second, cancel)
    }

    /// If the flood found each key in a round of its own, each is behind the door of the one before.
    fn chain(&self, way: WayOut) -> Option<[u8; 16]> {
        let round = |letter: &Letter| way.rounds[letter.index()];
        let (letters, mut places) = (&self.board.letters, [0; 16]);
        for (place, letter) in places.iter_mut().zip(letters) {
            let rivals = letters.iter().filter(|other| round(other) == round(letter)).count();
            if !way.used.contains(*letter) || rivals > 1 {
                return None;
            }
            *place = letters.iter().filter(|other| round(other) < round(letter)).count() as u8;
        }
        Some(places)
    }

    fn needed_keys(
        &mut self,
        from: Walker,
        way: WayOut,
        cancel: &Cancel,
    ) -> Result<Needed, Cancelled> {
        let mut needed = Needed::default();
        let letters = || self.board.letters.iter().copied().enumerate();
        for (number, letter) in letters().filter(|&(_, letter)| way.used.contains(letter)) {
            cancel.check()?;
            if let Err(found) = self.flood.way_out(from.at, from.keys, KeySet::NONE.with(letter)) {
                let out_of_reach =
                    letters().filter(|&(_, other)| other != letter && !found.contains(other));
                needed.keys |= 1 << number;
                needed.later[number] = out_of_reach.map(|(number, _)| 1 << number).sum();
            }
        }
        Ok(needed)
    }

    #[inline(always)]
    fn search_by_sweep(
        &mut self,
        way: WayOut,
        limit: u32,
        route: bool,
        cancel: &Cancel,
    ) -> Result<Option<Escape>, Cancelled> {
        let chain = self.chain(way);
        let (board, sweep) = (&self.board, &mut self.sweep);
        let until_out = |_, cell: usize| {
            if board.codes[cell] == code::EXIT { Visit::Stop } else { Visit::Continue }
        };
        let out = if route {
            sweep.run::<true>(board, chain, limit, cancel, until_out)
        } else {
            sweep.run::<false>(board, chain, limit, cancel, until_out)
        };
        self.work += sweep.work;
        Ok(out?.map(|(minutes, exit)| Escape {
            minutes,
            moves: if route { sweep.route(board, exit) } else { Vec::new() },
        }))
    }
}
