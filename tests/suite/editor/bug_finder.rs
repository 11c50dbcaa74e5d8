//! What Find My Bug does before any program runs. `tests/contest_stress/` has the rest.

use keymaze::editor::bug_finder::{BugCommand, BugForm, ProgramText};
use keymaze::editor::intent::Mode;
use keymaze::editor::levels::LevelCommand;
use keymaze::editor::{Action, Editor};

use crate::driver::*;
use crate::levels::SAMPLE;

fn has_run(editor: &Editor) -> bool {
    editor.bug_finder().is_testing() || editor.bug_finder().outcome().is_some()
}

#[test]
fn text_is_never_run_as_a_command_unasked() {
    let mut editor = editor(9, "@^");
    editor.act(BugCommand::Toggle);
    let typed = |text: &str| {
        Action::EditProgram(Box::new(BugForm { text: text.into(), ..BugForm::default() }))
    };
    for text in ["whoami", "echo a\necho b", "n = 5"] {
        act!(editor, typed(text), BugCommand::Test);
        assert!(!has_run(&editor), "{text}");
        assert_eq!(editor.can(BugCommand::RunAsCommand), !text.contains('\n'));
    }
    editor.act(typed("import sys"));
    assert!(matches!(editor.bug_finder().text(), ProgramText::Code(_)));
    assert!(!editor.can(BugCommand::RunAsCommand));
}

#[test]
fn code_that_is_pasted_on_the_maze_opens_the_panel_unless_it_holds_levels() {
    let mut editor = editor(9, "@^");
    act_and_settle(&mut editor, Action::Paste(format!("#include <cstdio>\n/*\n{SAMPLE}*/")));
    assert_eq!((editor.mode(), levels(&editor).len()), (Mode::Idle, 3));
    act_and_settle(&mut editor, Action::Paste("#include <cstdio>\nint main() {}".into()));
    assert!(editor.mode() == Mode::Debugging && !has_run(&editor));
    assert!(
        !editor.can(LevelCommand::Undo) && !editor.can(LevelCommand::Delete),
        "the pack is out of sight"
    );
    for part in ["print(\"state\", row, column, keys, minutes)", SAMPLE] {
        editor.act(Action::Paste(part.into()));
        assert_eq!(editor.bug_finder().form().text, "#include <cstdio>\nint main() {}");
    }
}
