use std::collections::HashSet;
use std::sync::Arc;

use keymaze::maze::Transform;
use keymaze::old_editor::{
    Action, Command, Dialog, Edge, Editor, Field, Mode, Overlay, Press, Request, Spot, Tool, specs,
};
use keymaze::random::Random;
use keymaze::{Direction, Level, Position, Tile, Verdict};

use crate::families::tile;
use crate::levels::{SAMPLE, grid};

/// An editor with this one level.
pub fn editor(deadline: u32, rows: &str) -> Editor {
    let mut editor = Editor::new(None, Arc::new(|| {}));
    load(&mut editor, deadline, rows);
    editor
}

pub fn load(editor: &mut Editor, deadline: u32, rows: &str) {
    editor.document =
        keymaze::old_editor::Document::new(vec![Level::from_grid("Level 1", deadline, grid(rows))]);
    editor.settle();
}

pub fn run(editor: &mut Editor, commands: &[Command]) {
    commands.iter().for_each(|&command| editor.act(Action::Command(command)));
}

fn spot((row, column): (isize, isize)) -> Spot {
    Spot { row, column }
}

pub fn stroke(editor: &mut Editor, press: Press, path: &[(isize, isize)]) {
    editor.act(Action::Press(spot(path[0]), press));
    path[1..].iter().for_each(|&to| editor.act(Action::Drag(spot(to))));
    editor.act(Action::Release);
}

pub fn levels(editor: &Editor) -> Vec<Level> {
    editor.document.levels().cloned().collect()
}

#[track_caller]
fn assert_shows(editor: &Editor, rows: &str) {
    assert_eq!(*editor.level().grid(), grid(rows));
}

#[test]
fn no_two_commands_share_a_shortcut() {
    for mode in [Mode::Editing, Mode::Playing] {
        let mut taken = HashSet::new();
        for shortcut in specs().filter(|spec| spec.works_in(mode)).flat_map(|spec| &spec.shortcuts)
        {
            assert!(taken.insert(shortcut), "{shortcut} in {mode:?}");
        }
    }
}

#[test]
fn each_tool_paints_its_shape_as_one_step() {
    for (tool, expected) in [
        (Tool::Brush, "**** ...* ...*"),
        (Tool::Line, "**.. .**. ..**"),
        (Tool::Rectangle, "**** *..* ****"),
        (Tool::FilledRectangle, "**** **** ****"),
        (Tool::Fill, "**** **** ****"),
    ] {
        let mut editor = editor(9, ".... .... ....");
        run(&mut editor, &[Command::Tool(tool)]);
        stroke(&mut editor, Press::Paint, &[(0, 0), (0, 3), (2, 3)]);
        assert_shows(&editor, expected);
        run(&mut editor, &[Command::Undo]);
        assert_shows(&editor, ".... .... ....");
        assert!(!editor.document.is_unsaved() && !editor.can(Command::Undo));
    }
}

#[test]
fn the_pointers_other_uses_work() {
    let mut editor = editor(9, "a.... *****");
    stroke(&mut editor, Press::Erase, &[(1, 1), (1, 2)]);
    stroke(&mut editor, Press::Pick, &[(0, 0)]);
    stroke(&mut editor, Press::Paint, &[(0, 2)]);
    stroke(&mut editor, Press::Join, &[(0, 4)]);
    assert_shows(&editor, "a.aaa *..**");
}

#[test]
fn the_start_and_the_exit_move_and_leave_no_trail() {
    let mut editor = editor(9, "@***^");
    run(&mut editor, &[Command::Tile(Tile::Start)]);
    stroke(&mut editor, Press::Paint, &[(0, 1), (0, 3)]);
    run(&mut editor, &[Command::Tile(Tile::Exit)]);
    stroke(&mut editor, Press::Paint, &[(0, 0)]);
    assert_shows(&editor, "^**@.");
    run(&mut editor, &[Command::SeveralExits]);
    stroke(&mut editor, Press::Paint, &[(0, 4)]);
    assert_shows(&editor, "^**@^");
}

#[test]
fn the_verdict_follows_a_drag_that_esc_abandons() {
    let mut editor = editor(9, "@*..^");
    run(&mut editor, &[Command::Tool(Tool::Select)]);
    editor.act(Action::Press(spot((0, 0)), Press::Paint));
    editor.act(Action::Drag(spot((0, 2))));
    assert!(editor.analysis.solved().is_none(), "the old verdict must not pass for current");
    editor.settle();
    assert_eq!(editor.analysis.solved().unwrap().solution.minutes(), Some(2));
    run(&mut editor, &[Command::Escape]);
    editor.act(Action::Release);
    editor.settle();
    assert_eq!(editor.analysis.solved().unwrap().solution.verdict(), Verdict::WalledOff);
    assert!(!editor.can(Command::Undo));
}

#[test]
fn a_selection_is_moved_turned_cut_and_pasted() {
    let mut editor = editor(9, "*a.. @b.. ....");
    run(&mut editor, &[Command::Tool(Tool::Select)]);
    stroke(&mut editor, Press::Paint, &[(0, 0), (1, 1)]);
    stroke(&mut editor, Press::Paint, &[(0, 0), (9, 9)]);
    assert_shows(&editor, ".... ..*a ..@b");
    run(&mut editor, &[Command::TurnSelection(Transform::Clockwise), Command::Cut]);
    assert_shows(&editor, ".... .... ....");
    assert_eq!(editor.requests, [Request::Copy("@*\nba\n".into())]);
    run(&mut editor, &[Command::Undo]);
    editor.act(Action::Paste("@\r\nc".into()));
    stroke(&mut editor, Press::Paint, &[(0, 0)]);
    assert_shows(&editor, "@... c..* ..ba");
}

#[test]
fn pasted_text_becomes_levels_or_is_offered_for_mending() {
    let mut editor = editor(9, "@^");
    editor.act(Action::Paste(format!("Title\n{SAMPLE}")));
    assert_eq!((levels(&editor).len(), editor.level().name()), (3, "Level 2"));
    assert!(editor.warning.as_ref().unwrap().contains("title"));
    editor.act(Action::Paste("1 3 9\n@#^".into()));
    let Some(Dialog::Mend(mend)) = editor.dialogs.front_mut() else { panic!("no text to mend") };
    assert_eq!(mend.error_offset(), Some(7));
    (mend.text, mend.deadline) = ("@*^".into(), "7".into());
    editor.act(Action::Submit);
    assert_eq!((levels(&editor).len(), editor.level().deadline()), (4, 7));
}

#[test]
fn a_huge_text_is_mended_in_an_excerpt() {
    let mut editor = editor(9, "@^");
    let half = SAMPLE.repeat(2000);
    editor.act(Action::Paste(format!("{half}1 3 9\n@#^\n{half}")));
    let Some(Dialog::Mend(mend)) = editor.dialogs.front_mut() else { panic!("no text to mend") };
    assert!(mend.is_excerpt() && mend.text[mend.error_offset().unwrap()..].starts_with('#'));
    mend.text = mend.text.replace('#', "*");
    editor.act(Action::Submit);
    assert_eq!(levels(&editor).len(), 8002);
}

#[test]
fn the_keyboard_alone_can_paint() {
    let mut editor = editor(9, "... ... ...");
    let (right, down) =
        (Command::MoveCursor(Direction::Right), Command::MoveCursor(Direction::Down));
    run(
        &mut editor,
        &[
            Command::DragCursor(Direction::Right),
            down,
            Command::Tile(tile('a')),
            Command::Tool(Tool::FilledRectangle),
        ],
    );
    run(&mut editor, &[Command::PaintAtCursor, right, down, Command::PaintAtCursor]);
    assert_shows(&editor, "**. .aa .aa");
}

#[test]
fn typing_in_a_field_is_one_step() {
    let mut editor = editor(9, "@^");
    for deadline in [1, 12, 123] {
        editor.act(Action::Type(
            editor.document.shown().id,
            Field::Deadline,
            Level::from_grid("Level 1", deadline, grid("@^")),
        ));
    }
    run(&mut editor, &[Command::Undo]);
    assert!(editor.level().deadline() == 9 && !editor.can(Command::Undo));
}

#[test]
fn undo_goes_to_the_level_that_it_changes_and_the_last_level_leaves_a_blank() {
    let mut editor = editor(9, "@^");
    run(
        &mut editor,
        &[
            Command::DuplicateLevel,
            Command::TurnLevel(Transform::FlipLeftRight),
            Command::GoToLevel(Edge::Before),
            Command::Undo,
        ],
    );
    assert_eq!(editor.document.current(), 1);
    run(&mut editor, &[Command::DeleteLevel, Command::DeleteLevel]);
    assert_eq!(levels(&editor).len(), 1);
    assert!(editor.level().grid().symbols().iter().all(|&cell| cell == b'.'));
}

#[test]
fn a_repair_is_one_step_and_the_tally_follows() {
    let mut editor = editor(9, "@.A^");
    assert_eq!(editor.analysis.tally.failing, [0]);
    editor.act(Action::ApplyRepair(0));
    editor.settle();
    assert_shows(&editor, "@aA^");
    assert!(editor.analysis.tally.failing.is_empty());
    run(&mut editor, &[Command::TightenDeadline]);
    assert_eq!(editor.level().deadline(), 4);
    run(&mut editor, &[Command::Undo, Command::Undo]);
    assert_shows(&editor, "@.A^");
}

#[test]
fn the_overlay_fills_in_and_on_a_large_level_waits_to_be_asked() {
    let mut editor = editor(9, "@.^ ...");
    run(&mut editor, &[Command::Overlay(Overlay::WhatIf)]);
    editor.act(Action::Hover(Some(Position::new(0, 1))));
    editor.settle();
    assert_eq!(
        editor.analysis.map().unwrap().minutes,
        [None, Some(4), None, Some(2), Some(2), Some(2)].map(Some)
    );
    assert_eq!(editor.analysis.pointed(), Some(Some(4)));
    load(&mut editor, 9, &format!("{} ", ".".repeat(65)).repeat(65));
    let known = |editor: &Editor| editor.analysis.map().unwrap().minutes.iter().flatten().count();
    assert_eq!(known(&editor), 0);
    editor.visible = keymaze::maze::Area { rows: 0..3, columns: 0..5 };
    run(&mut editor, &[Command::ComputeVisible]);
    editor.settle();
    assert_eq!(known(&editor), 15);
}

#[test]
fn play_mode_judges_each_step() {
    let mut editor = editor(7, "a@.A^");
    let headline = |editor: &mut Editor, commands: &[Command]| {
        run(editor, commands);
        editor.settle();
        editor.standing().unwrap().headline
    };
    let [left, right] = [Direction::Left, Direction::Right].map(Command::Walk);
    assert_eq!(
        headline(&mut editor, &[Command::PlayMode, right, right]),
        "Escape in time is impossible"
    );
    assert!(editor.game.as_ref().unwrap().refusal.as_ref().unwrap().contains("needs key a"));
    assert_eq!(
        headline(&mut editor, &[Command::TakeBack, Command::Hint]),
        "Minute 0, out before 7"
    );
    assert_eq!(editor.hint(), Some(Direction::Left));
    assert_eq!(headline(&mut editor, &[left, right, right, right, right]), "Escaped in 5 minutes");
    editor.act(Action::Paste("RL LRRRR".into()));
    assert_eq!(editor.standing().unwrap().detail, "2 minutes more than the best, which takes 5");
    editor.act(Action::Paste("LUR".into()));
    let game = editor.game.as_ref().unwrap();
    assert_eq!(
        (game.trail.minutes(), game.refusal.as_deref()),
        (1, Some("Move 2 (U) is not allowed: that is the edge of the level."))
    );
}

#[test]
fn the_contest_menu_generates_and_opens_a_counter_example() {
    let mut editor = editor(9, "@^");
    run(&mut editor, &[Command::Generate]);
    editor.act(Action::Submit);
    editor.settle();
    assert_eq!(editor.level().rows(), 20);
    run(&mut editor, &[Command::Stress]);
    let Some(Dialog::Stress(form)) = editor.dialogs.front_mut() else { panic!("no form") };
    (form.command, form.timeout_seconds) =
        (format!("'{}' equal", crate::stressing::CONTESTANT.display()), 60.0);
    editor.act(Action::Submit);
    editor.settle();
    let minutes = keymaze::solve(editor.level()).minutes().unwrap();
    assert_eq!((levels(&editor).len(), editor.level().deadline()), (3, minutes));
    assert_eq!(editor.level().name(), format!("Expected -1, got {minutes}"));
}

#[test]
fn random_commands_can_all_be_undone_and_redone() {
    // These replace the document, touch the disk or start a long job.
    let is_risky = |command| {
        matches!(
            command,
            Command::New
                | Command::Example(_)
                | Command::Quit
                | Command::Generate
                | Command::Stress
                | Command::ExportTests
                | Command::SaveTyped
                | Command::OpenTyped
        )
    };
    let commands: Vec<Command> =
        specs().map(|spec| spec.command).filter(|&command| !is_risky(command)).collect();
    for seed in 0..60 {
        let (mut random, mut editor) = (Random::new(seed), editor(17, "@A.B. a*.*. *..*^ c..b*"));
        let first = levels(&editor);
        for _ in 0..400 {
            let at = spot((random.below(9) as isize - 2, random.below(9) as isize - 2));
            let action = match random.below(20) {
                0..3 => Action::Press(
                    at,
                    random.pick(&[
                        Press::Paint,
                        Press::Paint,
                        Press::Join,
                        Press::Erase,
                        Press::Pick,
                    ]),
                ),
                3..6 => Action::Drag(at),
                6..8 => Action::Release,
                8 => Action::Paste(
                    random.pick(&["@a\n^*", "@@", "RRD", SAMPLE, "", "..........@"]).into(),
                ),
                9 => random.pick(&[
                    Action::SelectLevel as fn(usize) -> Action,
                    Action::MoveLevelTo,
                    Action::ApplyRepair,
                ])(random.below(4)),
                10 => Action::Resize(
                    editor.document.shown().id,
                    [random.below(8), random.below(8)],
                    Default::default(),
                ),
                11 => Action::Type(
                    editor.document.shown().id,
                    Field::Deadline,
                    Level::from_grid(
                        "",
                        random.below(3) as u32,
                        editor.document.committed().grid().clone(),
                    ),
                ),
                12 => Action::Command(random.pick(&[
                    Command::Escape,
                    Command::Undo,
                    Command::Tool(Tool::Select),
                ])),
                _ => Action::Command(random.pick(&commands)),
            };
            editor.act(action);
            if matches!(editor.dialogs.front(), Some(Dialog::SwapLetters(_))) {
                editor.act(Action::Submit);
            }
            editor.dialogs.clear();
            editor.poll();
            assert!(editor.level().grid().count(Tile::Start) <= 1, "seed {seed}");
        }
        run(&mut editor, &[Command::Escape, Command::Escape]);
        let mut exhaust = |command| {
            while editor.can(command) {
                editor.act(Action::Command(command));
            }
            (levels(&editor), editor.document.is_unsaved())
        };
        let last = exhaust(Command::Redo);
        assert_eq!(exhaust(Command::Undo), (first, false), "seed {seed}");
        assert_eq!(exhaust(Command::Redo), last, "seed {seed}");
        assert_eq!(editor.warning, None, "seed {seed}");
    }
}
