//! Finds the mistake behind a failure. A guess is reported only if further runs confirm it, and if
//! it explains that very failure.

mod cause;
mod depth_first;
mod letters;
mod limits;
mod marks;
mod mistake;
mod model;
mod queue;
mod reading;
mod telling;

pub use cause::{Dimension, Hint, LetterFault, RepeatPlace, Symptom};
pub use mistake::Mistake;
pub use model::MistakenSearch;
use strum::VariantArray;

use crate::contest::program::{Ending, TestingError};
use crate::contest::tester::{TestRun, Tester};
use crate::contest::traps::{Limits, small_levels};
use crate::maze::Level;
use crate::random::Random;
use crate::solve::Solver;

/// Mistakes are modelled by a simple search, which is too slow for larger levels.
const MOST_CELLS_MODELLED: usize = 100;
const PROBES: usize = 720;
const BATCH: usize = 8;
/// A mistake is reported only if the program gets at least this many probes wrong.
const LEAST_WRONG_ANSWERS: usize = 3;

pub(super) fn hint(
    tester: Tester<'_>,
    failure: &TestRun,
    random: &mut Random,
) -> Result<Option<Hint>, TestingError> {
    if let Ending::OutOfMemory(_) = failure.run.ending {
        let again = tester.on(&failure.levels)?.run.ending;
        if !again.was_stopped() {
            return Ok(None);
        }
        // On a busy computer, time may run out before memory does.
        let place = queue::repeats_states(tester, &failure.levels[0], random)?;
        let is_same = again == failure.run.ending;
        return Ok(if is_same {
            Some(Hint::Memory(place))
        } else {
            place.map(Hint::RepeatsStates)
        });
    }
    if let Some(hint) = reading::hint(tester, failure)? {
        return Ok(Some(hint));
    }
    let [level] = &failure.levels[..] else {
        let is_right_alone = tester.on_each(&failure.levels)?.iter().all(TestRun::is_right);
        let fails_again = is_right_alone
            && !tester
                .within(tester.timeout_for_quick(failure.levels.len()), &failure.levels)?
                .is_right();
        return Ok(fails_again.then_some(Hint::StaleState));
    };
    if failure.run.ending != Ending::Finished {
        if let Some(place) = queue::repeats_states(tester, level, random)? {
            return Ok(Some(Hint::RepeatsStates(place)));
        }
        if failure.run.ending == Ending::TimedOut {
            let is_large = level.grid.cell_count() > MOST_CELLS_MODELLED;
            return Ok((is_large && depth_first::is_shown(tester)?).then_some(Hint::DepthFirst));
        }
    }
    let probes = small_levels(Limits::of(tester.dialect), PROBES, random);
    if failure.run.ending == Ending::Finished && level.grid.cell_count() <= MOST_CELLS_MODELLED {
        let explains = |mistake: &Mistake| mistake.allows(level, &failure.printed, tester.dialect);
        let guesses = Vec::from_iter(Mistake::VARIANTS.iter().copied().filter(explains));
        if let Some(mistake) = confirmed(tester, guesses, &probes)? {
            return Ok(Some(Hint::AnswersLike(mistake)));
        } else if let Some(hint) = queue::not_shortest(tester, failure, random)? {
            return Ok(Some(hint));
        }
    }
    if let Some(hint) = letters::hint(tester, level)? {
        return Ok(Some(hint));
    }
    limits::hint(tester, failure, random)
}

/// The guess that predicts the program's answer on every probe that is run, if just one does. Each
/// probe is run alone, so that a mistake in handling several levels cannot interfere.
fn confirmed(
    tester: Tester<'_>,
    mut guesses: Vec<Mistake>,
    probes: &[Level],
) -> Result<Option<Mistake>, TestingError> {
    let mut test_runs = Vec::new();
    let mut solver = Solver::default();
    // Limit `t`, since a huge one could expose a different mistake.
    let mut left = Vec::from_iter(
        probes.iter().map(|level| tester.dialect.as_written(&limits::with_modest_deadline(level))),
    );
    // Run five batches of levels that some guess gets wrong, and then three that no guess does.
    for exposes_a_guess in [true; 5].into_iter().chain([false; 3]) {
        let is_wanted = |level: &mut Level| {
            let right = solver.answer(level);
            !guesses.is_empty()
                && exposes_a_guess == guesses.iter().any(|guess| guess.may_miss(level, right))
        };
        let batch = Vec::from_iter(left.extract_if(.., is_wanted).take(BATCH));
        for test_run in tester.on_each(&batch)? {
            guesses.retain(|guess| {
                test_run.run.ending == Ending::Finished
                    && guess.allows(&test_run.levels[0], &test_run.printed, tester.dialect)
            });
            test_runs.push(test_run);
        }
    }
    if guesses.len() > 1 {
        guesses.retain(|guess| guess.one_form_predicts(&test_runs, tester.dialect));
    }
    let wrong_answers = test_runs.iter().filter(|test_run| !test_run.is_right()).count();
    Ok(guesses
        .first()
        .copied()
        .filter(|_| guesses.len() == 1 && wrong_answers >= LEAST_WRONG_ANSWERS))
}
