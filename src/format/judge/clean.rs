//! The fast path, for text much as a program writes it.
//!
//! It only ever says "here are the levels" or "not clean". Everything else, every error included, is
//! the lenient reader's, and a test holds the two to the same results.

use std::thread;

use smol_str::SmolStr;

use crate::format::MAX_LEVELS;
use crate::maze::{Grid, Level, MAX_SIDE, default_name, is_tile_byte};

/// Below this a thread costs more than it saves.
const LEAST_BYTES_A_JOB: usize = 1 << 18;

pub fn read_clean(bytes: &[u8], jobs: usize) -> Option<Vec<Level>> {
    let jobs = jobs.clamp(1, bytes.len() / LEAST_BYTES_A_JOB + 1);
    let mut parts = split_at_headers(bytes, jobs).into_iter();
    let first = parts.next()?;
    // Each part gets its share of the limit, so that together they cannot pass it.
    let most = MAX_LEVELS / jobs;
    let mut levels = thread::scope(|scope| {
        let others: Vec<_> = parts.map(|part| scope.spawn(move || read_part(part, most))).collect();
        let mut levels = read_part(first, most)?;
        for other in others {
            levels.append(&mut other.join().ok()??);
        }
        Some(levels)
    })?;
    for (index, level) in levels.iter_mut().enumerate() {
        level.name = default_name(index);
    }
    (!levels.is_empty()).then_some(levels)
}

/// In clean text, the lines that start with a digit are the headers.
fn split_at_headers(mut bytes: &[u8], parts: usize) -> Vec<&[u8]> {
    let mut split = Vec::new();
    for left in (2..=parts).rev() {
        let from = bytes.len() / left;
        let is_cut = |pair: &[u8]| pair[0] == b'\n' && pair[1].is_ascii_digit();
        let Some(cut) = bytes[from..].windows(2).position(is_cut) else { break };
        let (part, rest) = bytes.split_at(from + cut + 1);
        split.push(part);
        bytes = rest;
    }
    split.push(bytes);
    split
}

fn read_part(mut rest: &[u8], most: usize) -> Option<Vec<Level>> {
    let mut levels = Vec::new();
    loop {
        while let [b'\n' | b'\r', tail @ ..] = rest {
            rest = tail;
        }
        if rest.is_empty() {
            return Some(levels);
        }
        if levels.len() == most {
            return None;
        }
        levels.push(read_level(&mut rest)?);
    }
}

fn read_level(rest: &mut &[u8]) -> Option<Level> {
    let rows = number(rest, MAX_SIDE as u32)? as usize;
    *rest = rest.strip_prefix(b" ")?;
    let columns = number(rest, MAX_SIDE as u32)? as usize;
    *rest = rest.strip_prefix(b" ")?;
    let deadline = number(rest, u32::MAX)?;
    *rest = after_line_end(rest)?;
    let mut cells = Vec::with_capacity(rows * columns);
    for _ in 0..rows {
        let (row, tail) = rest.split_at_checked(columns)?;
        cells.extend_from_slice(row);
        *rest = after_line_end(tail)?;
    }
    let are_tiles = cells.iter().fold(true, |all, &cell| all & is_tile_byte(cell));
    let mut starts = memchr::memchr_iter(b'@', &cells);
    let start = starts.next();
    (are_tiles && starts.next().is_none()).then(|| {
        Level::from_grid(SmolStr::default(), deadline, Grid::from_symbols(columns, cells, start))
    })
}

fn after_line_end(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | rest @ [] => Some(rest),
        _ => None,
    }
}

/// A number from 1 to `most`.
fn number(rest: &mut &[u8], most: u32) -> Option<u32> {
    let mut value = 0u32;
    while let [digit @ b'0'..=b'9', tail @ ..] = rest {
        value = value.checked_mul(10)?.checked_add(u32::from(digit - b'0'))?;
        *rest = tail;
    }
    (1..=most).contains(&value).then_some(value)
}
