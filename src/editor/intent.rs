//! The one place that decides what an action does in each mode, such as during a drag or typing.
//!
//! Each action declares an [`Intent`], and never checks the mode itself.

/// What the user is in the middle of doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Mode {
    Idle,
    /// Painting, or dragging out a selection.
    Stroke,
    Move,
    /// Pasted cells are waiting for a click.
    Stamp,
    Typing,
    Playing,
    /// Find My Bug is shown in place of the pack.
    Debugging,
}

impl Mode {
    /// The modes that last until the user leaves them. Each has its own shortcuts.
    pub const LASTING: [Self; 3] = [Self::Idle, Self::Playing, Self::Debugging];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Intent {
    /// Changes no level and works in every mode.
    Ambient,
    /// Shows something about the best route, which play mode hides.
    Watch,
    /// Begins or continues a gesture.
    Steer,
    ChooseTool,
    /// Flips or rotates whatever is held or selected.
    Transform,
    /// Clears whatever is held or selected.
    Erase,
    /// Changes the open level, based on what is shown.
    EditLevel,
    Undo,
    Redo,
    /// Reads or writes the pack, or opens a dialog about it.
    UsePack,
    /// Opens or answers a dialog, or takes in a file or text, none of which need be about the pack.
    Aside,
    /// Switches to another level or to a text field.
    TakeOver,
    /// Adds, removes, moves or renames levels, so the pack must be in sight.
    ChangePack,
    Escape,
    Walk,
    Debug,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Run,
    /// Commit typed text, abandon a gesture or leave play mode or Find My Bug, and then run.
    EndFirst,
    /// Abandon the gesture, typing or game, and do not run the action.
    Abandon,
    Refuse,
}

impl Intent {
    /// Whether another command with the same shortcut wins. In Find My Bug, a command that
    /// would close the panel gives way to the panel's own.
    pub fn yields_keys(self, mode: Mode) -> bool {
        mode == Mode::Debugging && self.reaction(mode) == Reaction::EndFirst
    }

    #[rustfmt::skip]
    pub fn reaction(self, mode: Mode) -> Reaction {
        use Reaction::{Abandon, EndFirst, Refuse, Run};
        let row = match self {
            //                   Idle    Stroke    Move      Stamp     Typing    Playing   Debugging
            Self::Ambient =>    [Run,    Run,      Run,      Run,      Run,      Run,      Run],
            Self::Watch =>      [Run,    Run,      Run,      Run,      Run,      Refuse,   Run],
            Self::Steer =>      [Run,    Run,      Run,      Run,      EndFirst, Refuse,   Refuse],
            Self::ChooseTool => [Run,    EndFirst, EndFirst, EndFirst, EndFirst, Refuse,   Refuse],
            Self::Transform =>  [Run,    Refuse,   Run,      Run,      EndFirst, Refuse,   Refuse],
            Self::Erase =>      [Run,    Refuse,   Refuse,   Abandon,  EndFirst, Refuse,   Refuse],
            Self::EditLevel =>  [Run,    Refuse,   Refuse,   Refuse,   EndFirst, Refuse,   Refuse],
            Self::Undo =>       [Run,    Abandon,  Abandon,  Abandon,  EndFirst, Refuse,   Refuse],
            Self::Redo =>       [Run,    Refuse,   Refuse,   Refuse,   EndFirst, Refuse,   Refuse],
            Self::UsePack =>    [Run,    EndFirst, EndFirst, EndFirst, EndFirst, Run,      EndFirst],
            Self::Aside =>      [Run,    EndFirst, EndFirst, EndFirst, EndFirst, Run,      Run],
            Self::TakeOver =>   [Run,    EndFirst, EndFirst, EndFirst, EndFirst, EndFirst, EndFirst],
            Self::ChangePack => [Run,    EndFirst, EndFirst, EndFirst, EndFirst, EndFirst, Refuse],
            Self::Escape =>     [Run,    Abandon,  Abandon,  Abandon,  Abandon,  Abandon,  Refuse],
            Self::Walk =>       [Refuse, Refuse,   Refuse,   Refuse,   Refuse,   Run,      Refuse],
            Self::Debug =>      [Refuse, Refuse,   Refuse,   Refuse,   Refuse,   Refuse,   Run],
        };
        row[mode as usize]
    }
}
