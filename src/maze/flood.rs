//! A plain breadth-first search over cells, for code that needs no keys and no special speed.

use super::{Grid, Position};

const UNSEEN: u32 = u32::MAX;
/// Room for this many cells saves growing the lists on a level of the judge's size.
const USUAL_CELLS: usize = 400;

/// The cells that have been reached, numbered in that order. It may spread several times, and never
/// enters a cell twice.
pub struct CellFlood<'a> {
    grid: &'a Grid,
    cells: Vec<Position>,
    /// For each number, that of the cell from which it was entered. A source has its own.
    parents: Vec<usize>,
    /// For each cell of the grid, its number.
    numbers: Vec<u32>,
}

impl Grid {
    /// The cells joined to `at` through cells of the same tile.
    pub fn patch(&self, at: Position) -> Vec<Position> {
        CellFlood::new(self).spread([at], |_, next| self.tile(next) == self.tile(at)).to_vec()
    }
}

impl<'a> CellFlood<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let (cells, parents) = (Vec::with_capacity(USUAL_CELLS), Vec::with_capacity(USUAL_CELLS));
        Self { grid, cells, parents, numbers: vec![UNSEEN; grid.cell_count()] }
    }

    /// Takes every step from one cell to the next that `can_step` allows. Returns the new cells,
    /// nearest first.
    pub fn spread(
        &mut self,
        sources: impl IntoIterator<Item = Position>,
        can_step: impl Fn(Position, Position) -> bool,
    ) -> &[Position] {
        self.spread_within(usize::MAX, sources, can_step)
    }

    /// Like [`Self::spread`], but goes no farther than `most_steps` from the sources.
    pub fn spread_within(
        &mut self,
        most_steps: usize,
        sources: impl IntoIterator<Item = Position>,
        can_step: impl Fn(Position, Position) -> bool,
    ) -> &[Position] {
        let (grid, first) = (self.grid, self.cells.len());
        for at in sources {
            if !self.contains(at) {
                self.enter(at, self.cells.len());
            }
        }
        let (mut frontier, mut steps) = (first..self.cells.len(), 0);
        while !frontier.is_empty() && steps < most_steps {
            for number in frontier.clone() {
                let from = self.cells[number];
                for to in from.beside() {
                    if grid.contains(to) && !self.contains(to) && can_step(from, to) {
                        self.enter(to, number);
                    }
                }
            }
            frontier = frontier.end..self.cells.len();
            steps += 1;
        }
        &self.cells[first..]
    }

    fn enter(&mut self, at: Position, parent: usize) {
        self.numbers[self.grid.index(at)] = self.cells.len() as u32;
        self.cells.push(at);
        self.parents.push(parent);
    }

    pub fn cells(&self) -> &[Position] {
        &self.cells
    }

    pub fn parents(&self) -> &[usize] {
        &self.parents
    }

    /// For each number, the steps from its source.
    pub fn steps(&self) -> Vec<usize> {
        let mut steps = vec![0; self.cells.len()];
        for (number, &parent) in
            self.parents.iter().enumerate().filter(|&(number, &parent)| parent != number)
        {
            steps[number] = steps[parent] + 1;
        }
        steps
    }

    pub fn number(&self, at: Position) -> Option<usize> {
        Some(self.numbers[self.grid.index(at)]).filter(|&it| it != UNSEEN).map(|it| it as usize)
    }

    pub fn contains(&self, at: Position) -> bool {
        self.number(at).is_some()
    }

    /// The cells from `at` back to its source. There are none if it was not reached.
    pub fn way_back(&self, at: Position) -> impl Iterator<Item = Position> {
        let parent = |&number: &usize| Some(self.parents[number]).filter(|&it| it != number);
        std::iter::successors(self.number(at), parent).map(|number| self.cells[number])
    }
}
