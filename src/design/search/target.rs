//! What a search looks for, and how far a draft is from that.

use std::ops::RangeInclusive;

use super::FAULT;
use super::draft::Draft;
use super::layout_cost::LayoutCost;
use crate::control::{Cancelled, Control};
use crate::goal::Tricky;
use crate::maze::{Deadline, Goal, KeyOrder, KeySet, Letter, Tile, Trail};
use crate::measure::{Access, Difficulty, Probe, bars_short_cut, why_not_decoy};
use crate::solve::Solver;

/// Missing a number costs at least this, however near the miss. Otherwise better looks could
/// outweigh it.
const LEAST_MISS: u64 = FAULT / 4;

#[derive(Clone)]
pub struct Target {
    /// There must be no escape in time without any one of these keys.
    pub needed: KeySet,
    pub decoys: KeySet,
    pub order: OrderRule,
    pub length: Length,
    pub slack: u32,
    /// How much slower the nearest-key walker must be, in percent. Above 0 he must be late too.
    pub greedy_penalty: usize,
    /// The allowed values of [`Difficulty::score`].
    pub difficulty: Option<RangeInclusive<u32>>,
    /// How many open cells may be out of reach.
    pub most_cells_lost: usize,
    pub layout: LayoutCost,
}

#[derive(Clone, Copy)]
pub enum OrderRule {
    Free,
    /// Every escape in time picks up just the needed keys, in one order: this one, or any.
    Forced(Option<KeyOrder>),
    /// Every best route has this order.
    Shared(KeyOrder),
}

/// The minutes of a best route.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Exactly(u32),
    AtLeast(u32),
    /// Any length will do, but one within a tenth of this is best.
    About(u32),
    /// Any length will do, but the nearer to this bound the better.
    Longest(u32),
}

impl Length {
    /// By how many minutes a route is too short or too long.
    pub fn off(self, minutes: u32) -> u64 {
        u64::from(match self {
            Self::Exactly(wanted) => wanted.abs_diff(minutes),
            Self::About(wanted) => wanted.abs_diff(minutes).saturating_sub(wanted / 10),
            Self::AtLeast(least) | Self::Longest(least) => least.saturating_sub(minutes),
        })
    }

    pub fn minutes(self) -> u32 {
        let (Self::Exactly(it) | Self::AtLeast(it) | Self::About(it) | Self::Longest(it)) = self;
        it
    }

    /// The length for a part of the route.
    pub fn share(self, part: usize, whole: usize) -> Self {
        let minutes = (u64::from(self.minutes()) * part as u64 / whole as u64) as u32;
        match self {
            Self::Exactly(_) | Self::About(_) => Self::Exactly(minutes),
            Self::AtLeast(_) | Self::Longest(_) => Self::AtLeast(minutes),
        }
    }

    fn allows(self, minutes: u32) -> bool {
        matches!(self, Self::About(_) | Self::Longest(_)) || self.off(minutes) == 0
    }

    fn cost(self, minutes: u32) -> u64 {
        let (wanted, off) = (u64::from(self.minutes()), self.off(minutes));
        match self {
            _ if off == 0 => 0,
            // By its logarithm, so that a tenth more is worth the same at any length.
            Self::Longest(_) => {
                5 * FAULT * (log2_thousandths(wanted) - log2_thousandths(wanted - off)) / 1000
            }
            // Being off by half costs as much as a fault.
            Self::About(_) => (2 * FAULT * off / wanted.max(20)).min(2 * FAULT),
            // Here a tenth costs that much.
            Self::Exactly(_) | Self::AtLeast(_) => LEAST_MISS + 10 * FAULT * off / wanted.max(20),
        }
    }
}

/// A draft, and how good it is.
#[derive(Clone)]
pub struct Scored {
    pub draft: Draft,
    /// 0 if nothing could be better.
    pub cost: u64,
    /// Whether it meets the target. What it then still costs is a matter of taste.
    pub is_met: bool,
    pub best: Trail,
    /// A route that is too quick, and that a wall could stop.
    pub rival: Option<Trail>,
}

/// The faults of a draft so far.
struct Faults {
    cost: u64,
    limit: u64,
    rival: Option<Trail>,
}

impl Faults {
    fn is_past_limit(&self) -> bool {
        self.cost > self.limit
    }
}

impl Target {
    /// `length` is used if the goal has no minutes. A search keeps the goal's symmetry and its kept
    /// areas by what it is free to change.
    pub fn of_goal(goal: &Goal, length: Length) -> Self {
        let Goal { minutes, order, decoys, is_tricky, slack, symmetry: _, keep: _ } = *goal;
        Self {
            needed: order.map_or(KeySet::NONE, |order| order.keys()),
            decoys,
            order: order.map_or(OrderRule::Free, |order| OrderRule::Forced(Some(order))),
            length: minutes.map_or(length, Length::Exactly),
            slack: slack.unwrap_or(0),
            greedy_penalty: if is_tricky { Tricky::LEAST_PENALTY } else { 0 },
            difficulty: None,
            most_cells_lost: 0,
            layout: LayoutCost::default(),
        }
    }

    /// `None` with no route, with too many cells out of reach, or for a cost above `limit`. The
    /// cheapest tests come first, since most drafts are past the limit. Matters of taste count for
    /// `taste` percent of their cost.
    pub fn score(
        &self,
        draft: Draft,
        limit: u64,
        taste: u64,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Option<Scored>, Cancelled> {
        let grid = &draft.grid;
        let mut cost =
            self.layout.cost_of_edits(&draft) + self.layout.cost_of_layout(&draft) * taste / 100;
        if cost > limit {
            return Ok(None);
        }
        let Some(minutes) = solver.minutes(grid, None, control)? else { return Ok(None) };
        cost += self.length.cost(minutes)
            * if let Length::About(_) = self.length { taste } else { 100 }
            / 100;
        if cost > limit || !self.is_whole(&draft) {
            return Ok(None);
        }
        let Some(best) = solver.best_route(grid, control)? else { return Ok(None) };
        cost += self.layout.cost_of_route(&draft, &best) * taste / 100;
        let Some(limit) = limit.checked_sub(cost) else { return Ok(None) };
        let mut faults = Faults { cost: 0, limit, rival: None };
        let deadline = Deadline::tightest_for(minutes.saturating_add(self.slack));
        let probe = &mut Probe::new(grid, best.at(0).at, solver, control);
        self.count_key_faults(probe, &best, deadline, &mut faults)?;
        self.count_rival_faults(probe, &best, deadline, &mut faults)?;
        if let Some(wanted) = self.difficulty.as_ref().filter(|_| !faults.is_past_limit()) {
            let score = Difficulty::measure(grid, &best, deadline, control)?.score;
            let off = score.abs_diff(score.clamp(*wanted.start(), *wanted.end()));
            faults.cost += if off == 0 { 0 } else { LEAST_MISS + FAULT * u64::from(off) / 1500 };
        }
        let is_met = faults.cost == 0 && self.length.allows(minutes);
        let cost = cost + faults.cost;
        Ok((!faults.is_past_limit()).then_some(Scored {
            draft,
            cost,
            is_met,
            best,
            rival: faults.rival,
        }))
    }

    /// Whether the prisoner can reach all the cells that he should.
    pub fn is_whole(&self, draft: &Draft) -> bool {
        let mut access = Access::new(&draft.grid);
        access.run_freely();
        access.cells_lost() <= self.most_cells_lost
            && draft.things.iter().all(|thing| access.reaches(thing.at()))
    }

    /// Counts the keys that are out of order, or that lack their role.
    fn count_key_faults(
        &self,
        probe: &mut Probe<'_>,
        best: &Trail,
        deadline: Deadline,
        faults: &mut Faults,
    ) -> Result<(), Cancelled> {
        let (minutes, opened, held) =
            (best.minutes() as u32, best.doors_opened(probe.grid()), best.end().keys);
        faults.cost += 2 * FAULT * self.needed.minus(opened).len() as u64;
        faults.cost += match self.order {
            OrderRule::Free => 0,
            OrderRule::Forced(None) => FAULT * held.minus(self.needed).len() as u64,
            OrderRule::Forced(Some(order)) | OrderRule::Shared(order) => {
                cost_of_order(&best.order(), &order)
            }
        };
        for letter in self.decoys.iter().chain(self.needed.intersection(opened).iter()) {
            if faults.is_past_limit() {
                break;
            }
            let has_its_role = match self.order {
                _ if self.needed.contains(letter) => {
                    !probe.is_out_without(Tile::Key(letter), deadline.get())?
                }
                // A forced order leaves out the decoy's key, so no best route can pass its doors.
                OrderRule::Forced(_) => bars_short_cut(probe, letter, minutes)?,
                _ => why_not_decoy(probe, letter, minutes)?.is_none(),
            };
            faults.cost += FAULT * u64::from(!has_its_role);
        }
        Ok(())
    }

    /// Counts the routes that should be slower: the nearest-key walk, and those with another order.
    fn count_rival_faults(
        &self,
        probe: &mut Probe<'_>,
        best: &Trail,
        deadline: Deadline,
        faults: &mut Faults,
    ) -> Result<(), Cancelled> {
        if self.greedy_penalty > 0 && !faults.is_past_limit() {
            let slower = (best.minutes() * (100 + self.greedy_penalty)).div_ceil(100);
            let wanted = slower.max(deadline.get() as usize);
            if let Some(greedy) = Some(probe.greedy()?).filter(|greedy| greedy.minutes() < wanted) {
                faults.cost +=
                    LEAST_MISS + 10 * FAULT * (wanted - greedy.minutes()) as u64 / wanted as u64;
                faults.rival = Some(greedy);
            }
        }
        let before = match self.order {
            _ if faults.is_past_limit() => return Ok(()),
            OrderRule::Free => return Ok(()),
            OrderRule::Forced(_) => deadline,
            OrderRule::Shared(_) => Deadline::tightest_for(best.minutes() as u32),
        };
        if let Some(rival) = probe.runner_up(&best.order(), Some(before.get()))? {
            faults.cost += FAULT / 2;
            faults.rival = Some(rival);
        }
        Ok(())
    }
}

/// A fault for each key that only one order has, and half a fault for each pair that is reversed.
fn cost_of_order(found: &[Letter], wanted: &[Letter]) -> u64 {
    let places =
        Vec::from_iter(found.iter().filter_map(|key| wanted.iter().position(|it| it == key)));
    let reversed = |(index, place): (usize, &usize)| {
        places[..index].iter().filter(|&before| before > place).count()
    };
    let unshared = found.len() + wanted.len() - 2 * places.len();
    FAULT * unshared as u64
        + FAULT / 2 * places.iter().enumerate().map(reversed).sum::<usize>() as u64
}

/// Straight between the powers of two, and in whole numbers so that every machine agrees.
fn log2_thousandths(number: u64) -> u64 {
    let whole = number.max(1).ilog2();
    1000 * u64::from(whole) + ((1000 * number.max(1)) >> whole) - 1000
}
