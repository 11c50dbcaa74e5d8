//! Finds commands by words from their labels, their menus or their tips.

use super::{Command, MENUS};
use crate::editor::menu::{CommandSpec, Item};

pub struct CommandMatch {
    pub spec: &'static CommandSpec<Command>,
    /// The menu or submenu that it belongs to.
    pub group: &'static str,
}

/// The commands that have every word of `text`, those that have them in their label first.
pub fn search(text: &str) -> Vec<CommandMatch> {
    let text = text.trim().to_lowercase();
    let has_words = |known: &str| text.split_whitespace().all(|word| known.contains(word));
    let rank = |found: &CommandMatch| {
        let label = found.spec.label.to_lowercase();
        let with_group = format!("{label} {}", found.group.to_lowercase());
        let with_tip = format!("{with_group} {}", found.spec.tip.to_lowercase());
        let is_whole = label.trim_end_matches('…') == text;
        let tests = [
            is_whole,
            label.starts_with(&text),
            has_words(&label),
            has_words(&with_group),
            has_words(&with_tip),
        ];
        tests.into_iter().position(|passes| passes)
    };
    let mut all = Vec::new();
    MENUS.iter().for_each(|(title, items)| collect(title, items, &mut all));
    all.retain(|found| rank(found).is_some());
    all.sort_by_cached_key(rank);
    all
}

fn collect(group: &'static str, items: &'static [Item<Command>], all: &mut Vec<CommandMatch>) {
    for item in items {
        match item {
            Item::Command(spec) => all.push(CommandMatch { spec, group }),
            Item::Submenu(title, items) | Item::Unlisted(title, items) => {
                collect(title, items, all)
            }
            Item::Separator | Item::RecentFiles => {}
        }
    }
}
