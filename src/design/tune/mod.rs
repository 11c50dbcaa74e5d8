//! A few edits that give a level an exact length or a new quality, and keep its puzzle.
//!
//! A level's *traits* are what makes its puzzle beyond what its goal says, such as its needed keys.

mod annealing;
mod beam;
mod options;
mod results;
mod target;

use beam::Beam;
pub use options::TuneOptions;
pub use results::Tuning;
use target::{Assessment, TuneTarget};

use super::search::budget_for;
use super::{DesignError, Unmet};
use crate::control::Control;
use crate::goal::Part;
use crate::maze::Level;
use crate::solve::Solver;

/// In percent of a level's budget: the work of the beam search that may lose traits, of the one that
/// may not, and of all the annealing.
const PLAIN_BEAM_BUDGET: u64 = 100;
const WHOLE_BEAM_BUDGET: u64 = 50;
const ANNEALING_BUDGET: u64 = 70;

/// The tunings, fewest edits first. There is at least one. They lose none of the level's traits,
/// unless no way was found to keep them all.
pub fn tune(
    level: &Level,
    options: &TuneOptions,
    control: &Control,
) -> Result<Vec<Tuning>, DesignError> {
    options.check(level)?;
    let whole = TuneTarget::new(level, options, control)?;
    match options.requirements.goal.minutes {
        Some(_) if !options.adds_decoy => tune_length(&whole, control),
        None if whole.minutes_before.is_none() => Err(Unmet::NoRoute.into()),
        _ => anneal(&whole, true, ANNEALING_BUDGET, control)?.ok_or(Unmet::NothingNear.into()),
    }
}

/// The beam search comes first, since it finds the fewest edits.
fn tune_length(whole: &TuneTarget<'_>, control: &Control) -> Result<Vec<Tuning>, DesignError> {
    let (grid, plain) = (&whole.level.grid, whole.keeping(|_| false));
    // The beam is poor at changing the puzzle, so in that case it leaves more work for annealing.
    let assessment = plain.assess(grid, &mut Solver::default(), control)?;
    let is_new_puzzle =
        whole.minutes_before.is_some() && !matches!(assessment, Assessment::KeepsPuzzle(_));
    let beam = |target, percent| Beam::new(target, budget_for(grid, percent), control).search();
    let mut lossy = match beam(&plain, PLAIN_BEAM_BUDGET / if is_new_puzzle { 2 } else { 1 }) {
        Ok(grids) => whole.tunings(grids, control)?,
        Err(why @ DesignError::Unmet(_)) if is_new_puzzle => {
            return anneal(whole, true, ANNEALING_BUDGET, control)?.ok_or(why);
        }
        Err(why) => return Err(why),
    };
    let keeps_all = |tuning: &Tuning| tuning.losses.is_empty();
    if lossy.iter().all(keeps_all) {
        return Ok(lossy);
    }
    match beam(whole, WHOLE_BEAM_BUDGET) {
        Ok(grids) => Ok(whole.tunings(grids, control)?),
        Err(DesignError::Unmet(_)) if lossy.iter().any(keeps_all) => {
            lossy.retain(keeps_all);
            Ok(lossy)
        }
        Err(DesignError::Unmet(_)) => {
            Ok(anneal(whole, false, ANNEALING_BUDGET, control)?.unwrap_or(lossy))
        }
        Err(why) => Err(why),
    }
}

/// Tries to keep every trait, then all but the symmetry, and then none if it `may_lose_all`. They
/// share this percentage of the level's budget.
fn anneal(
    whole: &TuneTarget<'_>,
    may_lose_all: bool,
    percent: u64,
    control: &Control,
) -> Result<Option<Vec<Tuning>>, DesignError> {
    let mut targets =
        vec![whole.clone(), whole.keeping(|part| !matches!(part, Part::Symmetric(_)))];
    targets.extend(may_lose_all.then(|| whole.keeping(|_| false)));
    targets.dedup_by_key(|target| target.traits.len());
    let budget = budget_for(&whole.level.grid, percent / targets.len() as u64);
    for target in &targets {
        let grids = annealing::search(target, budget, control)?;
        if !grids.is_empty() {
            return Ok(Some(whole.tunings(grids, control)?));
        }
    }
    Ok(None)
}
