//! The window, driven through its accessible names. The harness also fails on any control that has
//! no name and any glyph that is missing.

use egui::{Event, Key, Modifiers, PointerButton, Role, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use keymaze::old_editor::{Action, Command, MENUS, Overlay, Tool};
use keymaze::ui::App;

use crate::editing::{levels, load, run};
use crate::families::tile;
use crate::levels::grid;

type Window = Harness<'static, App>;

fn window(deadline: u32, rows: &str) -> Window {
    let mut window = Harness::builder()
        .with_size(vec2(1280.0, 800.0))
        .build_eframe(|creation| App::new(&creation.egui_ctx, None));
    load(&mut window.state_mut().editor, deadline, rows);
    window.state_mut().editor.playback.is_playing = false;
    settle(&mut window);
    window
}

fn settle(window: &mut Window) {
    for _ in 0..3 {
        window.step();
        window.state_mut().editor.settle();
    }
    window.run_steps(2);
}

fn click(window: &mut Window, label: &str) {
    window.get_by_role_and_label(Role::Button, label).click();
    settle(window);
}

fn type_into(window: &mut Window, field: &str, keystrokes: &[&str]) {
    window.get_by_role_and_label(Role::TextInput, field).focus();
    settle(window);
    for text in keystrokes {
        window.event(Event::Text((*text).into()));
        settle(window);
    }
}

fn press(window: &mut Window, key: Key, physical: Key, modifiers: Modifiers, text: &str) {
    let event = |pressed| Event::Key {
        key,
        physical_key: Some(physical),
        pressed,
        repeat: false,
        modifiers,
    };
    let typed = (!text.is_empty()).then(|| Event::Text(text.into()));
    window.input_mut().events.extend([event(true)].into_iter().chain(typed).chain([event(false)]));
    settle(window);
}

#[test]
fn it_opens_on_an_example_that_is_solved_and_playing() {
    let mut window = Harness::builder().build_eframe(|creation| App::new(&creation.egui_ctx, None));
    settle(&mut window);
    window.get_by_label_contains("Verdict: Escapes in");
    assert!(window.state().editor.playback.minute > 0.0);
}

#[test]
fn a_drag_within_one_frame_leaves_no_gaps() {
    let mut window = window(9, ".....");
    let middle = window.get_by_label_contains("Maze.").rect().center();
    let (from, to) = (middle - vec2(128.0, 0.0), middle + vec2(128.0, 0.0));
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    click(&mut window, "Door C");
    window.input_mut().events.extend([
        Event::PointerMoved(from),
        button(from, true),
        Event::PointerMoved(to),
        button(to, false),
    ]);
    settle(&mut window);
    assert_eq!(*window.state().editor.level().grid(), grid("CCCCC"));
}

#[test]
fn a_tight_deadline_is_explained_and_repaired() {
    let mut window = window(17, "@A.B. a*.*. *..*^ c..b*");
    window.get_by_label("Verdict: Escapes in 16 minutes. Just in time: no minute to spare");
    type_into(&mut window, "Deadline t", &["1", "6"]);
    window.get_by_label_contains("Verdict: Needs 16 minutes, and must be out before 16");
    click(&mut window, "Repair: Set t to 17");
    assert!(!window.state().editor.document.is_unsaved());
}

#[test]
fn typing_a_size_does_not_crop_on_the_way_or_fire_shortcuts() {
    let mut window = window(9, "@ . . ^");
    type_into(&mut window, "Rows", &[]);
    press(&mut window, Key::Num2, Key::Num2, Modifiers::NONE, "2");
    press(&mut window, Key::Num0, Key::Num0, Modifiers::NONE, "0");
    press(&mut window, Key::Enter, Key::Enter, Modifiers::NONE, "");
    let editor = &window.state().editor;
    assert!(
        editor.level().rows() == 20
            && editor.level().grid().is_complete()
            && editor.tool == Tool::Brush
    );
}

#[test]
fn a_size_being_typed_is_kept_when_another_level_is_clicked() {
    let mut window = window(9, "@ ^");
    click(&mut window, "Duplicate Level");
    type_into(&mut window, "Rows", &["7"]);
    click(&mut window, "1. Level 1: 1 minute");
    assert_eq!(
        levels(&window.state().editor).iter().map(|level| level.rows()).collect::<Vec<_>>(),
        [2, 7]
    );
}

#[test]
fn the_list_scrolls_to_show_all_of_the_open_level() {
    let mut window = window(9, "@^");
    run(&mut window.state_mut().editor, &[Command::AddLevel; 40]);
    settle(&mut window);
    let row = window.get_by_label_contains("41. Level 41").rect();
    let tally = window.get_by_label("1 of 41 pass").rect();
    assert!(row.bottom() <= tally.top(), "{row:?} {tally:?}");
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_dropped_file_opens_and_is_then_a_recent_one() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), window(9, "@^"));
    let path = folder.path().join("sample.txt");
    std::fs::write(&path, crate::levels::SAMPLE).unwrap();
    window.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path.clone())));
    settle(&mut window);
    assert_eq!(window.state().editor.document.path(), Some(&*path));
    run(&mut window.state_mut().editor, &[Command::New]);
    click(&mut window, "File");
    window.get_by_label_contains("Open Recent").click();
    settle(&mut window);
    click(&mut window, path.to_str().unwrap());
    assert_eq!(levels(&window.state().editor).len(), 2);
}

#[test]
fn a_pinch_zooms_about_the_pointer() {
    let mut window = window(9, &".................... ".repeat(20));
    let pointer = window.get_by_label_contains("Maze.").rect().center() + vec2(-180.0, 120.0);
    window.event(Event::PointerMoved(pointer));
    settle(&mut window);
    let before = window.state().editor.hovered.unwrap();
    window.event(Event::Zoom(3.0));
    settle(&mut window);
    assert_eq!(window.state().editor.hovered, Some(before));
    assert!(window.state().editor.visible.rows.len() < 10);
}

#[test]
fn keys_mean_the_same_with_caps_lock_and_on_other_layouts() {
    let mut window = window(9, "@^");
    let (none, shift) = (Modifiers::NONE, Modifiers::SHIFT);
    for (key, physical, modifiers, text, tool, in_hand) in [
        (Key::B, Key::B, none, "B", Tool::Brush, 'b'),
        (Key::B, Key::B, shift, "b", Tool::Brush, 'B'),
        (Key::A, Key::A, none, "ф", Tool::Brush, 'a'),
        (Key::Num2, Key::Num2, shift, "@", Tool::Brush, '@'),
        (Key::Quote, Key::Num4, none, "'", Tool::Rectangle, '@'),
        (Key::Minus, Key::Num6, none, "-", Tool::Fill, '@'),
        (Key::Num3, Key::Num3, shift, "3", Tool::Line, '@'),
        (Key::Space, Key::Space, none, "^", Tool::Line, '^'),
    ] {
        press(&mut window, key, physical, modifiers, text);
        let editor = &window.state().editor;
        assert_eq!(
            (editor.tool, editor.tile, editor.playback.minute),
            (tool, tile(in_hand), 0.0),
            "{text}"
        );
    }
    press(&mut window, Key::Space, Key::Space, none, " ");
    assert!(window.state().editor.playback.minute > 0.0);
}

#[test]
fn the_text_panel_and_the_picture_follow_each_other() {
    let mut window = window(9, "@.^");
    click(&mut window, "Text");
    let retype = |window: &mut Window, text: &str| {
        window.get_by_role_and_label(Role::MultilineTextInput, "Judge text").focus();
        settle(window);
        press(window, Key::A, Key::A, Modifiers::COMMAND, "");
        window.event(Event::Text(text.into()));
        settle(window);
    };
    retype(&mut window, "1 3 9 @#^");
    window.get_by_label_contains("Line 1, column 8");
    retype(&mut window, "1 3 9 @*^");
    window.get_by_label_contains("Verdict: Walled off");
    run(&mut window.state_mut().editor, &[Command::Undo]);
    settle(&mut window);
    assert_eq!(
        window.get_by_role_and_label(Role::MultilineTextInput, "Judge text").value().unwrap(),
        "1 3 9\n@.^\n"
    );
}

#[test]
fn new_from_the_menu_asks_before_discarding() {
    let mut window = window(9, "@^");
    click(&mut window, "Add Level");
    for (answer, left) in [("Cancel", 2), ("Discard Changes", 1)] {
        click(&mut window, "File");
        click(&mut window, "New");
        click(&mut window, answer);
        assert_eq!(levels(&window.state().editor).len(), left);
    }
}

#[test]
fn every_menu_and_dialog_opens_and_closes() {
    let mut window = window(9, "@.A^");
    for (title, items) in MENUS.iter() {
        click(&mut window, title);
        assert!(window.query_all_by_label(&items[0].specs()[0].label).count() > 0, "{title}");
        press(&mut window, Key::Escape, Key::Escape, Modifiers::NONE, "");
    }
    use Command::{
        ExportPicture, ExportTests, Generate, Help, ImportText, OpenTyped, Resize, Stress,
        SwapLetters,
    };
    for command in [
        Help,
        Resize,
        SwapLetters,
        ExportPicture,
        Generate,
        ExportTests,
        Stress,
        ImportText,
        OpenTyped,
    ] {
        run(&mut window.state_mut().editor, &[command]);
        settle(&mut window);
        click(&mut window, if command == Help { "Close" } else { "Cancel" });
        assert!(window.state().editor.dialogs.is_empty(), "{command:?}");
    }
}

#[test]
fn with_nothing_playing_no_frames_are_asked_for() {
    let mut window = window(9, "@.A^");
    for command in [
        Command::Overlay(Overlay::WhatIf),
        Command::Overlay(Overlay::Earliest),
        Command::PlayMode,
        Command::Help,
    ] {
        window.state_mut().editor.act(Action::Command(command));
        settle(&mut window);
        window.try_run().unwrap();
        assert!(!window.ctx.has_requested_repaint(), "{command:?}");
    }
}
