//! Plain breadth-first search over (cell, keys), sharing no code with the solver.

use std::collections::VecDeque;

use keymaze::maze::Grid;

/// Each cell's earliest minute, from `from` with the key bits `keys`. Stops at the first exit if
/// `until_exit`, and never walks on from one.
pub fn earliest(grid: &Grid, from: usize, keys: usize, until_exit: bool) -> Vec<Option<u32>> {
    let (cells, columns) = (grid.symbols(), grid.columns());
    let mut earliest = vec![None; cells.len()];
    let mut seen = vec![0u64; cells.len() * 16];
    let mut queue = VecDeque::from([(from as u32, keys as u16, 0u32)]);
    while let Some((cell, mut keys, minute)) = queue.pop_front() {
        let cell = cell as usize;
        earliest[cell].get_or_insert(minute);
        match cells[cell] {
            b'^' if until_exit => break,
            b'^' => continue,
            key @ b'a'..=b'j' => keys |= 1 << (key - b'a'),
            _ => {}
        }
        let neighbours = [
            cell.checked_sub(columns),
            (cell + columns < cells.len()).then(|| cell + columns),
            (!cell.is_multiple_of(columns)).then(|| cell - 1),
            (cell % columns + 1 < columns).then(|| cell + 1),
        ];
        for next in neighbours.into_iter().flatten() {
            let is_open = match cells[next] {
                b'*' => false,
                door @ b'A'..=b'J' => keys >> (door - b'A') & 1 == 1,
                _ => true,
            };
            let state = usize::from(keys) * cells.len() + next;
            if is_open && seen[state / 64] >> (state % 64) & 1 == 0 {
                seen[state / 64] |= 1 << (state % 64);
                queue.push_back((next as u32, keys, minute + 1));
            }
        }
    }
    earliest
}

pub fn minutes_from(grid: &Grid, from: usize, keys: usize) -> Option<u32> {
    let earliest = earliest(grid, from, keys, true);
    grid.symbols().iter().zip(earliest).find_map(|(&cell, minute)| minute.filter(|_| cell == b'^'))
}

pub fn minutes(grid: &Grid) -> Option<u32> {
    minutes_from(grid, grid.symbols().iter().position(|&cell| cell == b'@')?, 0)
}
