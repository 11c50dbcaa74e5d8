//! Drives an editor with no window, as the window would.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use keymaze::Level;
use keymaze::editor::feedback::{Dialog, Message};
use keymaze::editor::files::{FileDialog, Folders, PathForm, Picked, Profile, Question};
use keymaze::editor::interaction::{Field, PointerCell, Press};
use keymaze::editor::{Action, Editor, Start};

use crate::levels::grid;

const PATIENCE: Duration = Duration::from_secs(120);

/// Sends each action or command in turn.
macro_rules! act {
    ($editor:expr, $($action:expr),+ $(,)?) => {{ $($editor.act($action);)+ }};
}
pub(crate) use act;

pub fn start(deadline: u32, rows: &str) -> Start {
    let level = Level::from_grid("Level 1", deadline, grid(rows));
    Start { levels: vec![level], ..Start::default() }
}

pub fn started(start: Start) -> Editor {
    let mut editor = Editor::new(start, Arc::new(|| {}));
    settle(&mut editor);
    editor
}

/// An editor with this one level.
pub fn editor(deadline: u32, rows: &str) -> Editor {
    started(start(deadline, rows))
}

pub fn profile(home: &Path) -> Profile {
    Profile::load(Folders { settings: home.into(), data: home.into() })
}

pub fn opened(path: &Path, text: &str) -> Editor {
    std::fs::write(path, text).unwrap();
    started(Start::new(Profile::default(), Some(path.into()), None))
}

#[track_caller]
pub fn settle(editor: &mut Editor) {
    assert!(editor.settle(PATIENCE), "background work never ended");
}

#[track_caller]
pub fn act_and_settle(editor: &mut Editor, action: impl Into<Action>) {
    editor.act(action);
    settle(editor);
}

/// For what no task brings, such as a change on disk.
#[track_caller]
pub fn wait_until(editor: &mut Editor, is_done: impl Fn(&Editor) -> bool) {
    let started = Instant::now();
    while !is_done(editor) {
        assert!(started.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
        editor.poll();
    }
}

pub fn cell(row: isize, column: isize) -> PointerCell {
    PointerCell { row, column }
}

pub fn stroke(editor: &mut Editor, press: Press, path: &[(isize, isize)]) {
    editor.act(Action::Press(cell(path[0].0, path[0].1), press));
    path[1..].iter().for_each(|&(row, column)| editor.act(Action::Drag(cell(row, column))));
    editor.act(Action::Release);
}

/// Leaves the keyboard in the field.
pub fn type_in(editor: &mut Editor, field: Field, texts: &[&str]) {
    editor.act(Action::BeginTyping(editor.shown().id(), field));
    texts.iter().for_each(|&text| editor.act(Action::Type(field, text.into())));
}

/// A copy of the form that is shown.
#[track_caller]
pub fn form<F: Dialog + Clone>(editor: &Editor) -> F {
    let feedback = editor.feedback();
    feedback.shown::<F>().unwrap_or_else(|| panic!("it shows {:?}", feedback.dialog())).clone()
}

/// Changes the form that is shown, as the window does when the user fills it in.
#[track_caller]
pub fn fill_in<F: Dialog + Clone>(editor: &mut Editor, change: impl FnOnce(&mut F)) {
    let mut form = form(editor);
    change(&mut form);
    editor.act(Action::edit_form(form));
}

pub fn question(editor: &Editor) -> Option<&Question> {
    editor.feedback().shown()
}

pub fn notice<M: Message>(editor: &Editor) -> Option<&M> {
    editor.feedback().notice()?.get()
}

pub fn warning<M: Message>(editor: &Editor) -> Option<&M> {
    editor.feedback().warning()?.get()
}

/// Answers the form that asks for a path.
#[track_caller]
pub fn type_path(editor: &mut Editor, path: &Path) {
    fill_in(editor, |form: &mut PathForm| form.text = path.to_str().unwrap().into());
    act_and_settle(editor, Action::Submit);
}

/// Answers the desktop's file dialog, and returns the name that it was to suggest.
#[track_caller]
pub fn pick(editor: &mut Editor, path: Option<&Path>) -> String {
    let FileDialog { path_use, name, .. } =
        editor.take_file_dialogs().pop().expect("no file dialog");
    let paths = Vec::from_iter(path.map(Path::to_owned));
    act_and_settle(
        editor,
        Action::Picked(Picked { path_use, was_unseen: paths.is_empty(), paths }),
    );
    name
}

pub fn levels(editor: &Editor) -> Vec<Level> {
    editor.document().levels().cloned().collect()
}

pub fn read_levels(path: &Path) -> Vec<Level> {
    keymaze::read(&std::fs::read(path).unwrap()).unwrap().into_levels()
}

#[track_caller]
pub fn assert_shows(editor: &Editor, rows: &str) {
    assert_eq!(*editor.level().grid(), grid(rows));
}
