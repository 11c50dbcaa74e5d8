//! The window, driven through its accessible names. The harness also fails on any control that has
//! no name and any glyph that is missing.

mod layout;
mod panels;

use egui::{Event, Key, Modifiers, PointerButton, Role, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use keymaze::Level;
use keymaze::editor::analysis::AnalysisCommand;
use keymaze::editor::contest::{ContestCommand, JudgeForm};
use keymaze::editor::design::{DesignCommand, GoalForm};
use keymaze::editor::files::{FileCommand, Profile};
use keymaze::editor::help::HelpCommand;
use keymaze::editor::interaction::{PlayCommand, Tool};
use keymaze::editor::levels::LevelCommand;
use keymaze::editor::menu::Item;
use keymaze::editor::view::{Languages, PlaybackCommand, ViewCommand};
use keymaze::editor::{Action, Command, Start, menus};
use keymaze::translation::Locale;
use keymaze::ui::App;

use crate::driver::{self, levels};
use crate::families::tile;
use crate::levels::grid;
use crate::translation::{drawable_locales, text};

type Window = Harness<'static, App>;

fn window(deadline: u32, rows: &str) -> Window {
    window_on(driver::start(deadline, rows))
}

fn window_on(start: Start) -> Window {
    sized_window(start, vec2(1280.0, 800.0))
}

fn speaking(locale: Locale) -> Languages {
    Languages { for_this_run: Some(locale), ..Languages::default() }
}

fn sized_window(start: Start, size: Vec2) -> Window {
    let builder = Harness::builder().with_size(size);
    let mut window = builder.build_eframe(|creation| App::new(&creation.egui_ctx, start));
    settle(&mut window);
    act(&mut window, PlaybackCommand::REWIND);
    window
}

fn settle(window: &mut Window) {
    for _ in 0..3 {
        window.step();
        driver::settle(window.state_mut().editor_mut());
    }
    window.run_steps(2);
}

fn act(window: &mut Window, action: impl Into<Action>) {
    window.state_mut().editor_mut().act(action);
    settle(window);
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
    queue_key(window, key, physical, modifiers, text);
    settle(window);
}

/// For the next frame, along with whatever else is queued.
fn queue_key(window: &mut Window, key: Key, physical: Key, modifiers: Modifiers, text: &str) {
    let event = |pressed| Event::Key {
        key,
        physical_key: Some(physical),
        pressed,
        repeat: false,
        modifiers,
    };
    let typed = (!text.is_empty()).then(|| Event::Text(text.into()));
    window.input_mut().events.extend([event(true)].into_iter().chain(typed).chain([event(false)]));
}

#[test]
fn it_opens_on_an_example_that_is_solved_and_playing() {
    let mut window = Harness::builder().build_eframe(|creation| {
        App::new(&creation.egui_ctx, Start::new(Profile::default(), None, None))
    });
    settle(&mut window);
    window.get_by_label_contains("Verdict: Escapes in");
    assert!(window.state().editor().playback().minute() > 0.0);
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
    assert_eq!(*window.state().editor().level().grid(), grid("CCCCC"));
}

#[test]
fn a_tight_deadline_is_explained_and_repaired() {
    let mut window = window(17, "@A.B. a*.*. *..*^ c..b*");
    window.get_by_label("Verdict: Escapes in 16 minutes. None to spare; too late at minute 17");
    type_into(&mut window, "Deadline t", &["1", "6"]);
    window
        .get_by_label_contains("Verdict: Too slow: 16 minutes. 1 too many; too late at minute 16");
    click(&mut window, "Repair: Set t to 17");
    assert!(!window.state().editor().document().is_unsaved());
}

#[test]
fn typing_a_size_does_not_crop_on_the_way_or_fire_shortcuts() {
    let mut window = window(9, "@ . . ^");
    type_into(&mut window, "Rows", &[]);
    press(&mut window, Key::Num2, Key::Num2, Modifiers::NONE, "2");
    press(&mut window, Key::Num0, Key::Num0, Modifiers::NONE, "0");
    press(&mut window, Key::Enter, Key::Enter, Modifiers::NONE, "");
    let editor = window.state().editor();
    assert!(
        editor.level().rows() == 20
            && editor.level().grid().is_complete()
            && editor.interaction().tool() == Tool::Brush
    );
}

#[test]
fn a_size_being_typed_is_kept_when_another_level_is_clicked() {
    let mut window = window(9, "@ ^");
    click(&mut window, "Duplicate Level");
    type_into(&mut window, "Rows", &["7"]);
    click(&mut window, "1. Level 1: 1 minute");
    assert_eq!(
        levels(window.state().editor()).iter().map(|level| level.rows()).collect::<Vec<_>>(),
        [2, 7]
    );
}

#[test]
fn the_list_scrolls_to_show_all_of_the_open_level() {
    let mut window = window(9, "@^");
    (0..40).for_each(|_| act(&mut window, LevelCommand::Add));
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
    assert_eq!(window.state().editor().document().path(), Some(&*path));
    window.state_mut().editor_mut().act(FileCommand::New);
    click(&mut window, "File");
    window.get_by_label_contains("Open Recent").click();
    settle(&mut window);
    click(&mut window, path.to_str().unwrap());
    assert_eq!(levels(window.state().editor()).len(), 2);
}

#[test]
fn a_dropped_program_opens_find_my_bug_and_leaves_the_pack_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my program.cpp");
    for comment in ["", crate::levels::SAMPLE] {
        let mut window = window(9, "@^");
        std::fs::write(&path, format!("int main() {{}}\n/*\n{comment}*/\n")).unwrap();
        window.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path.clone())));
        settle(&mut window);
        window.get_by_label_contains("Not tested yet. my program.cpp");
        let editor = window.state().editor();
        assert_eq!((levels(editor).len(), editor.document().path()), (1, None));
    }
}

#[test]
fn a_pinch_zooms_about_the_pointer() {
    let mut window = window(9, &".................... ".repeat(20));
    let pointer = window.get_by_label_contains("Maze.").rect().center() + vec2(-180.0, 120.0);
    window.event(Event::PointerMoved(pointer));
    settle(&mut window);
    let before = window.state().editor().interaction().hovered().unwrap();
    window.event(Event::Zoom(3.0));
    settle(&mut window);
    assert_eq!(window.state().editor().interaction().hovered(), Some(before));
    // Before the pinch, this distance was about six cells.
    window.event(Event::PointerMoved(pointer + vec2(180.0, 0.0)));
    settle(&mut window);
    let beside = window.state().editor().interaction().hovered().unwrap();
    assert!((1..=3).contains(&(beside.column() - before.column())), "{before} and {beside}");
}

#[test]
fn keys_mean_the_same_with_caps_lock_and_on_other_layouts() {
    let mut window = window(9, "@^");
    let (none, shift) = (Modifiers::NONE, Modifiers::SHIFT);
    for (key, physical, modifiers, text, tool, chosen) in [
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
        let editor = window.state().editor();
        assert_eq!(
            (editor.interaction().tool(), editor.interaction().tile(), editor.playback().minute()),
            (tool, tile(chosen), 0.0),
            "{text}"
        );
    }
    press(&mut window, Key::Space, Key::Space, none, " ");
    assert!(window.state().editor().playback().minute() > 0.0);
}

#[test]
fn the_text_panel_and_the_picture_follow_each_other() {
    let mut window = window(9, "@.^");
    click(&mut window, "Judge Text");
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
    act(&mut window, LevelCommand::Undo);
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
        assert_eq!(levels(window.state().editor()).len(), left);
    }
}

#[test]
fn every_menu_opens_and_closes() {
    let mut window = window(9, "@.A^");
    for (title, items) in menus() {
        click(&mut window, title);
        let is_listed = |item: &&Item<_>| !matches!(item, Item::Separator | Item::Unlisted(..));
        assert!(items.iter().filter(is_listed).count() <= 12, "{title} is too long");
        assert!(window.query_all_by_label(&items[0].specs()[0].label).count() > 0, "{title}");
        press(&mut window, Key::Escape, Key::Escape, Modifiers::NONE, "");
        assert!(!window.ctx.any_popup_open(), "{title}");
    }
}

/// Presses the button that closes the dialog, which is there only if the dialog is drawn.
fn close_dialog(window: &mut Window) {
    let is_drawn = |label: &String| window.query_by_role_and_label(Role::Button, label).is_some();
    let shown = format!("{:?}", window.state().editor().feedback().dialog());
    let label = ["common-cancel", "common-close", "dialog-ok"]
        .map(text)
        .into_iter()
        .find(is_drawn)
        .expect(&shown);
    click(window, &label);
    assert!(window.state().editor().feedback().dialog().is_none(), "{shown}");
}

#[test]
fn enter_on_a_form_with_a_mistake_leaves_the_keyboard_in_its_field() {
    let mut window = window(9, "@^");
    act(&mut window, DesignCommand::SetGoal);
    type_into(&mut window, "Order", &["z"]);
    press(&mut window, Key::Enter, Key::Enter, Modifiers::NONE, "");
    press(&mut window, Key::Backspace, Key::Backspace, Modifiers::NONE, "");
    press(&mut window, Key::A, Key::A, Modifiers::NONE, "a");
    assert_eq!(driver::form::<GoalForm>(window.state().editor()).fields.order, "a");
}

#[test]
fn judging_ends_in_a_table_of_verdicts() {
    let mut window = window(9, "@. .^");
    window.state_mut().editor_mut().act(ContestCommand::Judge);
    // Any program that prints something else gives a wrong answer. Under Wine, Cargo is a Linux
    // program and cannot be run.
    let program = match cfg!(windows) {
        true => which::which("whoami").unwrap().display().to_string(),
        false => env!("CARGO").to_owned(),
    };
    driver::fill_in(window.state_mut().editor_mut(), |form: &mut JudgeForm| {
        form.programs = program;
        form.conditions.timeout_seconds = 60.0;
    });
    settle(&mut window);
    click(&mut window, "Judge");
    window.get_by_label("Results");
    window.get_by_label("WRONG");
    close_dialog(&mut window);
}

#[test]
fn with_nothing_playing_no_frames_are_asked_for() {
    let mut window = window(9, "@.A^");
    for command in [
        Command::from(AnalysisCommand::WhatIf),
        keymaze::editor::search::SearchCommand::Toggle.into(),
        PlayCommand::Toggle.into(),
        HelpCommand::Rules.into(),
    ] {
        act(&mut window, command);
        window.try_run().unwrap();
        assert!(!window.ctx.has_requested_repaint(), "{command:?}");
    }
}

#[test]
fn shortcuts_work_while_typing_and_take_the_text_along() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    std::fs::write(&path, include_str!("../../../levels/ways-to-fail.ron")).unwrap();
    let mut window = window_on(Start::new(Profile::default(), Some(path.clone()), None));
    type_into(&mut window, "Name", &[]);
    queue_key(&mut window, Key::X, Key::X, Modifiers::NONE, "x");
    press(&mut window, Key::S, Key::S, Modifiers::COMMAND, "");
    assert_eq!(driver::read_levels(&path)[0].name(), "x");
    for key in [Key::O, Key::Q] {
        type_into(&mut window, "Deadline t", &["5"]);
        press(&mut window, key, key, Modifiers::COMMAND, "");
        window.get_by_label("Save your changes?");
        click(&mut window, "Cancel");
    }
}

#[test]
fn keys_that_come_in_one_frame_act_in_their_order() {
    let mut window = window(81, "@^");
    type_into(&mut window, "Deadline t", &["7"]);
    queue_key(&mut window, Key::Num7, Key::Num7, Modifiers::NONE, "7");
    press(&mut window, Key::Enter, Key::Enter, Modifiers::NONE, "");
    assert_eq!(window.state().editor().level().deadline(), 77);
    press(&mut window, Key::Z, Key::Z, Modifiers::COMMAND, "");
    assert_eq!(window.state().editor().level().deadline(), 81);

    for (key, text) in [(Key::F2, ""), (Key::T, "t"), (Key::Enter, ""), (Key::Num3, "3")] {
        queue_key(&mut window, key, key, Modifiers::NONE, text);
    }
    settle(&mut window);
    let editor = window.state().editor();
    assert_eq!(
        (editor.level().name(), editor.level().deadline(), editor.interaction().tool()),
        ("t", 81, Tool::Line)
    );
}

#[test]
fn after_typing_t_a_key_pressed_over_the_maze_is_the_mazes() {
    let mut window = window(9, "@.^");
    type_into(&mut window, "Deadline t", &["90"]);
    let middle = window.get_by_label_contains("Maze.").rect().center();
    window.input_mut().events.push(Event::PointerMoved(middle));
    press(&mut window, Key::Num3, Key::Num3, Modifiers::NONE, "3");
    let editor = window.state().editor();
    assert_eq!((editor.level().deadline(), editor.interaction().tool()), (90, Tool::Line));
}

#[test]
fn a_fields_own_undo_does_not_bring_back_another_levels_name() {
    let mut window = window(9, "@^");
    type_into(&mut window, "Name", &["a", "b"]);
    click(&mut window, "Add Level");
    type_into(&mut window, "Name", &[]);
    press(&mut window, Key::Z, Key::Z, Modifiers::COMMAND, "");
    assert_eq!(
        Vec::from_iter(levels(window.state().editor()).iter().map(Level::name)),
        ["ab", "Level 2"]
    );
}

#[test]
fn no_huge_text_reaches_a_text_box() {
    let huge = "x".repeat(10 << 20);
    let mut window = window_on(Start {
        levels: vec![Level::from_grid(&*huge, 9, grid("@^"))],
        ..Start::default()
    });
    type_into(&mut window, "Name", &[]);
    window.event(Event::Paste(huge.replace('x', "y")));
    settle(&mut window);
    assert!(window.get_by_role_and_label(Role::TextInput, "Name").value().unwrap().len() < 1000);
    assert!(window.state().editor().level().name() == huge);
    window.get_by_label_contains("too much text");
}

#[test]
fn a_shortcut_is_rebound_in_its_dialog_once_it_clashes_with_nothing() {
    let mut window = window(9, "@^");
    act(&mut window, HelpCommand::ChangeShortcuts);
    type_into(&mut window, "Search", &["eraser"]);
    click(&mut window, "Shortcut for Eraser");
    press(&mut window, Key::Q, Key::Q, Modifiers::NONE, "q");
    window.get_by_label("Clashes with What If");
    click(&mut window, "Clear What If");
    click(&mut window, "Save");
    press(&mut window, Key::Q, Key::Q, Modifiers::NONE, "q");
    let editor = window.state().editor();
    assert_eq!(
        (editor.interaction().tool(), editor.analysis().shows_what_if()),
        (Tool::Eraser, false)
    );
}

#[test]
fn another_judges_text_is_imported_with_one_click() {
    let mut window = window(9, "@^");
    window.event(Event::Paste("1 4\n*yYX\n\n0 0\n".into()));
    settle(&mut window);
    click(&mut window, "Import as CERC Key Task");
    assert_eq!(*levels(window.state().editor())[1].grid(), grid("@bB^"));
}

#[test]
fn choosing_a_language_rewords_the_open_window_and_its_fonts_have_every_character() {
    let mut window = window(3, "@aA.^");
    act(&mut window, LevelCommand::Add);
    act(&mut window, ViewCommand::PreviousLevel);
    for locale in Vec::from_iter(drawable_locales()).into_iter().rev() {
        act(&mut window, HelpCommand::Commands);
        window.event(Event::Text(locale.english_name().into()));
        settle(&mut window);
        press(&mut window, Key::Enter, Key::Enter, Modifiers::NONE, "");
        assert_eq!(Locale::current(), locale);
        window.get_by_label(&text("panel-repairs-title"));
        assert_eq!(window.state().editor().document().undo_label(), Some(&*text("undo-add-level")));
        // Only the published page has the star and the tick.
        let is_drawn = |symbol: &char| !symbol.is_control() && !"★✓".contains(*symbol);
        let symbols =
            std::collections::BTreeSet::from_iter(locale.source().chars().filter(is_drawn));
        for font in window.ctx.global_style().text_styles.values() {
            let missing = symbols
                .iter()
                .find(|&&it| !window.ctx.fonts_mut(|fonts| fonts.has_glyph(font, it)));
            assert_eq!(missing, None, "{}, {font:?}", locale.code());
        }
    }
}

/// An input method would swallow the letter keys that are shortcuts on the maze.
#[test]
fn the_input_method_is_on_only_in_a_text_field() {
    let mut window = window(9, "@.^");
    assert!(window.output().platform_output.ime.is_none());
    press(&mut window, Key::F2, Key::F2, Modifiers::NONE, "");
    assert!(window.output().platform_output.ime.is_some());
    window.event(Event::Ime(egui::ImeEvent::Commit("Métro".into())));
    settle(&mut window);
    press(&mut window, Key::Enter, Key::Enter, Modifiers::NONE, "");
    assert_eq!(window.state().editor().level().name(), "Métro");
    assert!(window.output().platform_output.ime.is_none());
}
