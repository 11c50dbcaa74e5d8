//! Questions about one grid's routes. Each is answered exactly, or fails with `Cancelled`.

use std::cell::OnceCell;

use super::difficulty::Difficulty;
use super::greedy::Greedy;
use super::in_order::InOrder;
use super::player::minutes_for_keys;
use super::sweep::{State, Sweep};
use crate::control::{Cancelled, Control};
use crate::maze::{Deadline, Grid, KeySet, Letter, Position, Tile, Trail, Walker};
use crate::solve::{Board, Distances, Query, Solver};

/// More minutes than any route takes.
const FAR: u32 = u32::MAX / 2;

pub struct Probe<'a> {
    grid: &'a Grid,
    start: Position,
    /// `board` and `to_exit` are built when a question first needs them.
    board: OnceCell<Board>,
    to_exit: OnceCell<Distances>,
    solver: &'a mut Solver,
    control: &'a Control,
}

impl<'a> Probe<'a> {
    pub fn new(
        grid: &'a Grid,
        start: Position,
        solver: &'a mut Solver,
        control: &'a Control,
    ) -> Self {
        Self { grid, start, board: OnceCell::new(), to_exit: OnceCell::new(), solver, control }
    }

    pub fn grid(&self) -> &'a Grid {
        self.grid
    }

    fn board(&self) -> &Board {
        self.board.get_or_init(|| Board::unchanged(self.grid, self.start))
    }

    /// The distances to an exit with every door open, which are a lower bound for any route.
    fn to_exit(&self) -> &Distances {
        self.to_exit
            .get_or_init(|| Distances::holding(self.board(), self.board().exits(), KeySet::ALL))
    }

    fn search(
        &mut self,
        grid: &Grid,
        query: Query,
    ) -> Result<Option<crate::solve::Escape>, Cancelled> {
        let before = self.solver.work();
        let escape = self.solver.search(grid, query, self.control)?;
        self.control.spend(self.solver.work() - before).map(|()| escape)
    }

    /// A best route through `changed`, which must be a walk through the real grid too.
    pub fn route_in(
        &mut self,
        changed: &Grid,
        before: Option<u32>,
    ) -> Result<Option<Trail>, Cancelled> {
        let escape = self.search(changed, Query { from: None, before, route: true })?;
        Ok(escape.and_then(|escape| Trail::replay(self.grid, &escape.moves)))
    }

    /// The best route with all keys of this letter turned to floor.
    pub fn route_without(
        &mut self,
        key: Letter,
        before: Option<u32>,
    ) -> Result<Option<Trail>, Cancelled> {
        self.route_in(&self.grid.with_all_replaced(Tile::Key(key), Tile::Floor), before)
    }

    /// Whether there is any route with all keys of this letter turned to floor.
    pub fn has_route_without(&mut self, key: Letter) -> bool {
        self.solver.has_route(&self.grid.with_all_replaced(Tile::Key(key), Tile::Floor))
    }

    /// The least minutes with all such tiles turned to floor, if they are fewer than `before`.
    pub fn minutes_without(&mut self, tile: Tile, before: u32) -> Result<Option<u32>, Cancelled> {
        let query = Query { before: Some(before), ..Query::default() };
        let escape = self.search(&self.grid.with_all_replaced(tile, Tile::Floor), query)?;
        Ok(escape.map(|escape| escape.minutes))
    }

    /// The best route with all such doors turned to floor, if it takes fewer than `before` minutes.
    pub fn short_cut(&mut self, door: Letter, before: u32) -> Result<Option<Trail>, Cancelled> {
        let open = self.grid.with_all_replaced(Tile::Door(door), Tile::Floor);
        let escape = self.search(&open, Query { from: None, before: Some(before), route: true })?;
        Ok(escape.and_then(|escape| Trail::replay(&open, &escape.moves)))
    }

    /// The steps from a walker to any other cell, if he takes no more keys.
    pub fn distances_from(&self, walker: Walker) -> impl Fn(Position) -> Option<u32> {
        let board = self.board();
        let distances = Distances::holding(board, [board.cell(walker.at)], walker.keys);
        move |at| distances.to(board.cell(at))
    }

    fn walks_in_order(&mut self, order: &[Letter], before: u32) -> Result<InOrder, Cancelled> {
        self.control.spend((self.board().codes.len() * (order.len() + 1)) as u64)?;
        Ok(InOrder::search(self.board(), self.to_exit(), order, before))
    }

    /// The best route that picks up exactly these keys, in this order.
    pub fn route_in_order(
        &mut self,
        order: &[Letter],
        before: Option<u32>,
    ) -> Result<Option<Trail>, Cancelled> {
        let walks = self.walks_in_order(order, bound(before))?;
        let moves = walks.escape.map(|escape| walks.moves_to(self.board(), escape));
        Ok(moves.and_then(|moves| Trail::replay(self.grid, &moves)))
    }

    /// The best route with any other order.
    pub fn runner_up(
        &mut self,
        order: &[Letter],
        before: Option<u32>,
    ) -> Result<Option<Trail>, Cancelled> {
        let walks = self.walks_in_order(order, bound(before))?;
        let sources = (0..).zip(&walks.departures).map(|(tally, departure)| {
            let cell = departure.cell as u32;
            let keys = departure.keys;
            (departure.minute, State { cell, keys, has_passed: false, tally })
        });
        let Some((minutes, nth)) = self.sweep(sources, None, false, bound(before))? else {
            return Ok(None);
        };
        let departure = walks.departures[nth as usize];
        let from = Walker { at: self.board().position(departure.cell), keys: departure.keys };
        let before = Some(minutes - departure.minute + 1);
        let onward = self.search(self.grid, Query { from: Some(from), before, route: true })?;
        let mut moves = walks.moves_to(self.board(), departure);
        moves.extend(onward.into_iter().flat_map(|onward| onward.moves));
        Ok(Trail::replay(self.grid, &moves))
    }

    /// The best route with any other order, once the `unused` keys are turned to floor.
    pub fn runner_up_without(
        &mut self,
        order: &[Letter],
        unused: KeySet,
    ) -> Result<Option<Trail>, Cancelled> {
        let mut grid = self.grid.clone();
        unused.iter().for_each(|key| grid.replace_all(Tile::Key(key), Tile::Floor));
        let route =
            Probe::new(&grid, self.start, self.solver, self.control).runner_up(order, None)?;
        Ok(route.and_then(|route| Trail::replay(self.grid, route.moves())))
    }

    /// The least minutes of a route that enters a door of this letter.
    pub fn minutes_through(
        &mut self,
        door: Letter,
        before: Option<u32>,
    ) -> Result<Option<u32>, Cancelled> {
        let found =
            self.sweep([self.start_state()], Some(Tile::Door(door)), false, bound(before))?;
        Ok(found.map(|(minutes, _)| minutes))
    }

    /// How many routes take the least `minutes`, up to a thousand million.
    pub fn count_routes(&mut self, minutes: u32) -> Result<u32, Cancelled> {
        let found = self.sweep([self.start_state()], None, true, minutes + 1)?;
        Ok(found.map_or(0, |(_, routes)| routes))
    }

    /// The walk of the nearest-key walker, who ignores a key with no door. There must be a route.
    pub fn greedy(&self) -> Result<Trail, Cancelled> {
        let useful = self.useful_keys();
        let moves = Greedy { wanted: useful, usable: useful }.moves(self.board(), self.control)?;
        let trail = moves.and_then(|moves| Trail::replay(self.grid, &moves));
        Ok(trail.expect("keys are never lost, so any plan gets out in the end"))
    }

    /// The minutes of fetching just these keys, nearest first. They must open a way out.
    pub fn minutes_for_keys(&self, keys: KeySet) -> Result<u32, Cancelled> {
        minutes_for_keys(self.board(), keys, keys, self.control)
    }

    pub fn difficulty(&self, best: &Trail, deadline: Deadline) -> Result<Difficulty, Cancelled> {
        Difficulty::measure(self.grid, best, deadline, self.control)
    }

    fn useful_keys(&self) -> KeySet {
        let (keys, doors) = self.grid.letters();
        keys.intersection(doors)
    }

    fn start_state(&self) -> (u32, State) {
        let cell = self.board().start as u32;
        (0, State { cell, keys: KeySet::NONE, has_passed: false, tally: 1 })
    }

    fn sweep(
        &mut self,
        sources: impl IntoIterator<Item = (u32, State)>,
        through: Option<Tile>,
        is_counting: bool,
        before: u32,
    ) -> Result<Option<(u32, u32)>, Cancelled> {
        let sweep = Sweep {
            board: self.board(),
            to_exit: self.to_exit(),
            useful: self.useful_keys(),
            through,
            is_counting,
            before,
        };
        sweep.run(sources, self.control)
    }
}

fn bound(before: Option<u32>) -> u32 {
    before.unwrap_or(FAR).min(FAR)
}
