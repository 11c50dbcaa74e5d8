//! Text that could not be read, held so that it can be mended and imported.

use super::Dialog;
use crate::format::{self, Diagnostic, MAX_BYTES, Pack};
use crate::maze::{Level, default_name};

/// A text box is slow with more than this on each side of the error.
const MOST_BYTES_AROUND: usize = 24 << 10;

pub struct Mend {
    pub source: String,
    /// The part that can be edited; all of it, unless it is huge.
    pub text: String,
    head: String,
    tail: String,
    /// For bare rows, as typed.
    pub deadline: String,
    pub are_bare_rows: bool,
    pub error: Option<Diagnostic>,
}

impl Mend {
    pub fn empty() -> Self {
        let text = String::new;
        Self {
            source: "your text".into(),
            text: text(),
            head: text(),
            tail: text(),
            deadline: "100".into(),
            are_bare_rows: false,
            error: None,
        }
    }

    pub fn dialog(source: &str, bytes: &[u8], error: &Diagnostic) -> Dialog {
        if bytes.len() > MAX_BYTES {
            return Dialog::message("Could not read", format!("{source} is {}.", error.message()));
        }
        let whole = format::decode_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
        let mut mend = Self { source: source.into(), text: whole, ..Self::empty() };
        mend.check();
        Dialog::Mend(mend)
    }

    pub fn is_excerpt(&self) -> bool {
        !self.head.is_empty() || !self.tail.is_empty()
    }

    /// Where in `text` the error is.
    pub fn error_offset(&self) -> Option<usize> {
        self.error.as_ref()?.offset().checked_sub(self.head.len())
    }

    /// Reads the text as it now stands, and notes the error if there is one.
    pub fn check(&mut self) -> Option<Pack> {
        let whole = [&*self.head, &self.text, &self.tail].concat();
        let rows = format::read_bare_rows(&whole);
        self.are_bare_rows = rows.is_ok();
        let has_header = whole.contains(|symbol: char| symbol.is_numeric());
        let outcome = match (rows, format::read(whole.as_bytes())) {
            (Ok(grid), _) => {
                self.error = None;
                let deadline =
                    self.deadline.trim().parse().ok().filter(|&deadline| deadline > 0)?;
                Ok(Pack {
                    levels: vec![Level::from_grid(default_name(0), deadline, grid)],
                    warnings: Vec::new(),
                })
            }
            // With no header to speak of, what is wrong with the rows is the more useful thing to say.
            (Err(error), Err(_)) if !has_header => Err(error),
            (_, outcome) => outcome,
        };
        self.error = outcome.as_ref().err().cloned();
        if let Some(error) = self.error.as_ref().filter(|_| whole.len() > 2 * MOST_BYTES_AROUND) {
            let line_start = |offset: usize| {
                whole[..whole.floor_char_boundary(offset)]
                    .rfind('\n')
                    .map_or(whole.floor_char_boundary(offset), |end| end + 1)
            };
            let near = |offset: usize| {
                line_start(offset).max(whole.floor_char_boundary(offset.saturating_sub(1024)))
            };
            let (from, to) = (
                near(error.offset().saturating_sub(MOST_BYTES_AROUND)),
                near(error.offset() + MOST_BYTES_AROUND),
            );
            let from = if error.offset() < MOST_BYTES_AROUND { 0 } else { from };
            (self.head, self.text, self.tail) =
                (whole[..from].into(), whole[from..to].into(), whole[to..].into());
        }
        outcome.ok()
    }
}
