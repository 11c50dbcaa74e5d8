//! For each mistake, a tiny level that shows it.

use super::mistake::Mistake;
use crate::contest::traps::{Limits, Trap};
use crate::format::Dialect;
use crate::maze::Level;
use crate::random::Random;
use crate::solve::Solver;

/// A trap has a random margin of wall, so several of each are made to get one with none.
const ROUNDS: usize = 12;

impl Mistake {
    /// The smallest of the traps on which a search with this mistake answers wrongly.
    pub fn telling_level(self) -> Option<Level> {
        let limits = Limits { letters: 3, ..Limits::of(Dialect::Hdu) };
        let (random, solver) = (&mut Random::new(1), &mut Solver::default());
        let traps = Trap::all(Dialect::Hdu)
            .filter(|&trap| trap < Trap::Jumble && trap != Trap::HugeDeadline);
        let mut levels = Vec::from_iter(
            traps.flat_map(|trap| [trap; ROUNDS]).map(|trap| trap.level(limits, random, solver)),
        );
        levels.sort_by_key(|level| {
            (level.grid.cell_count(), level.rows(), level.grid.letters().0.bits())
        });
        levels.into_iter().find(|level| {
            let right = solver.answer(level);
            self.traced(level, |answer| answer != right)
                .is_ok_and(|it| it.answer.is_some_and(|it| it != right))
        })
    }
}
