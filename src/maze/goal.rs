//! What a designer wants of a level. `goal/` says whether it is met.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use super::{Area, Deadline, Grid, KeySet, Letter, Position, Symmetry, Tile, keys_text};

/// Code that stores, edits, checks or follows a goal destructures it without `..`. So when a field
/// is added, the compiler lists every place that must handle it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Goal {
    pub minutes: Option<u32>,
    pub order: Option<KeyOrder>,
    pub decoys: KeySet,
    pub is_tricky: bool,
    /// The minutes that a player may waste.
    pub slack: Option<u32>,
    pub symmetry: Option<Symmetry>,
    /// The areas that repairs and tuning may not change. They lie within the level's grid.
    pub keep: Vec<Area>,
}

impl Goal {
    pub const NONE: Self = Self {
        minutes: None,
        order: None,
        decoys: KeySet::NONE,
        is_tricky: false,
        slack: None,
        symmetry: None,
        keep: Vec::new(),
    };

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    /// These parts, and those of `other` that they do not replace. A key in the order stops being a decoy.
    #[must_use]
    pub fn over(&self, other: &Self) -> Self {
        let Self { minutes, order, decoys, is_tricky, slack, symmetry, ref keep } = *self;
        Self {
            minutes: minutes.or(other.minutes),
            order: order.or(other.order),
            decoys: decoys.union(other.decoys).minus(self.ordered_keys()),
            is_tricky: is_tricky || other.is_tricky,
            slack: slack.or(other.slack),
            symmetry: symmetry.or(other.symmetry),
            keep: [&other.keep[..], keep].concat(),
        }
    }

    /// The keys of the order, if there is one.
    pub fn ordered_keys(&self) -> KeySet {
        self.order.map_or(KeySet::NONE, |order| order.keys())
    }

    /// The `t` that a tool gives to a level whose best route takes these minutes.
    pub fn deadline_for(&self, minutes: u32) -> Deadline {
        Deadline::tightest_for(minutes.saturating_add(self.slack.unwrap_or(0)))
    }

    /// A key that is both in the order and a decoy. No level can meet such a goal, since a key in
    /// the order must be needed and a decoy must not be.
    pub fn conflict(&self) -> Option<Letter> {
        self.ordered_keys().intersection(self.decoys).iter().next()
    }

    /// The cells of `grid` that lie in a kept area, in one pass however many areas overlap.
    pub fn kept_cells(&self, grid: &Grid) -> KeptCells {
        if self.keep.is_empty() {
            return KeptCells::default();
        }
        // Each area marks its corners, so that the sum of the marks above and to the left of a cell
        // is the number of areas that cover it.
        let mut marks = vec![vec![0; grid.columns() + 1]; grid.rows() + 1];
        for Area { rows, columns } in
            self.keep.iter().filter_map(|it| it.intersection(&grid.area()))
        {
            for (row, mark) in [(rows.start, 1), (rows.end, -1)] {
                marks[row][columns.start] += mark;
                marks[row][columns.end] -= mark;
            }
        }
        let mut in_columns = vec![0_i32; grid.columns() + 1];
        let rows = marks.into_iter().map(|row| {
            let mut covering = 0;
            Vec::from_iter(in_columns.iter_mut().zip(row).map(|(in_column, mark)| {
                *in_column += mark;
                covering += *in_column;
                covering > 0
            }))
        });
        KeptCells(rows.collect())
    }
}

/// For each row and column, whether the cell may not be changed.
#[derive(Clone, Default)]
pub struct KeptCells(Vec<Vec<bool>>);

impl KeptCells {
    pub fn from_fn(grid: &Grid, is_kept: impl Fn(Position) -> bool) -> Self {
        let row =
            |row| (0..grid.columns()).map(|column| is_kept(Position::new(row, column))).collect();
        Self((0..grid.rows()).map(row).collect())
    }
    pub fn contains(&self, at: Position) -> bool {
        self.0.get(at.row).and_then(|row| row.get(at.column)) == Some(&true)
    }
}

/// A sequence of letters with no repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KeyOrder {
    letters: [Letter; Letter::COUNT],
    length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLetters {
    #[error("{}", tr!("maze-not-a-key", symbol = .0.escape_debug()))]
    NoKey(char),
    #[error("{}", tr!("maze-key-twice", key = .0))]
    Twice(char),
}

impl KeyOrder {
    pub fn keys(&self) -> KeySet {
        self.iter().copied().collect()
    }
}

impl Deref for KeyOrder {
    type Target = [Letter];

    fn deref(&self) -> &[Letter] {
        &self.letters[..self.length]
    }
}

/// Repeated letters are left out.
impl FromIterator<Letter> for KeyOrder {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        let mut order = Self { letters: [Letter::nth(0); Letter::COUNT], length: 0 };
        for letter in letters {
            if !order.contains(&letter) {
                order.letters[order.length] = letter;
                order.length += 1;
            }
        }
        order
    }
}

/// Such as "cadb"; blanks and commas may stand between the letters.
impl FromStr for KeyOrder {
    type Err = BadLetters;

    fn from_str(text: &str) -> Result<Self, BadLetters> {
        let mut letters = Vec::new();
        for symbol in text.chars().filter(|symbol| !" ,".contains(*symbol)) {
            match Tile::from_char(symbol) {
                Some(Tile::Key(key)) if letters.contains(&key) => {
                    return Err(BadLetters::Twice(symbol));
                }
                Some(Tile::Key(key)) => letters.push(key),
                _ => return Err(BadLetters::NoKey(symbol)),
            }
        }
        Ok(letters.into_iter().collect())
    }
}

impl fmt::Display for KeyOrder {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&keys_text(self.iter().copied()))
    }
}
