//! What a search looks for, and how far a draft is from that. Each part's own cost is in `goal/`.

use super::Search;
use super::draft::Draft;
use super::layout_cost::LayoutCost;
use crate::control::{Cancelled, Control};
use crate::design::Requirements;
use crate::goal::{
    DifficultyRange, DrawnRoute, FAULT, Length, Needed, OneOrder, Part, SolvedLevel,
};
use crate::maze::{Grid, KeyOrder, KeySet, Trail};
use crate::measure::Access;
use crate::solve::Solver;

/// In percent. Until the target is met, good looks must not be worth a fault.
pub(super) const LOOKS_WHILE_SEEKING: u64 = 30;
pub(super) const FULL_LOOKS: u64 = 100;
/// The work of copying and flooding a draft, for each of its cells.
const WORK_PER_CELL: u64 = 2;

#[derive(Clone)]
pub struct Target {
    pub requirements: Requirements,
    /// What a draft is checked for, the cheapest first.
    parts: Vec<Part>,
    pub length: Length,
    pub drawn: Option<DrawnRoute>,
    /// How many open cells may be out of reach.
    pub most_cells_lost: usize,
    pub layout: LayoutCost,
}

/// A draft, and how good it is.
#[derive(Clone)]
pub struct Scored {
    pub draft: Draft,
    /// 0 if nothing could be better.
    pub cost: u64,
    /// Whether it meets the target. What it then still costs is a matter of looks.
    pub is_met: bool,
    pub best: Trail,
    /// A route that is too quick, and that a wall could stop.
    pub rival: Option<Trail>,
}

impl Target {
    /// The requirements, and `more` parts. `length` is used if the goal has no minutes. A search keeps
    /// the goal's symmetry and its kept areas by what it is free to change.
    pub fn new(
        requirements: Requirements,
        more: Vec<Part>,
        length: Length,
        layout: LayoutCost,
    ) -> Self {
        let mut parts = Vec::new();
        for part in Part::all(&requirements.goal).into_iter().chain(more) {
            match part {
                Part::Minutes(_) | Part::Slack(_) | Part::Symmetric(_) => {}
                Part::Order(order) => {
                    parts.extend(order.0.iter().map(|&key| Part::from(Needed(key))));
                    parts.push(OneOrder::Given(order.0).into());
                }
                _ => parts.push(part),
            }
        }
        parts.sort_by_key(|part| match part {
            Part::Decoy(_) | Part::Needed(_) => 0,
            Part::OneOrder(_) => 2,
            _ => 1,
        });
        parts.extend(
            requirements.difficulty.map(|grade| Part::from(DifficultyRange::new(grade.scores()))),
        );
        let length = requirements.goal.minutes.map_or(length, Length::Exactly);
        Self { requirements, parts, length, drawn: None, most_cells_lost: 0, layout }
    }

    pub fn aim_at(&mut self, difficulty: DifficultyRange) {
        self.parts.push(difficulty.into());
    }

    pub fn needed(&self) -> KeySet {
        let key = |part: &Part| if let Part::Needed(needed) = part { Some(needed.0) } else { None };
        self.parts.iter().filter_map(key).collect()
    }

    /// The order that every escape in time must have, if one is given.
    pub fn order(&self) -> Option<KeyOrder> {
        self.parts.iter().find_map(|part| match part {
            Part::OneOrder(OneOrder::Given(order)) => Some(*order),
            _ => None,
        })
    }

    /// Whether the prisoner can reach all the cells that he should.
    pub fn is_whole(&self, draft: &Draft) -> bool {
        let mut access = Access::new(&draft.grid);
        access.run_freely();
        access.cells_lost() <= self.most_cells_lost
            && draft.things.iter().all(|thing| access.reaches(thing.at()))
    }

    /// The cost of the parts that a level misses, and a route that shows one of them. It stops
    /// counting above `limit`.
    fn faults(
        &self,
        level: &mut SolvedLevel<'_>,
        limit: u64,
    ) -> Result<(u64, Option<Trail>), Cancelled> {
        let is_forcing =
            |part: &Part| matches!(part, Part::OneOrder(OneOrder::Given(_) | OneOrder::AnyOf(_)));
        level.has_one_order = self.parts.iter().any(is_forcing);
        let on_route = Vec::from_iter(self.parts.iter().map(|part| part.cost_on_route(level)));
        let (mut cost, mut rival) = (on_route.iter().sum(), None);
        if let Some(drawn) = self.drawn.as_ref().filter(|_| cost <= limit) {
            let (more, too_quick) = drawn.cost(level)?;
            (cost, rival) = (cost + more, too_quick);
        }
        for (part, _) in self.parts.iter().zip(on_route).filter(|&(_, cost)| cost == 0) {
            // Looking for a rival order is slow, and there mostly is one while other parts are missed.
            if cost > 0 && matches!(part, Part::OneOrder(_)) {
                cost += FAULT / 2;
            } else if cost <= limit
                && let Some(miss) = part.miss(level)?
            {
                cost += miss.cost();
                rival = rival.or(miss.rival().cloned());
            }
        }
        Ok((cost, rival))
    }
}

impl Search<'_> {
    /// `None` with no route, with too many cells out of reach, or for a cost above `limit`. The
    /// cheapest tests come first, since most drafts are past the limit. Matters of looks count for
    /// `looks` percent of their cost.
    pub(super) fn score(
        &mut self,
        draft: Draft,
        limit: u64,
        looks: u64,
    ) -> Result<Option<Scored>, Cancelled> {
        let (Target { layout, length, .. }, grid) = (self.target, &draft.grid);
        self.spend_on_cells(grid, WORK_PER_CELL);
        let mut cost =
            layout.of_edits(grid) + layout.of_places(&draft, &self.freedom.rooms) * looks / 100;
        if cost > limit {
            return Ok(None);
        }
        let Some(minutes) = self.minutes(grid)? else { return Ok(None) };
        let is_only_looks = matches!(length, Length::About(_));
        cost += length.cost(minutes) * if is_only_looks { looks } else { 100 } / 100;
        if cost > limit || !self.target.is_whole(&draft) {
            return Ok(None);
        }
        let Some(best) = self.best_route(grid)? else { return Ok(None) };
        let deadline = self.target.requirements.deadline_for(minutes);
        let level = &mut SolvedLevel::new(grid, &best, deadline, self.solver, self.control);
        let is_dull = self.target.drawn.as_ref().is_some_and(|drawn| drawn.has_dull_rival(grid));
        cost += (layout.of_route(grid, &best) + 2 * FAULT * u64::from(is_dull)) * looks / 100;
        let Some(left) = limit.checked_sub(cost) else { return Ok(None) };
        let (faults, rival) = self.target.faults(level, left)?;
        cost += faults;
        // These take searches of their own, so they mostly wait until the target has been met.
        let requirements = &self.target.requirements;
        if cost <= limit && (looks == FULL_LOOKS || requirements.are_for_players()) {
            for decoy in requirements.goal.decoys.iter() {
                cost += layout.of_decoy(level, decoy)? * looks / 100;
            }
        }
        if cost <= limit
            && requirements.are_for_players()
            && layout.original.is_none()
            && !requirements.is_longest
        {
            cost += layout.of_plan(level)? * looks / 100;
        }
        let is_met = faults == 0 && length.allows(minutes);
        Ok((cost <= limit).then_some(Scored { draft, cost, is_met, best, rival }))
    }

    /// Counts work that the solver does not see. The next step notices if the search was cancelled.
    pub(super) fn spend_on_cells(&self, grid: &Grid, work_per_cell: u64) {
        self.control.spend(work_per_cell * grid.cell_count() as u64).ok();
    }

    pub(super) fn minutes(&mut self, grid: &Grid) -> Result<Option<u32>, Cancelled> {
        self.counting_work(|solver, control| solver.minutes(grid, None, control))
    }

    pub(super) fn best_route(&mut self, grid: &Grid) -> Result<Option<Trail>, Cancelled> {
        self.counting_work(|solver, control| solver.best_route(grid, control))
    }

    pub(super) fn counting_work<T>(
        &mut self,
        solve: impl FnOnce(&mut Solver, &Control) -> Result<T, Cancelled>,
    ) -> Result<T, Cancelled> {
        let before = self.solver.work();
        let answer = solve(self.solver, self.control)?;
        self.control.spend(self.solver.work() - before).map(|()| answer)
    }
}
