//! The rule of movement, and a recorded walk that obeys it.

use std::ops::RangeInclusive;

use super::{CellFlood, Deadline, Direction, Grid, KeySet, Letter, Position, Tile};

/// Where the prisoner stands and what he holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Walker {
    pub at: Position,
    pub keys: KeySet,
}

impl Walker {
    pub fn at_start(grid: &Grid) -> Option<Self> {
        Some(Self { at: grid.start()?, keys: KeySet::NONE })
    }
}

/// Why a step is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Blocked {
    #[error("{}", tr!("maze-blocked-edge"))]
    Edge,
    #[error("{}", tr!("maze-blocked-wall", at = .0))]
    Wall(Position),
    #[error("{}", tr!("maze-blocked-door", door = .0.door(), at = .1, key = .0.key()))]
    Door(Letter, Position),
    #[error("{}", tr!("maze-blocked-already-out"))]
    AlreadyOut,
}

impl Tile {
    /// Whether a prisoner who holds `keys` may enter it.
    #[doc(hidden)]
    pub fn admits(self, keys: KeySet) -> bool {
        match self {
            Self::Wall => false,
            Self::Door(letter) => keys.contains(letter),
            Self::Floor | Self::Start | Self::Exit | Self::Key(_) => true,
        }
    }

    /// Whether it can be entered with the right keys.
    #[doc(hidden)]
    pub fn is_passable(self) -> bool {
        self.admits(KeySet::ALL)
    }

    /// The keys held after entering it with `keys`.
    #[doc(hidden)]
    pub fn keys_after(self, keys: KeySet) -> KeySet {
        if let Self::Key(letter) = self { keys.with(letter) } else { keys }
    }

    /// Whether entering it ends the walk.
    #[doc(hidden)]
    pub fn ends_walk(self) -> bool {
        self == Self::Exit
    }
}

/// One minute's move.
pub fn step(grid: &Grid, walker: Walker, direction: Direction) -> Result<Walker, Blocked> {
    if grid.tile(walker.at).ends_walk() {
        return Err(Blocked::AlreadyOut);
    }
    let at = grid.neighbour(walker.at, direction).ok_or(Blocked::Edge)?;
    match grid.tile(at) {
        tile if tile.admits(walker.keys) => Ok(Walker { at, keys: tile.keys_after(walker.keys) }),
        Tile::Door(letter) => Err(Blocked::Door(letter, at)),
        _ => Err(Blocked::Wall(at)),
    }
}

pub fn moves_text(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.to_char()).collect()
}

/// The keys as text, such as "cadb".
pub fn keys_text(letters: impl IntoIterator<Item = Letter>) -> String {
    letters.into_iter().map(Letter::key).collect()
}

/// The part of a walk from one new key to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leg {
    pub minutes: RangeInclusive<usize>,
    /// The key picked up at its end; `None` on the last leg.
    pub key: Option<Letter>,
}

/// A walk, minute by minute. Every step in it has passed [`step`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail {
    walkers: Vec<Walker>,
    moves: Vec<Direction>,
    /// The minute at which each new key was picked up.
    pickups: Vec<(usize, Letter)>,
}

impl Trail {
    pub fn new(start: Walker) -> Self {
        Self { walkers: vec![start], moves: Vec::new(), pickups: Vec::new() }
    }

    /// `None` with no start, or when a move is not allowed.
    pub fn replay(grid: &Grid, moves: &[Direction]) -> Option<Self> {
        let mut trail = Self::new(Walker::at_start(grid)?);
        moves.iter().try_for_each(|&direction| trail.push(grid, direction)).ok()?;
        Some(trail)
    }

    pub fn push(&mut self, grid: &Grid, direction: Direction) -> Result<(), Blocked> {
        let before = self.end();
        let after = step(grid, before, direction)?;
        self.walkers.push(after);
        self.moves.push(direction);
        let minute = self.minutes();
        self.pickups.extend(after.keys.minus(before.keys).iter().map(|key| (minute, key)));
        Ok(())
    }

    /// Takes back the last step, if there is one.
    pub fn pop(&mut self) {
        if self.moves.pop().is_some() {
            self.walkers.pop();
            self.pickups.retain(|&(minute, _)| minute <= self.moves.len());
        }
    }

    pub fn minutes(&self) -> usize {
        self.moves.len()
    }

    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The prisoner at each minute, from minute 0.
    pub fn walkers(&self) -> &[Walker] {
        &self.walkers
    }

    /// The prisoner at `minute`, or at the end if that is sooner.
    pub fn at(&self, minute: usize) -> Walker {
        self.walkers[minute.min(self.minutes())]
    }

    pub fn end(&self) -> Walker {
        self.at(self.minutes())
    }

    /// Where the prisoner stands when time is up, if the walk lasts that long.
    pub fn caught_at(&self, deadline: Deadline) -> Option<Position> {
        self.walkers.get(deadline.get() as usize).map(|walker| walker.at)
    }

    pub fn pickups(&self) -> &[(usize, Letter)] {
        &self.pickups
    }

    /// The letters of the keys, in the order that they are picked up.
    pub fn order(&self) -> Vec<Letter> {
        self.pickups.iter().map(|&(_, letter)| letter).collect()
    }

    pub fn legs(&self) -> Vec<Leg> {
        let ends = self.pickups.iter().map(|&(minute, key)| (minute, Some(key)));
        let mut from = 0;
        ends.chain([(self.minutes(), None)])
            .map(|(to, key)| Leg { minutes: std::mem::replace(&mut from, to)..=to, key })
            .filter(|leg| leg.minutes.start() < leg.minutes.end())
            .collect()
    }

    /// The letters of the doors that the walk passes through.
    pub fn doors_opened(&self, grid: &Grid) -> KeySet {
        let letters = self.walkers.iter().filter_map(|walker| match grid.tile(walker.at) {
            Tile::Door(letter) => Some(letter),
            _ => None,
        });
        letters.collect()
    }
}

/// The shortest way to a cell with just the keys that are held now.
pub fn way_to(grid: &Grid, from: Walker, to: Position) -> Option<Vec<Direction>> {
    let mut flood = CellFlood::new(grid);
    flood.spread([from.at], |at, next| {
        !grid.tile(at).ends_walk() && grid.tile(next).admits(from.keys)
    });
    let cells = Vec::from_iter(grid.contains(to).then(|| flood.way_back(to))?);
    let moves = cells.windows(2).rev().filter_map(|step| step[1].direction_to(step[0]));
    (!cells.is_empty()).then(|| moves.collect())
}
