//! Where the icons and lines of the graph go.
//!
//! Each stage is a column. A line bends only between columns, and has a slot of its own in each
//! column that it passes, so it can cross no icon.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::maze::{KeySet, Letter, Tile};
use crate::measure::Lock;

const LARGEST_ICON: f32 = 24.0;
/// The least and the most room between two columns, in icons.
const GAPS: [f32; 2] = [0.55, 2.5];
/// The height of a slot that only a line passes through.
const LANE: f32 = 8.0;
const SPACE_BETWEEN_ROWS: f32 = 3.0;
const PIECES_OF_BEND: usize = 10;

pub struct Layout {
    /// One for each lock.
    pub icons: Vec<Rect>,
    /// The frames round keys that share their lines.
    pub groups: Vec<Rect>,
    pub lines: Vec<Line>,
    pub height: f32,
}

pub struct Line {
    pub points: Vec<Pos2>,
    /// The key that it comes from, unless it comes from a group.
    pub key: Option<Letter>,
    /// Whether the key is needed. If not, it opens one of several ways.
    pub is_need: bool,
}

/// A row of a column. It holds the indices of some locks, or none if it is only for a line.
struct Slot {
    column: usize,
    locks: Vec<usize>,
    middle: f32,
}

/// The slots that a line joins, one in each column.
struct Path {
    slots: Vec<usize>,
    is_need: bool,
}

impl Layout {
    pub fn new(locks: &[Lock], width: f32) -> Self {
        let mut slots = grouped(locks);
        let paths = paths(locks, &mut slots);
        let columns = slots.iter().map(|slot| slot.column + 1).max().unwrap_or(1);
        let widest = |column| {
            let own = slots.iter().filter(|slot| slot.column == column);
            own.map(|slot| slot.locks.len()).max().unwrap_or(0) as f32
        };
        let widths = Vec::from_iter((0..columns).map(widest));
        let (icons, gaps) = (widths.iter().sum::<f32>(), (columns - 1) as f32);
        let icon = (width / (icons + GAPS[0] * gaps)).min(LARGEST_ICON).floor();
        let gap = ((width - icons * icon) / gaps.max(1.0)).min(GAPS[1] * icon);
        let left =
            |column: usize| widths[..column].iter().sum::<f32>() * icon + column as f32 * gap;
        let height = stack(&mut slots, &paths, columns, icon);
        let rect = |slot: &Slot| {
            let middle = left(slot.column) + widths[slot.column] * icon / 2.0;
            Rect::from_center_size(
                pos2(middle, slot.middle),
                vec2(slot.locks.len() as f32, 1.0) * icon,
            )
        };
        let line = |path: &Path| {
            let [first, last] = [0, path.slots.len() - 1].map(|nth| &slots[path.slots[nth]]);
            let bends = path.slots.windows(2).flat_map(|pair| {
                let (from, to) = (&slots[pair[0]], &slots[pair[1]]);
                bend(pos2(left(to.column) - gap, from.middle), pos2(left(to.column), to.middle))
            });
            let ends = [rect(first).right_center(), rect(last).left_center()];
            let mut points = Vec::from_iter([ends[0]].into_iter().chain(bends).chain([ends[1]]));
            points.dedup_by(|a, b| a.distance(*b) < 0.01);
            let key = locks[first.locks[0]].tile.letter().filter(|_| first.locks.len() == 1);
            Line { points, key, is_need: path.is_need }
        };
        let mut icons = vec![Rect::NOTHING; locks.len()];
        for slot in &slots {
            for (nth, &lock) in slot.locks.iter().enumerate() {
                let corner = rect(slot).min + Vec2::X * icon * nth as f32;
                icons[lock] = Rect::from_min_size(corner, Vec2::splat(icon));
            }
        }
        let groups = slots.iter().filter(|slot| slot.locks.len() > 1).map(rect).collect();
        Self { icons, groups, lines: paths.iter().map(line).collect(), height }
    }
}

/// The keys with a full line to a lock, and those with a broken one. A need that follows from
/// another has no line.
fn sources(lock: &Lock, all: &[Lock]) -> [KeySet; 2] {
    [lock.direct_needs(all), lock.opened_by.minus(lock.needs)]
}

fn has_key(keys: KeySet, lock: &Lock) -> bool {
    lock.tile.letter().is_some_and(|key| keys.contains(key))
}

/// Keys of one stage share a slot if they would have the same lines. The exit has the last column.
fn grouped(locks: &[Lock]) -> Vec<Slot> {
    let keys = locks.iter().filter(|lock| lock.tile != Tile::Exit);
    let last = keys.map(|lock| lock.stage + 1).max().unwrap_or(0);
    let lines_of = |lock: &Lock| {
        let onward =
            locks.iter().map(|other| sources(other, locks).map(|keys| has_key(keys, lock)));
        (sources(lock, locks), Vec::from_iter(onward))
    };
    let mut slots = Vec::<Slot>::new();
    for (index, lock) in locks.iter().enumerate() {
        let column = if lock.tile == Tile::Exit { last } else { lock.stage };
        let is_alike = |slot: &&mut Slot| {
            slot.column == column && lines_of(&locks[slot.locks[0]]) == lines_of(lock)
        };
        match slots.iter_mut().find(is_alike) {
            Some(slot) => slot.locks.push(index),
            None => slots.push(Slot { column, locks: vec![index], middle: 0.0 }),
        }
    }
    slots
}

/// Adds a slot wherever a line passes a column.
fn paths(locks: &[Lock], slots: &mut Vec<Slot>) -> Vec<Path> {
    let (filled, mut paths) = (slots.len(), Vec::new());
    for (from, to) in (0..filled).flat_map(|from| (0..filled).map(move |to| (from, to))) {
        let [source, target] = [from, to].map(|slot| &locks[slots[slot].locks[0]]);
        let [is_need, is_way] = sources(target, locks).map(|keys| has_key(keys, source));
        if is_need || is_way {
            let (first_lane, passed) = (slots.len(), slots[from].column + 1..slots[to].column);
            slots.extend(passed.map(|column| Slot { column, locks: Vec::new(), middle: 0.0 }));
            let all = [from].into_iter().chain(first_lane..slots.len()).chain([to]);
            paths.push(Path { slots: all.collect(), is_need });
        }
    }
    paths
}

/// Puts each slot near those that it is joined to, so that few lines cross. Returns the height.
fn stack(slots: &mut [Slot], paths: &[Path], columns: usize, icon: f32) -> f32 {
    let height = |slot: &Slot| if slot.locks.is_empty() { LANE } else { icon + SPACE_BETWEEN_ROWS };
    let (onward, mut tallest) = ((0..columns).map(|column| (column, [0, 1])), 0.0_f32);
    let back = (0..columns - 1).rev().map(|column| (column, [1, 0]));
    for (column, [other, own]) in onward.clone().chain(back).chain(onward.skip(1)) {
        let wanted = |index: usize| {
            let pairs = paths.iter().flat_map(|path| path.slots.windows(2));
            let joined =
                pairs.filter(|pair| pair[own] == index).map(|pair| slots[pair[other]].middle);
            let (sum, count) = joined.fold((0.0, 0.0), |(sum, count), y| (sum + y, count + 1.0));
            if count == 0.0 { f32::INFINITY } else { sum / count }
        };
        let mut order = Vec::from_iter((0..slots.len()).filter(|&it| slots[it].column == column));
        order.sort_by(|&a, &b| wanted(a).total_cmp(&wanted(b)));
        let total: f32 = order.iter().map(|&index| height(&slots[index])).sum();
        let mut top = -total / 2.0;
        for index in order {
            slots[index].middle = top + height(&slots[index]) / 2.0;
            top += height(&slots[index]);
        }
        tallest = tallest.max(total);
    }
    slots.iter_mut().for_each(|slot| slot.middle += tallest / 2.0);
    tallest
}

/// A curve that leaves and arrives level.
fn bend(from: Pos2, to: Pos2) -> impl Iterator<Item = Pos2> {
    (0..=PIECES_OF_BEND).map(move |nth| {
        let share = nth as f32 / PIECES_OF_BEND as f32;
        from + (to - from) * vec2(share, share * share * (3.0 - 2.0 * share))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Grid;
    use crate::measure;
    use crate::random::Random;

    fn random_locks(random: &mut Random) -> Vec<Lock> {
        let letters = Vec::from_iter(Letter::all());
        let mut grid = Grid::from_fn(7, 9, |_| Tile::Floor);
        for at in grid.area().positions() {
            let tile = match random.below(10) {
                0..2 => Tile::Wall,
                2..6 => Tile::Door(random.pick(&letters)),
                6..8 => Tile::Key(random.pick(&letters)),
                _ => Tile::Floor,
            };
            grid.set(at, tile);
        }
        grid.set(crate::maze::Position::new(3, 3), Tile::Start);
        grid.set(crate::maze::Position::new(0, 8), Tile::Exit);
        measure::locks(&grid)
    }

    #[test]
    fn no_line_crosses_an_icon_and_the_full_lines_imply_just_the_needs() {
        let (mut random, mut long_lines) = (Random::new(1), 0);
        for _ in 0..1500 {
            let locks = random_locks(&mut random);
            let Layout { icons, groups, lines, height } = Layout::new(&locks, 240.0);
            let room = Rect::from_min_size(Pos2::ZERO, vec2(240.0, height)).expand(0.1);
            for (nth, icon) in icons.iter().enumerate() {
                assert!(room.contains_rect(*icon) && icon.width() >= 14.0, "{locks:?}");
                assert!(icons[..nth].iter().all(|other| !other.intersects(icon.shrink(0.1))));
            }
            for pair in lines.iter().flat_map(|line| line.points.windows(2)) {
                for point in (0..=20).map(|nth| pair[0].lerp(pair[1], nth as f32 / 20.0)) {
                    assert!(
                        icons.iter().all(|icon| !icon.shrink(0.1).contains(point)),
                        "{locks:?}"
                    );
                }
            }
            // A line belongs to every icon in the frame that it touches.
            let touches = |lock: usize, point: Pos2| {
                let group = groups.iter().find(|group| group.contains(icons[lock].center()));
                group.unwrap_or(&icons[lock]).expand(0.1).contains(point)
            };
            let mut needs = vec![KeySet::NONE; locks.len()];
            let pairs = (0..locks.len()).flat_map(|to| (0..to).map(move |from| (from, to)));
            for (from, to) in pairs {
                let joins = |line: &Line| {
                    touches(from, line.points[0]) && touches(to, *line.points.last().unwrap())
                };
                if lines.iter().any(|line| line.is_need && joins(line)) {
                    needs[to] =
                        needs[to].union(needs[from]).with(locks[from].tile.letter().unwrap());
                }
            }
            assert_eq!(needs, Vec::from_iter(locks.iter().map(|lock| lock.needs)));
            long_lines +=
                lines.iter().filter(|line| line.points.len() > 2 * PIECES_OF_BEND).count();
        }
        assert!(long_lines > 100, "{long_lines}");
    }
}
