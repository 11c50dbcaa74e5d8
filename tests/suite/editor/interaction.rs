use keymaze::editor::feedback::WindowRequest;
use keymaze::editor::files::{FileWarning, TextImport};
use keymaze::editor::intent::Mode;
use keymaze::editor::interaction::{
    EditCommand, Field, Outlook, PaintCommand, PlayCommand, Press, Refusal, Tool,
};
use keymaze::editor::levels::LevelCommand;
use keymaze::editor::view::ViewCommand;
use keymaze::editor::{Action, Editor};
use keymaze::maze::{Blocked, Position, Symmetry, Transform};
use keymaze::{Direction, Tile, Verdict};

use crate::driver::*;
use crate::families::tile;
use crate::levels::SAMPLE;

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
        act!(editor, PaintCommand::Tool(tool));
        stroke(&mut editor, Press::Paint, &[(0, 0), (0, 3), (2, 3)]);
        assert_shows(&editor, expected);
        act!(editor, LevelCommand::Undo);
        assert_shows(&editor, ".... .... ....");
        assert!(!editor.document().is_unsaved() && !editor.can(LevelCommand::Undo));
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
    act!(editor, PaintCommand::Tile(Tile::Start));
    stroke(&mut editor, Press::Paint, &[(0, 1), (0, 3)]);
    act!(editor, PaintCommand::Tile(Tile::Exit));
    stroke(&mut editor, Press::Paint, &[(0, 0)]);
    assert_shows(&editor, "^**@.");
    act!(editor, ViewCommand::SeveralExits);
    stroke(&mut editor, Press::Paint, &[(0, 4)]);
    assert_shows(&editor, "^**@^");
}

#[test]
fn the_verdict_follows_a_drag_that_esc_abandons() {
    let mut editor = editor(9, "@*..^");
    act!(editor, PaintCommand::Tool(Tool::Select));
    editor.act(Action::Press(cell(0, 0), Press::Paint));
    editor.act(Action::Drag(cell(0, 2)));
    assert!(editor.analysis().solved().is_none(), "the old verdict must not pass for current");
    settle(&mut editor);
    assert_eq!(editor.analysis().solved().unwrap().solution.minutes(), Some(2));
    act!(editor, EditCommand::Escape);
    editor.act(Action::Release);
    settle(&mut editor);
    assert_eq!(editor.analysis().solved().unwrap().solution.verdict(), Verdict::WalledOff);
    assert!(!editor.can(LevelCommand::Undo));
}

#[test]
fn a_selection_is_moved_turned_cut_and_pasted() {
    let mut editor = editor(9, "*a.. @b.. ....");
    act!(editor, PaintCommand::Tool(Tool::Select));
    stroke(&mut editor, Press::Paint, &[(0, 0), (1, 1)]);
    stroke(&mut editor, Press::Paint, &[(0, 0), (9, 9)]);
    assert_shows(&editor, ".... ..*a ..@b");
    act!(editor, EditCommand::Transform(Transform::Clockwise), EditCommand::Cut);
    assert_shows(&editor, ".... .... ....");
    assert_eq!(editor.take_requests(), [WindowRequest::Copy("@*\nba\n".into())]);
    act!(editor, LevelCommand::Undo);
    editor.act(Action::Paste("@\r\nc".into()));
    stroke(&mut editor, Press::Paint, &[(0, 0)]);
    assert_shows(&editor, "@... c..* ..ba");
}

#[test]
fn pasted_text_becomes_levels_or_is_offered_for_mending() {
    let mut editor = editor(9, "@^");
    act_and_settle(&mut editor, Action::Paste(format!("Title\n{SAMPLE}")));
    assert_eq!((levels(&editor).len(), editor.level().name()), (3, "Level 2"));
    let warning = warning(&editor).unwrap();
    assert!(
        matches!(warning, FileWarning::SkippedText(_)) && warning.to_string().contains("skipped")
    );
    act_and_settle(&mut editor, Action::Paste("1 3 9\n@#^".into()));
    let mut import: TextImport = form(&editor);
    assert_eq!(import.error_offset(), Some(7));
    (import.text, import.deadline) = ("@*^".into(), "7".into());
    editor.act(Action::edit_form(import));
    act_and_settle(&mut editor, Action::Submit);
    assert_eq!((levels(&editor).len(), editor.level().deadline()), (4, 7));
}

#[test]
fn a_huge_text_is_mended_in_an_excerpt() {
    let mut editor = editor(9, "@^");
    let half = SAMPLE.repeat(2000);
    act_and_settle(&mut editor, Action::Paste(format!("{half}1 3 9\n@#^\n{half}")));
    let mut import: TextImport = form(&editor);
    assert!(import.is_excerpt() && import.text[import.error_offset().unwrap()..].starts_with('#'));
    import.text = import.text.replace('#', "*");
    editor.act(Action::edit_form(import));
    act_and_settle(&mut editor, Action::Submit);
    assert_eq!(levels(&editor).len(), 8002);
}

#[test]
fn the_keyboard_alone_can_paint() {
    let mut editor = editor(9, "... ... ...");
    let (right, down) =
        (PaintCommand::MoveCursor(Direction::Right), PaintCommand::MoveCursor(Direction::Down));
    act!(
        editor,
        PaintCommand::MoveCursor(Direction::Up),
        PaintCommand::DragCursor(Direction::Right),
        down,
        PaintCommand::Tile(tile('a')),
        PaintCommand::Tool(Tool::FilledRectangle)
    );
    act!(editor, PaintCommand::PaintAtCursor, right, down, PaintCommand::PaintAtCursor);
    assert_shows(&editor, "**. .aa .aa");
}

#[test]
fn nothing_is_painted_at_a_cursor_that_was_not_shown() {
    for paint in [PaintCommand::PaintAtCursor, PaintCommand::DragCursor(Direction::Right)] {
        let mut editor = editor(9, "...");
        act!(
            editor,
            PaintCommand::MoveCursor(Direction::Up),
            LevelCommand::Resize,
            Action::Submit,
            paint
        );
        assert!(!editor.document().is_unsaved());
        editor.act(paint);
        assert_eq!(editor.document().is_unsaved(), paint != PaintCommand::PaintAtCursor);
        act!(editor, PaintCommand::MoveCursor(Direction::Up), paint);
        assert!(editor.document().is_unsaved());
    }
}

#[test]
fn undo_and_redo_take_the_selection_along_with_a_move() {
    let mut editor = editor(9, "a....");
    editor.act(PaintCommand::Tool(Tool::Select));
    stroke(&mut editor, Press::Paint, &[(0, 0), (0, 2)]);
    stroke(&mut editor, Press::Paint, &[(0, 2), (0, 4)]);
    for (command, column) in
        [(LevelCommand::Undo, 2), (LevelCommand::Undo, 0), (LevelCommand::Redo, 2)]
    {
        editor.act(command);
        assert_eq!(editor.interaction().selection().unwrap().top_left().column(), column);
    }
}

#[test]
fn typing_in_a_field_is_one_step() {
    let mut editor = editor(9, "@^");
    type_in(&mut editor, Field::Deadline, &["1", "12", "123"]);
    assert_eq!(editor.level().deadline(), 123);
    editor.act(LevelCommand::Undo);
    assert!(editor.level().deadline() == 9 && !editor.can(LevelCommand::Undo));
}

#[test]
fn play_mode_judges_each_step() {
    let mut editor = editor(7, "a@.A^");
    editor.act(ViewCommand::Coach);
    let after = |editor: &mut Editor, commands: &[PlayCommand]| {
        commands.iter().for_each(|&command| act_and_settle(editor, command));
        editor.game_status().unwrap()
    };
    let refusal = |editor: &Editor| editor.interaction().game().unwrap().refusal().unwrap();
    let [left, right] = [Direction::Left, Direction::Right].map(PlayCommand::Walk);
    let game_status = after(&mut editor, &[PlayCommand::Toggle, right, right]);
    assert_eq!(game_status.outlook, Outlook::TooLate { soonest: 7 });
    assert_eq!(game_status.headline(), "Escape in time is impossible");
    assert!(matches!(refusal(&editor), Refusal::Step(Direction::Right, Blocked::Door(..))));
    assert!(refusal(&editor).to_string().contains("needs key a"));
    let game_status = after(&mut editor, &[PlayCommand::TakeBack, PlayCommand::Hint]);
    assert_eq!(game_status.headline(), "Minute 0, out before 7");
    assert_eq!(editor.hint(), Some(Direction::Left));
    assert_eq!(
        after(&mut editor, &[left, right, right, right, right]).headline(),
        "Escaped in 5 minutes"
    );
    editor.act(Action::Paste("RL LRRRR".into()));
    assert_eq!(
        editor.game_status().unwrap().detail(),
        "2 minutes more than the best, which takes 5"
    );
    editor.act(Action::Paste("LUR".into()));
    assert_eq!(editor.game_status().unwrap().spent, 1);
    assert_eq!(
        refusal(&editor).to_string(),
        "Move 2 (U) is not allowed: that is the edge of the level."
    );
}

#[test]
fn a_click_in_play_walks_there_or_says_why_not_and_is_taken_back_whole() {
    let mut editor = editor(20, "a..@.A^ *******");
    editor.act(PlayCommand::Toggle);
    let mut after = |action: Action| {
        editor.act(action);
        let game = editor.interaction().game().unwrap();
        (game.trail().minutes(), game.refusal().map_or(String::new(), |why| why.to_string()))
    };
    let click = |row, column| Action::WalkTo(Position::new(row, column));
    assert!(after(click(0, 5)).1.contains("needs key a"));
    assert!(after(click(0, 6)).1.contains("no open way"));
    assert!(after(click(1, 0)).1.contains("a wall"));
    assert_eq!(after(click(0, 0)), (3, String::new()));
    assert_eq!(after(PlayCommand::Walk(Direction::Right).into()).0, 4);
    assert_eq!(after(click(0, 6)).0, 9);
    assert_eq!([(); 3].map(|()| after(PlayCommand::TakeBack.into()).0), [4, 3, 0]);
}

#[test]
fn play_is_blind_until_it_is_over_and_goes_on_to_the_next_level() {
    let mut editor = editor(4, ".@..^");
    act_and_settle(&mut editor, Action::Paste(SAMPLE.into()));
    act!(editor, ViewCommand::OpenLevel(0), PlayCommand::Toggle);
    act_and_settle(&mut editor, PlayCommand::Walk(Direction::Left));
    assert_eq!(
        (editor.game_status().unwrap().outlook, editor.analysis().review()),
        (Outlook::NotCoached, None)
    );
    act_and_settle(&mut editor, Action::WalkTo(Position::new(0, 4)));
    let status = editor.game_status().unwrap();
    assert_eq!(
        (status.spent, status.outlook, editor.analysis().review()),
        (3, Outlook::TimeUp, None)
    );
    act_and_settle(&mut editor, PlayCommand::ShowBestRoute);
    assert_eq!(editor.analysis().review().unwrap().strayed_at, Some(1));
    act_and_settle(&mut editor, ViewCommand::NextLevel);
    assert_eq!(
        (editor.mode(), editor.document().current(), editor.playback().is_playing()),
        (Mode::Playing, 1, false)
    );
}

#[test]
fn walls_and_floor_are_mirrored_and_things_are_not() {
    for (symmetry, expected) in [
        (Symmetry::LeftRight, "**.*a ..... ....."),
        (Symmetry::TopBottom, "**..a ..... **..."),
        (Symmetry::Turn, "**..a ..... ...**"),
    ] {
        let mut editor = editor(9, "....a ..... .....");
        act!(editor, PaintCommand::Symmetry(Some(symmetry)), PaintCommand::Tool(Tool::Line));
        stroke(&mut editor, Press::Paint, &[(0, 0), (0, 1)]);
        assert_shows(&editor, expected);
        act!(editor, LevelCommand::Undo, Action::Paste("**".into()));
        stroke(&mut editor, Press::Paint, &[(0, 0)]);
        assert_shows(&editor, expected);
        editor.act(PaintCommand::Tile(tile('b')));
        stroke(&mut editor, Press::Paint, &[(2, 2)]);
        assert_eq!(editor.level().grid().count(tile('b')), 1);
    }
}

#[test]
fn a_stamp_stays_in_hand_until_escape() {
    let mut editor = editor(9, ".....");
    editor.act(Action::Paste("a*".into()));
    stroke(&mut editor, Press::Paint, &[(0, 0)]);
    stroke(&mut editor, Press::Paint, &[(0, 3)]);
    act!(editor, Action::Drag(cell(0, 2)), EditCommand::Escape);
    assert_shows(&editor, "a*.a*");
}

#[test]
fn a_game_with_no_deadline_counts_no_minutes_down() {
    let mut editor = editor(keymaze::format::NO_DEADLINE, "@.^");
    editor.act(PlayCommand::Toggle);
    let status = editor.game_status().unwrap();
    assert_eq!([status.headline(), status.detail()], ["Minute 0", "t is too large to matter"]);
}

#[test]
fn a_number_or_an_order_may_be_typed_in_full_width() {
    let mut editor = editor(9, "@aA^");
    let field = keymaze::editor::interaction::Field::Deadline;
    editor.act(Action::BeginTyping(editor.shown().id(), field));
    editor.act(Action::Type(field, "２０".into()));
    assert_eq!(editor.level().deadline(), 20);
    let fields = keymaze::editor::design::RequirementFields {
        minutes: "３".into(),
        order: "ａ".into(),
        ..Default::default()
    };
    let goal = fields.read().unwrap().goal;
    assert_eq!((goal.minutes, goal.order), (Some(3), "a".parse().ok()));
}
