//! Find My Bug, driven with no window.

use std::sync::Arc;
use std::time::Duration;

use keymaze::editor::bug_finder::{BugCommand, Excerpt, Page};
use keymaze::editor::intent::Mode;
use keymaze::editor::{Action, Editor, Start};
use keymaze::format::Dialect;

use crate::{ACT_AS, this_program};

fn opened() -> Editor {
    let mut editor = Editor::new(Start::default(), Arc::new(|| {}));
    editor.act(BugCommand::Toggle);
    editor
}

fn type_in(editor: &mut Editor, text: String) {
    let mut form = editor.bug_finder().form().clone();
    form.text = text;
    form.conditions.timeout_seconds = 60.0;
    editor.act(Action::EditProgram(Box::new(form)));
}

fn settle(editor: &mut Editor) {
    assert!(editor.settle(Duration::from_secs(600)));
}

fn start_test(editor: &mut Editor, role: &str) {
    type_in(editor, format!("'{}' {ACT_AS} {role}", this_program().display()));
    editor.act(BugCommand::RunAsCommand);
}

pub fn the_counter_example_is_in_the_judges_text_and_not_in_the_pack() {
    let mut editor = opened();
    start_test(&mut editor, "no-key-b+states cerc");
    settle(&mut editor);
    let text = |excerpt| editor.bug_finder().excerpt(excerpt).unwrap();
    assert_eq!(editor.judge(), Dialect::Cerc);
    assert!(text(Excerpt::Input).contains('y') && text(Excerpt::Input).ends_with("0 0\n"));
    assert!(text(Excerpt::Expected).starts_with("Escape possible"));
    assert_ne!(text(Excerpt::Output), text(Excerpt::Expected));
    assert!(editor.search().current().unwrap().first_difference.is_some());

    let shown = editor.level().grid().clone();
    editor.act(BugCommand::Toggle);
    assert!(
        editor.mode() == Mode::Idle && !editor.document().is_unsaved() && !editor.shows_search()
    );
    assert_eq!((editor.judge(), editor.level()), (Dialect::Hdu, editor.document().level()));
    for command in [BugCommand::Toggle, BugCommand::AddToPack, BugCommand::AddToPack] {
        editor.act(command);
    }
    assert_eq!(Vec::from_iter(editor.document().levels().map(|level| level.grid())), [&shown]);
}

pub fn a_new_test_clears_the_last_and_two_levels_open_on_the_failing_one() {
    let mut editor = opened();
    start_test(&mut editor, "equal");
    settle(&mut editor);
    assert!(editor.search().current().unwrap().consequence().unwrap().ends_with("is -1."));
    start_test(&mut editor, "left-over");
    assert!(editor.bug_finder().outcome().is_none() && !editor.shows_search());
    settle(&mut editor);
    assert_eq!(editor.bug_finder().page(editor.search()), Page::Level);
    assert_eq!(editor.is_on(BugCommand::OpenLevel(1).into()), Some(true));
    assert_eq!(editor.level(), &editor.bug_finder().counter_example().unwrap().test_run.levels[1]);
}

#[cfg(unix)]
pub fn a_file_is_tested_again_when_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine");
    // A shell writes the script, since a file that this process has had open may be too busy to run.
    let save = |mistake: &str| {
        let script = format!("#!/bin/sh\nexec '{}' {ACT_AS} {mistake}\n", this_program().display());
        let mut shell = crate::running::in_english("sh");
        crate::running::feed(
            shell.args(["-c", "cat > \"$0\"; chmod +x \"$0\""]).arg(&path),
            script.as_bytes(),
        );
    };
    let cause =
        |editor: &Editor| Some(editor.bug_finder().counter_example()?.hint.as_ref()?.cause());
    let mut editor = opened();
    save("equal");
    type_in(&mut editor, path.to_str().unwrap().into());
    editor.act(BugCommand::Test);
    settle(&mut editor);
    assert_eq!(cause(&editor), Some("allows_t"));
    save("no-t");
    assert!((0..12_000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        editor.poll();
        cause(&editor) == Some("ignores_t")
    }));
}
