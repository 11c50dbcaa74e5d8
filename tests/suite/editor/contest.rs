//! A pack's judge, and making tests for it.

use keymaze::editor::Action;
use keymaze::editor::contest::{ContestCommand, JudgeForm, TestsForm};
use keymaze::editor::feedback::Report;
use keymaze::editor::files::{FileCommand, TextImport};
use keymaze::editor::interaction::Field;
use keymaze::format::Dialect;

use crate::driver::*;

#[test]
fn a_pack_from_another_judges_text_is_shown_and_tested_as_that_judges() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = opened(&folder.path().join("a.txt"), "1 4\n0aA1\n");
    fill_in(&mut editor, |text: &mut TextImport| text.dialect = Dialect::Baekjoon);
    act_and_settle(&mut editor, Action::Submit);
    assert_eq!(editor.field_text(Field::Text), "1 4\n0aA1\n");
    type_in(&mut editor, Field::Text, &["1 4\n0#.1\n"]);
    assert_shows(&editor, "@*.^");

    editor.act(ContestCommand::MakeTests);
    let tests = folder.path().join("tests");
    fill_in(&mut editor, |form: &mut TestsForm| form.folder = tests.to_str().unwrap().into());
    act_and_settle(&mut editor, Action::Submit);
    assert!(editor.feedback().shown::<Report>().unwrap().body.contains("knows of no mistake"));
    assert!(std::fs::read_to_string(tests.join("6.in")).unwrap().starts_with("50 50\n"));
    act!(editor, Action::Dismiss, ContestCommand::Judge);
    let choice = form::<JudgeForm>(&editor).choice;
    assert!(choice.judge == Dialect::Baekjoon && choice.has_traps);

    act!(editor, Action::Dismiss, keymaze::editor::levels::LevelCommand::Undo, FileCommand::New);
    assert_eq!(editor.judge(), Dialect::Hdu);
}
