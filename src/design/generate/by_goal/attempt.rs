//! One level that meets a goal: chambers in the chosen style, filled and joined by the shared search.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::chambers::Chambers;
use super::snake::snake;
use crate::control::{Cancelled, Control, Progress};
use crate::design::generate::{GenerateOptions, Style};
use crate::design::search::{
    Draft, Effort, Freedom, LayoutCost, Length, OrderRule, Search, Target, Walls, first_found,
    random_for, relettered,
};
use crate::goal;
use crate::maze::{Goal, Grid, KeptCells, KeySet, Letter, Level, Tile};
use crate::measure::Difficulty;
use crate::random::Random;
use crate::solve::Solver;

const ATTEMPTS: usize = 36;
/// On a larger level each step costs more, so there are fewer attempts.
const CELLS_FOR_ALL_ATTEMPTS: usize = 1000;
const LEAST_ATTEMPTS: usize = 4;
/// For the longest level, this many attempts are made together and the longest result is kept.
const ATTEMPTS_FOR_LONGEST: usize = 4;
/// Only the first attempts try to grant a wish.
const ATTEMPTS_FOR_WISH: usize = 2;

#[derive(Clone)]
pub struct Request {
    pub options: GenerateOptions,
    /// How much slower the nearest-key walk should be if possible, in percent.
    pub wished_penalty: usize,
    /// The allowed values of [`Difficulty::score`].
    pub difficulty: Option<RangeInclusive<u32>>,
}

pub struct Made {
    pub level: Level,
    /// It is measured only for a pack that is sorted by it.
    pub difficulty: Option<Difficulty>,
}

impl Request {
    pub fn new(options: GenerateOptions) -> Self {
        Self { options, wished_penalty: 0, difficulty: None }
    }

    /// The `nth` level for the seed, or `None` if none was found.
    pub fn make(
        &self,
        nth: usize,
        cores: usize,
        report: &(dyn Fn(Progress) + Sync),
        control: &Control,
    ) -> Result<Option<Made>, Cancelled> {
        let GenerateOptions { rows, columns, is_longest, .. } = self.options;
        let attempts =
            (ATTEMPTS * CELLS_FOR_ALL_ATTEMPTS / (rows * columns)).clamp(LEAST_ATTEMPTS, ATTEMPTS);
        let attempt = |number: usize, expected: usize, is_wanted: &dyn Fn() -> bool| {
            // A level counts as done by the share of its attempts that are used, so this never overstates.
            let goes_on = |Progress { done, total }| {
                report(Progress {
                    done: number.min(expected - 1) * total + done,
                    total: expected * total,
                });
                is_wanted()
            };
            self.attempt(&mut random_for(self.options.seed, nth, number), number, goes_on, control)
        };
        if is_longest {
            let all = (0..ATTEMPTS_FOR_LONGEST)
                .into_par_iter()
                .map(|number| attempt(number, ATTEMPTS_FOR_LONGEST, &|| true));
            let found = all.collect::<Result<Vec<_>, _>>()?.into_iter().flatten();
            if let Some(longest) = found.max_by_key(|made| made.level.deadline) {
                return Ok(Some(longest));
            }
        }
        first_found(attempts, cores, |number, is_wanted| attempt(number, attempts, is_wanted))
    }

    /// The search uses the first letters for the needed keys and the next for the decoys, in any
    /// order. They are renamed afterwards.
    fn target(&self, attempt: usize) -> Target {
        let GenerateOptions { rows, columns, keys, decoys, is_longest, ref goal, .. } =
            self.options;
        let length = match is_longest {
            true => Length::Longest((rows * columns * (keys + 1)) as u32),
            // With no least length, the cheapest puzzle would be a few steps in one corner.
            false => Length::AtLeast(((rows + columns - 2) * (keys + 3) / 5) as u32),
        };
        let plain = Target::of_goal(goal, length);
        let wished = if attempt < ATTEMPTS_FOR_WISH { self.wished_penalty } else { 0 };
        Target {
            needed: Letter::all().take(keys).collect(),
            decoys: Letter::all().skip(keys).take(decoys).collect(),
            order: OrderRule::Forced(None),
            greedy_penalty: plain.greedy_penalty.max(wished),
            difficulty: self.difficulty.clone(),
            ..plain
        }
    }

    fn attempt(
        &self,
        random: &mut Random,
        number: usize,
        goes_on: impl Fn(Progress) -> bool,
        control: &Control,
    ) -> Result<Option<Made>, Cancelled> {
        let GenerateOptions { rows, columns, keys, decoys, style, ref goal, .. } = self.options;
        let mut target = self.target(number);
        // Past about a third of this, no branching maze is long enough.
        let is_long = target.length.minutes() as usize > rows * columns * (keys + 1) / 3;
        let is_plain =
            goal.symmetry.is_none() && decoys == 0 && !goal.is_tricky && self.difficulty.is_none();
        let (draft, walls, wanted) = if is_long && is_plain && style == Style::Maze {
            let Some(grid) = snake(rows, columns, keys, random) else { return Ok(None) };
            (Draft::new(grid.clone(), grid.positions()), Walls::Fixed, Vec::new())
        } else {
            let is_cramped = is_long || !style.fits(rows, columns, keys + decoys);
            let fineness = if is_cramped { 1 + number % 3 } else { number / 4 % 3 };
            let Chambers { grid, gates, most_open } =
                Chambers::new(&self.options, fineness, random);
            let letters =
                Letter::all().take(keys + decoys).flat_map(|it| [Tile::Key(it), Tile::Door(it)]);
            let wanted = Vec::from_iter(letters.chain([Tile::Start, Tile::Exit]));
            target.layout = LayoutCost::new(&grid, wanted.len());
            (Draft::new(grid, []), Walls::Gates { gates, most_open }, wanted)
        };
        let freedom = &Freedom {
            symmetry: goal.symmetry,
            ..Freedom::new(&draft.grid, KeptCells::default(), walls)
        };
        let mut effort = Effort::new(&draft.grid, keys + decoys, number);
        // A snake is laid out at its longest.
        if self.options.is_longest && matches!(freedom.walls, Walls::Fixed) {
            effort.steps = 0;
        }
        let solver = &mut Solver::default();
        let mut search = Search { target: &target, freedom, random, solver, control };
        let Some(draft) = search.first_draft(draft, &wanted)? else { return Ok(None) };
        let Some(met) = search.anneal(draft, effort, goes_on)? else { return Ok(None) };
        let mut met = search.with_second_doors(met)?;
        if style == Style::Caves {
            met = search.weathered(met)?;
        }
        let old = [met.best.order(), target.decoys.iter().collect()].concat();
        let new = self.letters(random);
        self.verified(relettered(met.draft.grid, &old, &new), &new, solver, control)
    }

    /// The keys in their order, and then the decoys. A player must not be able to tell a decoy by
    /// its letter.
    fn letters(&self, random: &mut Random) -> Vec<Letter> {
        let GenerateOptions { keys, decoys, dialect, ref goal, .. } = self.options;
        let ordered = goal.order.map_or(Vec::new(), |order| order.to_vec());
        let mut others = match goal.order {
            Some(order) => Vec::from_iter(dialect.letters().minus(order.keys()).iter()),
            None => Vec::from_iter(Letter::all().take(keys + decoys)),
        };
        random.shuffle(&mut others);
        ordered.into_iter().chain(others).take(keys + decoys).collect()
    }

    /// Checks the level with `goal::misses`, independently of the search. `None` if it fails.
    fn verified(
        &self,
        grid: Grid,
        letters: &[Letter],
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Option<Made>, Cancelled> {
        let Some(best) = solver.best_route(&grid, control)? else { return Ok(None) };
        let (options, minutes) = (&self.options, best.minutes() as u32);
        let (order, decoys) = letters.split_at(options.keys);
        let goal = Goal {
            minutes: options.goal.minutes.or(Some(minutes)),
            order: Some(order.iter().copied().collect()),
            decoys: KeySet::from_iter(decoys.iter().copied()),
            ..options.goal.clone()
        };
        let deadline = goal.deadline_for(minutes);
        let is_sorted = options.is_rising || options.is_growing;
        let difficulty =
            is_sorted.then(|| Difficulty::measure(&grid, &best, deadline, control)).transpose()?;
        let level = Level::from_grid("", deadline.get(), grid).with_goal(goal);
        Ok(goal::misses(&level, solver, control)?.is_empty().then_some(Made { level, difficulty }))
    }
}
