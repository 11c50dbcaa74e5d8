//! Simulated annealing: make a random change, and keep it unless it costs too much more.
//!
//! The *heat* is how much more a change may cost. It falls as the steps are used up, so the search
//! first roams and then settles.

use super::Search;
use super::draft::Draft;
use super::freedom::Walls;
use super::target::{FULL_LOOKS, LOOKS_WHILE_SEEKING, Scored};
use crate::control::Cancelled;
use crate::goal::{FAULT, Length};
use crate::maze::{Grid, Tile};

/// At first the search often accepts a new fault, and at last hardly ever.
const HOT: u64 = FAULT / 2;
const COLD: u64 = FAULT / 16;
/// Polishing may trade the target for looks on its way, but for no more steps than this.
const STEPS_ASTRAY: usize = 100;
/// The steps of a first attempt, for each letter and for the start and the exit.
const STEPS_PER_LETTER: usize = 2500;
/// The same for polishing, which improves the looks once the target is met.
const POLISHING_STEPS_PER_LETTER: usize = 250;
/// A level that is meant to be played is polished this many times as long.
const POLISHING_FOR_PLAYERS: usize = 4;
/// On a larger level each step costs more, so there are fewer.
const CELLS_FOR_ALL_STEPS: usize = 2500;
const CELLS_FOR_ALL_POLISHING: usize = 400;
/// The work of choosing a change, apart from scoring it.
const WORK_PER_STEP: u64 = 400;
/// The chance in percent that a step changes walls, if things may move too.
const WALL_CHANCE: usize = 35;
const EDIT_CHANCE: usize = 65;
/// The chance in percent that a step blocks a route that is quicker than a drawn one.
const BLOCK_CHANCE: usize = 30;

/// How many steps an attempt may take.
#[derive(Clone, Copy)]
pub struct Effort {
    pub steps: usize,
    pub polishing_steps: usize,
}

impl Effort {
    /// Later attempts take up to three times as long as the first.
    pub fn new(grid: &Grid, letters: usize, attempt: usize) -> Self {
        let scaled = |steps: usize, cells: usize| steps * cells / grid.cell_count().max(cells);
        let steps = STEPS_PER_LETTER * (letters + 1) * (4 + attempt.min(8)) / 4;
        Self {
            steps: scaled(steps, CELLS_FOR_ALL_STEPS).max(steps / 10),
            polishing_steps: scaled(
                POLISHING_STEPS_PER_LETTER * (letters + 1),
                CELLS_FOR_ALL_POLISHING,
            ),
        }
    }
}

impl Search<'_> {
    /// A draft that has gained the `wanted` tiles and meets the target, or `None` if the steps or the
    /// work run out first.
    pub fn run(
        &mut self,
        level: Draft,
        wanted: &[Tile],
        effort: Effort,
    ) -> Result<Option<Scored>, Cancelled> {
        let Some(draft) = self.first_draft(level, wanted)? else { return Ok(None) };
        let Some(mut now) = self.score(draft, u64::MAX, LOOKS_WHILE_SEEKING)? else {
            return Ok(None);
        };
        if self.target.drawn.is_some() {
            now = self.without_short_cuts(now)?;
        }
        for step in 0..effort.steps {
            let Some(heat) = self.heat(HOT, COLD, step, effort.steps).filter(|_| !now.is_met)
            else {
                break;
            };
            self.step(&mut now, heat, LOOKS_WHILE_SEEKING)?;
        }
        let met = self.score(now.draft, u64::MAX, FULL_LOOKS)?.filter(|now| now.is_met);
        let Some(met) = met else { return Ok(None) };
        let polished = self.polished(met, effort)?;
        self.without_idle_walls(polished).map(Some)
    }

    /// The best-looking draft that meets the target, of those near `now`.
    fn polished(&mut self, mut now: Scored, effort: Effort) -> Result<Scored, Cancelled> {
        // The longest level is met at once, and all its work is in getting longer.
        let (hot, steps) = match self.target.length {
            Length::Longest(_) => (HOT / 3, effort.steps),
            _ if self.target.requirements.are_for_players() => {
                (2 * COLD, POLISHING_FOR_PLAYERS * effort.polishing_steps)
            }
            // Weighing a decoy makes each step about twice as slow.
            _ if !self.target.requirements.goal.decoys.is_empty() => {
                (2 * COLD, effort.polishing_steps / 2)
            }
            _ => (2 * COLD, effort.polishing_steps),
        };
        let mut best = now.clone();
        for step in 0..steps {
            let Some(heat) = self.heat(hot, COLD / 3, step, steps).filter(|_| best.cost > 0) else {
                break;
            };
            self.step(&mut now, heat, FULL_LOOKS)?;
            if now.is_met && now.cost < best.cost {
                best = now.clone();
            } else if !now.is_met && step % STEPS_ASTRAY == 0 {
                now = best.clone();
            }
        }
        Ok(best)
    }

    /// It falls with the steps or with the work, whichever runs out sooner. `None` when the work has.
    fn heat(&self, hot: u64, cold: u64, step: usize, steps: usize) -> Option<u64> {
        let thousandths = (self.work_used)()?.max(1000 * step / steps);
        Some(hot - (hot - cold) * thousandths as u64 / 1000)
    }

    fn step(&mut self, now: &mut Scored, heat: u64, looks: u64) -> Result<(), Cancelled> {
        self.control.spend(WORK_PER_STEP)?;
        let has_things = !now.draft.things.is_empty();
        let changed = match &self.freedom.walls {
            _ if self.target.drawn.is_some()
                && now.rival.is_some()
                && self.random.percent(BLOCK_CHANCE) =>
            {
                self.with_short_cut_blocked(now)
            }
            Walls::Gates(gates) if !has_things || self.random.percent(WALL_CHANCE) => {
                self.with_gate_changed(now, gates)
            }
            Walls::EditsOf(original) if !has_things || self.random.percent(EDIT_CHANCE) => {
                self.with_walls_edited(now, original, &self.freedom.kept)
            }
            Walls::AddedTo(original, kept) if !has_things || self.random.percent(WALL_CHANCE) => {
                self.with_walls_edited(now, original, kept)
            }
            _ if has_things => self.with_thing_moved(now)?,
            _ => None,
        };
        let Some(changed) = changed else { return Ok(()) };
        // Each further half of the heat is half as likely to be allowed.
        let allowed = heat * u64::from(self.random.bits().trailing_zeros()) / 2
            + self.random.below(heat as usize / 2) as u64;
        if let Some(next) = self.score(changed, now.cost + allowed, looks)? {
            *now = next;
        }
        Ok(())
    }
}
