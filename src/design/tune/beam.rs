//! A beam search over sets of edits, the smallest sets first. It gives a level an exact length.
//!
//! Small sets are tried nearly all. Of larger ones it goes on from those nearest the wanted minutes.
//! Its budget is in solves and its choices are made in one thread, so a seed decides the result.

use std::collections::{BTreeMap, HashMap, HashSet};

use rayon::prelude::*;

use super::results::{TunedGrid, are_alike};
use super::target::{Assessment, TuneTarget};
use crate::control::{Cancelled, Control};
use crate::design::search::Edits;
use crate::design::{DesignError, Unmet};
use crate::maze::{Grid, Position, Tile};
use crate::measure::Access;
use crate::random::Random;
use crate::solve::Solver;

/// A round goes on from the sets of one size. The budget is meant for this many, unless they would
/// then have too few solves.
const ROUNDS: usize = 50;
const LEAST_SOLVES_PER_ROUND: usize = 150;
/// The work of making a draft, apart from what the solver counts.
const WORK_PER_DRAFT: u64 = 400;
/// Sets of up to this size give the results that designers want most, so their rounds are longer.
const SMALL_SIZE: usize = 2;
const ROUNDS_FOR_SMALL_SIZE: usize = 8;
/// A result may have this many more edits than the first.
const MOST_EXTRA_EDITS: usize = 3;
/// Assessing a draft costs about this many solves.
const SOLVES_PER_ASSESSMENT: usize = 4;
/// This many drafts are assessed at once, on all cores.
const BATCH: usize = 32;

struct Draft {
    edits: Edits,
    minutes: Option<u32>,
    /// From the wanted minutes. With no route, that of the draft that it came from.
    distance: u32,
}

/// How many more new drafts a round may make from each kind of draft.
///
/// Drafts with no route, and those that break the puzzle, are the way to a longer level. But there
/// are so many that they would crowd out the sound ones, so each kind has a share of its own.
struct Shares {
    blocked: usize,
    sound: usize,
    broken: usize,
}

impl Shares {
    fn of(&mut self, assessment: &Assessment) -> &mut usize {
        match assessment {
            Assessment::NoRoute => &mut self.blocked,
            Assessment::KeepsPuzzle(_) => &mut self.sound,
            Assessment::TooLong | Assessment::Bypassed(_) | Assessment::MissesGoal(_) => {
                &mut self.broken
            }
        }
    }
}

pub struct Beam<'a> {
    target: &'a TuneTarget<'a>,
    wanted: u32,
    /// The whole budget, in solves.
    budget: usize,
    control: &'a Control,
    random: Random,
    /// By their number of edits.
    drafts: BTreeMap<usize, Vec<Draft>>,
    seen: HashSet<u64>,
    solves: usize,
    nearest: Option<u32>,
    results: Vec<TunedGrid>,
}

impl<'a> Beam<'a> {
    /// The target must have minutes.
    pub fn new(target: &'a TuneTarget<'a>, work: u64, control: &'a Control) -> Self {
        Self {
            target,
            wanted: target.requirements.goal.minutes.expect("the beam search is only for a length"),
            budget: (work
                / (target.work_per_solve
                    + WORK_PER_DRAFT
                    + target.level.grid.cell_count() as u64 / 2)) as usize,
            control,
            random: Random::new(target.options.seed),
            drafts: BTreeMap::new(),
            seen: HashSet::new(),
            solves: 0,
            nearest: None,
            results: Vec::new(),
        }
    }

    pub fn search(mut self) -> Result<Vec<TunedGrid>, DesignError> {
        let (budget, per_round) = (self.budget, (self.budget / ROUNDS).max(LEAST_SOLVES_PER_ROUND));
        self.try_out(
            self.first_edits(per_round).into_iter().map(|edits| (edits, u32::MAX)).collect(),
        )?;
        let mut fewest = None;
        while let Some((size, drafts)) = self.drafts.pop_first() {
            self.control.report(self.solves.min(budget), budget);
            self.harvest(&drafts)?;
            fewest = fewest.or((!self.results.is_empty()).then_some(size));
            let has_enough = self.results.len() == self.target.options.results;
            if has_enough
                || fewest.is_some_and(|fewest| size == 0 || size >= fewest + MOST_EXTRA_EDITS)
            {
                break;
            } else if self.solves < budget {
                let rounds = if size <= SMALL_SIZE { ROUNDS_FOR_SMALL_SIZE } else { 1 };
                self.go_on(&drafts, (rounds * per_round).min(budget - self.solves))?;
            }
        }
        if self.results.is_empty() {
            return Err(self.nearest.map_or(Unmet::NothingNear, Unmet::OnlyNear).into());
        }
        Ok(self.results)
    }

    /// The edits that every result needs: those for its symmetry, and a move of the exit if the
    /// parity is wrong. Of those moves, the `most` shortest are tried.
    fn first_edits(&self, most: usize) -> Vec<Edits> {
        let (target, grid) = (self.target, &self.target.level.grid);
        let symmetric = target.wall_edits(grid).symmetry_repairs();
        if target.options.has_parity(grid) {
            return vec![symmetric];
        }
        let steps = |edits: &Edits| edits[0].0.steps_to(edits[1].0);
        let mut moves = target.relocations(&self.grid(&symmetric), Tile::Exit);
        moves.retain(|edits| steps(edits) % 2 == 1);
        moves.sort_by_key(steps);
        moves.into_iter().take(most).map(|edits| [edits, symmetric.clone()].concat()).collect()
    }

    fn grid(&self, edits: &Edits) -> Grid {
        self.target.level.grid.with_edits(edits)
    }

    fn assess(&mut self, drafts: &[&Draft]) -> Result<Vec<Assessment>, Cancelled> {
        self.solves += SOLVES_PER_ASSESSMENT * drafts.len();
        let assess = |solver: &mut Solver, draft: &&Draft| {
            self.target.assess(&self.grid(&draft.edits), solver, self.control)
        };
        let assessments: Vec<Assessment> =
            drafts.par_iter().map_init(Solver::default, assess).collect::<Result<_, _>>()?;
        let sound = assessments.iter().filter_map(|assessment| match assessment {
            Assessment::KeepsPuzzle(best) => Some(best.minutes() as u32),
            _ => None,
        });
        self.nearest =
            sound.chain(self.nearest).min_by_key(|minutes| minutes.abs_diff(self.wanted));
        Ok(assessments)
    }

    /// Takes the drafts that are right, the tidiest first, unless they are like a result.
    fn harvest(&mut self, drafts: &[Draft]) -> Result<(), Cancelled> {
        let original = &self.target.level.grid;
        let mut exact =
            Vec::from_iter(drafts.iter().filter(|draft| draft.minutes == Some(self.wanted)));
        exact.sort_by_cached_key(|draft| untidiness(&self.grid(&draft.edits), &draft.edits));
        for batch in exact.chunks(BATCH) {
            for (draft, assessment) in batch.iter().zip(self.assess(batch)?) {
                let grid = self.grid(&draft.edits);
                if self.results.len() == self.target.options.results {
                    return Ok(());
                } else if let Assessment::KeepsPuzzle(best) = assessment
                    && !self.results.iter().any(|(known, _)| are_alike(original, known, &grid))
                {
                    self.results.push((grid, best));
                }
            }
        }
        Ok(())
    }

    /// The nearest first, but each further draft of the same length counts as farther off. The two
    /// constants soften both counts: the eighth draft of a length counts as twice as far.
    fn ranked<'d>(&mut self, drafts: impl Iterator<Item = &'d Draft>) -> Vec<&'d Draft> {
        let mut drafts = Vec::from_iter(drafts);
        self.random.shuffle(&mut drafts);
        let mut alike: HashMap<_, u64> = HashMap::new();
        let rank = |draft: &&Draft| {
            let earlier = alike.entry((draft.minutes, draft.distance)).or_default();
            *earlier += 1;
            (u64::from(draft.distance) + 4) * (*earlier + 7)
        };
        drafts.sort_by_cached_key(rank);
        drafts
    }

    /// One round: adds an edit to the most promising drafts, and solves about `solves` new ones.
    fn go_on(&mut self, drafts: &[Draft], solves: usize) -> Result<(), Cancelled> {
        let mut shares = Shares { blocked: solves / 3, sound: solves / 2, broken: solves / 4 };
        let most_assessed = solves / SOLVES_PER_ASSESSMENT;
        let blocked = self.ranked(drafts.iter().filter(|draft| draft.minutes.is_none()));
        let mut next =
            self.children_of(&blocked, most_assessed, &mut shares, |shares| shares.blocked)?;
        let with_route = self.ranked(drafts.iter().filter(|draft| draft.minutes.is_some()));
        next.extend(
            self.children_of(&with_route, most_assessed, &mut shares, |shares| shares.sound)?,
        );
        self.try_out(next)
    }

    /// New sets of edits, each with its parent's distance. It stops when the `main_share` is used up.
    fn children_of(
        &mut self,
        parents: &[&Draft],
        most_assessed: usize,
        shares: &mut Shares,
        main_share: fn(&Shares) -> usize,
    ) -> Result<Vec<(Edits, u32)>, Cancelled> {
        let mut all = Vec::new();
        for batch in parents.chunks(BATCH).take(most_assessed / BATCH) {
            if main_share(shares) == 0 {
                break;
            }
            for (parent, assessment) in batch.iter().zip(self.assess(batch)?) {
                let left = shares.of(&assessment);
                if *left > 0 {
                    let children = self.children(parent, &assessment, *left);
                    *left = left.saturating_sub(children.len().max(1));
                    all.extend(children.into_iter().map(|edits| (edits, parent.distance)));
                }
            }
        }
        Ok(all)
    }

    /// A route that is too short, or breaks the puzzle, can be stopped only by a wall on it. A level
    /// that is too long, or has no route, needs a wall less. So only one kind of edit is tried.
    fn children(&mut self, draft: &Draft, assessment: &Assessment, most: usize) -> Vec<Edits> {
        let grid = &self.grid(&draft.edits);
        let walls = self.target.wall_edits(grid);
        let mut moves = match assessment {
            Assessment::NoRoute => walls.reconnections(),
            Assessment::TooLong => walls.openings(),
            Assessment::KeepsPuzzle(best) if best.minutes() > self.wanted as usize => {
                walls.openings()
            }
            Assessment::KeepsPuzzle(route) | Assessment::Bypassed(route) => walls.barriers(route),
            Assessment::MissesGoal(best) => [walls.openings(), walls.barriers(best)].concat(),
        };
        if self.target.options.may_move_keys {
            moves.extend(
                grid.letters()
                    .0
                    .iter()
                    .flat_map(|key| self.target.relocations(grid, Tile::Key(key))),
            );
        }
        self.random.shuffle(&mut moves);
        let joined = moves.into_iter().map(|more| [&draft.edits[..], &more].concat());
        joined.filter(|edits| self.seen.insert(fingerprint(edits))).take(most).collect()
    }

    fn try_out(&mut self, next: Vec<(Edits, u32)>) -> Result<(), Cancelled> {
        self.solves += next.len();
        let solve = |solver: &mut Solver, (edits, inherited): (Edits, u32)| {
            let minutes = solver.minutes(&self.grid(&edits), None, self.control)?;
            let distance = minutes.map_or(inherited, |minutes| minutes.abs_diff(self.wanted));
            Ok(Draft { edits, minutes, distance })
        };
        let drafts: Vec<Draft> = next
            .into_par_iter()
            .map_init(Solver::default, solve)
            .collect::<Result<_, Cancelled>>()?;
        for draft in drafts {
            self.drafts.entry(draft.edits.len()).or_default().push(draft);
        }
        Ok(())
    }
}

/// The same for the same edits in any order.
fn fingerprint(edits: &Edits) -> u64 {
    let of = |&(at, tile): &(Position, Tile)| {
        Random::new((at.row << 16 | at.column << 8) as u64 | u64::from(tile.byte())).bits()
    };
    edits.iter().map(of).fold(0, u64::wrapping_add)
}

/// Cells that are sealed off, and new walls that stand alone.
fn untidiness(grid: &Grid, edits: &Edits) -> usize {
    let mut access = Access::new(grid);
    access.run_freely();
    access.cells_lost()
        + edits.iter().filter(|&&(at, tile)| tile == Tile::Wall && grid.ways_from(at) == 4).count()
}
