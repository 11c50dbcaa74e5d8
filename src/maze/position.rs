//! Cells, rectangles of cells and directions.

use std::fmt;
use std::ops::Range;

/// A cell, counted from 0 at the top left. It is displayed as people count, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub(crate) row: usize,
    pub(crate) column: usize,
}

impl Position {
    /// The cell in `row` and `column`, both counted from 0.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The row, counted from 0.
    pub fn row(self) -> usize {
        self.row
    }

    /// The column, counted from 0.
    pub fn column(self) -> usize {
        self.column
    }

    /// The four neighbours, in the order of [`Direction::ALL`]. Some may lie outside a grid.
    pub(crate) fn beside(self) -> [Self; 4] {
        let Self { row, column } = self;
        [
            Self::new(row.wrapping_sub(1), column),
            Self::new(row.wrapping_add(1), column),
            Self::new(row, column.wrapping_sub(1)),
            Self::new(row, column.wrapping_add(1)),
        ]
    }

    /// The step that leads to `other`, if that is a neighbour.
    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.beside()[way as usize] == other)
    }

    /// The Manhattan distance: the number of steps with nothing in the way.
    pub(crate) fn steps_to(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&tr!("maze-position", row = self.row + 1, column = self.column + 1))
    }
}

/// One step of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// `U`: to the row above.
    Up,
    /// `D`: to the row below.
    Down,
    /// `L`: to the column on the left.
    Left,
    /// `R`: to the column on the right.
    Right,
}

impl Direction {
    #[doc(hidden)]
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// `U`, `D`, `L` or `R`.
    pub fn to_char(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// The direction that `U`, `D`, `L` or `R` stands for, in either case.
    pub fn from_char(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.to_char() == symbol.to_ascii_uppercase())
    }

    pub(crate) fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }

    #[doc(hidden)]
    pub fn word(self) -> &'static str {
        [tr!("maze-up"), tr!("maze-down"), tr!("maze-left"), tr!("maze-right")][self as usize]
    }
}

/// A rectangle of cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Area {
    /// The rectangle with these two cells in opposite corners.
    pub fn spanning(a: Position, b: Position) -> Self {
        Self {
            rows: a.row.min(b.row)..a.row.max(b.row) + 1,
            columns: a.column.min(b.column)..a.column.max(b.column) + 1,
        }
    }

    /// From top, left, bottom and right as people count: from 1, and inclusive.
    pub fn from_edges([top, left, bottom, right]: [usize; 4]) -> Option<Self> {
        ((1..=bottom).contains(&top) && (1..=right).contains(&left))
            .then(|| Self { rows: top - 1..bottom, columns: left - 1..right })
    }

    pub fn edges(&self) -> [usize; 4] {
        [self.rows.start + 1, self.columns.start + 1, self.rows.end, self.columns.end]
    }

    pub fn top_left(&self) -> Position {
        Position::new(self.rows.start, self.columns.start)
    }

    /// The middle cell, or the one below and to the right of the middle.
    pub fn centre(&self) -> Position {
        let middle = |range: &Range<usize>| range.start + range.len() / 2;
        Position::new(middle(&self.rows), middle(&self.columns))
    }

    /// The smallest area that holds the cells, if there are any.
    pub fn around(cells: impl Iterator<Item = Position> + Clone) -> Option<Self> {
        let (rows, columns) = (cells.clone().map(|at| at.row), cells.map(|at| at.column));
        let top_left = Position::new(rows.clone().min()?, columns.clone().min()?);
        Some(Self::spanning(top_left, Position::new(rows.max()?, columns.max()?)))
    }

    pub fn contains(&self, at: Position) -> bool {
        self.rows.contains(&at.row) && self.columns.contains(&at.column)
    }

    pub fn is_on_edge(&self, at: Position) -> bool {
        [self.rows.start, self.rows.end - 1].contains(&at.row)
            || [self.columns.start, self.columns.end - 1].contains(&at.column)
    }

    pub fn intersection(&self, other: &Self) -> Option<Self> {
        let overlap = |a: &Range<usize>, b: &Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        let rows = overlap(&self.rows, &other.rows);
        let columns = overlap(&self.columns, &other.columns);
        (!rows.is_empty() && !columns.is_empty()).then_some(Self { rows, columns })
    }

    /// The cells, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Position> + Clone + use<> {
        let columns = self.columns.clone();
        self.rows
            .clone()
            .flat_map(move |row| columns.clone().map(move |column| Position::new(row, column)))
    }
}

impl fmt::Display for Area {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [top, left, bottom, right] = self.edges();
        out.write_str(&tr!("maze-area", top, bottom, left, right))
    }
}
