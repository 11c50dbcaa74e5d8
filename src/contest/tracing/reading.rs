//! Turns the lines that a program printed into states, whichever way the program counts.

use super::Untraced;
use crate::contest::program::StateLine;
use crate::format::Dialect;
use crate::maze::{Grid, KeySet, Letter, Position, Tile, Walker};

/// A state of the program, counted from 0. It may lie outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub row: i64,
    pub column: i64,
    /// They include any key on the cell itself. `None` if the mask has a bit that is no key.
    pub keys: Option<KeySet>,
    pub minutes: i64,
}

impl State {
    pub(super) fn of(Walker { at, keys }: Walker, minutes: u32) -> Self {
        let (row, column) = (at.row as i64, at.column as i64);
        Self { row, column, keys: Some(keys), minutes: minutes.into() }
    }

    pub fn position(self, grid: &Grid) -> Option<Position> {
        let at = Position::new(self.row.try_into().ok()?, self.column.try_into().ok()?);
        grid.contains(at).then_some(at)
    }

    pub fn walker(self, grid: &Grid) -> Option<Walker> {
        Some(Walker { at: self.position(grid)?, keys: self.keys? })
    }

    /// Outside the grid, it is a wall.
    pub(super) fn tile(self, grid: &Grid) -> Tile {
        self.position(grid).map_or(Tile::Wall, |at| grid.tile(at))
    }

    /// The same keys and minutes in each of the four cells around it.
    pub(super) fn beside(self) -> [Self; 4] {
        [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(down, right)| Self {
            row: self.row + down,
            column: self.column + right,
            ..self
        })
    }

    pub(super) fn with_own_key(self, grid: &Grid) -> Self {
        Self { keys: self.keys.map(|keys| self.tile(grid).keys_after(keys)), ..self }
    }
}

/// One way to understand a program's lines.
pub struct Reading<'a> {
    pub lines: &'a [StateLine],
    /// One for each line.
    pub states: Vec<State>,
    /// The letter of each bit of a mask, from the lowest.
    letters: Vec<Letter>,
}

impl Reading<'_> {
    /// The mask that the program would print for these keys.
    pub fn mask(&self, keys: KeySet) -> i64 {
        let held = self.letters.iter().enumerate().filter(|&(_, &letter)| keys.contains(letter));
        held.map(|(bit, _)| 1 << bit).sum()
    }
}

/// CERC's letters have no natural order, so each order gives a reading. Other judges have one.
pub fn readings<'a>(
    grid: &'a Grid,
    dialect: Dialect,
    lines: &'a [StateLine],
) -> Result<impl Iterator<Item = Reading<'a>>, Untraced> {
    let start = Walker::at_start(grid).ok_or(Untraced::NoStart)?;
    let first = *lines.first().ok_or(Untraced::NoStates)?;
    let origin = State::of(start, 0);
    let [top, left, zero] = [first.row - origin.row, first.column - origin.column, first.minutes];
    if first.keys != 0 || [top, left, zero].iter().any(|offset| !(0..=1).contains(offset)) {
        return Err(Untraced::NotAtStart(first, start));
    }
    let letters = Vec::from_iter(dialect.letters().iter());
    let orders = if dialect == Dialect::Cerc { orders_of(&letters) } else { vec![letters] };
    Ok(orders.into_iter().map(move |letters| {
        let state = |line: &StateLine| {
            let held = letters.iter().enumerate().filter(|(bit, _)| line.keys >> bit & 1 == 1);
            let keys =
                (line.keys >> letters.len() == 0).then(|| held.map(|(_, &key)| key).collect());
            let (row, column) = (line.row - top, line.column - left);
            State { row, column, keys, minutes: line.minutes - zero }.with_own_key(grid)
        };
        Reading { lines, states: lines.iter().map(state).collect(), letters }
    }))
}

/// The given order comes first.
fn orders_of(letters: &[Letter]) -> Vec<Vec<Letter>> {
    if letters.is_empty() {
        return vec![Vec::new()];
    }
    let beginning_with = |nth: usize| {
        let rest = [&letters[..nth], &letters[nth + 1..]].concat();
        orders_of(&rest).into_iter().map(move |rest| [&[letters[nth]], &rest[..]].concat())
    };
    (0..letters.len()).flat_map(beginning_with).collect()
}
