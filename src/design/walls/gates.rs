//! Finds the gates between chambers, and opens enough of them to join the level up.

use super::{Region, Style, WallPlan};
use crate::maze::{CellFlood, Direction, Grid, KeptCells, Position, Tile};
use crate::random::Random;

const LONGEST_GATE: usize = 5;

/// A gate is a straight tunnel between two chambers, which may be dug out or filled in.
#[derive(Clone)]
pub struct Gates {
    /// The cells of each gate, including their mirror images.
    pub cells: Vec<Vec<Position>>,
    /// The most gates that may be open at once. Each beyond those that join the level makes a loop.
    pub most_open: usize,
}

struct Link {
    cells: Vec<Position>,
    /// The two chambers, and their mirror images.
    ends: [[usize; 2]; 2],
}

struct Links {
    all: Vec<Link>,
    /// For each chamber, the chambers that it is linked to, each with the index of the link.
    ways_out: Vec<Vec<(usize, usize)>>,
}

impl WallPlan {
    /// Joins all floor, and changes no `fixed` cell. The `open` gates are already dug.
    pub(super) fn join(
        self,
        grid: &mut Grid,
        fixed: &KeptCells,
        open: Vec<Vec<Position>>,
        random: &mut Random,
    ) -> Gates {
        let Links { all: links, ways_out } = self.links(grid, fixed, random);
        let mut groups = Vec::from_iter(0..ways_out.len());
        let mut separate = groups.len();
        for link in self.random_tree(ways_out, random) {
            let merged = links[link].ends.iter().filter(|&&ends| merge(&mut groups, ends)).count();
            if merged > 0 {
                dig(grid, &links[link].cells);
                separate -= merged;
            }
        }
        // An exit ends a walk, so it can cut off a part that the gates seem to join.
        while (separate > 1 || grid.has(Tile::Exit))
            && let Some(way) = shortest_dig(grid, fixed)
        {
            let way = self.with_twins(grid, way);
            dig(grid, &way);
        }
        let is_lone = |&at: &Position| !fixed.contains(at) && grid.ways_from(at) == 4;
        let lone_walls = Vec::from_iter(grid.find(Tile::Wall).filter(is_lone));
        dig(grid, &lone_walls);
        let cells = Vec::from_iter(links.into_iter().map(|link| link.cells).chain(open));
        let open = cells.iter().filter(|gate| is_open(grid, gate)).count();
        let loops = 2 + open / if self.style == Style::Maze { 12 } else { 3 };
        Gates { cells, most_open: open + loops }
    }

    /// One gate for each pair of chambers that can have one. The fixed part of the
    /// level counts as a chamber that may have many. No two gates touch.
    fn links(self, grid: &Grid, fixed: &KeptCells, random: &mut Random) -> Links {
        let open = Vec::from_iter(grid.positions().filter(|&at| grid.is_open(at)));
        let (mut flood, mut chambers) = (CellFlood::new(grid), 0);
        let mut chamber_of = vec![0; grid.cell_count()];
        for &at in &open {
            let cells = flood.spread([at], |_, next| grid.is_open(next));
            cells.iter().for_each(|&at| chamber_of[grid.index(at)] = chambers);
            chambers += usize::from(!cells.is_empty());
        }
        let mouths = open.iter().flat_map(|&at| [(at, Direction::Down), (at, Direction::Right)]);
        let mut tunnels = Vec::from_iter(mouths.filter_map(|(mouth, way)| {
            tunnel(grid, fixed, mouth, way).map(|(cells, end)| (cells, [mouth, end]))
        }));
        random.shuffle(&mut tunnels);
        let mut links = Links { all: Vec::new(), ways_out: vec![Vec::new(); chambers] };
        let mut is_near_gate = vec![false; grid.cell_count()];
        for (cells, mouths) in tunnels {
            let chamber = |at| chamber_of[grid.index(at)];
            let [one, other] = [chamber(mouths[0]), chamber(mouths[1])];
            let is_linked = one == other || links.ways_out[one].iter().any(|way| way.0 == other);
            if is_linked && (one == other || !mouths.iter().any(|&at| fixed.contains(at))) {
                continue;
            }
            let cells = self.with_twins(grid, cells);
            if cells.iter().any(|&at| is_near_gate[grid.index(at)]) {
                continue;
            }
            for &at in &cells {
                is_near_gate[grid.index(at)] = true;
                grid.neighbours(at).for_each(|at| is_near_gate[grid.index(at)] = true);
            }
            let ends = [
                [one, other],
                [chamber(self.twin(grid, mouths[0])), chamber(self.twin(grid, mouths[1]))],
            ];
            for &[one, other] in &ends[..1 + usize::from(ends[0] != ends[1])] {
                links.ways_out[one].push((other, links.all.len()));
                links.ways_out[other].push((one, links.all.len()));
            }
            links.all.push(Link { cells, ends });
        }
        links
    }

    /// The links of a random tree that spans the chambers. It mostly grows from its newest chamber,
    /// which makes winding ways with few branches.
    fn random_tree(
        self,
        mut ways_out: Vec<Vec<(usize, usize)>>,
        random: &mut Random,
    ) -> Vec<usize> {
        let winding = if self.style == Style::Maze { 85 } else { 50 };
        let chambers = ways_out.len();
        let first = ways_out.get_mut(random.below(chambers));
        let (mut frontier, mut tree) = (first.map(std::mem::take).unwrap_or_default(), Vec::new());
        while let Some(newest) = frontier.len().checked_sub(1) {
            let index = if random.percent(winding) { newest } else { random.below(newest + 1) };
            let (chamber, link) = frontier.swap_remove(index);
            // The ways out of a chamber are taken from it when the tree reaches it.
            if !ways_out[chamber].is_empty() {
                tree.push(link);
                frontier.append(&mut ways_out[chamber]);
            }
        }
        tree
    }
}

/// The wall cells from `mouth` to the next open cell, and that cell, if they have wall on both sides.
pub(super) fn tunnel(
    grid: &Grid,
    fixed: &KeptCells,
    mouth: Position,
    way: Direction,
) -> Option<(Vec<Position>, Position)> {
    let (mut cells, mut at) = (Vec::new(), grid.neighbour(mouth, way)?);
    while !grid.is_open(at) {
        let [up, down, left, right] = at.beside();
        let sides =
            if matches!(way, Direction::Up | Direction::Down) { [left, right] } else { [up, down] };
        if cells.len() == LONGEST_GATE
            || fixed.contains(at)
            || sides.iter().any(|&it| grid.is_open(it))
        {
            return None;
        }
        cells.push(at);
        at = grid.neighbour(at, way)?;
    }
    (!cells.is_empty()).then_some((cells, at))
}

/// The fewest walls to remove to reach floor that is still cut off, where no gate leads to it.
fn shortest_dig(grid: &Grid, fixed: &KeptCells) -> Option<Vec<Position>> {
    let region = Some(Region::of(grid)).filter(|region| region.cells_lost > 0)?;
    let is_walked = |&at: &Position| region.contains(grid, at) && !grid.tile(at).ends_walk();
    let mut flood = CellFlood::new(grid);
    flood.spread(grid.positions().filter(is_walked), |_, next| {
        !region.contains(grid, next) && (grid.is_open(next) || !fixed.contains(next))
    });
    let is_lost = |&&at: &&Position| grid.is_open(at) && !region.contains(grid, at);
    let way = flood.way_back(*flood.cells().iter().find(is_lost)?);
    Some(way.filter(|&at| grid.tile(at) == Tile::Wall).collect())
}

/// Merges the groups of two chambers (union-find). Returns whether they were different.
fn merge(groups: &mut [usize], chambers: [usize; 2]) -> bool {
    let [one, other] = chambers.map(|mut chamber| {
        while groups[chamber] != chamber {
            groups[chamber] = groups[groups[chamber]];
            chamber = groups[chamber];
        }
        chamber
    });
    groups[one] = other;
    one != other
}

pub fn is_open(grid: &Grid, gate: &[Position]) -> bool {
    gate.iter().all(|&at| grid.tile(at) != Tile::Wall)
}

pub fn dig(grid: &mut Grid, cells: &[Position]) {
    for &at in cells {
        if grid.tile(at) == Tile::Wall {
            grid.set(at, Tile::Floor);
        }
    }
}
