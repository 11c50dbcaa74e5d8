//! Divides a grid into plots with wall between them, and hollows a chamber out of each.

use std::ops::Range;

use super::{Style, WallPlan};
use crate::maze::{Area, Grid, Position, Tile};
use crate::random::Random;

/// The chance in percent that a row of plots has one fewer, and so has larger chambers.
const WIDE_ROW_CHANCE: usize = 35;

impl WallPlan {
    /// No chamber touches another.
    pub(super) fn chambers(self, rows: usize, columns: usize, random: &mut Random) -> Grid {
        let mut grid = Grid::filled(rows, columns, Tile::Wall);
        let is_transposed = random.percent(50);
        let (down, across) = if is_transposed { (columns, rows) } else { (rows, columns) };
        let mut pieces = self.bands(across, self.band_count(across), random);
        for band in self.bands(down, self.band_count(down), random) {
            // Rooms and caves are staggered like bricks, which hides the rows and columns of plots.
            if self.style != Style::Maze {
                let count = self.band_count(across);
                let is_wide = self.fineness == 0 && count > 2 && random.percent(WIDE_ROW_CHANCE);
                pieces = self.bands(across, count - usize::from(is_wide), random);
            }
            for piece in &pieces {
                let [rows, columns] = if is_transposed { [piece, &band] } else { [&band, piece] };
                let plot = Area { rows: rows.clone(), columns: columns.clone() };
                hollow(&mut grid, self.style, &plot, random);
            }
        }
        match self.symmetry {
            Some(_) => Grid::from_fn(rows, columns, |at| grid.tile(at.min(self.twin(&grid, at)))),
            None => grid,
        }
    }

    fn band_count(self, side: usize) -> usize {
        if self.style != Style::Maze {
            let count = ((side + 1) / 5).max(((side + 1) / 4).min(3));
            return (count + self.fineness).clamp(1, ((side + 1) / 3).max(1));
        }
        // A maze with an even side has one thick wall. For symmetry it must be in the middle.
        let count = side.div_ceil(2);
        let has_band_in_middle = count % 2 == 1 && count > 1;
        count - usize::from(self.symmetry.is_some() && side.is_multiple_of(2) && has_band_in_middle)
    }

    /// Splits one side of the grid into `count` bands, with wall between them.
    fn bands(self, side: usize, count: usize, random: &mut Random) -> Vec<Range<usize>> {
        let is_maze = self.style == Style::Maze;
        let least = if is_maze { 1 } else { ((side + 1) / count - 1).min(3) };
        // The widths of the bands and of the walls between them, in turn.
        let mut widths =
            Vec::from_iter((0..2 * count - 1).map(|nth| if nth % 2 == 0 { least } else { 1 }));
        let last = widths.len() - 1;
        let mut spare = side - widths.iter().sum::<usize>();
        while spare > 0 {
            // A maze's corridors stay one cell wide, so its spare cell thickens a wall.
            let index = match is_maze && count > 1 {
                true => 2 * random.below(count - 1) + 1,
                false => 2 * random.below(count),
            };
            let stretched = match (self.symmetry, spare % 2) {
                (None, _) => &[index][..],
                (Some(_), 1) => &[last / 2],
                (Some(_), _) => &[index, last - index],
            };
            stretched.iter().for_each(|&index| widths[index] += 1);
            spare -= stretched.len();
        }
        let mut end = 0;
        let ranges = widths.into_iter().map(|width| {
            end += width;
            end - width..end
        });
        Vec::from_iter(ranges).into_iter().step_by(2).collect()
    }
}

fn hollow(grid: &mut Grid, style: Style, plot: &Area, random: &mut Random) {
    let is_narrow = plot.rows.len().min(plot.columns.len()) < 3;
    let mut dig_where = |is_floor: &dyn Fn(Position) -> bool| {
        plot.positions().filter(|&at| is_floor(at)).for_each(|at| grid.set(at, Tile::Floor));
    };
    match style {
        Style::Rooms if !is_narrow => dig_where(&room(plot, random)),
        Style::Caves if !is_narrow => dig_where(&cavern(plot, random)),
        _ => dig_where(&|_| true),
    }
}

/// Mostly the whole plot. Sometimes it is an L, or only a cell where corridors meet.
fn room(plot: &Area, random: &mut Random) -> impl Fn(Position) -> bool + use<> {
    let centre = plot.centre();
    let sides = [std::cmp::Ordering::Less, std::cmp::Ordering::Greater];
    let corner = (random.pick(&sides), random.pick(&sides));
    let is_large = plot.rows.len().min(plot.columns.len()) > 3;
    let kind = random.below(100);
    move |at| match kind {
        ..12 => at == centre,
        12..32 if is_large => (at.row.cmp(&centre.row), at.column.cmp(&centre.column)) != corner,
        _ => true,
    }
}

/// An oval that fills the plot. Each quarter is eroded to its own depth, so no two are alike, and
/// the outline stays smooth.
fn cavern(plot: &Area, random: &mut Random) -> impl Fn(Position) -> bool + use<> {
    let squared_radii = [(); 4].map(|()| random.within(72..=108));
    let (height, width, corner) = (plot.rows.len(), plot.columns.len(), plot.top_left());
    move |at| {
        // Measured in half cells, the middle of the plot is at a whole number.
        let (down, right) = (2 * (at.row - corner.row) + 1, 2 * (at.column - corner.column) + 1);
        let percent = |offset: usize, side: usize| 100 * offset.abs_diff(side).pow(2) / side.pow(2);
        let quarter = 2 * usize::from(down > height) + usize::from(right > width);
        percent(down, height) + percent(right, width) <= squared_radii[quarter]
    }
}
