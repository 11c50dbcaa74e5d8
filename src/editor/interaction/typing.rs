//! Typing in a field of the open level or of the pack. A run of typing is one undo step.

use crate::editor::document::{Document, Entry};
use crate::editor::feedback::Feedback;
use crate::editor::losses::tell_of_cropping;
use crate::format::{self, Dialect};
use crate::maze::{Cover, Deadline, Level, MAX_SIDE};
use crate::words::half_width;

/// A longer name, hint, title or author is cut short in its field, and ends in an ellipsis.
const MOST_CHARS: usize = 400;

/// A part of the open level, or of the pack, that can be typed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Field {
    Name,
    Hint,
    Title,
    Author,
    Rows,
    Columns,
    Deadline,
    Text,
}

impl Field {
    pub fn name(self) -> &'static str {
        match self {
            Self::Name => tr!("editor-field-name"),
            Self::Hint => tr!("editor-field-hint"),
            Self::Title => tr!("editor-field-title"),
            Self::Author => tr!("editor-field-author"),
            Self::Rows => tr!("editor-field-rows"),
            Self::Columns => tr!("editor-field-columns"),
            Self::Deadline => tr!("editor-field-deadline"),
            Self::Text => tr!("editor-field-text"),
        }
    }
}

/// The notice for text that is not valid in its field.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("editor-mistyped", field = .0.name()))]
pub struct Mistyped(pub Field);

pub struct Typing {
    field: Field,
    /// `None` until a key has changed the field.
    text: Option<String>,
    /// The level before any typing.
    before: Entry,
    cover_before: Cover,
    judge: Dialect,
}

/// What a field shows when nobody is typing in it.
pub fn field_text(field: Field, level: &Level, document: &Document) -> String {
    match field {
        Field::Name => shortened(&level.shown_name()),
        Field::Hint => shortened(level.hint().unwrap_or_default()),
        Field::Title => shortened(&document.cover().title),
        Field::Author => shortened(&document.cover().author),
        Field::Rows => level.rows().to_string(),
        Field::Columns => level.columns().to_string(),
        Field::Deadline => level.deadline.to_string(),
        Field::Text => format::level_text(document.judge(), level),
    }
}

fn split(words: &str) -> (&str, &str) {
    words.split_at(words.char_indices().nth(MOST_CHARS).map_or(words.len(), |(offset, _)| offset))
}

fn shortened(words: &str) -> String {
    match split(words) {
        (shown, "") => shown.into(),
        (shown, _) => format!("{shown}…"),
    }
}

/// Puts the end that was cut from `before` back in place of the ellipsis.
fn lengthened(typed: &str, before: &str) -> String {
    let (_, hidden) = split(before);
    let kept = typed.strip_suffix('…').filter(|_| !hidden.is_empty());
    kept.map_or(typed.into(), |shown| [shown, hidden].concat())
}

impl Typing {
    pub(super) fn new(field: Field, document: &Document) -> Self {
        let (before, cover_before) = (document.entry().clone(), document.cover().clone());
        Self { field, text: None, before, cover_before, judge: document.judge() }
    }

    pub fn field(&self) -> Field {
        self.field
    }

    /// `None` until the field has been edited.
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    pub fn is_unusable(&self) -> bool {
        self.text.is_some() && self.level().is_none()
    }

    /// The level with the typed text applied, or `None` if there is no valid text.
    fn level(&self) -> Option<Level> {
        let text = self.text()?;
        let before = self.before.level();
        let digits = String::from_iter(text.trim().chars().map(half_width));
        let number = || digits.parse::<u32>().ok().filter(|&number| number > 0);
        let side = || number().map(|side| (side as usize).min(MAX_SIDE));
        let resized = |rows, columns| {
            before.with_grid(before.grid.resized(rows, columns, Default::default()))
        };
        Some(match self.field {
            // A numbered name stays numbered, whatever language it was shown in.
            Field::Name if text == before.shown_name() => before.clone(),
            Field::Name => Level { name: lengthened(text, before.name()).into(), ..before.clone() },
            Field::Hint => {
                before.clone().with_hint(lengthened(text, before.hint().unwrap_or_default()).trim())
            }
            Field::Title | Field::Author => before.clone(),
            Field::Rows => resized(side()?, before.columns()),
            Field::Columns => resized(before.rows(), side()?),
            Field::Deadline => Level { deadline: Deadline::new(number()?), ..before.clone() },
            Field::Text => {
                let (pack, dialect) = format::read_level_text(self.judge, text).ok()?;
                let [level] = pack.levels.try_into().ok()?;
                let deadline =
                    if dialect.rules().has_deadline { level.deadline } else { before.deadline };
                Level { deadline, ..before.with_grid(level.grid) }
            }
        })
    }

    pub(super) fn retype(&mut self, text: String, document: &mut Document) {
        self.text = Some(text);
        match self.field {
            // A size waits until typing is over, or "20" would crop the level to 2 on the way.
            Field::Rows | Field::Columns => {}
            // The canvas keeps showing the last valid text.
            Field::Text if self.is_unusable() => {}
            _ => self.apply(document),
        }
    }

    pub(super) fn finish(self, document: &mut Document, feedback: &mut Feedback) {
        if self.is_unusable() {
            feedback.tell(Mistyped(self.field));
        } else if matches!(self.field, Field::Rows | Field::Columns) {
            self.apply(document);
            tell_of_cropping(&self.before.level().grid, &document.level().grid, feedback);
        }
    }

    /// Reverts the typing, except in the text panel, where that could lose much work.
    pub(super) fn abandon(self, document: &mut Document) {
        if self.field != Field::Text {
            self.retract(document);
        }
    }

    fn apply(&self, document: &mut Document) {
        self.retract(document);
        let label = match self.field {
            Field::Name => phrase!("undo-rename"),
            Field::Hint => phrase!("undo-change-hint"),
            Field::Title => phrase!("undo-change-title"),
            Field::Author => phrase!("undo-change-author"),
            Field::Rows | Field::Columns => phrase!("undo-resize"),
            Field::Deadline => phrase!("undo-change-t"),
            Field::Text => phrase!("undo-edit-text"),
        };
        let mut cover = self.cover_before.clone();
        match (self.field, self.text()) {
            (Field::Title, Some(text)) => cover.title = lengthened(text, &cover.title),
            (Field::Author, Some(text)) => cover.author = lengthened(text, &cover.author),
            _ => {}
        }
        if cover != self.cover_before {
            document.edit_cover(label, cover);
        } else if let Some(level) = self.level() {
            document.commit(label, self.before.revised(level));
        }
    }

    /// Undoes this typing's edit, if any. Nothing else can edit the level during typing.
    fn retract(&self, document: &mut Document) {
        if document.entry().revision() != self.before.revision()
            || *document.cover() != self.cover_before
        {
            document.retract();
        }
    }
}
