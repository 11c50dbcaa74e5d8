//! A few small, different changes that each let the prisoner out in time.

mod gentle;
mod outcome;
mod search;
mod wording;

pub use outcome::{Edit, Repair, Repairs, Tradeoff};
use search::RepairSearch;

use crate::control::{Budget, Cancelled, Control};
use crate::goal::Part;
use crate::maze::Level;
use crate::solve::{Solution, Solver, Verdict};

/// Levels with up to this many cells are searched with no budget.
const MOST_CELLS_UNBUDGETED: usize = 20 * 20;

/// About one second of work.
pub const REPAIR_BUDGET: Budget = Budget(200_000_000);
/// So little work that nobody notices it.
const SHORT_BUDGET: Budget = Budget(4_000_000);
/// A search is skipped if its budget would pay for fewer solves than this.
const FEWEST_TRIES: u64 = 3;

/// The budget for someone who is waiting at a terminal. `solving` is the work of one solve.
///
/// A level that is too slow can always be repaired by a larger `t`. So the search for its other
/// repairs is short, and is skipped when one solve is already slow.
pub fn repair_budget_while_waiting(verdict: Verdict, solving: u64) -> Budget {
    match verdict {
        Verdict::TooSlow if solving > SHORT_BUDGET.0 / FEWEST_TRIES => Budget(0),
        Verdict::TooSlow => SHORT_BUDGET,
        _ => REPAIR_BUDGET,
    }
}

/// Finds repairs that meet the whole goal. While there are none, it gives up one part after
/// another, the least important first.
pub fn repairs(
    solver: &mut Solver,
    level: &Level,
    solution: &Solution,
    control: &Control,
) -> Result<Repairs, Cancelled> {
    // The search counts the work itself, so as to keep what it has found when the budget runs out.
    let budget = control.budget_left();
    let control = &control.with_budget(Budget::UNLIMITED);
    let mut protected = Part::all(level.goal());
    loop {
        let repairs = repairs_meeting(&protected, solver, level, solution, budget, control)?;
        if !repairs.found.is_empty() || protected.is_empty() {
            return Ok(repairs);
        }
        let least = protected.iter().map(|part| part.importance()).min();
        protected.retain(|part| Some(part.importance()) != least);
    }
}

fn repairs_meeting(
    protected: &[Part],
    solver: &mut Solver,
    level: &Level,
    solution: &Solution,
    budget: Budget,
    control: &Control,
) -> Result<Repairs, Cancelled> {
    let (Some(start), Verdict::TooSlow | Verdict::LockedOut | Verdict::WalledOff) =
        (level.grid.start(), solution.verdict())
    else {
        return Ok(Repairs::default());
    };
    let is_budgeted = level.grid.cell_count() > MOST_CELLS_UNBUDGETED;
    let [half, all] = [budget.0 / 2, budget.0]
        .map(|work| if is_budgeted { solver.work().saturating_add(work) } else { u64::MAX });
    let slow = solution.trail(&level.grid);
    let mut search = RepairSearch::new(solver, level, start, slow.as_ref(), control);
    search.protected = protected.to_vec();
    let in_time = Some(level.deadline());

    search.allow(half);
    let mut found = Vec::from_iter(search.opened_walls()?);
    found.extend(search.moved_key()?);
    search.allow(all);
    let is_locked_out = solution.verdict() == Verdict::LockedOut;
    let mut keys = search.supplied_keys(in_time)?;
    let before = if keys.is_empty() && is_locked_out { None } else { in_time };
    if before.is_none() {
        keys = search.supplied_keys(None)?;
    }
    if is_locked_out && !keys.is_empty() {
        found.extend(search.freed_keys(before)?);
    }
    found.extend(keys);
    for removal in search.removals(in_time)? {
        let is_as_good = |known: &Repair| {
            let are_gentle = [known, &removal].iter().all(|it| it.gives_up == [Tradeoff::Nothing]);
            known.edits == removal.edits || (are_gentle && known.edits.len() == 1)
        };
        if !found.iter().any(is_as_good) {
            found.push(removal);
        }
    }
    let is_one_cell = |repair: &Repair| !repair.changes_deadline && repair.edits.len() == 1;
    if !found.iter().any(is_one_cell) {
        found.extend(search.key_in_place_of_something()?);
    }
    if let Some(trail) = &slow {
        let looser = search.repair(Vec::new(), trail.clone());
        found.extend(search.if_goal_allows(Some(looser))?);
    } else if !found.iter().any(is_one_cell) {
        found.extend(search.removals(None)?);
    }
    if found.is_empty() {
        found.extend(search.breakthrough()?);
    }
    if slow.is_none() {
        found.extend(search.all_faults_mended(&found)?);
    }
    found.sort_by_key(|repair| (repair.edits.len(), repair.deadline));
    Ok(Repairs { found, ran_out: search.ran_out })
}
