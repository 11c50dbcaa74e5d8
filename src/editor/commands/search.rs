//! Finds commands by words from their labels, their menus or their tips.

use super::{Command, menus};
use crate::editor::menu::{CommandSpec, Item};
use crate::translation::Locale;

pub struct CommandMatch {
    pub spec: &'static CommandSpec<Command>,
    /// The menu or submenu that it belongs to.
    pub group: &'static str,
}

/// The commands that have every word of `text`, those that have them in their label first. A command is
/// found by its English words too, since the manual uses those.
pub fn search(text: &str) -> Vec<CommandMatch> {
    let text = text.trim().to_lowercase();
    let ranked =
        all().into_iter().zip(Locale::ENGLISH.during(all)).filter_map(|(found, english)| {
            Some(([&found, &english].into_iter().filter_map(|it| rank(it, &text)).min()?, found))
        });
    let mut ranked = Vec::from_iter(ranked);
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, found)| found).collect()
}

/// The best match is 0. `text` is in lower case.
fn rank(found: &CommandMatch, text: &str) -> Option<usize> {
    let has_words = |known: &str| text.split_whitespace().all(|word| known.contains(word));
    // Chinese has no spaces between words, so 导出关卡 must find 把所选关卡导出.
    let has_characters = |known: &str| {
        !text.is_ascii()
            && text.split_whitespace().flat_map(str::chars).all(|it| known.contains(it))
    };
    let label = found.spec.label.to_lowercase();
    let with_group = format!("{label} {}", found.group.to_lowercase());
    let with_tip = format!("{with_group} {}", found.spec.tip.to_lowercase());
    let is_whole = label.trim_end_matches('…') == text;
    let tests = [
        is_whole,
        label.starts_with(text),
        has_words(&label),
        has_words(&with_group),
        has_words(&with_tip),
        has_characters(&with_group),
    ];
    tests.into_iter().position(|passes| passes)
}

fn all() -> Vec<CommandMatch> {
    let mut all = Vec::new();
    menus().iter().for_each(|(title, items)| collect(title, items, &mut all));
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
