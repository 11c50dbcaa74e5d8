//! What no level can be like, so that a request for it is refused without a search.

use super::Unmet;
use crate::goal::Part;
use crate::maze::{Goal, Grid, Tile};

/// What is known of every level that a search could make.
pub struct Bounds<'a> {
    /// Its size is that of the result.
    pub grid: &'a Grid,
    /// The letters that a route must pick up, and all that it could.
    pub needed_keys: usize,
    pub letters: usize,
    /// Whether the start and the exits of `grid` stay, and no exit is added.
    pub has_fixed_ends: bool,
    /// Whether the level can have a choice of keys that matters.
    pub has_choice: bool,
}

impl Bounds<'_> {
    pub fn check(&self, goal: &Goal) -> Result<(), Unmet> {
        if !self.has_choice && Part::all(goal).into_iter().any(Part::needs_choice) {
            return Err(Unmet::NothingToTrickWith);
        }
        let Some(wanted) = goal.minutes else { return Ok(()) };
        let (rows, columns) = (self.grid.rows(), self.grid.columns());
        let most = longest_route(rows, columns, self.letters);
        let least = 2 * self.needed_keys + 1;
        let nearest_exit = steps_to_exits(self.grid).min().filter(|_| self.has_fixed_ends);
        match (wanted as usize, nearest_exit) {
            (minutes, _) if minutes > most => {
                Err(Unmet::TooManyMinutes { rows, columns, keys: self.letters, most })
            }
            (minutes, Some(steps)) if minutes < steps => Err(Unmet::ExitTooFar(steps)),
            (minutes, _) if minutes < least => {
                Err(Unmet::TooFewMinutes { keys: self.needed_keys, least })
            }
            (_, Some(_)) if !has_parity(self.grid, wanted) => Err(Unmet::Parity { wanted }),
            _ => Ok(()),
        }
    }
}

/// No best route is longer than this. From one new key to the next it takes a shortest way, which
/// never runs beside itself. So such a way of n cells has n - 1 of the grid's pairs of neighbours,
/// and every other pair includes one of the other cells, which have at most four pairs each.
pub fn longest_route(rows: usize, columns: usize, keys: usize) -> usize {
    let longest_way = ((2 * rows * columns + rows + columns - 1) / 3).min(rows * columns);
    (keys + 1) * longest_way.saturating_sub(1)
}

/// Whether a route to some exit can have the parity of these minutes. As on a chessboard, each step
/// changes colour, so the parity depends only on the route's ends.
pub fn has_parity(grid: &Grid, minutes: u32) -> bool {
    steps_to_exits(grid).any(|steps| steps % 2 == minutes as usize % 2)
}

fn steps_to_exits(grid: &Grid) -> impl Iterator<Item = usize> {
    grid.find(Tile::Exit).filter_map(|exit| Some(exit.steps_to(grid.start()?)))
}
