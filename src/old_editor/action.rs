//! What the window asks of the editor, and what the editor asks of the window.

use std::path::PathBuf;

use super::{Command, Spot};
use crate::examples::Example;
use crate::maze::{Anchor, Level, Position};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Command(Command),
    Hover(Option<Position>),
    Press(Spot, Press),
    Drag(Spot),
    Release,
    Paste(String),
    SelectLevel(usize),
    MoveLevelTo(usize),
    /// The level with this id, as typing in a field has left it.
    Type(u64, Field, Level),
    StopTyping,
    /// The level with this id, to these rows and columns.
    Resize(u64, [usize; 2], (Anchor, Anchor)),
    ApplyRepair(usize),
    Seek(f32),
    /// Asks first if there is unsaved work.
    Leave(Next),
    LeaveUnsaved(Next),
    Save(Option<Next>),
    Import(Vec<PathBuf>),
    /// The desktop's file dialog has closed, with no paths if it was cancelled.
    Picked {
        paths: Vec<PathBuf>,
        was_instant: bool,
    },
    Pick(Purpose),
    TypePath(Purpose),
    /// The two flags say which warnings the user has already accepted.
    Write {
        purpose: Purpose,
        path: PathBuf,
        may_overwrite: bool,
        may_lose: bool,
    },
    Reload,
    /// Restore the offered work, or else delete it.
    Recover(bool),
    /// Close the dialog, and carry out its form or this choice.
    Submit,
    Choose(usize),
    Dismiss,
    DismissWarning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Paint,
    /// Shift+click: from where the last stroke ended.
    Join,
    Erase,
    Pick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Deadline,
    Text,
}

impl Field {
    pub fn label(self) -> &'static str {
        ["Rename", "Change t", "Edit Text"][self as usize]
    }
}

/// Something that replaces the document.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    New,
    Pick,
    TypePath,
    Open(PathBuf),
    Example(Example),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Level,
    Pack,
}

/// What a path is wanted for.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Open,
    Import,
    /// And then go on to this.
    Save(Option<Next>),
    Export(Scope),
    Picture {
        with_route: bool,
        is_dark: bool,
    },
    /// For the form beneath the file dialog.
    TestsFolder,
    Program,
}

impl Purpose {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Open => "Open",
            Self::Import => "Import",
            Self::Save(_) => "Save",
            Self::Export(_) | Self::Picture { .. } => "Export",
            Self::TestsFolder | Self::Program => "Choose",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Copy(String),
    Paste,
    /// Show the desktop's file dialog, starting at this path.
    Pick(Purpose, PathBuf),
    /// By this factor, or to fit.
    Zoom(Option<f32>),
    FocusName,
    Close,
}
