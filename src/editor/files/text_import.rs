//! Text that was typed or could not be parsed, kept so that the user can correct and import it.

use std::sync::Arc;

use super::source::Source;
use crate::editor::document::Version;
use crate::editor::feedback::Dialog;
use crate::format::{self, Cause, Diagnostic, Dialect, Pack};
use crate::maze::{Level, LevelName};

/// A text box is slow with more than this on each side of the error.
const MOST_BYTES_AROUND: usize = 24 << 10;
/// An excerpt begins and ends with a whole line, unless the line is longer than this.
const MOST_LINE_BYTES: usize = 1024;

#[derive(Clone, Debug, PartialEq)]
pub struct TextImport {
    /// The part that can be edited; all of it, unless it is huge.
    pub text: String,
    /// The deadline as typed. It is used when the text is a grid with no header.
    pub deadline: String,
    pub dialect: Dialect,
    source: Source,
    /// The version of the document that the user agreed to close, if the text is to be a new pack.
    replaces: Option<Version>,
    /// What comes before and after `text`.
    hidden: Option<Arc<Hidden>>,
    is_grid_only: bool,
    has_no_levels: bool,
    error: Option<Diagnostic>,
}

/// `Eq` lets an `Arc` of it be compared by address first.
#[derive(Debug, PartialEq, Eq)]
struct Hidden {
    head: String,
    tail: String,
}

impl Dialog for TextImport {
    /// Reading a huge text again for each keystroke would stall the typing.
    fn after_edit(&mut self) {
        if !self.is_excerpt() {
            self.read();
        }
    }
}

impl TextImport {
    pub fn new(source: Source, bytes: &[u8]) -> Self {
        let text = format::decode_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
        let deadline = "100".into();
        let mut import = Self {
            text,
            deadline,
            dialect: Dialect::Hdu,
            source,
            replaces: None,
            hidden: None,
            is_grid_only: false,
            has_no_levels: true,
            error: None,
        };
        if !bytes.is_empty() {
            import.read();
        }
        import
    }

    pub(super) fn for_new_pack(agreed: Version) -> Self {
        Self { replaces: Some(agreed), ..Self::new(Source::Typed, b"") }
    }

    /// A file in another judge's text needs no mending, so it becomes the pack like any other file.
    pub(super) fn open_if_other_judges(&mut self, agreed: Option<Version>) {
        if self.error.as_ref().is_some_and(|error| error.dialect().is_some()) {
            self.replaces = agreed;
        }
    }

    pub fn replaces(&self) -> Option<Version> {
        self.replaces
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn is_excerpt(&self) -> bool {
        self.hidden.is_some()
    }

    pub fn is_grid_only(&self) -> bool {
        self.is_grid_only
    }

    /// `None` unless the typed `t` is a whole number, 1 or more.
    pub fn typed_deadline(&self) -> Option<u32> {
        self.deadline.trim().parse().ok().filter(|&deadline| deadline > 0)
    }

    pub fn error(&self) -> Option<&Diagnostic> {
        self.error.as_ref()
    }

    /// Where in `text` the error is.
    pub fn error_offset(&self) -> Option<usize> {
        let head = self.hidden.as_ref().map_or(0, |hidden| hidden.head.len());
        self.error.as_ref()?.offset().checked_sub(head)
    }

    /// Whether the text holds nothing that looks like a level.
    pub fn has_no_levels(&self) -> bool {
        self.has_no_levels
    }

    /// Parses the current text, and records the error if there is one.
    pub fn read(&mut self) -> Option<Pack> {
        let (head, tail) =
            self.hidden.as_ref().map_or(("", ""), |hidden| (&hidden.head, &hidden.tail));
        let whole = [head, &self.text, tail].concat();
        let rows = format::read_bare_rows(&whole);
        self.is_grid_only = rows.is_ok();
        self.error = None;
        let pack = format::read_in(self.dialect, whole.as_bytes());
        self.has_no_levels = pack
            .as_ref()
            .is_err_and(|error| matches!(error.cause(), Cause::NoLevels(_) | Cause::EmptyPack));
        let error = match (rows, pack) {
            (Ok(grid), _) => {
                let deadline = self.typed_deadline()?;
                let levels = vec![Level::from_grid(LevelName::numbered(0), deadline, grid)];
                return Some(Pack::of(levels));
            }
            (_, Ok(pack)) if whole.len() <= 2 * MOST_BYTES_AROUND || self.is_excerpt() => {
                return Some(pack);
            }
            (_, Ok(pack)) => {
                self.show_around(&whole, 0);
                return Some(pack);
            }
            // Text with no digits has no header, so the error in its rows is more useful.
            (Err(error), _) if !whole.contains(char::is_numeric) => error,
            (_, Err(error)) => error,
        };
        if whole.len() > 2 * MOST_BYTES_AROUND {
            self.show_around(&whole, error.offset());
        }
        self.error = Some(error);
        None
    }

    fn show_around(&mut self, whole: &str, offset: usize) {
        let line_start = |offset: usize| {
            let offset = whole.floor_char_boundary(offset);
            let earliest = whole.floor_char_boundary(offset.saturating_sub(MOST_LINE_BYTES));
            earliest + whole[earliest..offset].rfind('\n').map_or(0, |end| end + 1)
        };
        let from = line_start(offset.saturating_sub(MOST_BYTES_AROUND));
        let end = offset + MOST_BYTES_AROUND;
        let to = if end < whole.len() { line_start(end) } else { whole.len() };
        self.text = whole[from..to].into();
        self.hidden =
            Some(Arc::new(Hidden { head: whole[..from].into(), tail: whole[to..].into() }));
    }
}
