//! Which known mistakes a set of tests lets pass.

mod models;

use std::fmt;

pub use models::Leftover;
use rayon::prelude::*;
use strum::VariantArray;

use crate::contest::stress::Mistake;
use crate::contest::test_set::TestGroup;
use crate::contest::traps::Limits;
use crate::control::{Cancelled, Control};
use crate::format::{Dialect, Framing};
use crate::maze::{Level, Tile};
use crate::solve::Solver;
use crate::trace::SearchSize;

/// The work for one mistake, which takes about a second. Past it, nothing is said of that mistake.
const MOST_VISITS: usize = 30_000_000;
/// The same for the models of this module, which are slower.
const MOST_SLOW_VISITS: usize = 3_000_000;
const SHORT_QUEUE: usize = 1000;
const ONE_BYTE: u32 = 255;

/// It is displayed as sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coverage(pub Vec<Uncaught>);

/// Each is displayed as what a program does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Uncaught {
    #[error("{0}")]
    Search(Mistake),
    #[error("{}", tr!("contest-uncaught-several-levels"))]
    SeveralLevels,
    #[error("{}", match .0 {
        Leftover::Marks => tr!("contest-uncaught-keeps-marks"),
        Leftover::Queue => tr!("contest-uncaught-keeps-queue"),
    })]
    Keeps(Leftover),
    #[error("{}", tr!("contest-uncaught-no-marks"))]
    NoMarks,
    #[error("{}", tr!("contest-uncaught-short-queue", short_queue = SHORT_QUEUE))]
    ShortQueue,
    #[error("{}", tr!("contest-uncaught-small-answers", one_byte = ONE_BYTE))]
    SmallAnswers,
    #[error("{}", tr!("contest-uncaught-no-way-out"))]
    NoWayOut,
    #[error("{}", tr!("contest-uncaught-sizes-swapped"))]
    SizesSwapped,
    #[error("{}", tr!("contest-uncaught-rows", rows = .0))]
    Rows(usize),
    #[error("{}", tr!("contest-uncaught-columns", columns = .0))]
    Columns(usize),
    #[error("{}", tr!("contest-uncaught-last-key", key = .0))]
    LastKey(char),
    #[error("{}", tr!("contest-uncaught-key-sets", sets = .0))]
    KeySets(usize),
}

impl Coverage {
    pub fn of(
        groups: &[TestGroup<'_>],
        dialect: Dialect,
        control: &Control,
    ) -> Result<Self, Cancelled> {
        let mut solver = Solver::default();
        let levels =
            groups.iter().filter(|group| !group.is_combined).flat_map(|group| group.levels);
        let answered = levels.map(|level| dialect.as_written(level)).map(|level| {
            let answer = solver.answer(&level);
            (level, answer)
        });
        let mut tests = Vec::from_iter(answered);
        let passes_with = |leftover| {
            let (mut visits, mut rest) = (MOST_SLOW_VISITS, &tests[..]);
            groups.iter().all(|group| {
                let own = match group.is_combined {
                    true => &tests[..],
                    false => rest.split_off(..group.levels.len()).unwrap_or_default(),
                };
                own.len() == 1 || models::passes_with(leftover, own, &mut visits)
            })
        };
        let is_one_each = groups.iter().all(|group| group.levels.len() == 1);
        let kept = [Leftover::Marks, Leftover::Queue]
            .map(|leftover| (Uncaught::Keeps(leftover), !is_one_each && passes_with(leftover)));
        // Most mistakes are caught by a small level, and then no large one is searched.
        tests.sort_by_key(|(level, _)| level.grid.cell_count());
        let passes = |mistake: &Mistake| {
            control.check().is_ok()
                && mistake.matters_at(dialect)
                && mistake.can_pass(&tests, MOST_VISITS)
        };
        let mut uncaught: Vec<_> =
            Mistake::VARIANTS.par_iter().copied().filter(passes).map(Uncaught::Search).collect();
        control.check()?;

        let Limits { side, letters, .. } = Limits::of(dialect);
        let last_key = Tile::Key(dialect.letters().iter().last().expect("each judge has keys"));
        let has = |is_it: &dyn Fn(&Level) -> bool| tests.iter().any(|(level, _)| is_it(level));
        let gaps = [
            (Uncaught::NoMarks, !has(&|level| !models::has_few_walks(level))),
            // A queue holds the states of two minutes at most.
            (
                Uncaught::ShortQueue,
                !has(&|level| 2 * SearchSize::of(&level.grid).widest > SHORT_QUEUE),
            ),
            (Uncaught::SmallAnswers, tests.iter().all(|(_, answer)| *answer <= Some(ONE_BYTE))),
            (Uncaught::SeveralLevels, is_one_each && dialect.rules().framing != Framing::OneLevel),
            (Uncaught::NoWayOut, tests.iter().all(|(_, answer)| answer.is_some())),
            (Uncaught::SizesSwapped, !has(&|level| level.rows() != level.columns())),
            (Uncaught::Rows(side), !has(&|level| level.rows() == side)),
            (Uncaught::Columns(side), !has(&|level| level.columns() == side)),
            (Uncaught::LastKey(dialect.shown(last_key)), !has(&|level| level.grid.has(last_key))),
            (
                Uncaught::KeySets(1 << letters),
                !has(&|level| level.grid.letters().0.len() == letters),
            ),
        ];
        uncaught.extend(
            kept.into_iter().chain(gaps).filter(|&(_, is_open)| is_open).map(|(gap, _)| gap),
        );
        Ok(Self(uncaught))
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return out.write_str(tr!("contest-all-caught"));
        }
        out.write_str(tr!("contest-not-caught"))?;
        self.0.iter().try_for_each(|uncaught| write!(out, "\n- {uncaught}"))
    }
}
