//! Files, settings and recovery: nothing may be lost.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use keymaze::old_editor::{
    Action, Command, Dialog, Editor, Folders, Next, Press, Purpose, Request, Scope, Settings, Theme,
};

use crate::editing::{editor, levels, load, run, stroke};
use crate::levels::SAMPLE;

fn question(editor: &Editor) -> String {
    match editor.dialogs.front() {
        Some(Dialog::Question(question)) => format!("{} {}", question.title, question.body),
        _ => String::new(),
    }
}

fn type_path(editor: &mut Editor, purpose: Purpose, path: &Path) {
    editor.act(Action::TypePath(purpose));
    let Some(Dialog::Path { text, .. }) = editor.dialogs.front_mut() else {
        panic!("no path to type")
    };
    *text = path.to_str().unwrap().into();
    editor.act(Action::Submit);
}

fn edit(editor: &mut Editor) {
    stroke(editor, Press::Paint, &[(0, 2)]);
    assert!(editor.document.is_unsaved());
}

fn opened(path: &Path, text: &str) -> Editor {
    fs::write(path, text).unwrap();
    let mut editor = editor(9, "@^");
    editor.act(Action::Leave(Next::Open(path.into())));
    editor
}

fn wait_until(editor: &mut Editor, is_done: impl Fn(&Editor) -> bool) {
    for _ in 0..3000 {
        editor.poll();
        if is_done(editor) {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened");
}

#[test]
fn leaving_asks_first_and_saving_goes_on_to_leave() {
    let (folder, mut editor) = (tempfile::tempdir().unwrap(), editor(9, "@..^"));
    edit(&mut editor);
    run(&mut editor, &[Command::Quit]);
    assert!(question(&editor).starts_with("Save your changes?") && editor.requests.is_empty());
    editor.act(Action::Choose(0));
    editor.act(Action::Picked { paths: Vec::new(), was_instant: true });
    let Some(Dialog::Path { text, hint: Some(_), .. }) = editor.dialogs.front_mut() else {
        panic!("no hint")
    };
    *text = folder.path().join("a.ron").to_str().unwrap().into();
    editor.act(Action::Submit);
    assert_eq!(editor.requests.last(), Some(&Request::Close));
    assert_eq!(
        keymaze::read(&fs::read(folder.path().join("a.ron")).unwrap()).unwrap().levels(),
        levels(&editor)
    );
}

#[test]
fn a_failed_load_or_save_and_an_export_leave_the_document_as_it_was() {
    let (folder, mut editor) = (tempfile::tempdir().unwrap(), editor(9, "@..^ ...."));
    edit(&mut editor);
    let before = levels(&editor);
    for (purpose, name, said) in [
        (Purpose::Save(Some(Next::New)), "missing/a.ron", "Could not write"),
        (Purpose::Open, "missing.ron", "Could not read"),
        (Purpose::Export(Scope::Level), "level.txt", ""),
    ] {
        type_path(&mut editor, purpose, &folder.path().join(name));
        assert!(question(&editor).starts_with(said));
        editor.act(Action::Dismiss);
        assert_eq!(
            (levels(&editor), editor.document.is_unsaved(), editor.document.path()),
            (before.clone(), true, None)
        );
    }
    assert_eq!(fs::read_to_string(folder.path().join("level.txt")).unwrap(), "2 4 9\n@.*^\n....\n");
}

#[test]
fn several_files_are_imported_as_one_step() {
    let (folder, mut editor) = (tempfile::tempdir().unwrap(), editor(9, "@^"));
    let path = folder.path().join("a");
    fs::write(&path, SAMPLE).unwrap();
    editor.act(Action::Import(vec![path.clone(), path]));
    assert_eq!(levels(&editor).len(), 5);
    run(&mut editor, &[Command::Undo]);
    assert_eq!(levels(&editor).len(), 1);
}

#[test]
fn saving_as_judge_text_says_first_what_it_cannot_keep() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join("a.txt"), "Title\n1 2 9\n@.\n");
    let mut editor = opened(&path, text);
    run(&mut editor, &[Command::DuplicateLevel, Command::Save]);
    for caveat in ["Names are not kept: 1 of 2", "skipped", "Incomplete", "Not judge-legal"] {
        assert!(question(&editor).contains(caveat), "{}", question(&editor));
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
    editor.act(Action::Choose(0));
    assert_eq!(fs::read_to_string(&path).unwrap(), "1 2 9\n@.\n\n1 2 9\n@.\n");
}

#[test]
fn a_change_on_disk_is_reloaded_or_asked_about_and_never_overwritten_silently() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    let mut editor = opened(&path, SAMPLE);
    fs::write(&path, SAMPLE.replace("17", "170")).unwrap();
    wait_until(&mut editor, |editor| editor.level().deadline() == 170);
    assert!(!editor.document.is_unsaved());
    edit(&mut editor);
    fs::write(&path, SAMPLE).unwrap();
    wait_until(&mut editor, |editor| question(editor).starts_with("Reload"));
    editor.act(Action::Dismiss);
    run(&mut editor, &[Command::Save]);
    assert!(question(&editor).contains("changed by something else"));
    assert_eq!(fs::read_to_string(&path).unwrap(), SAMPLE);
}

#[test]
fn levels_whose_file_is_deleted_count_as_unsaved() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = opened(&folder.path().join("a.txt"), SAMPLE);
    folder.close().unwrap();
    wait_until(&mut editor, |editor| editor.document.is_unsaved() && editor.warning.is_some());
}

fn editor_in(home: &Path) -> Editor {
    Editor::new(Some(Folders { settings: home.into(), data: home.into() }), Arc::new(|| {}))
}

fn copies(home: &Path) -> usize {
    let files = fs::read_dir(home.join("recovery")).into_iter().flatten().flatten();
    files.filter(|file| file.path().extension().is_some_and(|extension| extension == "ron")).count()
}

#[test]
fn unsaved_work_is_offered_back_but_not_while_its_window_lives() {
    let home = tempfile::tempdir().unwrap();
    let [mut first, mut second] = ["@..^", "^..@"].map(|rows| {
        let mut editor = editor_in(home.path());
        load(&mut editor, 9, rows);
        edit(&mut editor);
        editor
    });
    wait_until(&mut first, |_| copies(home.path()) == 2);
    assert!(editor_in(home.path()).dialogs.is_empty());
    second.act(Action::LeaveUnsaved(Next::Quit));
    let lost = levels(&first);
    drop((first, second));
    assert_eq!(copies(home.path()), 1);
    // A child process of another test can hold the lock for a moment, between fork and exec.
    let mut next =
        (0..500).map(|_| editor_in(home.path())).find(|editor| !editor.dialogs.is_empty()).unwrap();
    assert!(editor_in(home.path()).dialogs.is_empty(), "it is offered to one window only");
    next.act(Action::Choose(0));
    assert!(levels(&next) == lost && next.document.is_unsaved());
    type_path(&mut next, Purpose::Save(None), &home.path().join("saved.ron"));
    drop(next);
    assert_eq!(copies(home.path()), 0);
}

fn home_with(settings: &[u8], recovery: &[u8]) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("recovery")).unwrap();
    fs::write(home.path().join("settings.ron"), settings).unwrap();
    fs::write(home.path().join("recovery/work.ron"), recovery).unwrap();
    home
}

#[test]
fn frozen_version_1_settings_and_recovery_open_whole() {
    let settings = include_str!("../frozen/settings-v1.ron");
    let home = home_with(settings.as_bytes(), include_bytes!("../frozen/recovery-v1.ron"));
    let mut editor = editor_in(home.path());
    assert_eq!((editor.settings.theme, editor.settings.scale_percent), (Theme::Dark, 125));
    editor.save_settings();
    let saved = fs::read_to_string(home.path().join("settings.ron")).unwrap();
    assert!(settings.lines().all(|line| saved.lines().any(|kept| kept == line)), "{saved}");
    editor.act(Action::Choose(0));
    assert_eq!(
        levels(&editor),
        keymaze::read(include_bytes!("../frozen/pack-v1.ron")).unwrap().levels()
    );
    let origin = editor.document.origin().unwrap();
    assert_eq!(
        (&*origin.path, origin.fingerprint, origin.has_skipped_text),
        (Path::new("levels/pack.ron"), 12_345_678_901_234_567_890, true)
    );
    assert_eq!(editor.document.current(), 1);
}

#[test]
fn damaged_settings_and_recovery_do_not_stop_the_start() {
    for damage in
        [&b"\xFF\x00junk"[..], b"", b"// keymaze recovery 1 {\n(version: 1, lev", &[b'('; 100_000]]
    {
        let home = home_with(damage, damage);
        let editor = editor_in(home.path());
        assert!(editor.settings == Settings::default() && editor.dialogs.is_empty());
        drop(editor);
        assert_eq!(copies(home.path()), 1, "a damaged copy may still be of use to its owner");
    }
}
