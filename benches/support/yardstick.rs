//! What a careful contestant would hand in: breadth-first search over cells and key sets, with a bit
//! for each state and a flat queue. Every gain is measured against it.

use keymaze::maze::Grid;

/// A state is its key set above this many bits of cell.
const CELL_BITS: usize = 17;
/// Room for every state at 256x256. Only the part in use costs anything.
const QUEUE_LENGTH: usize = 1 << (CELL_BITS + 10);

pub struct Yardstick {
    tiles: Box<[u8; 1 << CELL_BITS]>,
    seen: Vec<u64>,
    queue: Box<[u32; QUEUE_LENGTH]>,
}

impl Yardstick {
    pub fn new() -> Self {
        let (tiles, queue) = (vec![0; 1 << CELL_BITS].try_into(), vec![0; QUEUE_LENGTH].try_into());
        Self { tiles: tiles.unwrap(), seen: Vec::new(), queue: queue.unwrap() }
    }

    /// Answers judge text as keymaze writes it.
    pub fn answers(&mut self, text: &str) -> String {
        let (mut lines, mut answers) =
            (text.split('\n').filter(|line| !line.is_empty()), String::new());
        while let Some(header) = lines.next() {
            let mut numbers = header.split(' ').map(|number| number.parse::<u32>().unwrap());
            let [rows, columns, deadline] = std::array::from_fn(|_| numbers.next().unwrap());
            let minutes =
                self.search(lines.by_ref().take(rows as usize), columns as usize, deadline);
            answers.extend([itoa::Buffer::new().format(minutes.map_or(-1, i64::from)), "\n"]);
        }
        answers
    }

    pub fn minutes(&mut self, grid: &Grid) -> Option<u32> {
        self.search(grid.row_texts(), grid.columns(), u32::MAX)
    }

    fn search<'a>(
        &mut self,
        rows: impl Iterator<Item = &'a str>,
        columns: usize,
        deadline: u32,
    ) -> Option<u32> {
        let (width, tiles, queue) = (columns + 1, &mut *self.tiles, &mut *self.queue);
        let mut cells = width;
        tiles[..width].fill(b'*');
        for row in rows {
            tiles[cells..][..columns].copy_from_slice(row.as_bytes());
            tiles[cells + columns] = b'*';
            cells += width;
        }
        tiles[cells..][..width].fill(b'*');
        let start = memchr::memchr(b'@', &tiles[..cells])?;
        tiles[start] = b'.';
        self.seen.clear();
        self.seen.resize(cells * 1024 / 64, 0);
        let seen = &mut self.seen[..];
        seen[start / 64] = 1 << (start % 64);
        queue[0] = start as u32;
        let (mut head, mut tail) = (0, 1);
        for minute in 1..deadline {
            let frontier = std::mem::replace(&mut head, tail)..tail;
            for index in frontier {
                let state = queue[index % QUEUE_LENGTH] as usize;
                let (keys, from) = (state >> CELL_BITS, state % (1 << CELL_BITS));
                macro_rules! step {
                    ($($to:expr),*) => {$('step: {
                        let cell = $to % (1 << CELL_BITS);
                        let (tile, mut keys) = (tiles[cell], keys);
                        if tile != b'.' {
                            match tile {
                                b'*' => break 'step,
                                b'^' => return Some(minute),
                                b'a'.. => keys |= 1 << (tile - b'a'),
                                _ if keys >> (tile - b'A') & 1 == 0 => break 'step,
                                _ => {}
                            }
                        }
                        let bit = keys * cells + cell;
                        if seen[bit / 64] >> (bit % 64) & 1 == 0 {
                            seen[bit / 64] |= 1 << (bit % 64);
                            queue[tail % QUEUE_LENGTH] = (keys << CELL_BITS | cell) as u32;
                            tail += 1;
                        }
                    })*};
                }
                step!(from + 1, from - 1, from + width, from - width);
            }
            if head == tail {
                break;
            }
        }
        None
    }
}
