//! The table of commands: ids and shortcuts.

use std::collections::HashSet;

use keymaze::editor::intent::{Mode, Reaction};
use keymaze::editor::menu::{ChangedShortcuts, SUCCESSORS};
use keymaze::editor::{clashes, specs};

use crate::driver::*;

#[test]
fn a_clash_is_found_only_where_both_commands_would_work() {
    let spec = |label| specs().find(|spec| spec.label == label).unwrap();
    let clashing = |label, key: &str| {
        let changed_shortcuts =
            ChangedShortcuts::from([(spec(label).id.clone(), vec![key.into()])]);
        Vec::from_iter(clashes(spec(label), &changed_shortcuts).map(|other| &*other.label))
    };
    assert_eq!(clashing("Brush", "Q"), ["What If"]);
    assert!(clashing("Restart", "Q").is_empty());
}

#[test]
fn frozen_version_2_settings_open_whole_and_name_commands_that_still_exist() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("settings.ron"), include_str!("../../frozen/settings-v2.ron"))
        .unwrap();
    let settings = profile(home.path()).settings;
    assert!(settings.coaches && settings.shortcuts["Paint.Tool(Brush)"] == ["Alt+B"]);
    for id in settings.shortcuts.keys() {
        assert_eq!(specs().filter(|spec| spec.id == *id).count(), 1, "{id}");
    }
}

#[test]
fn every_released_command_id_names_one_command_or_has_a_successor() {
    let ids = Vec::from_iter(specs().map(|spec| &*spec.id));
    let frozen = [
        include_str!("../../frozen/command-ids-v2.txt"),
        include_str!("../../frozen/command-ids-v3.txt"),
    ];
    for id in frozen.into_iter().flat_map(str::lines).chain(ids.iter().copied()) {
        let successor = SUCCESSORS.iter().find(|(retired, _)| *retired == id);
        let id = successor.map_or(id, |(_, successor)| successor);
        assert_eq!(ids.iter().filter(|&&known| known == id).count(), 1, "{id}");
    }
}

#[test]
fn no_two_commands_share_a_shortcut() {
    for mode in Mode::LASTING {
        let mut taken = HashSet::new();
        let usable =
            specs().filter(|spec| spec.command.intent().reaction(mode) != Reaction::Refuse);
        for spec in usable {
            for shortcut in &spec.usual_shortcuts {
                let is_new = taken.insert((shortcut, spec.command.intent().yields_keys(mode)));
                assert!(is_new, "{shortcut} in {mode:?}");
            }
        }
    }
}

#[test]
fn a_command_is_found_by_its_own_name_and_by_its_english_one() {
    let english = Vec::from_iter(specs().map(|spec| &spec.label));
    for locale in keymaze::translation::Locale::all() {
        locale.during(|| {
            for (spec, english) in specs().zip(&english) {
                for name in [&spec.label, english] {
                    let found = keymaze::editor::search(name.trim_end_matches('…'));
                    // Two commands in different menus may share a name.
                    assert!(found.iter().take(3).any(|found| found.spec.id == spec.id), "{name}");
                }
            }
        });
    }
}

#[test]
fn words_are_found_in_any_order_with_no_spaces_and_a_judge_by_its_own_name() {
    for (code, text, id) in
        [("zh", "导出所选关卡", "File.ExportLevel"), ("ko", "백준", "File.ExportIn(Baekjoon)")]
    {
        let found = keymaze::translation::Locale::of_tag(code)
            .unwrap()
            .during(|| keymaze::editor::search(text));
        assert!(found.iter().any(|found| found.spec.id == id), "{text}");
    }
}
