//! What menus are made of. Each part lists its own commands with these, beside their enum.

use std::collections::BTreeMap;
use std::fmt::Debug;

use crate::maze::Transform;

/// The shortcuts that the user has changed, by the ids of their commands.
pub type Rebound = BTreeMap<String, Vec<String>>;

#[derive(Debug)]
pub struct Spec<C> {
    pub command: C,
    pub label: String,
    /// Such as "Ctrl+Shift+S"; menus show the first. A lone symbol is matched as typed text, so
    /// that it works on every keyboard layout.
    pub usual_shortcuts: Vec<String>,
    /// Settings files keep this, so a frozen one holds every id to it.
    pub id: String,
}

impl<C> Spec<C> {
    pub fn shortcuts<'a>(&'a self, rebound: &'a Rebound) -> &'a [String] {
        rebound.get(&self.id).unwrap_or(&self.usual_shortcuts)
    }
}

#[derive(Debug)]
pub enum Item<C> {
    Command(Spec<C>),
    Separator,
    Submenu(&'static str, Vec<Item<C>>),
    RecentFiles,
}

impl<C> Item<C> {
    pub fn specs(&self) -> Vec<&Spec<C>> {
        match self {
            Self::Command(spec) => vec![spec],
            Self::Submenu(_, items) => items.iter().flat_map(Self::specs).collect(),
            Self::Separator | Self::RecentFiles => Vec::new(),
        }
    }
}

/// `shortcuts` are separated by blanks.
pub fn item<C>(command: impl Into<C> + Debug, label: &str, shortcuts: &str) -> Item<C> {
    let kind = std::any::type_name_of_val(&command).rsplit("::").next().unwrap_or_default();
    let id = format!("{}.{command:?}", kind.trim_end_matches("Command"));
    let usual_shortcuts = shortcuts.split_whitespace().map(String::from).collect();
    Item::Command(Spec { command: command.into(), label: label.into(), usual_shortcuts, id })
}

/// The four ways to flip and rotate, under `X`, `Y` and `Z` with this modifier.
pub fn transforms<C, P: Into<C> + Debug>(
    command: fn(Transform) -> P,
    modifier: &str,
) -> Vec<Item<C>> {
    let ways = [
        (Transform::FlipLeftRight, "Flip Left to Right", "X"),
        (Transform::FlipUpDown, "Flip Top to Bottom", "Y"),
        (Transform::Clockwise, "Rotate Right", "Z"),
        (Transform::Anticlockwise, "Rotate Left", "Shift+Z"),
    ];
    ways.map(|(way, label, key)| item(command(way), label, &format!("{modifier}{key}"))).into()
}
