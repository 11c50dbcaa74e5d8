//! Packs of generated levels, which all differ.

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::{GenerateOptions, PackKind};
use crate::control::{Cancelled, Control, Progress};
use crate::design::search::{Attempts, budget_for};
use crate::design::{DesignError, Invalid, Unmet};
use crate::format::check_limits;
use crate::goal::DifficultyRange;
use crate::maze::{Level, LevelName};
use crate::measure::{Difficulty, Grade};
use crate::solve::Solver;

/// After this many repeated levels in a row, assume that there are no more: if they are only laid
/// out, and if each takes a search.
const MOST_PLAIN_REPEATS: usize = 2000;
const MOST_REPEATS: usize = 60;
/// How many levels each core gets at once, in the same two cases.
const PLAIN_BATCH: usize = 64;
const BATCH: usize = 2;
/// The first attempts at each third of a rising pack aim at these, to spread the levels out.
const RISING_GRADES: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];
const ATTEMPTS_FOR_GRADE: usize = 2;
/// Progress is reported in this many parts for each level.
const PARTS_PER_LEVEL: usize = 1000;

/// Calls `try_level` with the place of the next level, until there are enough that all differ. It
/// answers `None` for a try that should be repeated.
pub fn distinct_levels(
    options: &GenerateOptions,
    control: &Control,
    mut try_level: impl FnMut(usize) -> Result<Option<Level>, DesignError>,
) -> Result<Vec<Level>, DesignError> {
    let most_repeats = if options.is_plain() { MOST_PLAIN_REPEATS } else { MOST_REPEATS };
    let (mut levels, mut seen) = (Vec::new(), HashSet::new());
    let (mut bytes, mut repeats) = (0, 0);
    while levels.len() < options.count {
        control.check()?;
        let fingerprint =
            |level: &Level| BuildHasherDefault::<DefaultHasher>::new().hash_one(&level.grid);
        match try_level(levels.len())?.filter(|level| seen.insert(fingerprint(level))) {
            Some(level) => {
                bytes += level.rows() * (level.columns() + 1);
                levels.push(Level { name: LevelName::numbered(levels.len()), ..level });
                check_limits(levels.len(), bytes).map_err(Invalid::from)?;
                control.report(levels.len() * PARTS_PER_LEVEL, options.count * PARTS_PER_LEVEL);
                repeats = 0;
            }
            None if repeats < most_repeats => repeats += 1,
            None => return Err(options.failure(Unmet::TooFewLevels { found: levels.len() })),
        }
    }
    Ok(levels)
}

/// Levels that need every key.
pub fn designed_levels(
    options: &GenerateOptions,
    control: &Control,
) -> Result<Vec<Level>, DesignError> {
    let (spec, count) = (options.check()?, options.count);
    let most_parts = AtomicUsize::new(0);
    let report = |place: usize, Progress { done, total }| {
        let parts = place * PARTS_PER_LEVEL + PARTS_PER_LEVEL * done / total;
        if most_parts.fetch_max(parts, Ordering::Relaxed) < parts {
            control.report(parts, count * PARTS_PER_LEVEL);
        }
    };
    let attempts = Attempts::new(options.seed, budget_for(&spec.level.grid, 100), control);
    let make = |place: usize, attempts: Attempts<'_>| {
        let grade = RISING_GRADES[RISING_GRADES.len() * place / count];
        let is_aimed = |number| options.kind == PackKind::Rising && number < ATTEMPTS_FOR_GRADE;
        options.level(
            &spec,
            &|number| is_aimed(number).then(|| DifficultyRange::new(grade.scores())),
            attempts,
        )
    };
    let batch_size = attempts.cores * if options.is_plain() { PLAIN_BATCH } else { BATCH };
    // The first tries for the next places are made together. A repeat is tried again on its own.
    let (mut ready, mut tried_places, mut retries) = (VecDeque::new(), 0, 0);
    let mut difficulties = Vec::new();
    let levels = distinct_levels(options, control, |place| {
        let attempts = Attempts { report: &|progress| report(place, progress), ..attempts };
        let is_retry = std::mem::replace(&mut tried_places, place + 1) > place;
        retries += usize::from(is_retry);
        let alone = Attempts { nth: if is_retry { count + retries } else { place }, ..attempts };
        let level = match options.kind {
            PackKind::Growing => options.grown_level(&difficulties[..place], alone)?,
            _ if is_retry => make(place, alone)?,
            _ => {
                if ready.is_empty() {
                    // The first level is made alone, so that an impossible goal fails only once.
                    let batch = place..count.min(if place == 0 { 1 } else { place + batch_size });
                    let cores = attempts.cores.div_ceil(batch.len());
                    let made = batch
                        .into_par_iter()
                        .map(|nth| make(nth, Attempts { nth, cores, ..attempts }));
                    ready = made.collect::<Result<_, _>>()?;
                }
                ready.pop_front().flatten()
            }
        };
        let level = level.ok_or_else(|| options.failure(Unmet::TooFewLevels { found: place }))?;
        if options.kind == PackKind::Alike {
            return Ok(Some(level));
        }
        let difficulty = difficulty_of(&level, control)?;
        difficulties.truncate(place);
        let is_new = !difficulties.contains(&difficulty);
        difficulties.push(difficulty);
        Ok(is_new.then_some(level))
    })?;
    if options.kind != PackKind::Rising {
        return Ok(levels);
    }
    let mut sorted = Vec::from_iter(difficulties.into_iter().zip(levels));
    sorted.sort_by_key(|&(difficulty, _)| difficulty);
    let named = |(index, (_, level))| Level { name: LevelName::numbered(index), ..level };
    Ok(sorted.into_iter().enumerate().map(named).collect())
}

fn difficulty_of(level: &Level, control: &Control) -> Result<Difficulty, Cancelled> {
    let best = Solver::default().best_route(&level.grid, control)?.expect("it has been solved");
    Difficulty::measure(&level.grid, &best, level.deadline, control)
}
