//! Test data: designed levels of any size, verdict and slack, dealt together with the traps.

use super::traps::{self, Trap, with_deadline_near};
use crate::generate::{Request, designed_grid};
use crate::maze::Level;
use crate::random::Random;
use crate::solve::Solver;

pub struct Mixer<'a> {
    request: &'a Request,
    random: Random,
    solver: Solver,
    /// The kinds of level still to come in this round; `None` is a designed one.
    deck: Vec<Option<Trap>>,
}

impl<'a> Mixer<'a> {
    pub fn new(request: &'a Request) -> Self {
        Self {
            request,
            random: Random::new(request.seed),
            solver: Solver::default(),
            deck: Vec::new(),
        }
    }

    pub fn level(&mut self) -> Option<Level> {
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
            Some(keys) => designed_grid(&mut self.random, style, rows, columns, keys)?,
            None => traps::jumble(&mut self.random, rows, columns),
        };
        if self.random.percent(30) {
            traps::spoil(&mut self.random, &mut grid);
        }
        Some(with_deadline_near(&mut self.random, &mut self.solver, grid))
    }
}
