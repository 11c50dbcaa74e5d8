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
    #[error("answers only the first level, or keeps data from one level to the next")]
    SeveralLevels,
    #[error("does not clear {0} between levels")]
    Keeps(Leftover),
    #[error("never marks a state as visited")]
    NoMarks,
    #[error("has room for only {SHORT_QUEUE} states in its queue at once")]
    ShortQueue,
    #[error("cannot give an answer above {ONE_BYTE}")]
    SmallAnswers,
    #[error("prints the wrong thing when there is no way out")]
    NoWayOut,
    #[error("mixes up rows and columns")]
    SizesSwapped,
    #[error("has no room for {0} rows")]
    Rows(usize),
    #[error("has no room for {0} columns")]
    Columns(usize),
    #[error("does not know key {0}")]
    LastKey(char),
    #[error("has no room for all {0} sets of keys")]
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
            return write!(out, "keymaze knows of no mistake that these tests do not catch.");
        }
        write!(out, "These tests do not catch a program that:")?;
        self.0.iter().try_for_each(|uncaught| write!(out, "\n- {uncaught}"))
    }
}
