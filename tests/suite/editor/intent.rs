//! Where two things meet: a command in the middle of a gesture or of typing, and work that ends late.

use keymaze::editor::analysis::AnalysisCommand;
use keymaze::editor::design::DesignCommand;
use keymaze::editor::feedback::Notice;
use keymaze::editor::files::{Choice, FileCommand, Question};
use keymaze::editor::intent::Mode;
use keymaze::editor::interaction::{EditCommand, Field, Mistyped, PaintCommand, Press, Tool};
use keymaze::editor::levels::{LevelCommand, ResizeForm};
use keymaze::editor::work::Activity;
use keymaze::editor::{Action, Editor, Start};
use keymaze::{Level, Position};

use crate::driver::*;
use crate::levels::{SAMPLE, grid};

#[test]
fn save_open_and_quit_take_typed_text_in_first() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    for command in [FileCommand::Save, FileCommand::Open, FileCommand::Quit] {
        let mut editor = opened(&path, SAMPLE);
        type_in(&mut editor, Field::Rows, &["6"]);
        act_and_settle(&mut editor, command);
        if command != FileCommand::Save {
            assert!(matches!(question(&editor), Some(Question::SaveChanges { .. })));
            act_and_settle(&mut editor, Action::Choose(Choice::Accept));
        }
        assert_eq!(read_levels(&path)[0].rows(), 6, "{command:?}");
    }
}

#[test]
fn what_the_solver_says_of_a_drag_is_not_applied_to_the_level() {
    let mut editor = editor(9, "@...^");
    act!(editor, PaintCommand::Tool(Tool::Select), Action::Press(cell(0, 0), Press::Paint));
    act_and_settle(&mut editor, Action::Drag(cell(0, 3)));
    assert!(!editor.can(AnalysisCommand::TightenDeadline));
    act!(editor, AnalysisCommand::TightenDeadline, Action::Release);
    assert_shows(&editor, "...@^");
    assert_eq!(editor.level().deadline(), 9);
}

#[test]
fn delete_drops_a_stamp_and_not_what_lies_under_it() {
    let mut editor = editor(9, "@.*^");
    act!(editor, Action::Paste("a".into()), Action::Drag(cell(0, 2)), EditCommand::Cut);
    assert_shows(&editor, "@.a^");
    editor.act(EditCommand::Delete);
    assert_shows(&editor, "@.*^");
    assert!(editor.mode() == Mode::Idle && !editor.can(LevelCommand::Undo));
}

#[test]
fn typing_a_name_does_not_place_a_stamp() {
    let mut editor = editor(9, "@.*^");
    act!(editor, Action::Paste("a".into()), Action::Drag(cell(0, 2)));
    type_in(&mut editor, Field::Name, &["x"]);
    assert_eq!(levels(&editor), [Level::from_grid("x", 9, grid("@.*^"))]);
}

#[test]
fn a_release_places_only_a_stamp_that_was_clicked() {
    let mut editor = editor(9, "@..^");
    act!(
        editor,
        Action::Press(cell(0, 1), Press::Paint),
        Action::Paste("a".into()),
        Action::Release
    );
    assert!(editor.mode() == Mode::Stamp && !editor.document().is_unsaved());
}

#[test]
fn generated_levels_wait_for_a_form_and_leave_it_its_level() {
    let mut editor = editor(9, "@..^");
    act!(editor, DesignCommand::Generate, Action::Submit);
    act_and_settle(&mut editor, LevelCommand::Resize);
    fill_in(&mut editor, |form: &mut ResizeForm| (form.rows, form.columns) = (1, 2));
    act_and_settle(&mut editor, Action::Submit);
    assert_eq!(Vec::from_iter(levels(&editor).iter().map(Level::columns)), [2, 13]);
    assert_eq!(editor.document().current(), 0, "the user has moved on, and stays there");
}

#[test]
fn generated_levels_do_not_land_in_another_pack() {
    let mut editor = editor(9, "@..^");
    act!(editor, DesignCommand::Generate, Action::Submit);
    act_and_settle(&mut editor, FileCommand::New);
    assert!(levels(&editor).len() == 1 && editor.can(DesignCommand::Generate));
    assert!(matches!(
        notice(&editor),
        Some(Notice::Cancelled(Activity { name, .. })) if name.text() == "Generating"
    ));
}

#[test]
fn work_done_while_a_file_opens_is_asked_about() {
    let (folder, mut editor) = (tempfile::tempdir().unwrap(), editor(9, "@..^"));
    std::fs::write(folder.path().join("a"), SAMPLE).unwrap();
    editor.act(Action::Open(folder.path().join("a")));
    stroke(&mut editor, Press::Paint, &[(0, 1)]);
    settle(&mut editor);
    assert_shows(&editor, "@*.^");
    act_and_settle(&mut editor, Action::Choose(Choice::Discard));
    assert_eq!(levels(&editor).len(), 2);
}

#[test]
fn pointing_at_the_maze_ends_a_typed_line_but_not_an_untouched_one() {
    let mut editor = editor(9, "@..^");
    let enter_maze = |editor: &mut Editor| {
        act!(editor, Action::Hover(None), Action::Hover(Some(Position::new(0, 1))));
        editor.mode()
    };
    type_in(&mut editor, Field::Deadline, &[]);
    assert_eq!(enter_maze(&mut editor), Mode::Typing);
    editor.act(Action::Type(Field::Deadline, "90".into()));
    assert_eq!(enter_maze(&mut editor), Mode::Idle);
    editor.act(Action::Type(Field::Deadline, "903".into()));
    assert_eq!(editor.level().deadline(), 90);
}

#[test]
fn escape_and_nonsense_leave_a_field_as_it_was() {
    let mut editor = editor(81, "@^");
    type_in(&mut editor, Field::Deadline, &["7"]);
    editor.act(EditCommand::Escape);
    type_in(&mut editor, Field::Deadline, &["7", "7x"]);
    editor.act(Action::EndTyping(Field::Deadline));
    assert!(editor.level().deadline() == 81 && !editor.can(LevelCommand::Undo));
    assert!(matches!(notice(&editor), Some(Mistyped(Field::Deadline))));
}

#[test]
fn a_huge_name_is_shown_in_part_and_kept_whole() {
    let name = "é".repeat(5 << 20);
    let mut editor = started(Start {
        levels: vec![Level::from_grid(&*name, 9, grid("@^"))],
        ..Start::default()
    });
    let shown = editor.field_text(Field::Name);
    assert!(shown.len() < 1000);
    type_in(&mut editor, Field::Name, &[&format!("A {shown}")]);
    assert!(editor.level().name() == format!("A {name}"));
    editor.act(Action::Type(Field::Name, "B".into()));
    assert_eq!(editor.level().name(), "B");
}

#[cfg(unix)]
#[test]
fn a_read_that_never_ends_holds_nothing_up_and_can_be_cancelled() {
    let (folder, mut editor) = (tempfile::tempdir().unwrap(), editor(9, "@..^"));
    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    editor.act(Action::Open(pipe.clone()));
    assert!(!editor.settle(std::time::Duration::from_millis(20)), "settling has a limit");
    stroke(&mut editor, Press::Paint, &[(0, 1)]);
    wait_until(&mut editor, |editor| editor.analysis().solved().is_some());
    editor.act(AnalysisCommand::CancelWork);
    std::fs::write(pipe, SAMPLE).unwrap();
    settle(&mut editor);
    assert_shows(&editor, "@*.^");
    assert!(editor.feedback().dialog().is_none());
}
