//! One revision of one level, and the ids that tell documents, levels and revisions apart.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use crate::control::{Cancelled, Control};
use crate::maze::{Cover, Level, LevelName};
use crate::measure::Difficulty;
use crate::solve::{Solver, Verdict};

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(u64);

        impl $name {
            pub(super) fn fresh() -> Self {
                static NEXT: AtomicU64 = AtomicU64::new(0);
                Self(NEXT.fetch_add(1, Ordering::Relaxed))
            }
        }
    };
}

id! {
    /// Identifies a pack from when it is opened until it is closed.
    DocumentId
}
id! {
    /// Changes whenever a document's levels, its file or its unsaved mark change.
    Version
}
id! {
    /// Identifies a level through all its edits.
    LevelId
}
id! {
    /// Changes with every edit of a level.
    Revision
}

/// A verdict without its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShortVerdict {
    pub verdict: Verdict,
    pub minutes: Option<u32>,
}

/// One revision of a level. It is immutable and cheap to clone.
#[derive(Clone, Debug)]
pub struct Entry {
    id: LevelId,
    revision: Revision,
    shared: Arc<Shared>,
}

/// Results are cached beside the level that they describe, so they can never be stale.
#[derive(Clone, Debug)]
struct Shared {
    level: Level,
    verdict: OnceLock<ShortVerdict>,
    difficulty: OnceLock<Difficulty>,
    meets_goal: OnceLock<bool>,
}

/// All that a document stores in its file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EditedPack {
    pub cover: Cover,
    pub entries: Vec<Entry>,
}

/// The pack at one moment, for background work to read.
pub type Snapshot = Arc<EditedPack>;

impl EditedPack {
    pub fn levels(&self) -> impl Iterator<Item = &Level> + Clone {
        self.entries.iter().map(Entry::level)
    }
}

impl Entry {
    pub fn new(level: Level) -> Self {
        Self::of(LevelId::fresh(), level)
    }

    fn of(id: LevelId, level: Level) -> Self {
        let shared = Shared {
            level,
            verdict: OnceLock::new(),
            difficulty: OnceLock::new(),
            meets_goal: OnceLock::new(),
        };
        Self { id, revision: Revision::fresh(), shared: Arc::new(shared) }
    }

    pub fn all(levels: Vec<Level>) -> Vec<Self> {
        levels.into_iter().map(Self::new).collect()
    }

    #[must_use]
    pub fn revised(&self, level: Level) -> Self {
        Self::of(self.id, level)
    }

    /// A renamed revision. It keeps the cached results, which do not depend on the name.
    #[must_use]
    pub(super) fn renamed(&self, name: LevelName) -> Self {
        let shared =
            Shared { level: Level { name, ..self.level().clone() }, ..Shared::clone(&self.shared) };
        Self { id: self.id, revision: Revision::fresh(), shared: Arc::new(shared) }
    }

    pub fn id(&self) -> LevelId {
        self.id
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn level(&self) -> &Level {
        &self.shared.level
    }

    /// `None` until it has been solved.
    pub fn verdict(&self) -> Option<ShortVerdict> {
        self.shared.verdict.get().copied()
    }

    pub fn record_verdict(&self, verdict: ShortVerdict) {
        self.shared.verdict.get_or_init(|| verdict);
    }

    /// `None` until it has been measured. `Some(None)` if it has no route.
    pub fn difficulty(&self) -> Option<Option<Difficulty>> {
        let has_no_route = self.verdict().is_some_and(|known| known.minutes.is_none());
        if has_no_route { Some(None) } else { self.shared.difficulty.get().copied().map(Some) }
    }

    /// `None` until it has been checked.
    pub fn meets_goal(&self) -> Option<bool> {
        if self.level().goal().is_empty() {
            Some(true)
        } else {
            self.shared.meets_goal.get().copied()
        }
    }

    pub fn record_goal(&self, is_met: bool) {
        self.shared.meets_goal.get_or_init(|| is_met);
    }

    /// Whether it is known to fail, or to miss its goal.
    pub fn fails(&self) -> bool {
        self.verdict().is_some_and(|known| {
            known.verdict != Verdict::Escaped || self.meets_goal() == Some(false)
        })
    }

    /// Measures the difficulty, unless it is known or the level has no route.
    pub fn measure(&self, solver: &mut Solver, control: &Control) -> Result<(), Cancelled> {
        let Level { grid, deadline, .. } = self.level();
        if self.difficulty().is_none()
            && let Some(best) = solver.best_route(grid, control)?
        {
            let difficulty = Difficulty::measure(grid, &best, *deadline, control)?;
            self.shared.difficulty.get_or_init(|| difficulty);
        }
        Ok(())
    }
}

/// Entries are equal when their levels are, comments included.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        let (level, other_level) = (self.level(), other.level());
        self.revision == other.revision
            || (level == other_level && level.comments == other_level.comments)
    }
}
