//! The fast path, for clean text such as a program writes.
//!
//! It gives the levels, says that there are too many, or says that the text is not clean. Every
//! other error is left to the lenient reader. A test checks that the two agree.

use smol_str::SmolStr;

use crate::format::limit::Limit;
use crate::format::{Diagnostic, Dialect, MAX_BYTES, MAX_LEVELS};
use crate::maze::{Grid, Level, LevelName, MAX_SIDE, copy_row, is_tile_byte};

/// Text that has been checked in full. Its levels are built on demand, since storing a small level
/// in newly allocated memory costs more than solving it.
pub struct CleanText<'a> {
    bytes: &'a [u8],
    layouts: Vec<Layout>,
}

/// Where a level's cells lie in the text.
struct Layout {
    first_cell: u32,
    deadline: u32,
    rows: u16,
    columns: u16,
    /// Bytes from one row to the next.
    stride: u16,
    start: Option<u16>,
}

impl<'a> CleanText<'a> {
    /// `None` if the text is not clean.
    pub fn check(dialect: Dialect, bytes: &'a [u8]) -> Option<Result<Self, Diagnostic>> {
        if dialect != Dialect::Hdu || bytes.len() > MAX_BYTES {
            return None;
        }
        let mut rest = bytes;
        let mut layouts = Vec::new();
        let mut cells = 0;
        let mut starts = memchr::memchr_iter(b'@', bytes).peekable();
        loop {
            while let [b'\n' | b'\r', tail @ ..] = rest {
                rest = tail;
            }
            if rest.is_empty() {
                break;
            }
            let header = bytes.len() - rest.len();
            let mut layout = Layout::read(&mut rest, bytes.len())?;
            let mut next_start = || starts.next_if(|&offset| offset < bytes.len() - rest.len());
            layout.start = next_start().map(|offset| layout.index(offset));
            if next_start().is_some() {
                return None;
            }
            cells += layout.cell_count();
            if layouts.len() == MAX_LEVELS {
                let so_far = &bytes[..bytes.len() - rest.len()];
                let text = str::from_utf8(so_far).ok().filter(|_| count_tiles(so_far) == cells)?;
                return Some(Err(Diagnostic::at(text, header, Limit::Levels)));
            }
            layouts.push(layout);
        }
        // Headers and line ends hold no tiles, so equal counts mean that every cell is a tile.
        (cells > 0 && count_tiles(bytes) == cells).then_some(Ok(Self { bytes, layouts }))
    }

    /// The number of cells in each level.
    pub fn cell_counts(&self) -> impl ExactSizeIterator<Item = usize> {
        self.layouts.iter().map(Layout::cell_count)
    }

    pub fn level(&self, index: usize) -> Level {
        Level { name: LevelName::numbered(index), ..self.unnamed_level(index) }
    }

    /// The level without its name, which would take a tenth of the time for the tiniest levels.
    #[inline]
    pub fn unnamed_level(&self, index: usize) -> Level {
        let layout = &self.layouts[index];
        let columns = usize::from(layout.columns);
        let mut offset = layout.first_cell as usize;
        let mut cells = vec![b'.'; layout.cell_count()];
        for row in 0..usize::from(layout.rows) {
            copy_row(&mut cells[row * columns..][..columns], &self.bytes[offset..][..columns]);
            offset += usize::from(layout.stride);
        }
        let grid = Grid::from_symbols(columns, cells, layout.start.map(usize::from));
        Level::from_grid(SmolStr::default(), layout.deadline, grid)
    }

    pub fn levels(&self) -> Vec<Level> {
        (0..self.layouts.len()).map(|index| self.level(index)).collect()
    }
}

impl Layout {
    /// Reads a header and skips its rows. `rest` is the unread part of a text of `length` bytes.
    fn read(rest: &mut &[u8], length: usize) -> Option<Self> {
        let rows = number(rest, MAX_SIDE as u32)? as u16;
        *rest = rest.strip_prefix(b" ")?;
        let columns = number(rest, MAX_SIDE as u32)? as u16;
        *rest = rest.strip_prefix(b" ")?;
        let deadline = number(rest, u32::MAX)?;
        let line_end = line_end_length(rest)?;
        *rest = &rest[line_end..];
        let first_cell = (length - rest.len()) as u32;
        for _ in 0..rows {
            *rest = rest.get(usize::from(columns)..)?;
            if !rest.is_empty() {
                *rest = &rest[line_end_length(rest).filter(|&found| found == line_end)?..];
            }
        }
        let stride = columns + line_end as u16;
        Some(Self { first_cell, deadline, rows, columns, stride, start: None })
    }

    fn cell_count(&self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    /// The index in the grid of the cell at this offset in the text.
    fn index(&self, offset: usize) -> u16 {
        let offset = offset as u32 - self.first_cell;
        let stride = u32::from(self.stride);
        (offset / stride * u32::from(self.columns) + offset % stride) as u16
    }
}

fn count_tiles(bytes: &[u8]) -> usize {
    // Sums that fit a byte vectorise best.
    let in_block =
        |block: &[u8]| block.iter().map(|&byte| u8::from(is_tile_byte(byte))).sum::<u8>();
    bytes.chunks(192).map(|block| usize::from(in_block(block))).sum()
}

fn line_end_length(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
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
