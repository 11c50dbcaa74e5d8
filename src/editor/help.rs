//! The Help menu: the list of all commands, the sheet of rules, and changing the shortcuts.

use super::feedback::{Dialog, Feedback};
use super::intent::Intent;
use super::menu::{ChangedShortcuts, Item, item};
use super::settings::Settings;

/// The searchable list of all commands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CommandList {
    pub search: String,
    /// The index of the result that Enter runs.
    pub chosen: usize,
}

impl Dialog for CommandList {
    fn is_form(&self) -> bool {
        false
    }
}

#[derive(Debug)]
pub struct HelpSheet;

impl Dialog for HelpSheet {
    fn is_form(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShortcutsForm {
    pub changed_shortcuts: ChangedShortcuts,
    pub search: String,
    /// The id of the command whose new shortcut is the next key press.
    pub listening: Option<String>,
}

impl Dialog for ShortcutsForm {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpCommand {
    Commands,
    Rules,
    ChangeShortcuts,
}

impl HelpCommand {
    pub fn items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("Help.Commands", Self::Commands, tr!("menu-find-a-command"), "Ctrl+K")
                .tip(tr!("menu-find-a-command-tip")),
            item("View.Help", Self::Rules, tr!("menu-rules-and-shortcuts"), "F1"),
            item("View.Shortcuts", Self::ChangeShortcuts, tr!("menu-change-shortcuts"), "Shift+F1"),
        ]
    }

    pub fn intent(self) -> Intent {
        Intent::Aside
    }

    pub fn run(self, settings: &Settings, feedback: &mut Feedback) {
        match self {
            Self::Commands => feedback.queue(CommandList::default()),
            Self::Rules => feedback.queue(HelpSheet),
            Self::ChangeShortcuts => feedback.queue(ShortcutsForm {
                changed_shortcuts: settings.shortcuts.clone(),
                ..ShortcutsForm::default()
            }),
        }
    }
}
