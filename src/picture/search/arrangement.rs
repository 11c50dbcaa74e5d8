//! Where the maps of a search go. The window and the exported pictures share this.

use super::arrows::Gaps;
use crate::picture::Point;
use crate::trace::Map;

/// One line for each number of keys is preferred, unless wrapping makes the maps this much larger.
const GAIN_FOR_WRAPPING: f32 = 1.3;

/// All lengths are in one unit, such as pixels.
pub struct Arrangement {
    /// The side of a cell.
    pub cell: f32,
    /// The corner of each map, from the corner of the whole. Its label lies above it.
    pub corners: Vec<Point>,
    pub size: Point,
}

#[derive(Clone, Copy)]
pub struct Spacing {
    /// The level's columns and rows.
    pub cells: Point,
    pub label_height: f32,
    pub gap: f32,
    pub largest_cell: f32,
}

impl Spacing {
    /// In cells of this size.
    pub fn gaps(self, cell: f32) -> Gaps {
        Gaps { map: self.cells, label_height: self.label_height / cell, gap: self.gap / cell }
    }
}

impl Arrangement {
    /// `maps` are in order of their number of keys.
    pub fn new(maps: &[Map], room: Point, spacing: Spacing) -> Self {
        let groups = Vec::from_iter(maps.chunk_by(|a, b| a.group() == b.group()).map(<[Map]>::len));
        let widest = groups.iter().copied().max().unwrap_or(1);
        // The place of each map along the groups, and its place within its group, which is centred.
        let in_groups = Vec::from_iter(groups.iter().enumerate().flat_map(|(group, &length)| {
            (0..length).map(move |nth| [group as f32, nth as f32 + (widest - length) as f32 / 2.0])
        }));
        let wrapped = (1..=maps.len()).map(|columns| {
            Vec::from_iter(
                (0..maps.len()).map(|nth| [(nth % columns) as f32, (nth / columns) as f32]),
            )
        });
        let down = Vec::from_iter(in_groups.iter().map(|&[along, within]| [within, along]));
        let choices = wrapped
            .map(|places| (places, 1.0))
            .chain([down, in_groups].map(|places| (places, GAIN_FOR_WRAPPING)));
        let merit =
            |(places, bonus): &(Vec<Point>, f32)| largest_cell(places, room, spacing) * bonus;
        let (places, _) = choices.max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or_default();
        let exact = largest_cell(&places, room, spacing).max(0.05);
        let cell = if exact >= 3.0 { exact.floor() } else { exact };
        let Spacing { cells: [columns, rows], label_height, gap, .. } = spacing;
        let pitch = [columns * cell + gap, rows * cell + label_height + gap];
        let corners =
            Vec::from_iter(places.iter().map(|[x, y]| [x * pitch[0], y * pitch[1] + label_height]));
        Self { cell, corners, size: [0, 1].map(|axis| count(&places, axis) * pitch[axis] - gap) }
    }
}

fn count(places: &[Point], axis: usize) -> f32 {
    places.iter().map(|place| place[axis] + 1.0).fold(1.0, f32::max)
}

fn largest_cell(places: &[Point], room: Point, spacing: Spacing) -> f32 {
    let fitting = [0, 1].map(|axis| {
        let share = (room[axis] + spacing.gap) / count(places, axis) - spacing.gap;
        (share - [0.0, spacing.label_height][axis]) / spacing.cells[axis]
    });
    fitting[0].min(fitting[1]).min(spacing.largest_cell)
}
