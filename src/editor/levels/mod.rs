//! Commands that change the pack, or the open level as a whole, and that undo and redo.

mod forms;

pub use forms::{ResizeForm, SwapForm};

use super::context::{Context, could_not_add};
use super::document::{Document, Entry, blank_level};
use super::intent::Intent;
use super::losses::tell_of_cropping;
use super::menu::{Item, item, transforms};
use crate::editor::losses::tell_of_loss;
use crate::maze::{Letter, Level, MAX_SIDE, Position, Reshape, Transform};
use crate::words::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelCommand {
    Undo,
    Redo,
    Add,
    Duplicate,
    Delete,
    MoveUp,
    MoveDown,
    /// Moves the selected levels to this index, after a drag in the list.
    MoveTo(usize),
    Resize,
    InsertRowAbove,
    InsertRowBelow,
    InsertColumnLeft,
    InsertColumnRight,
    DeleteRow,
    DeleteColumn,
    Transform(Transform),
    WallBorder,
    SwapLetters,
}

impl LevelCommand {
    pub fn history_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("Level.Undo", Self::Undo, "Undo", "Ctrl+Z")
                .tip("Takes back the last change to the pack."),
            item("Level.Redo", Self::Redo, "Redo", "Ctrl+Shift+Z Ctrl+Y")
                .tip("Makes the change that you took back again."),
        ]
    }

    pub fn pack_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("Level.Add", Self::Add, "Add Level", "Ctrl+Shift+N")
                .tip("Adds a blank level after this one."),
            item("Level.Duplicate", Self::Duplicate, "Duplicate Level", "Ctrl+D").tip(
                "Copies the selected levels, so that you can try a change and keep the \
                 original.",
            ),
            item("Level.Delete", Self::Delete, "Delete Level", "Ctrl+Shift+D")
                .tip("Removes the selected levels from the pack. Undo brings them back."),
            item("Level.MoveUp", Self::MoveUp, "Move Level Up", "Alt+Up"),
            item("Level.MoveDown", Self::MoveDown, "Move Level Down", "Alt+Down"),
        ]
    }

    pub fn shape_items<C: From<Self>>() -> Vec<Item<C>> {
        let rows_and_columns = vec![
            item(
                "Level.InsertRowAbove",
                Self::InsertRowAbove,
                "Insert Row Above Cursor",
                "Ctrl+Shift+Up",
            ),
            item(
                "Level.InsertRowBelow",
                Self::InsertRowBelow,
                "Insert Row Below Cursor",
                "Ctrl+Shift+Down",
            ),
            item(
                "Level.InsertColumnLeft",
                Self::InsertColumnLeft,
                "Insert Column Left of Cursor",
                "Ctrl+Shift+Left",
            ),
            item(
                "Level.InsertColumnRight",
                Self::InsertColumnRight,
                "Insert Column Right of Cursor",
                "Ctrl+Shift+Right",
            ),
            item("Level.DeleteRow", Self::DeleteRow, "Delete Row at Cursor", "Alt+K"),
            item(
                "Level.DeleteColumn",
                Self::DeleteColumn,
                "Delete Column at Cursor",
                "Ctrl+Shift+K",
            ),
        ];
        vec![
            item("Level.Resize", Self::Resize, "Resize…", "Ctrl+R")
                .tip("Adds or removes rows and columns, on the sides that you choose."),
            Item::Submenu("Rows and Columns", rows_and_columns),
            Item::Submenu("Turn Level", transforms("Level.Transform", Self::Transform, "Alt+")),
            item("Level.WallBorder", Self::WallBorder, "Wall the Border", "Ctrl+B")
                .tip("Turns the floor along the edge into wall."),
            item("Level.SwapLetters", Self::SwapLetters, "Swap Two Letters…", "Ctrl+Shift+W")
                .tip("Exchanges two letters on all of their keys and doors."),
        ]
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::Undo => Intent::Undo,
            Self::Add
            | Self::Duplicate
            | Self::Delete
            | Self::MoveUp
            | Self::MoveDown
            | Self::MoveTo(_) => Intent::ChangePack,
            Self::Redo => Intent::Redo,
            Self::Resize
            | Self::InsertRowAbove
            | Self::InsertRowBelow
            | Self::InsertColumnLeft
            | Self::InsertColumnRight
            | Self::DeleteRow
            | Self::DeleteColumn
            | Self::Transform(_)
            | Self::WallBorder
            | Self::SwapLetters => Intent::EditLevel,
        }
    }

    pub fn is_available(self, document: &Document) -> bool {
        let (rows, columns) = (document.level().rows(), document.level().columns());
        match self {
            Self::Undo => document.undo_label().is_some(),
            Self::Redo => document.redo_label().is_some(),
            Self::MoveUp => !document.is_selected(0),
            Self::MoveDown => !document.is_selected(document.entries().len() - 1),
            Self::InsertRowAbove | Self::InsertRowBelow => rows < MAX_SIDE,
            Self::InsertColumnLeft | Self::InsertColumnRight => columns < MAX_SIDE,
            Self::DeleteRow => rows > 1,
            Self::DeleteColumn => columns > 1,
            Self::Add
            | Self::Duplicate
            | Self::Delete
            | Self::MoveTo(_)
            | Self::Resize
            | Self::Transform(_)
            | Self::WallBorder
            | Self::SwapLetters => true,
        }
    }

    pub fn run(self, Position { row, column }: Position, context: &mut Context<'_>) {
        let document = &mut *context.document;
        let level = document.entry().id();
        match self {
            Self::Undo => {
                if let Some(step) = document.undo_label() {
                    context.feedback.tell(format!("Undid {step}."));
                }
                document.undo();
            }
            Self::Redo => {
                if let Some(step) = document.redo_label() {
                    context.feedback.tell(format!("Redid {step}."));
                }
                document.redo();
            }
            Self::Add => insert("Add Level", vec![blank_level(0)], context),
            Self::Duplicate => insert(
                "Duplicate Level",
                document.selected_entries().iter().map(copy).collect(),
                context,
            ),
            Self::Delete => {
                let levels = count(document.selection().len(), "level");
                let has_comments = document
                    .selected_entries()
                    .iter()
                    .any(|entry| !entry.level().comments.is_empty());
                let sentence = match has_comments {
                    true => format!("Deleted {levels}, and the comments that the file had there."),
                    false => format!("Deleted {levels}."),
                };
                tell_of_loss(&sentence, context.feedback);
                document.delete_selected();
            }
            Self::MoveUp => document.move_selected(document.selection()[0] - 1),
            Self::MoveDown => document.move_selected(after_selection(document)),
            Self::MoveTo(index) => document.move_selected(index),
            Self::Resize => {
                let (rows, columns) = (document.level().rows(), document.level().columns());
                context.feedback.queue(ResizeForm {
                    level,
                    rows,
                    columns,
                    anchor: Default::default(),
                });
            }
            Self::InsertRowAbove => reshape(context, Reshape::InsertRow(row)),
            Self::InsertRowBelow => reshape(context, Reshape::InsertRow(row + 1)),
            Self::InsertColumnLeft => reshape(context, Reshape::InsertColumn(column)),
            Self::InsertColumnRight => reshape(context, Reshape::InsertColumn(column + 1)),
            Self::DeleteRow => reshape(context, Reshape::DeleteRow(row)),
            Self::DeleteColumn => reshape(context, Reshape::DeleteColumn(column)),
            Self::Transform(way) => reshape(context, Reshape::Transform(way)),
            Self::WallBorder => {
                document.edit_grid("Wall the Border", document.level().grid.with_walled_border())
            }
            Self::SwapLetters => {
                context.feedback.queue(SwapForm { level, letters: [0, 1].map(Letter::nth) })
            }
        }
    }
}

fn after_selection(document: &Document) -> usize {
    document.selection().last().map_or(0, |last| last + 1)
}

fn copy(entry: &Entry) -> Level {
    let level = entry.level().clone();
    if level.has_default_name() {
        level
    } else {
        Level { name: format!("{} copy", level.name).into(), ..level }
    }
}

fn insert(label: &'static str, levels: Vec<Level>, context: &mut Context<'_>) {
    if let Err(why) = context.document.insert(label, after_selection(context.document), levels) {
        context.feedback.queue(could_not_add(why));
    }
}

fn reshape(context: &mut Context<'_>, how: Reshape) {
    let label = match how {
        Reshape::Transform(_) => "Turn Level",
        Reshape::Resize { .. } => "Resize",
        Reshape::InsertRow(_) => "Insert Row",
        Reshape::InsertColumn(_) => "Insert Column",
        Reshape::DeleteRow(_) => "Delete Row",
        Reshape::DeleteColumn(_) => "Delete Column",
        Reshape::SwapLetters(_) => "Swap Letters",
    };
    let Context { document, feedback, .. } = context;
    if let Some(level) = document.level().reshaped(how) {
        if !matches!(how, Reshape::SwapLetters(_)) {
            tell_of_cropping(&document.level().grid, &level.grid, feedback);
        }
        document.edit(label, level);
    }
}
