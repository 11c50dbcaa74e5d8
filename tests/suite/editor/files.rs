//! Files, settings and recovery: nothing may be lost.

use std::fs;
use std::path::Path;

use keymaze::editor::export::ExportCommand;
use keymaze::editor::feedback::{Report, WindowRequest};
use keymaze::editor::files::{Caveat, Choice, FileCommand, FileWarning, PathForm, Question};
use keymaze::editor::interaction::{Field, Press};
use keymaze::editor::levels::LevelCommand;
use keymaze::editor::settings::{Settings, Theme};
use keymaze::editor::view::ViewCommand;
use keymaze::editor::{Action, Command, Editor, Start};
use keymaze::storage::{Holding, Loss};
use keymaze::{Format, Level};

use crate::driver::*;
use crate::levels::{SAMPLE, grid};

const ACCEPT: Action = Action::Choose(Choice::Accept);
const DISCARD: Action = Action::Choose(Choice::Discard);

#[track_caller]
fn loss(editor: &Editor) -> &Loss {
    let Some(Question::Overwrite(_, refusal)) = question(editor) else { panic!("not asked") };
    &refusal.loss
}

fn edit(editor: &mut Editor) {
    stroke(editor, Press::Paint, &[(0, 2)]);
    assert!(editor.document().is_unsaved());
}

#[test]
fn leaving_asks_first_and_saving_goes_on_to_leave() {
    let (folder, mut editor) = (tempfile::tempdir().unwrap(), editor(9, "@..^"));
    edit(&mut editor);
    editor.act(FileCommand::Quit);
    assert!(
        matches!(question(&editor), Some(Question::SaveChanges { .. }))
            && editor.take_requests().is_empty()
    );
    editor.act(ACCEPT);
    pick(&mut editor, None);
    assert!(form::<PathForm>(&editor).is_fallback);
    type_path(&mut editor, &folder.path().join("a.ron"));
    assert_eq!(editor.take_requests(), [WindowRequest::Close]);
    assert_eq!(read_levels(&folder.path().join("a.ron")), levels(&editor));
}

#[test]
fn a_failed_load_or_save_and_an_export_leave_the_document_as_it_was() {
    let (folder, mut editor) = (tempfile::tempdir().unwrap(), editor(9, "@..^ ...."));
    edit(&mut editor);
    let state = |editor: &Editor| {
        (levels(editor), editor.document().is_unsaved(), editor.document().path().is_some())
    };
    let before = state(&editor);
    act!(editor, FileCommand::New, ACCEPT);
    pick(&mut editor, Some(&folder.path().join("missing/a.ron")));
    assert!(matches!(question(&editor), Some(Question::WriteElsewhere(..))));
    act_and_settle(&mut editor, Action::Dismiss);
    assert_eq!(state(&editor), before);

    act!(editor, FileCommand::OpenTyped, DISCARD);
    type_path(&mut editor, &folder.path().join("missing.ron"));
    assert!(
        editor
            .feedback()
            .shown::<Report>()
            .is_some_and(|report| report.body.contains("missing.ron"))
    );
    act_and_settle(&mut editor, Action::Dismiss);
    assert_eq!(state(&editor), before);

    editor.act(ExportCommand::SelectedLevels(None));
    pick(&mut editor, Some(&folder.path().join("level.txt")));
    assert!(editor.feedback().dialog().is_none());
    assert_eq!(state(&editor), before);
    assert_eq!(fs::read_to_string(folder.path().join("level.txt")).unwrap(), "2 4 9\n@.*^\n....\n");
}

#[test]
fn a_failed_save_offers_save_as_and_then_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let gone = tempfile::tempdir_in(folder.path()).unwrap();
    let mut editor = opened(&gone.path().join("a.txt"), SAMPLE);
    edit(&mut editor);
    gone.close().unwrap();
    editor.act(FileCommand::Quit);
    act_and_settle(&mut editor, ACCEPT);
    assert_eq!(question(&editor).unwrap().choices(), [(Choice::Accept, "Save As…")]);
    editor.act(ACCEPT);
    pick(&mut editor, Some(&folder.path().join("b.txt")));
    assert_eq!(read_levels(&folder.path().join("b.txt")), levels(&editor));
    assert_eq!(editor.take_requests(), [WindowRequest::Close]);
}

#[test]
fn the_format_that_was_chosen_is_written_under_its_extension() {
    let [pack, text] = [Format::Ron, Format::Judge].map(FileCommand::SaveIn).map(Command::from);
    let picture = Command::from(ExportCommand::Picture);
    for (command, suggested, answer, written, begins) in [
        (pack, "level.ron", "mypack", "mypack.ron", "("),
        (pack, "level.ron", "my.pack", "my.pack.ron", "("),
        (pack, "level.ron", "other.txt.ron", "other.txt", "4 5"),
        (text, "level.txt", "other.ron.txt", "other.ron", "("),
        (text, "level.txt", "data.dat", "data.dat", "4 5"),
        (FileCommand::SaveAs.into(), "level.txt", "copy", "copy.txt", "4 5"),
        (FileCommand::SaveAs.into(), "level.txt", "copy.RON", "copy.RON", "("),
        (ExportCommand::Pack.into(), "export-of-level.txt", "all", "all.txt", "4 5"),
        (picture, "level-1.png", "pic", "pic.png", "\u{FFFD}PNG"),
        (picture, "level-1.png", "pic.svg", "pic.svg", "<svg"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut editor = opened(&folder.path().join("level.txt"), SAMPLE);
        editor.act(command);
        if command == picture {
            editor.act(Action::Submit);
        }
        assert_eq!(pick(&mut editor, Some(&folder.path().join(answer))), suggested);
        let bytes = fs::read(folder.path().join(written)).expect(written);
        assert!(String::from_utf8_lossy(&bytes).starts_with(begins), "{written}");
    }
}

#[test]
fn a_name_that_was_completed_does_not_replace_a_file_unasked() {
    let (folder, mut editor) = (tempfile::tempdir().unwrap(), editor(9, "@^"));
    fs::write(folder.path().join("mine.ron"), "precious").unwrap();
    editor.act(FileCommand::Save);
    pick(&mut editor, Some(&folder.path().join("mine")));
    assert_eq!(*loss(&editor), Loss::Whole(Holding::Text));
    assert_eq!(fs::read(folder.path().join("mine.ron")).unwrap(), b"precious");
}

#[test]
fn a_file_dialog_is_heard_after_its_waiting_box_was_dismissed() {
    let (folder, mut editor) = (tempfile::tempdir().unwrap(), editor(9, "@..^"));
    let path = folder.path().join("a.ron");
    act!(editor, FileCommand::Save, Action::Dismiss);
    pick(&mut editor, Some(&path));
    assert_eq!(editor.document().path(), Some(&*path));

    // But it does not close work done since, or save another pack.
    act!(editor, FileCommand::Open, Action::Dismiss);
    edit(&mut editor);
    pick(&mut editor, Some(&path));
    assert!(matches!(question(&editor), Some(Question::SaveChanges { .. })));
    act!(editor, Action::Dismiss, FileCommand::SaveAs, Action::Dismiss, FileCommand::New, DISCARD);
    pick(&mut editor, Some(&path));
    assert!(matches!(warning(&editor), Some(FileWarning::SaveOutdated)));
    assert_eq!(*read_levels(&path)[0].grid(), grid("@..^"));
}

#[test]
fn an_edit_made_during_a_save_stays_unsaved_and_quitting_waits() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    let mut editor = opened(&path, SAMPLE);
    edit(&mut editor);
    let saved = levels(&editor);
    editor.act(FileCommand::Save);
    stroke(&mut editor, Press::Paint, &[(0, 4)]);
    editor.act(FileCommand::Quit);
    assert!(editor.take_requests().is_empty() && question(&editor).is_none());
    settle(&mut editor);
    assert_eq!(read_levels(&path), saved);
    assert!(matches!(question(&editor), Some(Question::SaveChanges { .. })));
    act!(editor, Action::Dismiss, LevelCommand::Undo);
    assert!(!editor.document().is_unsaved());
}

#[test]
fn several_files_are_imported_as_one_step() {
    let (folder, mut editor) = (tempfile::tempdir().unwrap(), editor(9, "@^"));
    let path = folder.path().join("a");
    fs::write(&path, SAMPLE).unwrap();
    act_and_settle(&mut editor, Action::Import(vec![path.clone(), path]));
    assert_eq!(levels(&editor).len(), 5);
    editor.act(LevelCommand::Undo);
    assert_eq!(levels(&editor).len(), 1);
}

#[test]
fn saving_as_judge_text_says_first_what_it_cannot_keep() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join("a.txt"), "1 2 9\n@.\n");
    let mut editor = opened(&path, text);
    type_in(&mut editor, Field::Name, &["Vault"]);
    editor.act(LevelCommand::Duplicate);
    act_and_settle(&mut editor, FileCommand::Save);
    let Some(Question::LoseDetails(_, caveats)) = question(&editor) else { panic!("not asked") };
    let expected = [Caveat::Names(2, 2), Caveat::Incomplete(2, 2), Caveat::NotJudgeLegal(2, 2)];
    assert_eq!(*caveats, expected);
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
    editor.act(ACCEPT);
    assert_eq!(pick(&mut editor, None), "a.ron", "the default keeps the names");
    editor.act(Action::Dismiss);
    act_and_settle(&mut editor, FileCommand::Save);
    act_and_settle(&mut editor, DISCARD);
    assert_eq!(fs::read_to_string(&path).unwrap(), "1 2 9\n@.\n\n1 2 9\n@.\n");
}

#[test]
fn a_change_on_disk_is_reloaded_or_asked_about_and_never_overwritten_silently() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    let mut editor = opened(&path, SAMPLE);
    fs::write(&path, SAMPLE.replace("17", "170")).unwrap();
    wait_until(&mut editor, |editor| editor.level().deadline() == 170);
    assert!(!editor.document().is_unsaved());
    edit(&mut editor);
    fs::write(&path, SAMPLE).unwrap();
    wait_until(&mut editor, |editor| matches!(question(editor), Some(Question::Reload { .. })));
    let mine = levels(&editor);
    editor.act(ACCEPT);
    assert_eq!(levels(&editor), mine, "the default keeps the user's edits");
    act_and_settle(&mut editor, FileCommand::Save);
    assert_eq!(*loss(&editor), Loss::Changes(Holding::Levels(2)));
    assert_eq!(fs::read_to_string(&path).unwrap(), SAMPLE);
}

#[test]
fn levels_whose_file_is_gone_or_damaged_count_as_unsaved_until_it_is_back() {
    let folder = tempfile::tempdir().unwrap();
    let (path, away) = (folder.path().join("a.txt"), folder.path().join("away"));
    let mut editor = opened(&path, SAMPLE);
    let is_alarmed =
        |editor: &Editor| [editor.document().is_unsaved(), editor.feedback().warning().is_some()];
    for is_damaged in [false, true] {
        fs::rename(&path, &away).unwrap();
        if is_damaged {
            fs::write(&path, "junk").unwrap();
        }
        wait_until(&mut editor, |editor| is_alarmed(editor) == [true; 2]);
        fs::rename(&away, &path).unwrap();
        wait_until(&mut editor, |editor| is_alarmed(editor) == [false; 2]);
    }
}

fn editor_in(home: &Path, rows: &str) -> Editor {
    started(Start { profile: profile(home), ..start(9, rows) })
}

fn copies(home: &Path) -> usize {
    let files = fs::read_dir(home.join("recovery")).into_iter().flatten().flatten();
    files.filter(|file| file.path().extension().is_some_and(|extension| extension == "ron")).count()
}

/// A child process of another test can hold a lock for a moment, between fork and exec.
fn editor_offering_recovery(home: &Path) -> Editor {
    (0..500).map(|_| editor_in(home, "@^")).find(|editor| question(editor).is_some()).unwrap()
}

#[test]
fn unsaved_work_is_offered_back_but_not_while_its_window_lives() {
    let home = tempfile::tempdir().unwrap();
    let [mut first, mut second] = ["@..^", "^..@"].map(|rows| {
        let mut editor = editor_in(home.path(), rows);
        edit(&mut editor);
        editor
    });
    wait_until(&mut first, |_| copies(home.path()) == 2);
    assert!(question(&editor_in(home.path(), "@^")).is_none());
    act!(second, FileCommand::Quit, DISCARD);
    let lost = levels(&first);
    drop((first, second));
    assert_eq!(copies(home.path()), 1);
    let mut next = editor_offering_recovery(home.path());
    assert!(question(&editor_in(home.path(), "@^")).is_none(), "it is offered to one window only");
    next.act(ACCEPT);
    assert!(levels(&next) == lost && next.document().is_unsaved());
    next.act(FileCommand::SaveTyped);
    type_path(&mut next, &home.path().join("saved.ron"));
    drop(next);
    assert_eq!(copies(home.path()), 0);
}

#[test]
fn being_terminated_keeps_even_half_typed_work() {
    let home = tempfile::tempdir().unwrap();
    let mut editor = editor_in(home.path(), "@..^");
    edit(&mut editor);
    type_in(&mut editor, Field::Rows, &["2"]);
    editor.act(Action::Terminate);
    assert_eq!(editor.take_requests(), [WindowRequest::Close]);
    drop(editor);
    let mut next = editor_offering_recovery(home.path());
    next.act(ACCEPT);
    assert_shows(&next, "@.*^ ....");
}

#[test]
fn a_pack_too_large_to_save_as_ron_is_recovered_with_its_names() {
    let home = tempfile::tempdir().unwrap();
    let wide = Level::from_grid("", 9, keymaze::maze::Grid::filled(256, 256, keymaze::Tile::Wall));
    let pack = vec![wide; 1019];
    assert!(
        keymaze::write(&pack, Format::Judge).is_ok() && keymaze::write(&pack, Format::Ron).is_err()
    );
    let mut editor =
        started(Start { profile: profile(home.path()), levels: pack, ..Start::default() });
    type_in(&mut editor, Field::Name, &["Vault"]);
    let lost = levels(&editor);
    drop(editor);
    let mut next = editor_offering_recovery(home.path());
    next.act(ACCEPT);
    assert!(levels(&next) == lost && next.level().name() == "Vault");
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
    let settings = include_str!("../../frozen/settings-v1.ron");
    let home = home_with(settings.as_bytes(), include_bytes!("../../frozen/recovery-v1.ron"));
    let mut editor = editor_in(home.path(), "@^");
    assert_eq!((editor.settings().theme, editor.settings().scale_percent), (Theme::Dark, 125));
    editor.act(ACCEPT);
    assert_eq!(
        levels(&editor),
        keymaze::read(include_bytes!("../../frozen/pack-v1.ron")).unwrap().levels()
    );
    let origin = editor.document().origin().unwrap();
    assert_eq!(
        (&*origin.path, origin.fingerprint, origin.has_skipped_text),
        (Path::new("levels/pack.ron"), 12_345_678_901_234_567_890, true)
    );
    assert_eq!(editor.document().current(), 1);
    editor.act(ViewCommand::Theme(Theme::Light));
    drop(editor);
    let saved = fs::read_to_string(home.path().join("settings.ron")).unwrap();
    assert!(
        settings
            .replace("Dark", "Light")
            .replace("version: 1", "version: 4")
            .lines()
            .all(|line| saved.lines().any(|kept| kept == line)),
        "{saved}"
    );
}

#[test]
fn damaged_settings_and_recovery_do_not_stop_the_start() {
    for damage in
        [&b"\xFF\x00junk"[..], b"", b"// keymaze recovery 1 {\n(version: 1, lev", &[b'('; 100_000]]
    {
        let home = home_with(damage, damage);
        let editor = editor_in(home.path(), "@^");
        assert!(*editor.settings() == Settings::default() && editor.feedback().dialog().is_none());
        drop(editor);
        assert_eq!(copies(home.path()), 1, "a damaged copy may still be of use to its owner");
    }
}

#[test]
fn settings_that_cannot_be_understood_are_left_alone() {
    for text in ["(version: 5, theme: Sepia)", "(version: 5, theme: Dark)", "(theme: Dark,,)"] {
        for is_there_at_start in [true, false] {
            let home = home_with(if is_there_at_start { text.as_bytes() } else { b"()" }, b"");
            let (path, mut editor) =
                (home.path().join("settings.ron"), editor_in(home.path(), "@^"));
            let is_warned = matches!(warning(&editor), Some(FileWarning::SettingsNotUnderstood(_)));
            assert_eq!(is_warned, is_there_at_start);
            fs::write(&path, text).unwrap();
            act!(editor, ViewCommand::Theme(Theme::Light), FileCommand::Quit);
            drop(editor);
            assert_eq!(fs::read_to_string(path).unwrap(), text);
        }
    }
}

#[test]
fn a_file_that_holds_more_than_levels_is_not_written_over_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join("notes.md"), "# Notes\n1 2 9\n@^\n5\n");
    let mut editor = opened(&path, text);
    assert!(
        editor.feedback().warning().unwrap().to_string().contains("is 5, but the right one is 1")
    );
    act!(editor, LevelCommand::Duplicate, FileCommand::Save);
    assert_eq!(pick(&mut editor, None), "notes.ron");
    act!(editor, Action::Dismiss, ExportCommand::Pack);
    pick(&mut editor, Some(&path));
    assert!(matches!(question(&editor), Some(Question::WriteElsewhere(..))));
    act!(editor, Action::Dismiss, FileCommand::SaveIn(Format::Judge));
    pick(&mut editor, Some(&path));
    act_and_settle(&mut editor, ACCEPT);
    assert_eq!(*loss(&editor), Loss::OtherText);
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn replacing_names_what_is_lost_and_is_asked_again_if_that_changes() {
    let (folder, mut editor) = (tempfile::tempdir().unwrap(), editor(9, "@. .^"));
    let path = folder.path().join("a.txt");
    fs::write(&path, SAMPLE.repeat(6)).unwrap();
    editor.act(ExportCommand::Pack);
    pick(&mut editor, Some(&path));
    assert!(question(&editor).unwrap().body().contains("holds 12 levels"));
    // The default leads back to the file dialog.
    editor.act(ACCEPT);
    pick(&mut editor, Some(&path));
    fs::write(&path, "an essay").unwrap();
    act_and_settle(&mut editor, DISCARD);
    assert!(question(&editor).unwrap().body().contains("holds other text"));
    assert_eq!(fs::read(&path).unwrap(), b"an essay");
    act_and_settle(&mut editor, DISCARD);
    assert_eq!(read_levels(&path), levels(&editor));
}

#[test]
fn an_export_does_not_replace_the_open_pack_under_another_name() {
    let folder = tempfile::tempdir().unwrap();
    let (path, link) = (folder.path().join("a.txt"), folder.path().join("link.txt"));
    let mut editor = opened(&path, SAMPLE);
    fs::hard_link(&path, &link).unwrap();
    editor.act(ExportCommand::SelectedLevels(None));
    pick(&mut editor, Some(&link));
    assert!(question(&editor).unwrap().body().contains("open in the editor"));
    assert_eq!(fs::read_to_string(path).unwrap(), SAMPLE);
}

const COMMENTED: &str = r#"// Pack.
(version: 1, levels: [
// First.
(deadline: 9, rows: ["@..^"]),
(deadline: 8, rows: ["@..^"]), // Second.
])"#;

#[test]
fn comments_and_the_format_survive_moving_duplicating_recovering_and_saving() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("pack.txt");
    fs::write(&path, COMMENTED).unwrap();
    let mut editor = started(Start::new(profile(home.path()), Some(path.clone()), None));
    edit(&mut editor);
    act!(editor, LevelCommand::MoveDown, LevelCommand::Duplicate);
    drop(editor);
    let mut next = editor_offering_recovery(home.path());
    next.act(ACCEPT);
    act_and_settle(&mut next, FileCommand::Save);
    let saved = fs::read_to_string(path).unwrap();
    let lines = saved
        .lines()
        .map(str::trim)
        .filter(|line| line.contains("//") || line.contains("deadline"));
    let expected = [
        "// Pack.",
        "deadline: 8,",
        "), // Second.",
        "// First.",
        "deadline: 9,",
        "// First.",
        "deadline: 9,",
    ];
    assert_eq!(Vec::from_iter(lines), expected);
}

#[test]
fn a_comment_that_another_program_adds_is_kept_by_the_next_save() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    let mut editor = opened(&path, COMMENTED);
    fs::write(&path, COMMENTED.replace("// First.", "// First, and new.")).unwrap();
    wait_until(&mut editor, |editor| editor.document().undo_label() == Some("Reload"));
    edit(&mut editor);
    act_and_settle(&mut editor, FileCommand::Save);
    assert!(fs::read_to_string(path).unwrap().contains("// First, and new."));
}

#[test]
fn a_later_start_reopens_the_last_file_or_else_the_example() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("mine.txt");
    let start = |file| started(Start::new(profile(home.path()), file, None));
    let mut first = start(None);
    assert!(first.view().shows_welcome());
    assert_eq!(first.document().title(), "Example: From One Key to Ten");
    act!(first, ViewCommand::WelcomeAtStart);
    drop(first);
    fs::write(&path, SAMPLE).unwrap();
    drop(start(Some(path.clone())));
    assert_eq!(start(None).document().path(), Some(&*path));
    fs::remove_file(path).unwrap();
    let last = start(None);
    assert!(last.document().example().is_some() && last.feedback().dialog().is_none());
    assert!(!last.view().shows_welcome());
}

#[test]
fn frozen_version_3_settings_open_whole() {
    let home = home_with(include_bytes!("../../frozen/settings-v3.ron"), b"");
    let settings = profile(home.path()).settings;
    assert!(settings.coaches && !settings.shows_welcome && !settings.plays_route);
}

#[test]
fn frozen_version_4_settings_open_whole_and_reach_their_features() {
    let home = home_with(include_bytes!("../../frozen/settings-v4.ron"), b"");
    let stored = profile(home.path()).settings;
    assert_eq!(Vec::from_iter(stored.last_levels.values()), [&2]);
    assert_eq!(stored.language.as_deref(), Some("ko"));
    let mut editor = started(Start { profile: profile(home.path()), ..Start::default() });
    assert_eq!(editor.bug_finder().form().text, "import sys\nprint(1)");
    assert_eq!(editor.settings().generator, stored.generator);
    editor.act(keymaze::editor::design::DesignCommand::Generate);
    let options = form::<keymaze::editor::design::GenerateForm>(&editor).options().unwrap();
    assert_eq!(
        (options.style.into(), options.rows, options.columns, options.seed),
        ("caves", 11, 15, 7)
    );
    assert_eq!(options.requirements.difficulty, Some(keymaze::measure::Grade::VeryHard));
}

#[test]
fn a_recent_file_opens_on_its_last_level_and_leaves_the_list_when_it_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    let mut editor = opened(&path, SAMPLE);
    act!(editor, keymaze::editor::view::ViewCommand::NextLevel, FileCommand::New);
    act_and_settle(&mut editor, Action::Open(path.clone()));
    assert_eq!(editor.document().current(), 1);
    editor.act(FileCommand::New);
    fs::remove_file(&path).unwrap();
    act_and_settle(&mut editor, Action::Open(path));
    assert!(editor.feedback().dialog().is_some() && editor.settings().recent.is_empty());
}

#[test]
fn a_backup_is_offered_whether_or_not_the_half_written_file_can_be_read() {
    for half_written in ["1 2 9\n@^\n", "4 5 17\n@A"] {
        let folder = tempfile::tempdir().unwrap();
        let (path, backup) = (folder.path().join("a.txt"), folder.path().join("a.txt.keymaze-old"));
        fs::write(&backup, SAMPLE).unwrap();
        let mut editor = opened(&path, half_written);
        assert!(matches!(question(&editor), Some(Question::RestoreBackup { .. })));
        act_and_settle(&mut editor, ACCEPT);
        assert!(editor.feedback().dialog().is_none() && editor.document().is_unsaved());
        assert_eq!(
            (levels(&editor), &*fs::read_to_string(&path).unwrap()),
            (read_levels(&backup), half_written)
        );
        act_and_settle(&mut editor, FileCommand::Save);
        assert!(fs::read_to_string(&path).unwrap() == SAMPLE && !backup.exists());
    }
}

#[test]
fn a_backup_stays_until_it_is_deleted_on_purpose() {
    let folder = tempfile::tempdir().unwrap();
    let (path, backup) = (folder.path().join("a.txt"), folder.path().join("a.txt.keymaze-old"));
    fs::write(&backup, "1 2 9\n@^\n").unwrap();
    let mut editor = opened(&path, SAMPLE);
    editor.act(Action::Dismiss);
    edit(&mut editor);
    act_and_settle(&mut editor, FileCommand::Save);
    assert_eq!(*loss(&editor), Loss::Backup(backup.clone()));
    opened(&path, SAMPLE).act(DISCARD);
    assert!(!backup.exists());
}

#[test]
fn a_failed_recovery_write_is_tried_again_with_no_further_edit() {
    let home = tempfile::tempdir().unwrap();
    let obstacle = home.path().join("recovery");
    fs::write(&obstacle, "").unwrap();
    let mut editor = editor_in(home.path(), "@..^");
    edit(&mut editor);
    settle(&mut editor);
    assert!(matches!(warning(&editor), Some(FileWarning::NoRecovery(_))));
    fs::remove_file(obstacle).unwrap();
    wait_until(&mut editor, |editor| editor.feedback().warning().is_none());
    assert_eq!(copies(home.path()), 1);
}

#[cfg(windows)]
#[test]
fn the_watcher_reads_again_once_another_program_lets_go_of_the_file() {
    use std::io::Write;
    use std::os::windows::fs::OpenOptionsExt;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    let mut editor = opened(&path, SAMPLE);
    let mut held = fs::File::options().write(true).share_mode(0).open(&path).unwrap();
    held.write_all(SAMPLE.replace("17", "170").as_bytes()).unwrap();
    wait_until(&mut editor, |editor| {
        matches!(warning(editor), Some(FileWarning::FileUnreadable(_)))
    });
    drop(held);
    wait_until(&mut editor, |editor| editor.level().deadline() == 170);
}
