//! Searches that forget to clear their data between levels, or that keep no marks at all.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::maze::{Direction, Level, Walker, step};

/// A search with no marks surely ends in time if it queues no more states than this.
const FEW_WALKS: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leftover {
    Marks,
    Queue,
}

/// Whether a search that keeps this from level to level answers all levels of one input rightly.
/// It is false if that takes more than `visits`, which are used up.
pub fn passes_with(leftover: Leftover, tests: &[(Level, Option<u32>)], visits: &mut usize) -> bool {
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::new());
    tests.iter().all(|(level, right)| {
        match leftover {
            Leftover::Marks => queue.clear(),
            Leftover::Queue => seen.clear(),
        }
        let start = Walker::at_start(&level.grid);
        seen.extend(start);
        queue.extend(start.map(|start| (start, 0)));
        while let Some((state, minutes)) = queue.pop_front() {
            *visits = visits.saturating_sub(1);
            if *visits == 0 {
                return false;
            } else if level.grid.tile(state.at).ends_walk() {
                return *right == level.deadline.allows(minutes).then_some(minutes);
            }
            let new = steps(level, state).filter(|&next| seen.insert(next));
            queue.extend(new.map(|next| (next, minutes + 1)));
        }
        right.is_none()
    })
}

/// Whether a search with no marks, which follows every walk, soon finds the exit or runs out.
pub fn has_few_walks(level: &Level) -> bool {
    let mut walks = HashMap::<_, u64>::from_iter(Walker::at_start(&level.grid).map(|at| (at, 1)));
    let mut total = 0;
    // Two cells give one walk of each length, and so never many.
    for _ in 0..level.grid.cell_count() * 16 {
        total += walks.values().sum::<u64>();
        if total > FEW_WALKS {
            return false;
        } else if walks.is_empty() || walks.keys().any(|at| level.grid.tile(at.at).ends_walk()) {
            return true;
        }
        for (state, count) in std::mem::take(&mut walks) {
            steps(level, state).for_each(|next| *walks.entry(next).or_default() += count);
        }
    }
    false
}

fn steps(level: &Level, state: Walker) -> impl Iterator<Item = Walker> {
    Direction::ALL.into_iter().filter_map(move |way| step(&level.grid, state, way).ok())
}
