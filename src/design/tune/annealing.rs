//! Tuning with the shared search. It can change what kind of puzzle a level is, which the beam
//! search cannot, but it needs more edits.

use super::results::{TunedGrid, are_alike};
use super::target::{Assessment, TuneTarget};
use crate::control::{Cancelled, Control};
use crate::design::search::{Attempt, Attempts, Draft, Effort, Freedom, LayoutCost, Target, Walls};
use crate::goal::Length;
use crate::maze::Tile;
use crate::measure::Access;

/// Attempts are made in rounds, until there are enough results. This is each round's discount on the
/// cost of an edit, in percent. It grows because some aims need many edits.
const EDIT_DISCOUNTS: [u64; 3] = [0, 80, 97];
/// Another order is hardly ever within a few edits, so its rounds begin with a discount.
const EDIT_DISCOUNTS_FOR_ORDER: [u64; 3] = [80, 97, 97];
const ATTEMPTS_PER_ROUND: usize = 4;
/// The walls do the work here, so the effort does not depend on the number of letters.
const EFFORT_IN_LETTERS: usize = 2;
const MOST_MOVING_THINGS: usize = 20;

/// The results, fewest edits first.
pub fn search(
    tuning: &TuneTarget<'_>,
    budget: u64,
    control: &Control,
) -> Result<Vec<TunedGrid>, Cancelled> {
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
    let attempt = |target: &Target, attempt: &mut Attempt<'_>| {
        let effort = Effort::new(&grid, EFFORT_IN_LETTERS, attempt.number);
        let Some(met) = attempt.search(target, freedom).run(draft.clone(), &wanted, effort)? else {
            return Ok(None);
        };
        let (tuned, solver) = (met.draft.grid, &mut attempt.solver);
        match tuning.assess(&tuned, solver, control)? {
            Assessment::KeepsPuzzle(best) => {
                tuning.without_idle_edits((tuned, best), solver, control).map(Some)
            }
            _ => Ok(None),
        }
    };
    let attempts = Attempts::new(options.seed, budget / EDIT_DISCOUNTS.len() as u64, control);
    let (mut all, mut results) = (Vec::<TunedGrid>::new(), Vec::<TunedGrid>::new());
    let discounts = if tuning.changes_order { EDIT_DISCOUNTS_FOR_ORDER } else { EDIT_DISCOUNTS };
    for (round, discount) in discounts.into_iter().enumerate() {
        control.report(round, EDIT_DISCOUNTS.len());
        target.layout.edit_discount = discount;
        let numbers = round * ATTEMPTS_PER_ROUND..(round + 1) * ATTEMPTS_PER_ROUND;
        all.extend(attempts.all(numbers, |it| attempt(&target, it))?);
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
    let lifted = Vec::from_iter(draft.things.iter().map(|thing| (thing.at(), Tile::Floor)));
    let mut layout = LayoutCost::new(&draft.grid.with_edits(&lifted), draft.things.len());
    layout.original = Some(draft.grid.clone());
    let parts = tuning.traits.iter().copied().chain(tuning.order).collect();
    let mut target =
        Target::new(tuning.requirements.clone(), parts, Length::About(minutes_before), layout);
    let mut access = Access::new(&draft.grid);
    access.run_freely();
    target.most_cells_lost = access.cells_lost();
    target
}
