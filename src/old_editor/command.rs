//! Everything that a menu or a key can do, and when it can.

use super::{Editor, Overlay, Scope, Theme, Tool};
use crate::examples::Example;
use crate::maze::{Deadline, Direction, MAX_SIDE, Tile, Transform};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Before,
    After,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
    OpenTyped,
    Save,
    SaveAs,
    SaveTyped,
    Import,
    ImportText,
    Export(Scope),
    ExportPicture,
    Quit,

    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    Escape,
    CopyJudgeText(Scope),
    TurnSelection(Transform),

    Tool(Tool),
    Tile(Tile),
    SeveralExits,
    MoveCursor(Direction),
    DragCursor(Direction),
    PaintAtCursor,

    AddLevel,
    DuplicateLevel,
    DeleteLevel,
    RenameLevel,
    MoveLevel(Edge),
    GoToLevel(Edge),
    Resize,
    InsertRow(Edge),
    InsertColumn(Edge),
    DeleteRow,
    DeleteColumn,
    WallBorder,
    TurnLevel(Transform),
    SwapLetters,
    TightenDeadline,
    ApplyFirstRepair,

    PlayPause,
    Step(Edge),
    Rewind,
    Faster,
    Slower,
    CopyMoves,
    PlayMode,
    Walk(Direction),
    TakeBack,
    Restart,
    Hint,

    ZoomIn,
    ZoomOut,
    Fit,
    ShowRoute,
    Overlay(Overlay),
    ComputeVisible,
    TextPanel,
    LevelList,
    OnlyFailing,
    Theme(Theme),
    /// In percent.
    Scale(u16),

    Generate,
    ExportTests,
    Stress,
    CancelWork,
    Example(Example),
    Help,
}

impl Editor {
    pub fn can(&self, command: Command) -> bool {
        let (document, grid) = (&self.document, &self.level().grid);
        let solved = self.analysis.solved();
        let minutes = solved.and_then(|solved| solved.solution.minutes());
        let is_allowed =
            super::specs().any(|spec| spec.command == command && spec.works_in(self.mode()));
        is_allowed
            && match command {
                Command::Undo => document.undo_label().is_some() || self.is_mid_gesture(),
                Command::Redo => document.redo_label().is_some(),
                Command::Cut | Command::TurnSelection(_) => self.selection.is_some(),
                Command::Delete => self.selection.is_some() || self.is_cursor_shown,
                Command::MoveLevel(Edge::Before) => document.current() > 0,
                Command::MoveLevel(Edge::After) => {
                    document.current() + 1 < document.entries().len()
                }
                Command::GoToLevel(edge) => self.listed_neighbour(edge).is_some(),
                Command::InsertRow(_) => grid.rows() < MAX_SIDE,
                Command::InsertColumn(_) => grid.columns() < MAX_SIDE,
                Command::DeleteRow => grid.rows() > 1,
                Command::DeleteColumn => grid.columns() > 1,
                Command::TightenDeadline => minutes.is_some_and(|minutes| {
                    Deadline::tightest_for(minutes) != self.level().deadline
                }),
                Command::ApplyFirstRepair => {
                    self.analysis.fixes().is_some_and(|(fixes, _)| !fixes.is_empty())
                }
                Command::PlayPause | Command::Step(_) | Command::Rewind => {
                    self.analysis.duration() > 0
                }
                Command::CopyMoves => minutes.is_some() || self.game.is_some(),
                Command::PlayMode => grid.start().is_some(),
                Command::ComputeVisible => {
                    self.overlay == Overlay::WhatIf
                        && self.analysis.map().is_some_and(|map| map.is_on_demand)
                }
                Command::CancelWork => {
                    self.job.is_some()
                        || self.analysis.map().is_some_and(|map| map.progress().is_some())
                }
                Command::Generate
                | Command::ExportTests
                | Command::Stress
                | Command::ExportPicture => self.job.is_none(),
                _ => true,
            }
    }

    /// Whether a command that is a choice or a switch is on; `None` for the others.
    pub fn is_on(&self, command: Command) -> Option<bool> {
        let settings = &self.settings;
        Some(match command {
            Command::Tool(tool) => self.tool == tool,
            Command::Tile(tile) => self.tile == tile,
            Command::SeveralExits => settings.several_exits,
            Command::PlayMode => self.game.is_some(),
            Command::ShowRoute => settings.shows_route,
            Command::Overlay(overlay) => self.overlay == overlay,
            Command::TextPanel => settings.shows_text,
            Command::LevelList => settings.shows_levels,
            Command::OnlyFailing => self.only_failing,
            Command::Theme(theme) => settings.theme == theme,
            Command::Scale(percent) => settings.scale_percent == percent,
            _ => return None,
        })
    }

    /// The level above or below the open one in the list.
    pub(super) fn listed_neighbour(&self, edge: Edge) -> Option<usize> {
        let current = self.document.current();
        if !self.only_failing {
            let next =
                if edge == Edge::Before { current.checked_sub(1) } else { Some(current + 1) };
            return next.filter(|&next| next < self.document.entries().len());
        }
        let failing = &self.analysis.tally.failing;
        let (before, after) = failing.split_at(failing.partition_point(|&index| index < current));
        if edge == Edge::Before {
            before.last()
        } else {
            after.iter().find(|&&index| index > current)
        }
        .copied()
    }
}
