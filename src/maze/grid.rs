//! A rectangle of tiles with at most one start.

use std::fmt;

use super::{Area, Direction, KeySet, Position, Tile, is_tile_byte, no_tile_message};

/// The most rows, and the most columns, that a level may have.
pub const MAX_SIDE: usize = 256;

/// Whether painting an exit moves the old one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Exits {
    #[default]
    One,
    Several,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Judge-text symbols, row by row, so that reading and writing are copies.
    cells: Box<[u8]>,
    rows: u16,
    columns: u16,
    start: Option<u16>,
}

/// Why some rows make no grid, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("common-labelled", label = at, text = cause))]
pub struct RowFault {
    pub at: Position,
    pub cause: RowCause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RowCause {
    #[error("{}", tr!("maze-rows-empty"))]
    Empty,
    #[error("{}", tr!("maze-rows-too-many-rows", max_side = MAX_SIDE))]
    TooManyRows,
    #[error("{}", tr!("maze-rows-too-many-columns", max_side = MAX_SIDE))]
    TooManyColumns,
    #[error("{}", no_tile_message(*.0))]
    NoTile(char),
    #[error("{}", tr!("maze-rows-wrong-length", row = row + 1, found, wanted))]
    WrongLength { row: usize, found: usize, wanted: usize },
    #[error("{}", tr!("maze-rows-second-start"))]
    SecondStart { first: Position },
}

impl Grid {
    /// Panics unless both sides are from 1 to [`MAX_SIDE`].
    pub fn filled(rows: usize, columns: usize, tile: Tile) -> Self {
        Self::from_fn(rows, columns, |_| tile)
    }

    /// Only the last start is kept. Panics unless both sides are from 1 to [`MAX_SIDE`].
    pub fn from_fn(rows: usize, columns: usize, mut tile: impl FnMut(Position) -> Tile) -> Self {
        let mut grid = Self::from_symbols(columns, vec![b'.'; rows * columns], None);
        for at in grid.positions() {
            grid.set(at, tile(at));
        }
        grid
    }

    /// For the readers, which have checked that `cells` are tiles with `start` the only start.
    #[inline]
    pub(crate) fn from_symbols(columns: usize, cells: Vec<u8>, start: Option<usize>) -> Self {
        let rows = cells.len() / columns;
        assert!((1..=MAX_SIDE).contains(&rows) && (1..=MAX_SIDE).contains(&columns));
        Self {
            cells: cells.into(),
            rows: rows as u16,
            columns: columns as u16,
            start: start.map(|index| index as u16),
        }
    }

    pub fn from_rows<S: AsRef<str>>(rows: &[S]) -> Result<Self, RowFault> {
        let fault = |row, column, cause| RowFault { at: Position::new(row, column), cause };
        let columns = rows.first().map_or(0, |row| row.as_ref().chars().count());
        if columns == 0 {
            return Err(fault(0, 0, RowCause::Empty));
        }
        if rows.len() > MAX_SIDE {
            return Err(fault(MAX_SIDE, 0, RowCause::TooManyRows));
        }
        if columns > MAX_SIDE {
            return Err(fault(0, MAX_SIDE, RowCause::TooManyColumns));
        }
        let mut cells = Vec::with_capacity(rows.len() * columns);
        let mut start = None;
        for (row, text) in rows.iter().map(AsRef::as_ref).enumerate() {
            // Everything before the first stray byte is ASCII, so its offset is its column.
            if let Some(column) = text.bytes().position(|byte| !is_tile_byte(byte)) {
                let symbol = text[column..].chars().next().unwrap_or_default();
                return Err(fault(row, column, RowCause::NoTile(symbol)));
            }
            if text.len() != columns {
                let cause = RowCause::WrongLength { row, found: text.len(), wanted: columns };
                return Err(fault(row, text.len().min(columns), cause));
            }
            for (column, _) in text.match_indices('@') {
                if let Some(first) = start.replace(Position::new(row, column)) {
                    return Err(fault(row, column, RowCause::SecondStart { first }));
                }
            }
            cells.extend_from_slice(text.as_bytes());
        }
        Ok(Self::from_symbols(columns, cells, start.map(|at| at.row * columns + at.column)))
    }

    pub fn rows(&self) -> usize {
        usize::from(self.rows)
    }

    pub fn columns(&self) -> usize {
        usize::from(self.columns)
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn area(&self) -> Area {
        Area { rows: 0..self.rows(), columns: 0..self.columns() }
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> + Clone + use<> {
        self.area().positions()
    }

    pub fn contains(&self, at: Position) -> bool {
        at.row < self.rows() && at.column < self.columns()
    }

    /// The cell's place in any per-cell list that runs row by row.
    pub fn index(&self, at: Position) -> usize {
        at.row * self.columns() + at.column
    }

    pub fn position(&self, index: usize) -> Position {
        Position::new(index / self.columns(), index % self.columns())
    }

    /// A position outside the grid counts as wall.
    pub fn tile(&self, at: Position) -> Tile {
        if self.contains(at) {
            Tile::from_valid_byte(self.cells[self.index(at)])
        } else {
            Tile::Wall
        }
    }

    /// Sets one cell. Setting a start removes the old one. Does nothing outside the grid.
    pub fn set(&mut self, at: Position, tile: Tile) {
        if !self.contains(at) {
            return;
        }
        let index = self.index(at) as u16;
        if tile == Tile::Start {
            if let Some(old) = self.start.replace(index) {
                self.cells[usize::from(old)] = b'.';
            }
        } else if self.start == Some(index) {
            self.start = None;
        }
        self.cells[usize::from(index)] = tile.byte();
    }

    /// Sets one cell as the editor's brush does.
    pub fn paint(&mut self, at: Position, tile: Tile, exits: Exits) {
        if tile == Tile::Exit && exits == Exits::One && self.contains(at) {
            self.replace_all(Tile::Exit, Tile::Floor);
        }
        self.set(at, tile);
    }

    pub fn replace_all(&mut self, old: Tile, new: Tile) {
        for at in self.find(old).collect::<Vec<_>>() {
            self.set(at, new);
        }
    }

    #[must_use]
    pub fn with_all_replaced(&self, old: Tile, new: Tile) -> Self {
        let mut replaced = self.clone();
        replaced.replace_all(old, new);
        replaced
    }

    #[must_use]
    pub fn with_edits(&self, edits: &[(Position, Tile)]) -> Self {
        let mut edited = self.clone();
        edits.iter().for_each(|&(at, tile)| edited.set(at, tile));
        edited
    }

    /// The cells in which a grid of the same size has another tile.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = Position> {
        let pairs = self.cells.iter().zip(&other.cells).enumerate();
        pairs.filter(|(_, (own, other))| own != other).map(|(index, _)| self.position(index))
    }

    pub fn start(&self) -> Option<Position> {
        self.start.map(|index| self.position(usize::from(index)))
    }

    pub fn has(&self, tile: Tile) -> bool {
        self.cells.contains(&tile.byte())
    }

    /// Whether there is a start and an exit.
    pub fn is_complete(&self) -> bool {
        self.start.is_some() && self.has(Tile::Exit)
    }

    /// The letters that have a key in the grid, and the letters that have a door.
    #[inline(always)]
    pub fn letters(&self) -> (KeySet, KeySet) {
        KeySet::among(self.cells.iter().copied())
    }

    /// The letters that have a key or a door in the grid.
    pub fn all_letters(&self) -> KeySet {
        let (keys, doors) = self.letters();
        keys.union(doors)
    }

    pub fn count(&self, tile: Tile) -> usize {
        let byte = tile.byte();
        self.cells.iter().filter(|&&cell| cell == byte).count()
    }

    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Position> + Clone {
        memchr::memchr_iter(tile.byte(), &self.cells).map(|index| self.position(index))
    }

    pub fn neighbour(&self, at: Position, direction: Direction) -> Option<Position> {
        Some(at.beside()[direction as usize]).filter(|&next| self.contains(next))
    }

    pub fn neighbours(&self, at: Position) -> impl Iterator<Item = Position> {
        at.beside().into_iter().filter(|&next| self.contains(next))
    }

    /// Whether a position is inside the grid and is no wall.
    #[inline]
    pub fn is_open(&self, at: Position) -> bool {
        self.contains(at) && self.cells[self.index(at)] != Tile::Wall.byte()
    }

    /// How many of a cell's neighbours are passable.
    pub fn ways_from(&self, at: Position) -> usize {
        at.beside().iter().filter(|&&next| self.is_open(next)).count()
    }

    /// Every cell's judge-text symbol, row by row.
    pub fn symbols(&self) -> &[u8] {
        &self.cells
    }

    pub fn row_texts(&self) -> impl Iterator<Item = &str> {
        self.cells.chunks(self.columns()).map(|row| str::from_utf8(row).expect("tiles are ASCII"))
    }
}

/// `copy_from_slice` for a row. A short row takes two overlapping copies, cheaper than `memcpy`.
#[inline(always)]
pub fn copy_row(to: &mut [u8], from: &[u8]) {
    #[inline(always)]
    fn both_ends<const N: usize>(to: &mut [u8], from: &[u8]) {
        let last = from.len() - N;
        to[..N].copy_from_slice(&from[..N]);
        to[last..][..N].copy_from_slice(&from[last..]);
    }
    match from.len() {
        1 => both_ends::<1>(to, from),
        2..4 => both_ends::<2>(to, from),
        4..8 => both_ends::<4>(to, from),
        8..16 => both_ends::<8>(to, from),
        16..32 => both_ends::<16>(to, from),
        32..64 => both_ends::<32>(to, from),
        64..=128 => both_ends::<64>(to, from),
        _ => to.copy_from_slice(from),
    }
}

/// The rows, each with its line end.
impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.row_texts().try_for_each(|row| writeln!(out, "{row}"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_list().entries(self.row_texts()).finish()
    }
}
