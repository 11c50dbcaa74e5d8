//! Goals, tuning and generating, in the editor.

use keymaze::Tile;
use keymaze::editor::analysis::AnalysisCommand;
use keymaze::editor::design::{
    DesignCommand, FinishForm, Gallery, GenerateForm, GoalForm, TuneForm,
};
use keymaze::editor::interaction::{EditCommand, PaintCommand, PlayCommand, Press, Tool};
use keymaze::editor::levels::LevelCommand;
use keymaze::editor::{Action, Start};

use crate::brute::{self, PUZZLE};
use crate::driver::*;
use crate::goal::puzzle;

#[test]
fn a_goal_is_taken_missed_marked_on_the_overlay_and_tuned_to() {
    let mut editor = editor(81, PUZZLE);
    act_and_settle(&mut editor, DesignCommand::TakeGoal);
    assert_eq!(
        (editor.level().goal(), editor.analysis().pack().failing()),
        (&keymaze::maze::Goal { is_tricky: true, ..puzzle(81).goal().clone() }, &[][..])
    );
    editor.act(DesignCommand::SetGoal);
    fill_in(&mut editor, |form: &mut GoalForm| {
        (form.fields.minutes, form.fields.order) = ("76".into(), String::new())
    });
    act_and_settle(&mut editor, Action::Submit);
    assert_eq!(
        editor.analysis().goal().unwrap()[0].check.to_string(),
        "76 minutes: the best route is 4 minutes longer"
    );
    assert_eq!(editor.analysis().pack().failing(), [0]);

    editor.act(PaintCommand::Tile(Tile::Floor));
    act_and_settle(&mut editor, AnalysisCommand::WhatIf);
    let (level, grid) = (editor.level().clone(), editor.level().grid());
    let meets = |&at: &_| brute::meets(&level.with_grid(grid.with_edits(&[(at, Tile::Floor)])));
    let expected = Vec::from_iter(grid.positions().filter(meets));
    assert!(!expected.is_empty() && editor.analysis().map().unwrap().meeting_goal == expected);

    editor.act(DesignCommand::Tune);
    act_and_settle(&mut editor, Action::Submit);
    act_and_settle(&mut editor, DesignCommand::ApplyTuning(0));
    assert!(
        brute::meets(editor.level())
            && editor.level().deadline() == 77
            && editor.design().tuner().options().is_none()
    );
    editor.act(LevelCommand::Undo);
    assert_eq!(*editor.level(), level);
}

#[test]
fn the_chosen_candidate_is_added_with_its_goal() {
    let mut editor = editor(9, "@^");
    editor.act(DesignCommand::Generate);
    fill_in(&mut editor, |form: &mut GenerateForm| {
        (form.options.rows, form.options.columns) = (9, 9);
        form.fields.order = "ca".into();
        form.pick = 2;
    });
    settle(&mut editor);
    let chosen = editor.design().generator().candidate(2).unwrap().clone().unwrap().level;
    act_and_settle(&mut editor, Action::Submit);
    assert_eq!(
        (editor.level().grid(), editor.level().goal().order),
        (chosen.grid(), "ca".parse().ok())
    );
}

#[test]
fn the_untouched_form_generates_the_level_that_it_previews() {
    let mut editor = editor(9, "@^");
    act_and_settle(&mut editor, DesignCommand::Generate);
    let preview =
        editor.design().generator().candidate(0).unwrap().as_ref().unwrap().level.grid().clone();
    act_and_settle(&mut editor, Action::Submit);
    assert_eq!((editor.level().rows(), editor.level().grid()), (13, &preview));
}

#[test]
fn generated_levels_replace_only_an_untouched_blank_level() {
    for (is_touched, expected) in [(false, 1), (true, 2)] {
        let mut editor = started(Start::default());
        if is_touched {
            stroke(&mut editor, Press::Paint, &[(0, 0)]);
        }
        let before = levels(&editor);
        editor.act(DesignCommand::Generate);
        act_and_settle(&mut editor, Action::Submit);
        assert_eq!((levels(&editor).len(), editor.level().rows()), (expected, 13));
        editor.act(LevelCommand::Undo);
        assert_eq!(levels(&editor), before);
    }
}

#[test]
fn the_ticked_candidates_are_added_whether_or_not_they_were_ready() {
    for count in [1, 4] {
        let [waited, hurried] = [true, false].map(|waits| {
            let mut editor = editor(9, "@^");
            editor.act(DesignCommand::Generate);
            fill_in(&mut editor, |form: &mut GenerateForm| {
                (form.options.rows, form.options.columns, form.fields.rest.keys) =
                    (11, 11, Some(2));
                (form.options.count, form.ticked) = (count, [0, 3].into());
            });
            if waits {
                settle(&mut editor);
            }
            act_and_settle(&mut editor, Action::Submit);
            levels(&editor)
        });
        // Several levels are a growing pack, unless the designer says otherwise.
        assert_eq!((waited.len(), waited[1].rows() < 11, &waited), (3, count > 1, &hurried));
    }
}

#[test]
fn the_title_the_author_and_a_hint_are_typed_in_place_undone_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.ron");
    let mut editor = opened(&path, r#"(version: 1, levels: [(deadline: 9, rows: ["@^"])])"#);
    use keymaze::editor::interaction::Field;
    for (field, texts) in [
        (Field::Title, ["W", "Walks"]),
        (Field::Author, ["K", "Kim"]),
        (Field::Hint, ["Go ", "Go right."]),
    ] {
        type_in(&mut editor, field, &texts);
    }
    (0..3).for_each(|_| editor.act(LevelCommand::Undo));
    assert!(
        !editor.document().cover().has_title_or_author()
            && editor.level().hint().is_none()
            && !editor.document().is_unsaved()
    );
    (0..3).for_each(|_| editor.act(LevelCommand::Redo));
    act_and_settle(&mut editor, keymaze::editor::files::FileCommand::Save);
    let saved = keymaze::read(&std::fs::read(&path).unwrap()).unwrap();
    assert_eq!(
        (&*saved.cover().title, &*saved.cover().author, saved.levels()[0].hint()),
        ("Walks", "Kim", Some("Go right."))
    );
    editor.act(keymaze::editor::export::ExportCommand::Publish);
    fill_in(&mut editor, |form: &mut keymaze::editor::export::PageForm| {
        assert_eq!(std::mem::replace(&mut form.0.cover.title, "Runs".into()), "Walks");
    });
    editor.act(Action::Submit);
    assert_eq!(editor.document().cover().title, "Runs");
}

#[test]
fn a_sketch_is_finished_in_one_undo_step_and_more_gives_other_suggestions() {
    let sketch = keymaze::examples::Example::Sketches.levels().remove(0);
    let mut editor = started(Start { levels: vec![sketch.clone()], ..Start::default() });
    let mut suggested = |command| {
        act_and_settle(&mut editor, command);
        Vec::from_iter(
            editor.design().finisher().suggestions().iter().map(|it| it.preview.level.clone()),
        )
    };
    let [first, second] =
        [DesignCommand::Finish, DesignCommand::MoreSuggestions].map(&mut suggested);
    assert!(
        first.len() == 6 && second.len() == 6 && first.iter().all(|level| !second.contains(level))
    );
    assert!(suggested(DesignCommand::ApplySuggestion(4)).is_empty());
    // A finished level gains a key, though its goal has an order and minutes.
    assert!(
        suggested(DesignCommand::Finish).iter().all(|level| level.goal().order.unwrap().len() == 4)
    );
    assert!(*editor.level() == second[4] && brute::meets(editor.level()));
    editor.act(LevelCommand::Undo);
    assert!(*editor.level() == sketch && !editor.design().finisher().is_open());
}

#[test]
fn undo_brings_back_the_suggestions_that_one_was_applied_from() {
    let sketch = keymaze::examples::Example::Sketches.levels().remove(0);
    let mut editor = started(Start { levels: vec![sketch], ..Start::default() });
    act_and_settle(&mut editor, DesignCommand::Finish);
    let second = editor.design().finisher().suggestions()[1].preview.level.clone();
    act!(
        editor,
        DesignCommand::ApplySuggestion(0),
        LevelCommand::Undo,
        DesignCommand::ApplySuggestion(1)
    );
    assert!(*editor.level() == second && !editor.design().finisher().is_open());
}

#[test]
fn a_blank_level_is_offered_puzzles_with_walls() {
    let mut editor = started(Start::default());
    act_and_settle(&mut editor, DesignCommand::Finish);
    let finisher = editor.design().finisher();
    let told = "Cannot finish it as asked: these walls leave no narrow place for a door. Here are puzzles with more walls.";
    assert_eq!((finisher.refusal().as_deref(), finisher.suggestions().len()), (Some(told), 6));
}

#[test]
fn asking_to_finish_again_keeps_the_options() {
    let sketch = keymaze::examples::Example::Sketches.levels().remove(0);
    let mut editor = started(Start { levels: vec![sketch], ..Start::default() });
    act_and_settle(&mut editor, DesignCommand::Finish);
    editor.act(DesignCommand::FinishOptions);
    fill_in(&mut editor, |form: &mut FinishForm| form.fields.rest.keys = Some(1));
    act_and_settle(&mut editor, Action::Submit);
    act_and_settle(&mut editor, DesignCommand::Finish);
    assert_eq!(editor.design().finisher().sketch().unwrap().spec.keys, 1);
}

#[test]
fn a_difficulty_brings_suggestions_that_have_it_and_a_fair_slack() {
    let sketch = keymaze::examples::Example::Sketches.levels().remove(0);
    let mut editor = started(Start { levels: vec![sketch], ..Start::default() });
    editor.act(DesignCommand::Finish);
    act_and_settle(&mut editor, DesignCommand::SuggestAt(Some(keymaze::measure::Grade::Easy)));
    let suggestions = editor.design().finisher().suggestions();
    assert!(!suggestions.is_empty() && suggestions.iter().all(|it| it.caption()[1] == "Easy"));
    let goal = suggestions[0].preview.level.goal();
    assert_eq!(goal.slack, goal.minutes.map(|minutes| minutes.div_ceil(10).max(2)));
}

#[test]
fn escape_cancels_a_running_search() {
    let mut editor = editor(81, PUZZLE);
    editor.act(DesignCommand::Tune);
    fill_in(&mut editor, |form: &mut TuneForm| form.fields.minutes = "700".into());
    editor.act(Action::Submit);
    assert!(editor.design().tuner().options().is_some());
    act_and_settle(&mut editor, EditCommand::Escape);
    assert!(editor.design().tuner().options().is_none());
}

fn drawing_editor() -> keymaze::editor::Editor {
    let mut editor = started(Start::default());
    editor.act(PaintCommand::Tool(Tool::Route));
    editor
}

fn drawn_moves(editor: &keymaze::editor::Editor) -> String {
    keymaze::maze::moves_text(&editor.design().drawing().route.line.moves())
}

#[test]
fn a_drawn_line_becomes_a_puzzle_in_one_undo_step_and_stays_after_undo() {
    let mut editor = drawing_editor();
    let blank = editor.level().clone();
    stroke(&mut editor, Press::Paint, &[(0, 0), (0, 4), (3, 4), (0, 4), (0, 8)]);
    stroke(&mut editor, Press::Paint, &[(6, 8)]);
    settle(&mut editor);
    assert_eq!((drawn_moves(&editor).as_str(), editor.level()), ("RRRRDDDUUURRRRDDDDDD", &blank));
    assert!(editor.design().finisher().suggestions().len() > 1);
    act_and_settle(&mut editor, DesignCommand::ApplySuggestion(0));
    let goal = editor.level().goal();
    assert!(goal.minutes == Some(20) && goal.order.is_some() && brute::meets(editor.level()));
    assert!(!editor.design().drawing().has_lines());
    act_and_settle(&mut editor, LevelCommand::Undo);
    assert!(*editor.level() == blank && editor.design().drawing().has_lines());
    assert!(editor.design().finisher().is_open());
    // The line is now the latest change, so Undo takes back its last stretch.
    act_and_settle(&mut editor, LevelCommand::Undo);
    assert_eq!(drawn_moves(&editor), "RRRRDDDUUURRRR");
}

#[test]
fn the_wobbles_of_a_hand_are_left_out_of_a_line() {
    for (cells, expected) in [
        (&[(1, 0), (1, 1), (0, 1), (1, 1), (1, 3)][..], "RRR"),
        (&[(1, 0), (1, 1), (0, 1), (0, 2), (1, 2), (1, 4)], "RRRR"),
        (&[(1, 0), (1, 7), (1, 5), (0, 5), (0, 2), (1, 2), (1, 1), (4, 1)], "RRRRRRRLLLLLLDDD"),
        (&[(1, 0), (1, 2), (3, 2), (1, 2), (1, 4)], "RRDDUURR"),
    ] {
        let mut editor = drawing_editor();
        stroke(&mut editor, Press::Paint, cells);
        assert_eq!(drawn_moves(&editor), expected);
    }
}

#[test]
fn a_drawn_rival_is_too_late_in_every_suggestion() {
    let mut editor = drawing_editor();
    stroke(&mut editor, Press::Paint, &[(4, 0), (4, 2), (2, 2), (4, 2), (4, 8)]);
    editor.act(DesignCommand::DrawRival);
    stroke(&mut editor, Press::Paint, &[(4, 0), (9, 0), (9, 8), (4, 8)]);
    settle(&mut editor);
    let rival = editor.design().drawing().rival.line.moves();
    let finisher = editor.design().finisher();
    assert!(
        rival.len() == 18 && finisher.refusal().is_none() && !finisher.suggestions().is_empty()
    );
    for level in finisher.suggestions().iter().map(|it| &it.preview.level) {
        let walk = keymaze::maze::Trail::replay(level.grid(), &rival).unwrap();
        assert!(brute::orders(level.grid())[&walk.order()] == 18 && level.deadline() <= 18);
    }
    // The route comes to its first key after four minutes, and the rival is no slower.
    let first = finisher.suggestions()[0].preview.level.grid();
    assert!(keymaze::maze::Trail::replay(first, &rival).unwrap().pickups()[0].0 <= 4, "{first}");
}

#[test]
fn a_suggestion_is_played_without_being_applied_and_more_keeps_it_if_pinned() {
    let sketch = keymaze::examples::Example::Sketches.levels().remove(0);
    let mut editor = started(Start { levels: vec![sketch.clone()], ..Start::default() });
    act_and_settle(&mut editor, DesignCommand::Finish);
    let second = editor.design().finisher().suggestions()[1].preview.level.clone();
    act_and_settle(&mut editor, DesignCommand::Play(Gallery::Suggestions, 1));
    editor.act(PlayCommand::Restart);
    for &way in keymaze::solve(&second).moves().unwrap() {
        editor.act(PlayCommand::Walk(way));
    }
    assert!(editor.interaction().game().unwrap().is_won(&second) && *editor.level() == second);
    editor.act(EditCommand::Escape);
    assert!(*editor.level() == sketch && !editor.document().is_unsaved());
    editor.act(DesignCommand::Pin(Gallery::Suggestions, 1));
    act_and_settle(&mut editor, DesignCommand::MoreSuggestions);
    let suggestions = editor.design().finisher().suggestions();
    assert!(suggestions[0].preview.level == second && suggestions.len() > 3);
}

#[test]
fn a_ticked_candidate_survives_a_new_roll_and_a_game() {
    let mut editor = editor(9, "@^");
    editor.act(DesignCommand::Generate);
    fill_in(&mut editor, |form: &mut GenerateForm| form.fields = Default::default());
    settle(&mut editor);
    let candidate = |editor: &keymaze::editor::Editor, nth| {
        editor.design().generator().candidate(nth).unwrap().clone().unwrap().level
    };
    let before = [0, 1].map(|nth| candidate(&editor, nth));
    fill_in(&mut editor, |form: &mut GenerateForm| {
        (form.ticked, form.options.seed) = ([1].into(), 50)
    });
    settle(&mut editor);
    assert!(candidate(&editor, 0) != before[0] && candidate(&editor, 1) == before[1]);
    act_and_settle(&mut editor, DesignCommand::PlayCandidate(1));
    assert!(*editor.level() == before[1] && editor.feedback().dialog().is_none());
    editor.act(EditCommand::Escape);
    act_and_settle(&mut editor, Action::Submit);
    assert_eq!(editor.level().grid(), before[1].grid());
}

#[test]
fn undo_brings_back_the_other_tunings() {
    let mut editor = editor(81, PUZZLE);
    act_and_settle(&mut editor, DesignCommand::TakeGoal);
    editor.act(DesignCommand::Tune);
    fill_in(&mut editor, |form: &mut TuneForm| {
        (form.fields.minutes, form.fields.rest.goal.is_tricky) = ("76".into(), false);
    });
    act_and_settle(&mut editor, Action::Submit);
    let count = editor.design().tuner().tunings().len();
    editor.act(DesignCommand::ApplyTuning(0));
    assert!(count > 1 && editor.design().tuner().tunings().is_empty());
    editor.act(LevelCommand::Undo);
    assert_eq!(editor.design().tuner().tunings().len(), count);
}

#[test]
fn lines_survive_clearing_with_undo_and_a_visit_to_another_level() {
    let mut editor = drawing_editor();
    stroke(&mut editor, Press::Paint, &[(0, 0), (0, 4)]);
    act!(
        editor,
        DesignCommand::ClearLines,
        LevelCommand::Undo,
        LevelCommand::Undo,
        LevelCommand::Redo
    );
    assert_eq!(drawn_moves(&editor), "RRRR");
    editor.act(LevelCommand::Duplicate);
    assert_eq!(drawn_moves(&editor), "");
    editor.act(keymaze::editor::view::ViewCommand::PreviousLevel);
    assert_eq!(drawn_moves(&editor), "RRRR");
}
