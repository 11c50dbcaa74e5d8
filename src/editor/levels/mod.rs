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
use crate::translation::Phrase;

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
            item("Level.Undo", Self::Undo, tr!("menu-undo"), "Ctrl+Z").tip(tr!("menu-undo-tip")),
            item("Level.Redo", Self::Redo, tr!("menu-redo"), "Ctrl+Shift+Z Ctrl+Y")
                .tip(tr!("menu-redo-tip")),
        ]
    }

    pub fn pack_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("Level.Add", Self::Add, tr!("menu-add-level"), "Ctrl+Shift+N")
                .tip(tr!("menu-add-level-tip")),
            item("Level.Duplicate", Self::Duplicate, tr!("menu-duplicate-level"), "Ctrl+D")
                .tip(tr!("menu-duplicate-level-tip")),
            item("Level.Delete", Self::Delete, tr!("menu-delete-level"), "Ctrl+Shift+D")
                .tip(tr!("menu-delete-level-tip")),
            item("Level.MoveUp", Self::MoveUp, tr!("menu-move-level-up"), "Alt+Up"),
            item("Level.MoveDown", Self::MoveDown, tr!("menu-move-level-down"), "Alt+Down"),
        ]
    }

    pub fn shape_items<C: From<Self>>() -> Vec<Item<C>> {
        let rows_and_columns = vec![
            item(
                "Level.InsertRowAbove",
                Self::InsertRowAbove,
                tr!("menu-insert-row-above-cursor"),
                "Ctrl+Shift+Up",
            ),
            item(
                "Level.InsertRowBelow",
                Self::InsertRowBelow,
                tr!("menu-insert-row-below-cursor"),
                "Ctrl+Shift+Down",
            ),
            item(
                "Level.InsertColumnLeft",
                Self::InsertColumnLeft,
                tr!("menu-insert-column-left-cursor"),
                "Ctrl+Shift+Left",
            ),
            item(
                "Level.InsertColumnRight",
                Self::InsertColumnRight,
                tr!("menu-insert-column-right-cursor"),
                "Ctrl+Shift+Right",
            ),
            item("Level.DeleteRow", Self::DeleteRow, tr!("menu-delete-row-at-cursor"), "Alt+K"),
            item(
                "Level.DeleteColumn",
                Self::DeleteColumn,
                tr!("menu-delete-column-at-cursor"),
                "Ctrl+Shift+K",
            ),
        ];
        vec![
            item("Level.Resize", Self::Resize, tr!("menu-resize"), "Ctrl+R")
                .tip(tr!("menu-resize-tip")),
            Item::Submenu(tr!("menu-group-rows-and-columns"), rows_and_columns),
            Item::Submenu(
                tr!("menu-group-turn-level"),
                transforms("Level.Transform", Self::Transform, "Alt+"),
            ),
            item("Level.WallBorder", Self::WallBorder, tr!("menu-wall-the-border"), "Ctrl+B")
                .tip(tr!("menu-wall-the-border-tip")),
            item(
                "Level.SwapLetters",
                Self::SwapLetters,
                tr!("menu-swap-two-letters"),
                "Ctrl+Shift+W",
            )
            .tip(tr!("menu-swap-two-letters-tip")),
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
                    context.feedback.tell(tr!("undo-undid", step));
                }
                document.undo();
            }
            Self::Redo => {
                if let Some(step) = document.redo_label() {
                    context.feedback.tell(tr!("undo-redid", step));
                }
                document.redo();
            }
            Self::Add => insert(phrase!("undo-add-level"), vec![blank_level(0)], context),
            Self::Duplicate => insert(
                phrase!("undo-duplicate-level"),
                document.selected_entries().iter().map(copy).collect(),
                context,
            ),
            Self::Delete => {
                let levels = document.selection().len();
                let has_comments = document
                    .selected_entries()
                    .iter()
                    .any(|entry| !entry.level().comments.is_empty());
                let sentence = match has_comments {
                    true => tr!("editor-deleted-with-comments", levels),
                    false => tr!("editor-deleted", levels),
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
            Self::WallBorder => document.edit_grid(
                phrase!("undo-wall-the-border"),
                document.level().grid.with_walled_border(),
            ),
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
    if level.name.is_numbered() {
        level
    } else {
        Level { name: tr!("editor-name-of-copy", name = level.name()).into(), ..level }
    }
}

fn insert(label: Phrase, levels: Vec<Level>, context: &mut Context<'_>) {
    if let Err(why) = context.document.insert(label, after_selection(context.document), levels) {
        context.feedback.queue(could_not_add(why));
    }
}

fn reshape(context: &mut Context<'_>, how: Reshape) {
    let label = match how {
        Reshape::Transform(_) => phrase!("undo-turn-level"),
        Reshape::Resize { .. } => phrase!("undo-resize"),
        Reshape::InsertRow(_) => phrase!("undo-insert-row"),
        Reshape::InsertColumn(_) => phrase!("undo-insert-column"),
        Reshape::DeleteRow(_) => phrase!("undo-delete-row"),
        Reshape::DeleteColumn(_) => phrase!("undo-delete-column"),
        Reshape::SwapLetters(_) => phrase!("undo-swap-letters"),
    };
    let Context { document, feedback, .. } = context;
    if let Some(level) = document.level().reshaped(how) {
        if !matches!(how, Reshape::SwapLetters(_)) {
            tell_of_cropping(&document.level().grid, &level.grid, feedback);
        }
        document.edit(label, level);
    }
}
