//! The least minutes to every state of a level, and which states lie on a best route.

use super::Untraced;
use crate::maze::{Direction, Grid, Tile, Walker, step};
use crate::trace::BUDGET;

const UNREACHED: u32 = u32::MAX;

pub struct Reach {
    /// By the rules, in which an exit ends a walk.
    pub strict: Arrivals,
    /// With the exits as floor. Many right programs search on through the exit.
    pub loose: Arrivals,
    /// The least minutes to an exit, whatever t is.
    pub least: Option<u32>,
    is_on_best_route: Vec<bool>,
}

pub struct Arrivals {
    grid: Grid,
    minutes: Vec<u32>,
    /// The states that can be reached, soonest first.
    order: Vec<Walker>,
}

impl Reach {
    pub fn of(grid: &Grid) -> Result<Self, Untraced> {
        let strict = Arrivals::of(grid.clone())?;
        let loose = Arrivals::of(grid.with_all_replaced(Tile::Exit, Tile::Floor))?;
        let is_out = |state: Walker| grid.tile(state.at).ends_walk();
        let least = strict.all().find(|&(state, _)| is_out(state)).map(|(_, minutes)| minutes);
        let mut is_on_best_route = vec![false; strict.minutes.len()];
        for (state, minutes) in strict.all().rev() {
            is_on_best_route[strict.index(state)] = match is_out(state) {
                true => Some(minutes) == least,
                false => strict.onward(state).any(|next| is_on_best_route[strict.index(next)]),
            };
        }
        Ok(Self { strict, loose, least, is_on_best_route })
    }

    /// The states that follow this one on some best route.
    pub fn best_steps(&self, state: Walker) -> impl Iterator<Item = Walker> {
        self.strict.onward(state).filter(|&next| self.is_on_best_route[self.strict.index(next)])
    }
}

impl Arrivals {
    fn of(grid: Grid) -> Result<Self, Untraced> {
        let start = Walker::at_start(&grid).ok_or(Untraced::NoStart)?;
        let states = (grid.letters().0.bits() as usize + 1) * grid.cell_count();
        if states > BUDGET {
            return Err(Untraced::TooLarge);
        }
        let mut arrivals = Self { grid, minutes: vec![UNREACHED; states], order: vec![start] };
        let first = arrivals.index(start);
        arrivals.minutes[first] = 0;
        let mut done = 0;
        while let Some(&state) = arrivals.order.get(done) {
            done += 1;
            let minutes = arrivals.minutes[arrivals.index(state)] + 1;
            for way in Direction::ALL {
                let Ok(next) = step(&arrivals.grid, state, way) else { continue };
                let index = arrivals.index(next);
                if arrivals.minutes[index] == UNREACHED {
                    arrivals.minutes[index] = minutes;
                    arrivals.order.push(next);
                }
            }
        }
        Ok(arrivals)
    }

    fn index(&self, Walker { at, keys }: Walker) -> usize {
        keys.bits() as usize * self.grid.cell_count() + self.grid.index(at)
    }

    pub fn minutes(&self, state: Walker) -> Option<u32> {
        self.minutes.get(self.index(state)).copied().filter(|&minutes| minutes != UNREACHED)
    }

    pub fn is_within(&self, state: Walker, minutes: i64) -> bool {
        self.minutes(state).is_some_and(|least| i64::from(least) <= minutes)
    }

    /// Each state with its least minutes, soonest first.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = (Walker, u32)> + Clone {
        self.order.iter().map(|&state| (state, self.minutes[self.index(state)]))
    }

    /// The states that are first reached by one step from this one.
    fn onward(&self, state: Walker) -> impl Iterator<Item = Walker> {
        let steps =
            Direction::ALL.into_iter().filter_map(move |way| step(&self.grid, state, way).ok());
        steps.filter(move |&next| self.minutes(next) == self.minutes(state).map(|now| now + 1))
    }
}
