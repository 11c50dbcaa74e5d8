//! What a search may change.

use super::rooms::Rooms;
use crate::design::walls::Gates;
use crate::maze::{Grid, KeptCells, Position, Symmetry};

#[derive(Clone)]
pub struct Freedom {
    /// The cells that must stay as they are.
    pub kept: KeptCells,
    /// All the other cells.
    pub free: Vec<Position>,
    pub walls: Walls,
    pub rooms: Rooms,
    /// The symmetry that every change of the walls keeps.
    pub symmetry: Option<Symmetry>,
    /// The most doors in one row.
    pub widest_door: usize,
    /// The most passages that the doors of one needed key may close. A loop needs two.
    pub most_doorways: usize,
    /// A door is not put where its two sides are joined by a walk of this many steps or fewer.
    pub shortest_way_round: usize,
    /// A door may also stand in a bend or a fork of a corridor that has up to this many ways.
    pub most_ways_from_door: usize,
}

#[derive(Clone)]
pub enum Walls {
    Fixed,
    /// Only the gates between chambers open and shut, which keeps the style of the chambers.
    Gates(Gates),
    /// Any free wall of this grid may be removed, and one may be built on any of its free floor.
    EditsOf(Grid),
    /// A wall may be built on any floor of this grid that is not among these cells. None is removed.
    AddedTo(Grid, KeptCells),
}

impl Freedom {
    pub fn new(grid: &Grid, kept: KeptCells, walls: Walls) -> Self {
        let free = grid.positions().filter(|&at| !kept.contains(at)).collect();
        Self {
            kept,
            free,
            rooms: Rooms::of(grid, matches!(walls, Walls::Fixed | Walls::AddedTo(..))),
            walls,
            symmetry: None,
            widest_door: 1,
            most_doorways: 1,
            shortest_way_round: 0,
            most_ways_from_door: 0,
        }
    }
}
