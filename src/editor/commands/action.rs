//! Everything that the window can tell the editor. Actions are its only way to change anything.

use std::path::PathBuf;

use super::Command;
use crate::editor::bug_finder::BugForm;
use crate::editor::document::LevelId;
use crate::editor::feedback::Dialog;
use crate::editor::files::{Browse, Choice, Picked};
use crate::editor::intent::Intent;
use crate::editor::interaction::{Field, PointerCell, Press};
use crate::editor::settings::WindowPlace;
use crate::maze::Position;

#[derive(Debug)]
pub enum Action {
    Command(Command),

    Hover(Option<Position>),
    Press(PointerCell, Press),
    Drag(PointerCell),
    Release,
    /// A click on a cell in play mode.
    WalkTo(Position),

    /// A field of this level has gained the keyboard focus.
    BeginTyping(LevelId, Field),
    /// The field now holds this text.
    Type(Field, String),
    EndTyping(Field),
    Paste(String),
    /// More was pasted than a text box can hold.
    RefusePaste,

    Open(PathBuf),
    Import(Vec<PathBuf>),
    Picked(Picked),
    /// The desktop has no program to open a published page with.
    OpeningFailed,
    /// The system is ending the program, so close without asking the user.
    Terminate,

    /// The shown form, as the user has edited it.
    EditForm(Box<dyn Dialog>),
    /// Show the desktop's file dialog, for a field of the shown form.
    Browse(Browse),
    /// Submit the shown form. While a file dialog is open, switch to typing the path.
    Submit,
    Choose(Choice),
    Dismiss,
    DismissWarning,

    /// The fields of Find My Bug, as the user has edited them.
    EditProgram(Box<BugForm>),

    /// Advance the animation by this many seconds.
    Tick(f32),

    PlaceWindow(WindowPlace),
}

impl<C: Into<Command>> From<C> for Action {
    fn from(command: C) -> Self {
        Self::Command(command.into())
    }
}

impl Action {
    pub fn edit_form(form: impl Dialog) -> Self {
        Self::EditForm(Box::new(form))
    }

    pub fn intent(&self) -> Intent {
        match self {
            Self::Command(command) => command.intent(),
            Self::Press(..) => Intent::Steer,
            Self::WalkTo(_) => Intent::Walk,
            Self::BeginTyping(..) | Self::Terminate => Intent::TakeOver,
            Self::Paste(_)
            | Self::Open(_)
            | Self::Import(_)
            | Self::Picked(_)
            | Self::Browse(_)
            | Self::Submit
            | Self::Choose(_) => Intent::Aside,
            Self::EditProgram(_) => Intent::Debug,
            // These continue the current gesture or typing, and otherwise do nothing.
            Self::Drag(_) | Self::Release | Self::Type(..) | Self::EndTyping(_) => Intent::Ambient,
            Self::Hover(_)
            | Self::RefusePaste
            | Self::OpeningFailed
            | Self::EditForm(_)
            | Self::Dismiss
            | Self::DismissWarning
            | Self::Tick(_)
            | Self::PlaceWindow(_) => Intent::Ambient,
        }
    }
}
