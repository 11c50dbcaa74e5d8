//! Publishing and exporting from the editor.

use std::fs;

use keymaze::editor::Action;
use keymaze::editor::export::{ExportCommand, PageForm};
use keymaze::editor::files::Question;
use keymaze::format::Dialect;

use crate::driver::*;
use crate::levels::SAMPLE;

#[test]
fn publishing_can_leave_out_the_levels_that_fail() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = opened(&folder.path().join("my-pack.txt"), SAMPLE);
    editor.act(ExportCommand::Publish);
    fill_in(&mut editor, |PageForm(options)| options.leaves_out_failures = true);
    editor.act(Action::Submit);
    assert_eq!(pick(&mut editor, Some(&folder.path().join("game"))), "my-pack.html");
    let page = fs::read_to_string(folder.path().join("game.html")).unwrap();
    assert!(
        page.contains("<title>My pack</title>")
            && page.contains("Level 1")
            && !page.contains("Level 2")
    );
}

#[test]
fn a_page_or_an_export_asks_before_it_replaces_a_file_of_another_kind() {
    let (folder, mut editor) = (tempfile::tempdir().unwrap(), editor(9, "@. .^"));
    for (command, name, text) in
        [(ExportCommand::Publish, "pack.html", SAMPLE), (ExportCommand::Pack, "a.py", "print(1)")]
    {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        editor.act(command);
        if command == ExportCommand::Publish {
            editor.act(Action::Submit);
        }
        pick(&mut editor, Some(&path));
        assert!(matches!(question(&editor), Some(Question::Overwrite(..))), "{name}");
        assert_eq!(fs::read_to_string(path).unwrap(), text);
        editor.act(Action::Dismiss);
    }
}

#[test]
fn an_export_does_not_replace_the_open_pack() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.txt");
    let mut editor = opened(&path, SAMPLE);
    editor.act(ExportCommand::SelectedLevels(None));
    pick(&mut editor, Some(&path));
    assert!(matches!(question(&editor), Some(Question::WriteElsewhere(..))));
    assert_eq!(fs::read_to_string(path).unwrap(), SAMPLE);
}

#[test]
fn a_pack_is_exported_and_copied_for_the_judge_that_it_is_shown_as() {
    use keymaze::editor::contest::ContestCommand;
    use keymaze::editor::feedback::WindowRequest;
    use keymaze::editor::interaction::EditCommand;
    let folder = tempfile::tempdir().unwrap();
    let mut editor = editor(9, "@aA^ ****");
    editor.act(ContestCommand::ShowPackAs(Dialect::Baekjoon));
    let baekjoon = "2 4\n0aA1\n####\n";
    for (command, name, wanted) in [
        (ExportCommand::SelectedLevels(None), "level.txt", baekjoon),
        (ExportCommand::Pack, "pack.txt", baekjoon),
        (ExportCommand::SelectedLevels(Some(Dialect::Hdu)), "hdu.txt", "2 4 9\n@aA^\n****\n"),
    ] {
        let path = folder.path().join(name);
        editor.act(command);
        pick(&mut editor, Some(&path));
        assert_eq!(std::fs::read_to_string(path).unwrap(), wanted);
    }
    editor.act(EditCommand::CopyPack);
    assert!(editor.take_requests().contains(&WindowRequest::Copy(baekjoon.into())));
}
