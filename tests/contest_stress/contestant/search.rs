//! The contestant's search. It is written apart from keymaze's models of the same mistakes.

use std::collections::VecDeque;

pub struct Maze {
    pub rows: usize,
    pub columns: usize,
    pub deadline: u32,
    pub cells: Vec<u8>,
}

pub struct Search<'a> {
    mistake: &'a str,
    last_key: u8,
    sets: usize,
    /// For each state that is marked, one more than its minutes.
    seen: Vec<u32>,
    pub prints_states: bool,
}

impl<'a> Search<'a> {
    pub fn new(mistake: &'a str, last_key: u8) -> Self {
        Self {
            mistake,
            last_key,
            sets: 2 << (last_key - b'a'),
            seen: Vec::new(),
            prints_states: false,
        }
    }

    fn is(&self, name: &str) -> bool {
        self.mistake == name
    }

    /// The minutes to print. A right search gives one answer at most.
    pub fn arrivals(&mut self, mut maze: Maze) -> Vec<u32> {
        self.misread(&mut maze);
        if !self.is("left-over") {
            self.seen.clear();
        }
        self.seen.resize(self.seen.len().max(maze.cells.len() * self.sets), 0);
        assert!(!(self.is("crash") && maze.cells.contains(&self.last_key)));
        while self.is("hang") && maze.cells.contains(&self.last_key) {
            std::thread::park();
        }
        let deadline = match self.mistake {
            "short-t" => (maze.deadline as i16).max(0) as u32,
            "no-t" => u32::MAX,
            "equal" => maze.deadline + 1,
            "strict" => maze.deadline - 1,
            _ => maze.deadline,
        };
        let mut arrivals = self.search(&mut maze);
        match self.mistake {
            "infinity" if arrivals.is_empty() => arrivals.push(0x3F3F_3F3F),
            "sooner" => arrivals = Vec::from_iter(arrivals.into_iter().min()),
            "byte-minutes" => arrivals.iter_mut().for_each(|minutes| *minutes %= 256),
            "plus-one" => arrivals.iter_mut().for_each(|minutes| *minutes += 1),
            _ => {}
        }
        arrivals.retain(|&minutes| minutes < deadline);
        arrivals
    }

    fn misread(&self, maze: &mut Maze) {
        match self.mistake {
            "swapped" => std::mem::swap(&mut maze.rows, &mut maze.columns),
            "row-over" => {
                maze.rows += 1;
                maze.cells.resize(maze.rows * maze.columns, 0);
            }
            "last-exit" => {
                let others = maze.cells.iter_mut().rev().filter(|cell| **cell == b'^').skip(1);
                others.for_each(|cell| *cell = b'.');
            }
            _ => {}
        }
    }

    fn search(&mut self, maze: &mut Maze) -> Vec<u32> {
        let start = maze.cells.iter().position(|&cell| cell == b'@').unwrap();
        let mut queue = VecDeque::from([(start, 0, 0u32)]);
        let (mut arrivals, mut visited, mut shared, mut keys_at_restart) = (Vec::new(), 0, 0, 0);
        let is_depth_first = self.is("stack") || self.is("sooner");
        let take = if is_depth_first { VecDeque::pop_back } else { VecDeque::pop_front };
        while let Some((cell, keys, minutes)) = take(&mut queue) {
            visited += 1;
            if self.prints_states {
                eprintln!("state {} {} {keys} {minutes}", cell / maze.columns, cell % maze.columns);
            } else if self.is("numbers") {
                println!("{keys}");
            }
            assert!(
                !self.is("past-last-row") || cell / maze.columns + 1 < maze.rows,
                "no such row"
            );
            assert!(
                visited <= 420 << 10 || self.is("sooner") || self.is("no-marks-no-end"),
                "the queue is full"
            );
            match self.mistake {
                "late-marks" => self.seen[cell * self.sets + keys] = 1,
                "small-queue" if visited > 100_000 => break,
                "capped" if minutes > 400 => break,
                "small-ring" if queue.len() > 1000 => drop(queue.drain(..1000)),
                "ring" if queue.len() >= 5000 => drop(queue.drain(..5000)),
                "restart" if keys != keys_at_restart => {
                    keys_at_restart = keys;
                    queue.clear();
                }
                _ => {}
            }
            if maze.cells[cell] == b'^' {
                arrivals.push(minutes);
                if self.is("no-stop") || self.is("sooner") {
                    continue;
                }
                break;
            }
            shared = if self.is("shared") { shared } else { 0 };
            for way in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let Some(next) = self.step(maze, cell, way) else { continue };
                let Some(keys) = self.keys_after(maze.cells[next], keys | shared) else { continue };
                shared = if self.is("shared") || self.is("leaks") { keys } else { 0 };
                if self.is("door-erased") && maze.cells[next].is_ascii_uppercase() {
                    maze.cells[next] = b'.';
                }
                if self.visit(next, maze.cells[next], keys, minutes + 1) {
                    queue.push_back((next, keys, minutes + 1));
                    if self.is("erased") && maze.cells[next].is_ascii_lowercase() {
                        maze.cells[next] = b'.';
                    }
                }
            }
        }
        arrivals
    }

    fn step(&self, maze: &Maze, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let row = (cell / maze.columns).checked_add_signed(down).filter(|&row| row < maze.rows)?;
        let column = (cell % maze.columns)
            .checked_add_signed(right)
            .filter(|&column| column < maze.columns)?;
        let is_refused = match self.mistake {
            "small-arrays" => row.max(column) >= 19,
            "no-left" => right == -1,
            "from-one" => row.min(column) == 0,
            "row-short" => row == maze.rows - 1,
            _ => false,
        };
        (!is_refused).then_some(row * maze.columns + column)
    }

    fn keys_after(&self, tile: u8, keys: usize) -> Option<usize> {
        let bit = if tile.is_ascii_alphabetic() { 1 << ((tile | 32) - b'a') } else { 0 };
        Some(match (tile, self.mistake) {
            (b'*', "hash-walls") | (b'A'..=b'J', "open-doors") => keys,
            (b'*', _) | (b'@', "start-is-wall") | (b'A'..=b'J', "shut-doors") => return None,
            (_, "last-door-open") if tile == self.last_key - 32 => keys,
            (b'b', "no-key-b") => keys,
            (_, "one-key-short") if tile == self.last_key => keys,
            (b'a'..=b'j', "toggled") => keys ^ bit,
            (b'a'..=b'j', "added") => (keys + bit) % self.sets,
            (b'a'..=b'j', "one-key") => bit,
            (b'a'..=b'j', _) => keys | bit,
            (b'A'..=b'J', "unmasked") if keys >= bit => keys,
            (b'A'..=b'J', _) if keys & bit == 0 => return None,
            (b'A'..=b'J', "used-up") => keys & !bit,
            _ => keys,
        })
    }

    /// Marks the state, and returns whether it is to be searched.
    fn visit(&mut self, cell: usize, tile: u8, keys: usize, minutes: u32) -> bool {
        if self.is("united") {
            // The bit above the keys says that the cell has been visited.
            let ever = &mut self.seen[cell * self.sets];
            return std::mem::replace(ever, *ever | (keys + self.sets) as u32) != *ever;
        }
        let remembered = match self.mistake {
            "no-revisit" => 0,
            "by-count" => keys.count_ones() as usize,
            "1000-sets" => keys.min(999),
            _ => keys,
        };
        let marks = match self.mistake {
            "no-marks" | "no-marks-no-end" | "late-marks" => false,
            "keys-unmarked" => !tile.is_ascii_lowercase(),
            _ => true,
        };
        let seen = &mut self.seen[cell * self.sets + remembered];
        let is_new = *seen == 0 || (self.mistake == "sooner" && minutes + 1 < *seen);
        if is_new && marks {
            *seen = minutes + 1;
        }
        is_new
    }
}
