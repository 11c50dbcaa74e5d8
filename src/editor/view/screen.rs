//! What fills the window, and what the keys mean while the maze is not there to be edited.

use crate::editor::intent::Intent;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Level,
    /// The overview of the pack.
    Pack,
    /// The search, with no panels around it.
    Search,
}

impl Screen {
    /// Whether actions of this kind work here. The others would change what is out of sight.
    pub fn allows(self, intent: Intent) -> bool {
        use Intent::{Ambient, Aside, ChangePack, Escape, Redo, TakeOver, Undo, UsePack, Watch};
        match self {
            Self::Level => true,
            Self::Pack => {
                matches!(
                    intent,
                    Ambient | Aside | UsePack | ChangePack | TakeOver | Escape | Undo | Redo
                )
            }
            Self::Search => matches!(intent, Ambient | Aside | UsePack | TakeOver | Watch),
        }
    }
}
