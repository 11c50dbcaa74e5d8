//! The routes that rival the best one, and what each key is for.

use super::probe::Probe;
use super::role::{KeyRole, KeyUse};
use crate::control::Cancelled;
use crate::maze::{Deadline, Grid, KeySet, Trail};

#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The level's deadline, or the tightest that works if the level is too slow.
    pub deadline: Deadline,
    pub best: Trail,
    /// The best route with any other order.
    pub runner_up: Option<Trail>,
    /// The best route with another plan, and the keys that it may not use. It is the runner-up,
    /// unless that only adds needless keys to the best order.
    pub other_plan: Option<(Trail, KeySet)>,
    pub greedy: Trail,
    /// One entry for each letter whose key can be reached.
    pub keys: Vec<KeyUse>,
}

/// A route worth comparing, and why it is listed.
#[derive(Clone, Debug)]
pub struct Rival {
    pub trail: Trail,
    pub is_in_time: bool,
    pub is_best: bool,
    /// If it is the best route with another plan, the keys that it was not allowed to use. With none
    /// it is the runner-up.
    pub other_plan_without: Option<KeySet>,
    pub is_greedy: bool,
    /// The letters of the best route's doors for which this is the best route that avoids them. It
    /// is as fast as the level would be without their keys, but may still walk over those.
    pub without: KeySet,
}

impl Puzzle {
    pub fn measure(
        probe: &mut Probe<'_>,
        best: &Trail,
        deadline: Deadline,
    ) -> Result<Self, Cancelled> {
        let minutes = best.minutes() as u32;
        let deadline = deadline.max(Deadline::tightest_for(minutes));
        let keys = KeyUse::of_each_key(probe, best, deadline, None)?;
        let greedy = probe.greedy()?;
        let runner_up = probe.runner_up(&best.order(), None)?;
        let other_plan = match &runner_up {
            Some(route) if only_adds_keys(probe.grid(), route, best) => {
                let unused = probe.grid().letters().0.minus(best.end().keys);
                probe.runner_up_without(&best.order(), unused)?.map(|route| (route, unused))
            }
            route => route.clone().map(|route| (route, KeySet::NONE)),
        };
        Ok(Self { deadline, best: best.clone(), runner_up, other_plan, greedy, keys })
    }

    /// The letters whose role matches the predicate.
    pub fn keys_where(&self, is_wanted: impl Fn(KeyRole) -> bool) -> KeySet {
        self.keys.iter().filter(|key| is_wanted(key.role)).map(|key| key.letter).collect()
    }

    /// Whether every escape in time picks up the same keys in the same order.
    pub fn is_order_forced(&self) -> bool {
        self.runner_up.as_ref().is_none_or(|rival| !self.deadline.allows(rival.minutes() as u32))
    }

    /// The rival routes, quickest first. Routes with the same order and minutes are listed once.
    pub fn rivals(&self, grid: &Grid) -> Vec<Rival> {
        let mut rivals = Vec::new();
        self.listed(&mut rivals, &self.best).is_best = true;
        if let Some((trail, unused)) = &self.other_plan {
            self.listed(&mut rivals, trail).other_plan_without = Some(*unused);
        }
        for key in &self.keys {
            if let Some(trail) = key.without.as_ref().filter(|&trail| *trail != self.best) {
                let rival = self.listed(&mut rivals, trail);
                // The route that is listed for this order and these minutes may be another one.
                if !rival.trail.doors_opened(grid).contains(key.letter) {
                    rival.without = rival.without.with(key.letter);
                }
            }
        }
        self.listed(&mut rivals, &self.greedy).is_greedy = true;
        rivals.sort_by_key(|rival| rival.trail.minutes());
        rivals
    }

    fn listed<'a>(&self, rivals: &'a mut Vec<Rival>, trail: &Trail) -> &'a mut Rival {
        let is_same = |rival: &Rival| {
            rival.trail.minutes() == trail.minutes() && rival.trail.order() == trail.order()
        };
        let index = rivals.iter().position(is_same).unwrap_or_else(|| {
            rivals.push(Rival {
                trail: trail.clone(),
                is_in_time: self.deadline.allows(trail.minutes() as u32),
                is_best: false,
                other_plan_without: None,
                is_greedy: false,
                without: KeySet::NONE,
            });
            rivals.len() - 1
        });
        &mut rivals[index]
    }
}

/// Whether a route takes the keys of `best` in their order, and opens no door with any other.
fn only_adds_keys(grid: &Grid, route: &Trail, best: &Trail) -> bool {
    let keys = best.end().keys;
    route.order().into_iter().filter(|&key| keys.contains(key)).eq(best.order())
        && route.doors_opened(grid).minus(keys).is_empty()
}
