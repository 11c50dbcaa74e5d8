//! A level's name: the author's own, or the number that it has by default.

use std::borrow::Cow;
use std::num::NonZeroU32;

use smol_str::{SmolStr, SmolStrBuilder};

/// Files and JSON spell a numbered name with this in every language.
const STORED_PREFIX: &str = "Level ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelName {
    stored: SmolStr,
    number: Option<NonZeroU32>,
}

impl LevelName {
    /// The default name of the level at `index` (from 0).
    pub fn numbered(index: usize) -> Self {
        let number = NonZeroU32::MIN.saturating_add(index as u32);
        // The name is short enough to be stored inline, which matters for a million tiny levels.
        let mut stored = SmolStrBuilder::new();
        stored.push_str(STORED_PREFIX);
        stored.push_str(itoa::Buffer::new().format(number.get()));
        Self { stored: stored.finish(), number: Some(number) }
    }

    /// Whether it is the default name for some place in a pack.
    pub fn is_numbered(&self) -> bool {
        self.number.is_some()
    }

    pub fn is_numbered_for(&self, index: usize) -> bool {
        self.number.is_some_and(|number| number.get() as usize == index + 1)
    }

    pub fn stored(&self) -> &str {
        &self.stored
    }

    /// As people see it: a numbered name is in their language.
    pub fn shown(&self) -> Cow<'_, str> {
        match self.number {
            Some(number) => tr!("maze-numbered-name", number).into(),
            None => self.stored().into(),
        }
    }
}

/// Reads a name as files store it.
impl<T: AsRef<str>> From<T> for LevelName {
    fn from(stored: T) -> Self {
        let digits = stored.as_ref().strip_prefix(STORED_PREFIX);
        let number = digits.filter(|it| !it.starts_with(['0', '+'])).and_then(|it| it.parse().ok());
        Self { stored: stored.as_ref().into(), number }
    }
}
