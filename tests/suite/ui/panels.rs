//! What the panels say, and the habits that they support.

use egui::{Event, Key, Modifiers, PointerButton, Role};
use egui_kittest::kittest::Queryable;
use keymaze::editor::design::{DesignCommand, GoalForm};
use keymaze::editor::files::Profile;
use keymaze::editor::interaction::{PaintCommand, Press, Tool};
use keymaze::editor::levels::LevelCommand;
use keymaze::editor::{Action, Start, search};
use keymaze::examples::Example;
use keymaze::maze::Symmetry;

use super::{Window, act, click, press, settle, window, window_on};
use crate::driver::{self, levels};
use crate::levels::SAMPLE;

fn key(window: &mut Window, key: Key) {
    press(window, key, key, Modifiers::NONE, "");
}

fn type_text(window: &mut Window, text: &str) {
    window.event(Event::Text(text.into()));
    settle(window);
}

fn names(window: &Window) -> Vec<String> {
    levels(window.state().editor()).iter().map(|level| level.name().into()).collect()
}

fn too_slow() -> Window {
    window_on(Start { levels: Example::Failures.levels(), level: Some(1), ..Start::default() })
}

#[test]
fn a_slow_level_shows_its_legs_and_two_repairs_with_the_rest_on_request() {
    let mut window = too_slow();
    window.get_by_label("15 minutes from key c to key d. Arrives at minute 42, which is too late.");
    window.get_by_label("14 minutes from key b to key c. Arrives at minute 27.");
    assert_eq!(window.query_all_by_label_contains("Repair: ").count(), 2);
    click(&mut window, "Show 3 more repairs");
    assert_eq!(window.query_all_by_label_contains("Repair: ").count(), 5);
}

#[test]
fn a_repair_that_is_pointed_at_shows_in_the_verdict_the_timeline_and_the_goal() {
    let mut window = window(4, "a@.A^");
    act(&mut window, DesignCommand::SetGoal);
    driver::fill_in(window.state_mut().editor_mut(), |form: &mut GoalForm| {
        form.fields.order = "a".into()
    });
    act(&mut window, Action::Submit);
    window.get_by_label("Goal. Order a: waits for an escape in time");
    window.get_by_label("Repair: Set t to 6").hover();
    settle(&mut window);
    window.get_by_label("Verdict: Would escape in 5 minutes. None to spare; too late at minute 6");
    window.get_by_label("Preview");
    window.get_by_label("Goal. Order a: met");
    assert_eq!(window.state().editor().level().deadline(), 4);
}

#[test]
fn a_missed_goal_is_in_the_verdict_and_its_reason_is_given_once() {
    let mut window = window(9, "@.^");
    act(&mut window, DesignCommand::SetGoal);
    driver::fill_in(window.state_mut().editor_mut(), |form: &mut GoalForm| {
        form.fields.minutes = "4".into()
    });
    act(&mut window, Action::Submit);
    window.get_by_label("Verdict: Escapes in 2 minutes. But it misses its goal");
    window.get_by_label("Goal missed. 4 minutes: the best route is 2 minutes shorter.");
}

#[test]
fn the_judges_limits_are_mentioned_only_when_a_level_passes_them() {
    for (rows, is_mentioned) in [("@A .*", false), ("@A *^", false), ("@^", true)] {
        let window = window(9, rows);
        assert_eq!(window.query_by_label_contains("limits of HDU 1429").is_some(), is_mentioned);
    }
}

#[test]
fn pasted_judge_input_takes_the_place_of_the_example_and_its_welcome() {
    let mut window = window_on(Start::new(Profile::default(), None, None));
    window.get_by_label_contains("This is an example");
    click(&mut window, "Paste Judge Input…");
    assert_eq!(names(&window).len(), 12, "the pack stays open until there is text to replace it");
    window.event(Event::Paste(SAMPLE.into()));
    settle(&mut window);
    click(&mut window, "Import");
    assert_eq!(names(&window), ["Level 1", "Level 2"]);
    window.get_by_label_contains("Verdict: Escapes in 16");
    assert!(window.query_by_label_contains("Welcome").is_none());
}

#[test]
fn the_command_list_runs_what_is_typed() {
    let mut window = window(9, "@^");
    press(&mut window, Key::K, Key::K, Modifiers::COMMAND, "");
    type_text(&mut window, "symmetry");
    key(&mut window, Key::ArrowDown);
    key(&mut window, Key::Enter);
    let editor = window.state().editor();
    assert_eq!(editor.interaction().symmetry(), Some(Symmetry::LeftRight));
    assert!(editor.feedback().dialog().is_none() && !editor.document().is_unsaved());
}

#[test]
fn every_command_is_found_by_its_own_label() {
    for spec in keymaze::editor::specs() {
        assert_eq!(
            search(spec.label.trim_end_matches('…'))[0].spec.label.trim_end_matches('…'),
            spec.label.trim_end_matches('…')
        );
    }
}

#[test]
fn delete_removes_levels_only_after_a_click_in_the_list() {
    let mut window = window(9, "@^");
    act(&mut window, LevelCommand::Duplicate);
    act(&mut window, LevelCommand::Duplicate);
    key(&mut window, Key::Delete);
    assert_eq!(names(&window).len(), 3);
    click(&mut window, "1. Level 1: 1 minute");
    key(&mut window, Key::Delete);
    assert_eq!(names(&window).len(), 2);
    key(&mut window, Key::ArrowRight);
    key(&mut window, Key::Delete);
    assert_eq!(names(&window).len(), 2);
    driver::assert_shows(window.state().editor(), "@.");
}

#[test]
fn a_level_is_renamed_in_its_row_from_its_menu() {
    let mut window = window(9, "@^");
    act(&mut window, LevelCommand::Duplicate);
    let row = window.get_by_label("1. Level 1: 1 minute");
    let rect = row.rect();
    row.click_button(PointerButton::Secondary);
    settle(&mut window);
    click(&mut window, "Rename Level");
    assert!(rect.contains_rect(window.get_by_role_and_label(Role::TextInput, "Name").rect()));
    type_text(&mut window, "Vault");
    key(&mut window, Key::Enter);
    assert_eq!(names(&window), ["Vault", "Level 2"]);
}

#[test]
fn an_edit_that_spoils_the_goal_can_be_accepted_in_the_panel() {
    let mut window = window(6, ".a@.A^");
    act(&mut window, DesignCommand::TakeGoal);
    assert!(window.query_by_label("Accept the Change").is_none());
    let editor = window.state_mut().editor_mut();
    editor.act(PaintCommand::Tool(Tool::Select));
    driver::stroke(editor, Press::Paint, &[(0, 1), (0, 0)]);
    settle(&mut window);
    click(&mut window, "Accept the Change");
    window.get_by_label("Verdict: Escapes in 7 minutes. None to spare; too late at minute 8");
    window.get_by_label("Goal. Order a: met");
}

#[test]
fn after_a_click_the_row_that_comes_under_the_pointer_is_not_pointed_at() {
    let mut window = too_slow();
    let at = window.get_all_by_label_contains("Repair: ").next().unwrap().rect().center();
    let button = |pressed| Event::PointerButton {
        pos: at,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    for event in [Event::PointerMoved(at), button(true), button(false)] {
        window.event(event);
        settle(&mut window);
    }
    act(&mut window, LevelCommand::Undo);
    assert!(window.query_by_label("Preview").is_none());
    window.event(Event::PointerMoved(at + egui::vec2(20.0, 0.0)));
    settle(&mut window);
    window.get_by_label("Preview");
}

#[test]
fn in_the_overview_each_hint_goes_to_its_own_level_and_the_keys_leave_the_maze_alone() {
    let mut window = window(9, "@.^");
    act(&mut window, LevelCommand::Duplicate);
    press(&mut window, Key::F2, Key::F2, Modifiers::SHIFT, "");
    click(&mut window, "Hint of level 1");
    type_text(&mut window, "Go right.");
    click(&mut window, "Name of level 2");
    key(&mut window, Key::Tab);
    type_text(&mut window, "Go on.");
    key(&mut window, Key::Enter);
    key(&mut window, Key::ArrowLeft);
    press(&mut window, Key::ArrowDown, Key::ArrowDown, Modifiers::ALT, "");
    [Key::Enter, Key::O, Key::T].into_iter().for_each(|stray| key(&mut window, stray));
    window.get_by_label("Curve of difficulty");
    key(&mut window, Key::Escape);
    let editor = window.state().editor();
    let hints = Vec::from_iter(editor.document().levels().map(|level| level.hint().unwrap()));
    assert_eq!((hints, editor.document().current()), (vec!["Go on.", "Go right."], 1));
    assert!(editor.shows_maze() && !editor.document().cover().has_title_or_author());
    driver::assert_shows(editor, "@.^");
}

#[test]
fn a_typed_name_replaces_the_suggested_path_and_stays_in_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    std::fs::write(&path, SAMPLE).unwrap();
    let mut window = window_on(Start::new(Profile::default(), Some(path), None));
    act(&mut window, keymaze::editor::files::FileCommand::SaveTyped);
    type_text(&mut window, "b.ron");
    key(&mut window, Key::Enter);
    assert_eq!(driver::read_levels(&folder.path().join("b.ron")).len(), 2);
}

#[test]
fn the_code_box_takes_a_paste_after_a_click_on_a_button() {
    let mut window = window(9, "@^");
    act(&mut window, Action::Paste("import sys\n".into()));
    click(&mut window, "Program");
    window.event(Event::Paste("import os\nprint(1)\n".into()));
    settle(&mut window);
    let text = &window.state().editor().bug_finder().form().text;
    assert!(text.contains("import sys") && text.contains("import os"), "{text}");
}
