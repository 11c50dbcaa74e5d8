//! A model of a plausible player, who does not count steps. `docs/puzzles.md` describes him.
//!
//! In some tries he works backwards from the exit, and fetches the keys that guard it. In the others
//! he chooses where to walk at the start and after each new key. Nothing that he does depends on
//! `t`, so more time can never make a level harder for him.

use super::greedy::Greedy;
use super::locks::ways_to_exit;
use crate::control::{Cancelled, Control};
use crate::maze::{Direction, Grid, KeySet, Position, Tile, Walker};
use crate::solve::{Board, Distances, Visit};

/// The share of his tries in which he works backwards from the exit.
pub const CHANCE_OF_PLAN: f64 = 0.5;
/// Where more sets of keys than this open the exit, he goes for any key of any of them.
const MOST_PLANS: usize = 8;
/// On a short walk, he goes one cell wrong and comes back once in this many steps.
const STEPS_PER_SLIP: f64 = 1000.0;
/// He takes more care on a longer walk, so the mean number of his slips stays below this. Length
/// alone then never makes a level hard.
const MOST_MEAN_SLIPS: f64 = 1.0;
/// The exit, once he can reach it, tempts him like a key that is this many times nearer.
const PULL_OF_EXIT: f64 = 3.0;
/// It is added to every distance, so that one step more or less matters little.
const EFFORT_OF_ANY_WALK: f64 = 3.0;

/// A key or an exit that he may walk to next.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub to: Walker,
    pub minutes: u32,
    pub chance: f64,
}

pub struct Player<'a> {
    grid: &'a Grid,
    board: Board,
    /// He ignores a key that has no door.
    pub useful: KeySet,
    /// With every door open, which is how he judges the way toward the exit.
    to_exit: Distances,
    distances: Distances,
}

impl<'a> Player<'a> {
    pub fn new(grid: &'a Grid, start: Position) -> Self {
        let (board, (keys, doors)) = (Board::unchanged(grid, start), grid.letters());
        let to_exit = Distances::holding(&board, board.exits(), KeySet::ALL);
        Self {
            grid,
            board,
            useful: keys.intersection(doors),
            to_exit,
            distances: Distances::default(),
        }
    }

    /// His minutes for each set of keys that opens the exit. There must be a route.
    pub fn minutes_of_plans(&self, control: &Control) -> Result<Vec<u32>, Cancelled> {
        let mut plans = ways_to_exit(self.grid);
        if plans.len() > MOST_PLANS {
            plans = vec![plans.into_iter().fold(KeySet::NONE, KeySet::union)];
        }
        plans
            .into_iter()
            .map(|keys| minutes_for_keys(&self.board, keys, self.useful, control))
            .collect()
    }

    /// The nearest exit, and each new key that he can reach without picking up another on the way.
    /// The likeliest comes first. `from` holds only useful keys.
    pub fn choices(&mut self, from: Walker) -> Vec<Choice> {
        let Self { board, useful, to_exit, distances, .. } = self;
        let (here, mut has_exit, mut choices) = (board.cell(from.at), false, Vec::new());

        distances.measure(board, [here], u32::MAX, |cell, minutes| {
            let tile = board.tile(cell);
            let to = Walker {
                at: board.position(cell),
                keys: tile.keys_after(from.keys).intersection(*useful),
            };
            if !tile.ends_walk() && to.keys == from.keys {
                return if tile.admits(from.keys) { Visit::Pass } else { Visit::Block };
            }
            if !tile.ends_walk() || !std::mem::replace(&mut has_exit, true) {
                let detour =
                    (minutes + to_exit.at_least(cell)).saturating_sub(to_exit.at_least(here));
                let distance = f64::from(minutes) + f64::from(detour) / 2.0;
                let effort = EFFORT_OF_ANY_WALK
                    + distance / if tile.ends_walk() { PULL_OF_EXIT } else { 1.0 };
                choices.push(Choice { to, minutes, chance: 1.0 / (effort * effort) });
            }
            Visit::Block
        });

        let total: f64 = choices.iter().map(|choice| choice.chance).sum();
        choices.iter_mut().for_each(|choice| choice.chance /= total);
        choices.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        choices
    }

    /// The moves of one of the choices from `from`.
    pub fn moves(&self, from: Walker, to: Position) -> Vec<Direction> {
        let (board, mut distances, mut moves) = (&self.board, Distances::default(), Vec::new());
        let [from_cell, to_cell] = [from.at, to].map(|at| board.cell(at));
        distances.measure(board, [to_cell], u32::MAX, |cell, _| match board.tile(cell) {
            Tile::Key(key) if self.useful.minus(from.keys).contains(key) => Visit::Block,
            tile if tile.admits(from.keys) && !tile.ends_walk() => Visit::Pass,
            _ => Visit::Block,
        });
        distances.descend(board, from_cell, to_cell, &mut moves);
        moves
    }

    pub fn is_out(&self, walker: Walker) -> bool {
        self.grid.tile(walker.at).ends_walk()
    }
}

/// His minutes if he fetches only the `wanted` keys, nearest first. They must open a way out. He also
/// uses a `usable` key that he walks over, if that helps him.
pub fn minutes_for_keys(
    board: &Board,
    wanted: KeySet,
    usable: KeySet,
    control: &Control,
) -> Result<u32, Cancelled> {
    let mut least = Greedy { wanted, usable: wanted }.moves(board, control)?;
    if wanted != usable && !wanted.is_empty() {
        let lucky = Greedy { wanted, usable }.moves(board, control)?;
        least = least.into_iter().chain(lucky).min_by_key(Vec::len);
    }
    Ok(least.expect("these keys open a way out").len() as u32)
}

/// The chance that he wastes no more than `spare` minutes on a walk. Each slip wastes two, and their
/// number has a Poisson distribution.
pub fn chance_of_few_slips(minutes: u32, spare: u32) -> f64 {
    let mean = 1.0 / (STEPS_PER_SLIP / f64::from(minutes) + 1.0 / MOST_MEAN_SLIPS);
    let (mut term, mut sum) = (1.0, 1.0);
    for slips in 1..=spare / 2 {
        term *= mean / f64::from(slips);
        if sum + term == sum {
            return 1.0;
        }
        sum += term;
    }
    sum * (-mean).exp()
}
