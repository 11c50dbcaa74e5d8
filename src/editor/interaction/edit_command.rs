//! Commands of the selection and the clipboard.

use super::tool::Tool;
use super::typing::Field;
use super::{Interaction, clipboard};
use crate::editor::context::Context;
use crate::editor::feedback::WindowRequest;
use crate::editor::intent::Intent;
use crate::editor::menu::{Item, item, transforms};
use crate::maze::Transform;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditCommand {
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    Escape,
    Transform(Transform),
    CopyLevel,
    CopyPack,
    Rename,
}

impl EditCommand {
    pub fn items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("Edit.Cut", Self::Cut, tr!("menu-cut"), "Ctrl+X"),
            item("Edit.Copy", Self::Copy, tr!("menu-copy"), "Ctrl+C"),
            item("Edit.Paste", Self::Paste, tr!("menu-paste"), "Ctrl+V"),
            item("Edit.Delete", Self::Delete, tr!("menu-delete"), "Delete Backspace"),
            Item::Separator,
            item("Edit.SelectAll", Self::SelectAll, tr!("menu-select-all"), "Ctrl+A"),
            item("Edit.Escape", Self::Escape, tr!("menu-cancel"), "Esc")
                .tip(tr!("menu-cancel-tip"))
                .unlisted(tr!("menu-group-edit")),
            Item::Submenu(
                tr!("menu-group-turn-selection"),
                transforms("Edit.Transform", Self::Transform, ""),
            ),
            Item::Separator,
            item(
                "Edit.CopyLevel",
                Self::CopyLevel,
                tr!("menu-copy-level-judge-text"),
                "Ctrl+Shift+C",
            ),
            item("Edit.CopyPack", Self::CopyPack, tr!("menu-copy-pack-judge-text"), "Ctrl+J"),
        ]
    }

    pub fn rename_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![item("Edit.Rename", Self::Rename, tr!("menu-rename-level"), "F2")]
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::Cut => Intent::EditLevel,
            Self::Copy | Self::CopyLevel | Self::CopyPack => Intent::UsePack,
            Self::Paste => Intent::Aside,
            Self::Delete => Intent::Erase,
            Self::SelectAll => Intent::ChooseTool,
            Self::Escape => Intent::Escape,
            Self::Transform(_) => Intent::Transform,
            Self::Rename => Intent::ChangePack,
        }
    }

    pub fn is_available(self, interaction: &Interaction) -> bool {
        match self {
            Self::Cut | Self::Transform(_) => interaction.selection.is_some(),
            Self::Delete => interaction.selection.is_some() || interaction.is_cursor_shown,
            Self::Copy
            | Self::Paste
            | Self::SelectAll
            | Self::Escape
            | Self::CopyLevel
            | Self::CopyPack
            | Self::Rename => true,
        }
    }

    pub fn run(self, interaction: &mut Interaction, context: &mut Context<'_>) {
        let Context { document, feedback, .. } = context;
        match self {
            Self::Cut => {
                interaction.copy(document, feedback);
                interaction.clear_cells(phrase!("undo-cut"), document);
            }
            Self::Copy => interaction.copy(document, feedback),
            Self::Paste => feedback.request(WindowRequest::Paste),
            Self::Delete => interaction.clear_cells(phrase!("undo-delete"), document),
            Self::SelectAll => {
                interaction.tool = Tool::Select;
                interaction.selection = Some(document.level().grid.area());
            }
            Self::Escape => {
                interaction.selection = None;
                interaction.is_cursor_shown = false;
                feedback.clear_warning();
            }
            Self::Transform(way) => interaction.transform_cells(way, document, feedback),
            Self::CopyLevel => clipboard::copy_level(document, feedback),
            Self::CopyPack => clipboard::copy_pack(document, feedback),
            Self::Rename => interaction.begin_typing(document.entry().id(), Field::Name, document),
        }
    }
}
