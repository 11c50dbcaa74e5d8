//! The building blocks of menus. Each part of the editor lists its own commands with them.

use std::collections::BTreeMap;

use crate::maze::{Direction, Transform};

/// The shortcuts that the user has changed, by the ids of their commands.
pub type ChangedShortcuts = BTreeMap<String, Vec<String>>;

#[derive(Debug)]
pub struct CommandSpec<C> {
    pub command: C,
    pub label: String,
    /// What it does and when to use it. It is empty where the label says it all.
    pub tip: &'static str,
    /// Such as "Ctrl+Shift+S"; menus show the first. A lone symbol is matched as typed text, so
    /// that it works on every keyboard layout.
    pub usual_shortcuts: Vec<String>,
    /// The name under which a changed shortcut is saved. It never changes, whatever the command is
    /// renamed to.
    pub id: String,
}

impl<C> CommandSpec<C> {
    pub fn shortcuts<'a>(&'a self, changed_shortcuts: &'a ChangedShortcuts) -> &'a [String] {
        changed_shortcuts.get(&self.id).unwrap_or(&self.usual_shortcuts)
    }
}

#[derive(Debug)]
pub enum Item<C> {
    Command(CommandSpec<C>),
    Separator,
    Submenu(&'static str, Vec<Item<C>>),
    /// A group of commands that are in the list of all commands, but not in the menu.
    Unlisted(&'static str, Vec<Item<C>>),
    RecentFiles,
}

impl<C> Item<C> {
    #[must_use]
    pub fn tip(mut self, tip: &'static str) -> Self {
        if let Self::Command(spec) = &mut self {
            spec.tip = tip;
        }
        self
    }

    /// Leaves the command to the list of all commands, where it is shown in this group.
    #[must_use]
    pub fn unlisted(self, group: &'static str) -> Self {
        Self::Unlisted(group, vec![self])
    }

    pub fn specs(&self) -> Vec<&CommandSpec<C>> {
        match self {
            Self::Command(spec) => vec![spec],
            Self::Submenu(_, items) | Self::Unlisted(_, items) => {
                items.iter().flat_map(Self::specs).collect()
            }
            Self::Separator | Self::RecentFiles => Vec::new(),
        }
    }
}

/// `shortcuts` are separated by spaces.
pub fn item<C>(id: &str, command: impl Into<C>, label: &str, shortcuts: &str) -> Item<C> {
    let usual_shortcuts = shortcuts.split_whitespace().map(String::from).collect();
    Item::Command(CommandSpec {
        command: command.into(),
        label: label.into(),
        tip: "",
        usual_shortcuts,
        id: id.into(),
    })
}

/// The four flip and rotate commands, on the keys X, Y, Z and Shift+Z with this modifier.
pub fn transforms<C, P: Into<C>>(
    id_prefix: &str,
    command: fn(Transform) -> P,
    modifier: &str,
) -> Vec<Item<C>> {
    let ways = [
        ("FlipLeftRight", Transform::FlipLeftRight, tr!("menu-flip-left-to-right"), "X"),
        ("FlipUpDown", Transform::FlipUpDown, tr!("menu-flip-top-to-bottom"), "Y"),
        ("Clockwise", Transform::Clockwise, tr!("menu-rotate-right"), "Z"),
        ("Anticlockwise", Transform::Anticlockwise, tr!("menu-rotate-left"), "Shift+Z"),
    ];
    let entry = |(id, way, label, key)| {
        item(&format!("{id_prefix}({id})"), command(way), label, &format!("{modifier}{key}"))
    };
    ways.map(entry).into()
}

/// Each direction, with the name of its arrow key. Ids use that name too.
pub const DIRECTIONS: [(Direction, &str); 4] = [
    (Direction::Up, "Up"),
    (Direction::Down, "Down"),
    (Direction::Left, "Left"),
    (Direction::Right, "Right"),
];

/// Pairs the id of each retired command with the id of the command that replaces it.
pub const SUCCESSORS: &[(&str, &str)] = &[
    ("Analysis.ComputeVisible", "Analysis.Overlay(WhatIf)"),
    ("Analysis.Overlay(Earliest)", "Search.Toggle"),
];

/// Gives the saved shortcuts of each retired command to its successor, beside any of its own.
pub fn pass_on_shortcuts(saved: &mut ChangedShortcuts, successors: &[(&str, &str)]) {
    for &(retired, successor) in successors {
        // A shortcut that was only cleared must not clear the successor's.
        if let Some(shortcuts) = saved.remove(retired).filter(|shortcuts| !shortcuts.is_empty()) {
            saved.entry(successor.into()).or_default().extend(shortcuts);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_retired_commands_shortcut_passes_to_its_successor() {
        let keys = |keys: &str| Vec::from_iter(keys.split_whitespace().map(String::from));
        let saved = |pairs: &[(&str, &str)]| {
            ChangedShortcuts::from_iter(pairs.iter().map(|&(id, text)| (id.into(), keys(text))))
        };
        let mut shortcuts = saved(&[("Old", "F3"), ("New", "F4"), ("Cleared", "")]);
        pass_on_shortcuts(&mut shortcuts, &[("Old", "New"), ("Cleared", "Other")]);
        assert_eq!(shortcuts, saved(&[("New", "F4 F3")]));
    }
}
