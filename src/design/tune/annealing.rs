//! Tuning with the shared search. It can change what kind of puzzle a level is, which the beam
//! search cannot, but it needs more edits.

use super::results::{TunedGrid, are_alike};
use super::target::{Assessment, TuneTarget};
use super::traits::Trait;
use crate::control::{Cancelled, Control};
use crate::design::search::{
    Draft, Effort, Freedom, LayoutCost, Length, OrderRule, Search, Target, Walls, random_for,
};
use crate::goal::Tricky;
use crate::maze::Tile;
use crate::measure::Access;
use crate::solve::Solver;
use rayon::prelude::*;

/// Attempts are made in rounds, until there are enough results. This is each round's discount on the
/// cost of an edit, in percent. It grows because some aims, such as another order, need many edits.
const EDIT_DISCOUNTS: [u64; 3] = [0, 80, 97];
const ATTEMPTS_PER_ROUND: usize = 4;
/// The walls do the work here, so the effort does not depend on the number of letters.
const EFFORT_IN_LETTERS: usize = 2;
const MOST_MOVING_THINGS: usize = 20;

/// The results, fewest edits first.
pub fn search(tuning: &TuneTarget<'_>, control: &Control) -> Result<Vec<TunedGrid>, Cancelled> {
    let (original, options) = (&tuning.level.grid, tuning.options);
    let Some(minutes) = tuning.minutes_before else { return Ok(Vec::new()) };
    let grid = original.with_edits(&tuning.wall_edits(original).symmetry_repairs());
    let moves_exit = !options.has_parity(&grid);
    let may_move = |&at: &_| match grid.tile(at) {
        _ if tuning.kept.contains(at) => false,
        Tile::Key(_) => options.may_move_keys,
        tile => tile == Tile::Exit && moves_exit,
    };
    let draft =
        Draft::new(grid.clone(), grid.positions().filter(may_move).take(MOST_MOVING_THINGS));
    let wanted = Vec::from_iter(
        options.new_decoy(&grid).into_iter().flat_map(|it| [Tile::Key(it), Tile::Door(it)]),
    );
    let mut target = target_for(tuning, &draft, minutes);
    let walls = Walls::EditsOf(grid.clone());
    let freedom =
        &Freedom { symmetry: tuning.symmetry(), ..Freedom::new(&grid, tuning.kept.clone(), walls) };
    let attempt = |target: &Target, number: usize| {
        let (random, solver) = (&mut random_for(options.seed, 0, number), &mut Solver::default());
        let mut search = Search { target, freedom, random, solver, control };
        let Some(draft) = search.first_draft(draft.clone(), &wanted)? else { return Ok(None) };
        let Some(met) =
            search.anneal(draft, Effort::new(&grid, EFFORT_IN_LETTERS, number), |_| true)?
        else {
            return Ok(None);
        };
        let tuned = search.with_fewest_edits(met, &grid)?.draft.grid;
        Ok(match tuning.assess(&tuned, solver, control)? {
            Assessment::KeepsPuzzle(best) => Some((tuned, best)),
            _ => None,
        })
    };
    let (mut all, mut results) = (Vec::<TunedGrid>::new(), Vec::<TunedGrid>::new());
    for (round, discount) in EDIT_DISCOUNTS.into_iter().enumerate() {
        control.report(round, EDIT_DISCOUNTS.len());
        target.layout.edit_discount = discount;
        let numbers = round * ATTEMPTS_PER_ROUND..(round + 1) * ATTEMPTS_PER_ROUND;
        let attempts = numbers.into_par_iter().map(|number| attempt(&target, number));
        all.extend(attempts.collect::<Result<Vec<_>, Cancelled>>()?.into_iter().flatten());
        all.sort_by_cached_key(|(grid, _)| original.differences(grid).count());
        results.clear();
        for found in &all {
            if !results.iter().any(|(known, _)| are_alike(original, known, &found.0)) {
                results.push(found.clone());
            }
        }
        if results.len() >= options.results {
            break;
        }
    }
    results.truncate(options.results);
    Ok(results)
}

fn target_for(tuning: &TuneTarget<'_>, draft: &Draft, minutes_before: u32) -> Target {
    let mut target = Target::of_goal(&tuning.goal, Length::About(minutes_before));
    target.order = tuning.order.map_or(target.order, OrderRule::Shared);
    for known in &tuning.traits {
        match *known {
            Trait::Needed(key) => target.needed = target.needed.with(key),
            Trait::Decoy(key) => target.decoys = target.decoys.with(key),
            Trait::Tricky => target.greedy_penalty = Tricky::LEAST_PENALTY,
            Trait::Symmetric(_) => {}
        }
    }
    let mut access = Access::new(&draft.grid);
    access.run_freely();
    target.most_cells_lost = access.cells_lost();
    let fixed = draft
        .grid
        .with_edits(&Vec::from_iter(draft.things.iter().map(|thing| (thing.at(), Tile::Floor))));
    target.layout = LayoutCost::new(&fixed, draft.things.len());
    target.layout.original = Some(draft.grid.clone());
    target
}
