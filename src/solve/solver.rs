//! Runs the methods in turn, until one has the answer.

use fearless_simd::Simd;

use super::board::Board;
use super::breadth::{Breadth, State, Until};
use super::distances::Distances;
use super::flood::{Flood, Flooded};
use super::guided::Guided;
use super::landmarks::Landmarks;
use super::legs::{LargeLegs, SmallLegs};
use super::lockstep::Lockstep;
use super::tours::{Arrival, Tours};
use super::vectors::{Instructions, vectorised};
use super::{Progress, Solution, Verdict, Visit, bitboard, choice};
use crate::control::{Cancelled, Control, to_the_end};
use crate::maze::{Direction, Grid, KeySet, Level, Tile, Trail, Walker};

/// Loading this many cells of a grid costs as much as visiting one.
const CELLS_LOADED_PER_VISIT: u64 = 4;

/// What to search for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Query {
    /// Where to search from. The default is the level's start.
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

/// Lets tests and benchmarks force one method.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    #[default]
    Best,
    /// Used only if there are few enough landmarks.
    Tours,
    Guided,
    /// Used only if the grid fits a bitboard and no route is wanted.
    Lockstep,
    Breadth,
}

/// The exact solver. It keeps its buffers, so use one for many searches.
#[derive(Default)]
pub struct Solver {
    method: Method,
    pub(super) instructions: Instructions,
    pub(super) landmarks: Landmarks,
    small_legs: SmallLegs,
    pub(super) tours: Tours,
    pub(super) flood: Flood,
    pub(super) board: Board,
    /// Whether `board` has been loaded for the search in progress.
    is_board_loaded: bool,
    distances: Distances,
    guided: Guided,
    lockstep: Lockstep,
    pub(super) breadth: Breadth,
    pub(super) work: u64,
}

/// A query with its defaults filled in.
#[derive(Clone, Copy)]
struct Search<'a> {
    grid: &'a Grid,
    from: Walker,
    limit: u32,
    route: bool,
    control: &'a Control,
}

type SearchOutcome = Result<Option<Escape>, Cancelled>;

impl Solver {
    pub fn with(method: Method, instructions: Instructions) -> Self {
        Self { method, instructions, ..Self::default() }
    }

    /// A machine-independent measure of all work so far. One unit is about one plain search state.
    pub fn work(&self) -> u64 {
        self.work + self.tours.work() + self.guided.work + self.lockstep.work + self.breadth.work
    }

    /// The judge's answer: the least minutes, if they are below the deadline.
    pub fn answer(&mut self, level: &Level) -> Option<u32> {
        to_the_end(|control| self.minutes(&level.grid, Some(level.deadline()), control))
    }

    /// The least minutes from the start, if they are fewer than `before`.
    pub fn minutes(
        &mut self,
        grid: &Grid,
        before: Option<u32>,
        control: &Control,
    ) -> Result<Option<u32>, Cancelled> {
        let escape = self.search(grid, Query { before, ..Query::default() }, control)?;
        Ok(escape.map(|escape| escape.minutes))
    }

    /// The verdict, with a best route whatever the deadline.
    pub fn solve(&mut self, level: &Level, control: &Control) -> Result<Solution, Cancelled> {
        let escape =
            self.search(&level.grid, Query { route: true, ..Query::default() }, control)?;
        let verdict = self.verdict(level, escape.as_ref().map(|escape| escape.minutes));
        Ok(Solution { verdict, moves: escape.map(|escape| escape.moves) })
    }

    /// One route that takes the least minutes.
    pub fn best_route(
        &mut self,
        grid: &Grid,
        control: &Control,
    ) -> Result<Option<Trail>, Cancelled> {
        let escape = self.search(grid, Query { route: true, ..Query::default() }, control)?;
        Ok(escape.and_then(|escape| Trail::replay(grid, &escape.moves)))
    }

    /// The verdict on a level whose least minutes are known.
    pub fn verdict(&mut self, level: &Level, minutes: Option<u32>) -> Verdict {
        match (minutes, level.grid.start()) {
            (Some(minutes), _) if level.deadline.allows(minutes) => Verdict::Escaped,
            (Some(_), _) => Verdict::TooSlow,
            (None, Some(start)) if level.grid.has(Tile::Exit) => {
                if self.way_out(&level.grid, Walker { at: start, keys: KeySet::ALL }).is_some() {
                    Verdict::LockedOut
                } else {
                    Verdict::WalledOff
                }
            }
            (None, _) => Verdict::Incomplete,
        }
    }

    /// Whether there is any route, however long. It needs only a flood fill.
    pub fn has_route(&mut self, grid: &Grid) -> bool {
        Walker::at_start(grid).is_some_and(|start| self.way_out(grid, start).is_some())
    }

    fn way_out(&mut self, grid: &Grid, from: Walker) -> Option<Flooded> {
        self.flood.way_out(grid, from, self.instructions)
    }

    pub fn search(
        &mut self,
        grid: &Grid,
        query: Query,
        control: &Control,
    ) -> Result<Option<Escape>, Cancelled> {
        control.check()?;
        let Some(mut from) = query.from.or_else(|| Walker::at_start(grid)) else { return Ok(None) };
        let (tile, limit) = (grid.tile(from.at), query.before.unwrap_or(u32::MAX));
        from.keys = tile.keys_after(from.keys);
        if tile.ends_walk() {
            return Ok((limit > 0).then(|| Escape { minutes: 0, moves: Vec::new() }));
        }
        self.work += 1 + grid.cell_count() as u64 / CELLS_LOADED_PER_VISIT;
        self.is_board_loaded = false;
        let search = Search { grid, from, limit, route: query.route, control };
        vectorised!(self.instructions, simd => self.choose(simd, search))
    }

    #[inline(always)]
    fn choose<S: Simd>(&mut self, simd: S, search: Search<'_>) -> SearchOutcome {
        let Search { grid, from, limit, route, control } = search;
        let first_try =
            if self.method == Method::Best { choice::first_try(simd, grid) } else { None };
        if let Some(until) = first_try {
            self.landmarks.letters = grid.letters();
            self.begin_breadth(simd, search);
            let progress = self.advance_breadth(search, until)?;
            if progress != Progress::Unfinished {
                return Ok(escape(progress, route, || self.breadth.route(&self.board)));
            }
        }
        let may_tour = self.landmarks.load(simd, grid, from)
            && matches!(self.method, Method::Best | Method::Tours);
        if may_tour && bitboard::fits(grid) && self.pays_to_tour(self.landmarks.pairs) {
            return self.tour_small(simd, search);
        }
        let Some(Flooded { most_at_once, used, .. }) = self.way_out(grid, from) else {
            return Ok(None);
        };
        // The flood stopped at an exit, so assume that all unused keys are available at once.
        let (keys, doors) = self.landmarks.letters;
        let most_at_once = most_at_once.max(keys.intersection(doors).minus(used).len());
        if may_tour && self.pays_to_tour(most_at_once) {
            return self.tour_large(simd, search);
        }
        let progress = self.try_guided(search, most_at_once)?;
        if progress != Progress::Unfinished {
            return Ok(escape(progress, route, || self.guided.route()));
        }
        if bitboard::fits(grid) && !route && self.method != Method::Breadth {
            let minutes =
                self.lockstep.search(simd, grid, from, self.landmarks.letters, limit, control)?;
            return Ok(minutes.map(|minutes| Escape { minutes, moves: Vec::new() }));
        }
        if first_try.is_none() {
            self.begin_breadth(simd, search);
        }
        let progress = self.advance_breadth(search, Until::End)?;
        Ok(escape(progress, route, || self.breadth.route(&self.board)))
    }

    #[inline(always)]
    fn begin_breadth<S: Simd>(&mut self, simd: S, search: Search<'_>) {
        self.load_board(search);
        self.breadth.begin(simd, &self.board, search.route);
    }

    /// A separate function, so that its loop has the registers to itself.
    fn advance_breadth(
        &mut self,
        Search { limit, route, control, .. }: Search<'_>,
        until: Until,
    ) -> Result<Progress, Cancelled> {
        let (board, is_out) = (&self.board, State::stop_at_exit);
        vectorised!(self.instructions, _simd => if route {
            self.breadth.advance::<true>(board, limit, until, control, is_out)
        } else {
            self.breadth.advance::<false>(board, limit, until, control, is_out)
        })
    }

    #[inline(always)]
    fn load_board(&mut self, search: Search<'_>) {
        if !std::mem::replace(&mut self.is_board_loaded, true) {
            self.board.load(search.grid, self.landmarks.letters, search.from);
        }
    }

    fn pays_to_tour(&self, keys_in_any_order: usize) -> bool {
        choice::pays_to_tour(&self.landmarks, keys_in_any_order) || self.method == Method::Tours
    }

    #[inline(always)]
    fn tour_small<S: Simd>(&mut self, simd: S, search: Search<'_>) -> SearchOutcome {
        let Search { grid, from, limit, route, control } = search;
        self.small_legs.load(simd, grid, &self.landmarks);
        let has_way_out = || self.flood.way_out(grid, from, self.instructions).is_some();
        let arrival = self.tours.search(
            simd,
            &self.landmarks,
            &mut self.small_legs,
            limit,
            control,
            has_way_out,
        )?;
        if route {
            self.load_board(search);
        }
        Ok(arrival.map(|arrival| self.toured(arrival, route)))
    }

    #[inline(always)]
    fn tour_large<S: Simd>(&mut self, simd: S, search: Search<'_>) -> SearchOutcome {
        let Search { grid, limit, route, control, .. } = search;
        self.load_board(search);
        let near = choice::near_minutes(grid);
        for limit in [near, limit].into_iter().skip(usize::from(near >= limit)) {
            let legs = &mut LargeLegs { board: &self.board, distances: &mut self.distances };
            if let Some(arrival) =
                self.tours.search(simd, &self.landmarks, legs, limit, control, || true)?
            {
                return Ok(Some(self.toured(arrival, route)));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn toured(&mut self, arrival: Arrival, route: bool) -> Escape {
        let mut legs = LargeLegs { board: &self.board, distances: &mut self.distances };
        let trace = || legs.route(&self.landmarks, &self.tours.stops(&self.landmarks, arrival));
        let (moves, work) = route.then(trace).unwrap_or_default();
        self.work += work;
        Escape { minutes: arrival.minutes, moves }
    }

    /// Tries A* if there seem to be many key sets for it to skip.
    #[inline(always)]
    fn try_guided(
        &mut self,
        search: Search<'_>,
        keys_at_once: usize,
    ) -> Result<Progress, Cancelled> {
        let is_forced = self.method == Method::Guided;
        if !is_forced && (self.method != Method::Best || !choice::may_guide(keys_at_once)) {
            return Ok(Progress::Unfinished);
        }
        let Search { grid, limit, control, .. } = search;
        self.load_board(search);
        let (board, mut least) = (&self.board, None);
        let winding = if is_forced { u32::MAX } else { choice::winding_minutes(grid) };
        let visited =
            self.distances.measure(board, board.exits(), limit.min(winding), |cell, minute| {
                least = (cell == board.start).then_some(minute as usize);
                if least.is_some() { Visit::Stop } else { Visit::Pass }
            });
        self.work += visited as u64;
        let Some(least) = least else {
            return Ok(if limit <= winding { Progress::NoRoute } else { Progress::Unfinished });
        };
        let allowance = choice::guided_states(grid, least, visited, keys_at_once);
        let Some(allowance) = is_forced.then_some(usize::MAX).or(allowance) else {
            return Ok(Progress::Unfinished);
        };
        self.guided.search(board, &self.distances, limit, allowance, control)
    }
}

#[inline(always)]
fn escape(
    progress: Progress,
    route: bool,
    moves: impl FnOnce() -> Vec<Direction>,
) -> Option<Escape> {
    let Progress::Out(minutes) = progress else { return None };
    Some(Escape { minutes, moves: if route { moves() } else { Vec::new() } })
}
