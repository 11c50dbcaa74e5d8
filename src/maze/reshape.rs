//! Changes to a whole grid: each returns a new one.

use super::{Area, Grid, Letter, MAX_SIDE, Position, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    FlipLeftRight,
    FlipUpDown,
    Clockwise,
    Anticlockwise,
}

/// The part of one axis that stays put in a resize.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Anchor {
    #[default]
    Near,
    Middle,
    Far,
}

impl Anchor {
    pub const ALL: [Self; 3] = [Self::Near, Self::Middle, Self::Far];

    fn shift(self, old: usize, new: usize) -> isize {
        (new as isize - old as isize) * self as isize / 2
    }
}

impl Grid {
    #[must_use]
    pub fn transformed(&self, transform: Transform) -> Self {
        let (rows, columns) = (self.rows(), self.columns());
        let source = |Position { row, column }| match transform {
            Transform::FlipLeftRight => Position::new(row, columns - 1 - column),
            Transform::FlipUpDown => Position::new(rows - 1 - row, column),
            Transform::Clockwise => Position::new(rows - 1 - column, row),
            Transform::Anticlockwise => Position::new(column, columns - 1 - row),
        };
        let sideways = matches!(transform, Transform::Clockwise | Transform::Anticlockwise);
        let (rows, columns) = if sideways { (columns, rows) } else { (rows, columns) };
        Self::from_fn(rows, columns, |at| self.tile(source(at)))
    }

    /// New cells are floor. `anchor` is for the rows, then the columns.
    #[must_use]
    pub fn resized(&self, rows: usize, columns: usize, anchor: (Anchor, Anchor)) -> Self {
        let mut resized =
            Self::filled(rows.clamp(1, MAX_SIDE), columns.clamp(1, MAX_SIDE), Tile::Floor);
        let down = anchor.0.shift(self.rows(), resized.rows());
        let right = anchor.1.shift(self.columns(), resized.columns());
        resized.stamp(self, (down, right));
        resized
    }

    /// Copies `stamp` in with its top left corner at this row and column; what overhangs is dropped.
    pub fn stamp(&mut self, stamp: &Self, (down, right): (isize, isize)) {
        for at in stamp.positions() {
            let row = at.row.wrapping_add_signed(down);
            self.set(Position::new(row, at.column.wrapping_add_signed(right)), stamp.tile(at));
        }
    }

    pub fn fill(&mut self, area: &Area, tile: Tile) {
        area.positions().for_each(|at| self.set(at, tile));
    }

    #[must_use]
    pub fn cropped(&self, area: &Area) -> Self {
        Self::from_fn(area.rows.len(), area.columns.len(), |at| {
            self.tile(Position::new(area.rows.start + at.row, area.columns.start + at.column))
        })
    }

    /// With a row of floor before `row`; `None` at the size limit.
    pub fn with_row(&self, row: usize) -> Option<Self> {
        (self.rows() < MAX_SIDE).then(|| {
            Self::from_fn(self.rows() + 1, self.columns(), |at| match at.row {
                here if here == row => Tile::Floor,
                here => self.tile(Position::new(here - usize::from(here > row), at.column)),
            })
        })
    }

    /// `None` when it is the only row.
    pub fn without_row(&self, row: usize) -> Option<Self> {
        (self.rows() > 1).then(|| {
            Self::from_fn(self.rows() - 1, self.columns(), |at| {
                self.tile(Position::new(at.row + usize::from(at.row >= row), at.column))
            })
        })
    }

    pub fn with_column(&self, column: usize) -> Option<Self> {
        Some(
            self.transformed(Transform::Clockwise)
                .with_row(column)?
                .transformed(Transform::Anticlockwise),
        )
    }

    pub fn without_column(&self, column: usize) -> Option<Self> {
        Some(
            self.transformed(Transform::Clockwise)
                .without_row(column)?
                .transformed(Transform::Anticlockwise),
        )
    }

    /// With the floor along the edge made wall. Anything else there stays, so nothing is lost.
    #[must_use]
    pub fn with_walled_border(&self) -> Self {
        let area = self.area();
        Self::from_fn(self.rows(), self.columns(), |at| match self.tile(at) {
            Tile::Floor if area.is_on_edge(at) => Tile::Wall,
            tile => tile,
        })
    }

    #[must_use]
    pub fn with_letters_swapped(&self, a: Letter, b: Letter) -> Self {
        let swap = |letter| match letter {
            _ if letter == a => b,
            _ if letter == b => a,
            other => other,
        };
        Self::from_fn(self.rows(), self.columns(), |at| match self.tile(at) {
            Tile::Key(letter) => Tile::Key(swap(letter)),
            Tile::Door(letter) => Tile::Door(swap(letter)),
            tile => tile,
        })
    }
}
