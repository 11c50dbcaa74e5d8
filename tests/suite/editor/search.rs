//! Watching the search, in the editor.

use keymaze::Tile;
use keymaze::contest::stress::Mistake;
use keymaze::editor::analysis::AnalysisCommand;
use keymaze::editor::export::ExportCommand;
use keymaze::editor::interaction::{EditCommand, PaintCommand, Press};
use keymaze::editor::search::SearchCommand;
use keymaze::editor::view::{PlaybackCommand, Screen, ViewCommand};
use keymaze::editor::{Action, Command};
use keymaze::maze::Direction;

use crate::driver::*;

const SAMPLE: &str = "@A.B. a*.*. *..*^ c..b*";

#[test]
fn it_plays_from_the_start_and_follows_the_brush_to_the_new_outcome() {
    let mut editor = editor(17, SAMPLE);
    act_and_settle(&mut editor, SearchCommand::Toggle);
    assert!(
        editor.playback().is_playing() && editor.timeline().now == 0.0 && editor.duration() == 16
    );
    let outlook = |editor: &keymaze::editor::Editor| {
        editor.search().current().unwrap().outlook(editor.timeline().now as usize)
    };
    editor.act(Action::Tick(100.0));
    assert!(outlook(&editor).starts_with("The exit is found at minute 16, with"));
    act!(editor, SearchCommand::EnlargeNext, PaintCommand::Tile(Tile::Wall));
    stroke(&mut editor, Press::Paint, &[(1, 2)]);
    settle(&mut editor);
    assert_eq!(
        outlook(&editor),
        "The states of minute 4 lead to no new state, so there is no way out."
    );
    act_and_settle(&mut editor, AnalysisCommand::WhatIf);
    assert!(
        !editor.search().is_on()
            && editor.analysis().map().is_some()
            && editor.timeline().now == 0.0
    );
}

#[test]
fn a_level_that_is_too_slow_sees_t_go_by() {
    let mut editor = editor(10, SAMPLE);
    act_and_settle(&mut editor, SearchCommand::Toggle);
    let watched = editor.search().current().unwrap();
    assert!(
        !watched.outlook(9).contains("t = 10")
            && watched.outlook(10).ends_with("now too late for t = 10.")
    );
    assert_eq!(
        watched.outlook(16),
        "The exit is found at minute 16, which is too late for t = 10."
    );
}

#[test]
fn a_comparison_stops_where_the_searches_part_and_can_be_played_on() {
    let mut editor = editor(17, SAMPLE);
    act_and_settle(&mut editor, SearchCommand::Compare(Some(Mistake::NoRevisits)));
    editor.act(Action::Tick(100.0));
    assert!(!editor.playback().is_playing() && editor.timeline().now == 2.0);
    let consequence = editor.search().current().unwrap().consequence().unwrap();
    assert_eq!(consequence, "The mistaken search answers -1, but the right answer is 16.");
    act!(editor, PlaybackCommand::PlayPause, Action::Tick(100.0));
    assert_eq!(editor.timeline().now, 16.0);
}

#[test]
fn in_the_full_window_the_arrows_step_and_the_large_map_is_one_that_changes() {
    let mut editor = editor(17, SAMPLE);
    act_and_settle(&mut editor, ViewCommand::FULL_SEARCH);
    for minute in 0..=16 {
        assert_eq!(editor.timeline().now as usize, minute);
        assert!(editor.search().enlarged().unwrap().1.changes_at(minute), "{minute}");
        editor.act(PaintCommand::MoveCursor(Direction::Right));
    }
    act!(editor, PaintCommand::PaintAtCursor, PaintCommand::PaintAtCursor, EditCommand::Escape);
    assert!(editor.view().screen() == Screen::Level && !editor.document().is_unsaved());
}

#[test]
fn each_mistake_has_a_tiny_level_on_which_it_does_harm() {
    for (_, mistake, name) in SearchCommand::MISTAKES {
        let mut editor = editor(9, "@^");
        act_and_settle(&mut editor, SearchCommand::Compare(Some(mistake)));
        assert!(editor.search().current().unwrap().is_harmless());
        act_and_settle(&mut editor, SearchCommand::AddTellingLevel);
        let consequence = editor.search().current().unwrap().consequence().unwrap();
        assert!(consequence.contains("but the right answer is"), "{name}");
        assert!(editor.level().rows() * editor.level().columns() <= 20, "{name}");
    }
}

#[test]
fn an_exported_picture_has_the_minute_the_mistake_and_the_map_of_the_view() {
    let folder = tempfile::tempdir().unwrap();
    let (mut editor, mut pictures) = (editor(17, SAMPLE), Vec::<String>::new());
    let commands: [Command; 4] = [
        SearchCommand::Toggle.into(),
        PlaybackCommand::Seek(5).into(),
        SearchCommand::Compare(Some(Mistake::NoRevisits)).into(),
        SearchCommand::EnlargeNext.into(),
    ];
    for command in commands {
        act_and_settle(&mut editor, command);
        let path = folder.path().join(format!("{}.svg", pictures.len()));
        act!(editor, ExportCommand::Picture, Action::Submit);
        pick(&mut editor, Some(&path));
        pictures.push(std::fs::read_to_string(path).unwrap());
    }
    let cells = Vec::from_iter(pictures.iter().map(|svg| svg.matches("<use").count()));
    assert!(cells[0] < cells[1] && cells[1] < cells[2] && cells[3] < 4 * 20, "{cells:?}");
}
