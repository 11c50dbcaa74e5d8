//! A few edits that give a level an exact length or a new quality, and keep its puzzle.

mod annealing;
mod beam;
mod options;
mod results;
mod target;
mod traits;

use beam::Beam;
pub use options::{TuneOptions, Untunable};
use results::TunedGrid;
pub use results::Tuning;
use target::{Assessment, TuneTarget};
pub use traits::Trait;

use crate::control::{Cancelled, Control};
use crate::maze::Level;
use crate::solve::Solver;

/// The tunings, fewest edits first. There is at least one. They lose none of the level's traits,
/// unless no way was found to keep them all.
pub fn tune(
    level: &Level,
    options: &TuneOptions,
    control: &Control,
) -> Result<Vec<Tuning>, Untunable> {
    options.check(level)?;
    let solver = &mut Solver::default();
    let target = TuneTarget::new(level, options, solver, control)?;
    if options.minutes.is_none() && target.minutes_before.is_none() {
        return Err(Untunable::NoRoute);
    }
    let plain = target.keeping(|_| false);
    // A level that meets its goal needs only another length, and the beam finds the fewest edits.
    let is_about_length = options.minutes.is_some() && !options.adds_decoy;
    let is_new_puzzle =
        !matches!(plain.assess(&level.grid, solver, control)?, Assessment::KeepsPuzzle(_));
    let mut tunings_of = |found: Vec<TunedGrid>| -> Result<Vec<Tuning>, Cancelled> {
        found.into_iter().map(|found| Tuning::new(&target, found, solver, control)).collect()
    };
    // If even this search fails, the harder ones are not worth the wait.
    let first = if is_about_length {
        Beam::new(&plain, Beam::FULL_BUDGET, control).search()
    } else {
        Err(Untunable::NothingNear)
    };
    let fallback = match first {
        Ok(found) => Ok(tunings_of(found)?),
        Err(why) if why == Cancelled.into() || (is_about_length && !is_new_puzzle) => {
            return Err(why);
        }
        Err(why) => Err(why),
    };
    let keeps_all = |tuning: &Tuning| tuning.losses.is_empty();
    if let Ok(tunings) = &fallback {
        if tunings.iter().all(keeps_all) {
            return fallback;
        }
        match Beam::new(&target, Beam::FULL_BUDGET / 4, control).search() {
            Ok(found) => return Ok(tunings_of(found)?),
            Err(Untunable::Cancelled(cancelled)) => return Err(cancelled.into()),
            Err(_) if tunings.iter().any(keeps_all) => {
                return Ok(tunings.iter().filter(|it| keeps_all(it)).cloned().collect());
            }
            Err(_) => {}
        }
    }
    let mut targets =
        vec![target.clone(), target.keeping(|known| !matches!(known, Trait::Symmetric(_)))];
    targets.extend(fallback.is_err().then_some(plain));
    targets.dedup_by_key(|target| target.traits.len());
    for target in &targets {
        let found = annealing::search(target, control)?;
        if !found.is_empty() {
            return Ok(tunings_of(found)?);
        }
    }
    fallback
}
