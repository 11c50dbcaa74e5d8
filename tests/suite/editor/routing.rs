//! Seeded runs of every action, with background work ending at random moments between them.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use keymaze::design::Requirements;
use keymaze::editor::analysis::AnalysisCommand;
use keymaze::editor::contest::TestsForm;
use keymaze::editor::design::{DesignCommand, GenerateForm, GoalForm};
use keymaze::editor::document::{DocumentId, Entry, LevelId};
use keymaze::editor::feedback::{Dialog, Warning};
use keymaze::editor::files::{Browse, Choice, FileCommand, PathForm, PathUse, Picked, TextImport};
use keymaze::editor::intent::{Intent, Mode};
use keymaze::editor::interaction::{EditCommand, Field, PaintCommand, PlayCommand, Press, Tool};
use keymaze::editor::levels::{LevelCommand, ResizeForm, SwapForm};
use keymaze::editor::view::{PlaybackCommand, ViewCommand};
use keymaze::editor::{Action, Command, Editor, specs};
use keymaze::random::Random;
use keymaze::{Level, Position, Tile};
use strum::VariantArray;

use crate::driver::*;
use crate::levels::SAMPLE;

const STAMPS: [&str; 3] = ["@a\n^*", "J", "..........@"];
const TEXTS: [&str; 8] = ["3", "7", "", "x", "0", "12", "1 3 9 @.^", "2 2 5 @a A^"];

/// What the checks need to know of an action, after the editor has taken it.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Command(Command),
    Press,
    Release,
    Paste,
    Submit,
    Files,
    Other,
}

impl Kind {
    fn of(action: &Action) -> Self {
        match action {
            Action::Command(command) => Self::Command(*command),
            Action::Press(..) => Self::Press,
            Action::Release => Self::Release,
            Action::Paste(_) => Self::Paste,
            Action::Submit => Self::Submit,
            Action::Import(_) | Action::Picked(_) => Self::Files,
            _ => Self::Other,
        }
    }
}

/// What can be seen of the editor between two steps.
struct Before {
    document: DocumentId,
    entries: Vec<Entry>,
    open: Entry,
    selected: Vec<LevelId>,
    shown: Entry,
    mode: Mode,
    shows_maze: bool,
    /// The level that the shown form was opened for.
    form_level: Option<LevelId>,
}

impl Before {
    fn of(editor: &Editor) -> Self {
        let document = editor.document();
        Self {
            document: document.id(),
            entries: document.entries().to_vec(),
            open: document.entry().clone(),
            selected: document.selected_entries().iter().map(Entry::id).collect(),
            shown: editor.shown().clone(),
            mode: editor.mode(),
            shows_maze: editor.shows_maze(),
            form_level: editor.feedback().dialog().and_then(level_of_form),
        }
    }

    /// The levels that were there and have been edited or deleted since.
    fn changed(&self, editor: &Editor) -> Vec<LevelId> {
        let now: HashMap<_, _> =
            editor.document().entries().iter().map(|entry| (entry.id(), entry)).collect();
        self.entries
            .iter()
            .filter(|old| now.get(&old.id()).is_none_or(|new| !is_same(old, new)))
            .map(Entry::id)
            .collect()
    }
}

fn level_of_form(form: &dyn Dialog) -> Option<LevelId> {
    let resized = form.get::<ResizeForm>().map(|form| form.level);
    resized.or(form.get::<SwapForm>().map(|form| form.level))
}

/// The number in a default name is ignored, since it follows the level's place in the pack.
fn is_same(old: &Entry, new: &Entry) -> bool {
    let (old, new) = (old.level(), new.level());
    let are_numbered = [old, new].iter().all(|level| level.name().starts_with("Level "));
    (old.grid(), old.deadline(), old.goal()) == (new.grid(), new.deadline(), new.goal())
        && (are_numbered || old.name() == new.name())
}

struct Run<'a> {
    random: Random,
    editor: Editor,
    folder: &'a Path,
    files_made: usize,
    /// File dialogs that are still to be answered.
    picking: Vec<PathUse>,
    /// The document as it was opened.
    first: (DocumentId, Vec<Level>),
    /// Whether a job or an import has been started for this document.
    expects_levels: bool,
    /// Whether the pointer went down on the gesture in progress.
    is_held: bool,
}

impl Run<'_> {
    /// Never a file that is being watched, as a change on disk would come at no seeded moment.
    fn path(&mut self, path_use: &PathUse) -> PathBuf {
        self.files_made += 1;
        match path_use {
            PathUse::Write(_) | PathUse::Form(_, Browse::Folder) => {
                self.folder.join(self.files_made.to_string())
            }
            _ if self.random.percent(20) => self.folder.join("missing"),
            _ => {
                let path = self.folder.join(format!("{}.txt", self.files_made));
                std::fs::write(&path, self.random.pick(&[SAMPLE, SAMPLE, "1 2 9\n@#"])).unwrap();
                path
            }
        }
    }

    /// The edit that fills in the shown form, if it is one that needs filling in.
    fn fill_in_form(&mut self) -> Option<Action> {
        let (rows, columns) = (self.random.below(8), self.random.below(8));
        let text = String::from(self.random.pick(&TEXTS));
        let dialog = self.editor.feedback().dialog()?;
        Some(if let Some(&form) = dialog.get() {
            Action::edit_form(ResizeForm { rows, columns, ..form })
        } else if let Some(mut form) = dialog.get::<PathForm>().cloned() {
            form.text = self.path(&form.path_use).to_str().unwrap().into();
            Action::edit_form(form)
        } else if let Some(mut form) = dialog.get::<TextImport>().cloned() {
            form.text = text;
            Action::edit_form(form)
        } else if let Some(mut form) = dialog.get::<GenerateForm>().cloned() {
            (form.options.rows, form.options.columns) = (5, 5);
            form.fields.rest = Requirements { keys: Some(1), ..Default::default() };
            Action::edit_form(form)
        } else if let Some(mut form) = dialog.get::<GoalForm>().cloned() {
            (form.fields.minutes, form.fields.order) = (text, "ab".into());
            Action::edit_form(form)
        } else {
            let mut form = dialog.get::<TestsForm>()?.clone();
            form.folder =
                self.path(&PathUse::Form(dialog.kind(), Browse::Folder)).to_str().unwrap().into();
            Action::edit_form(form)
        })
    }

    fn action(&mut self) -> Action {
        if self.editor.feedback().dialog().is_some() && self.random.percent(85) {
            if let Some(edit) = self.fill_in_form() {
                self.editor.act(edit);
            }
            return match self.random.below(6) {
                0..3 => Action::Submit,
                3..5 => Action::Choose(self.random.pick(Choice::VARIANTS)),
                _ => Action::Dismiss,
            };
        }
        let (row, column, index) =
            (self.random.below(9), self.random.below(9), self.random.below(4));
        let at = cell(row as isize - 2, column as isize - 2);
        let typing = self.editor.interaction().typing().map(|typing| typing.field());
        let field =
            typing.filter(|_| self.random.percent(70)).unwrap_or(self.random.pick(Field::VARIANTS));
        match self.random.below(40) {
            0..5 => {
                Action::Press(at, self.random.pick(&[&[Press::Paint; 3], Press::VARIANTS].concat()))
            }
            5..10 => Action::Drag(at),
            10..13 => Action::Release,
            13 => Action::Hover(self.random.percent(60).then_some(Position::new(row, column))),
            14..16 => Action::Paste(
                self.random.pick(&[&STAMPS[..], &["@@", "RRD", SAMPLE, ""]].concat()).into(),
            ),
            16..18 => {
                let entries = self.editor.document().entries();
                Action::BeginTyping(entries.get(index).unwrap_or(self.editor.shown()).id(), field)
            }
            18..22 => Action::Type(field, self.random.pick(&TEXTS).into()),
            22 => Action::EndTyping(field),
            23 if index == 0 => Action::Open(self.path(&PathUse::Import)),
            23 => Action::Import(vec![self.path(&PathUse::Import)]),
            24 if !self.picking.is_empty() => {
                let path_use = self.picking.swap_remove(index % self.picking.len());
                Action::Picked(Picked {
                    paths: vec![self.path(&path_use)],
                    path_use,
                    was_unseen: false,
                })
            }
            24..30 => Action::Command(self.random.pick(&[
                ViewCommand::OpenLevel(index).into(),
                ViewCommand::ToggleLevel(index).into(),
                LevelCommand::MoveTo(index).into(),
                AnalysisCommand::ApplyRepair(index).into(),
                PlaybackCommand::Seek(index).into(),
                AnalysisCommand::TightenDeadline.into(),
                PaintCommand::Tool(Tool::Select).into(),
                EditCommand::Escape.into(),
                EditCommand::Delete.into(),
                LevelCommand::Undo.into(),
                LevelCommand::Resize.into(),
                DesignCommand::Generate.into(),
                PlayCommand::Toggle.into(),
                FileCommand::Save.into(),
            ])),
            30..35 => {
                let intent = self.random.pick(Intent::VARIANTS);
                let commands =
                    specs().map(|spec| spec.command).filter(|command| command.intent() == intent);
                self.random.pick(&Vec::from_iter(commands)).into()
            }
            _ => specs().nth(self.random.below(specs().count())).unwrap().command.into(),
        }
    }

    fn act(&mut self, action: Action) {
        let before = Before::of(&self.editor);
        let (kind, name) = (Kind::of(&action), format!("{action:?}"));
        self.editor.act(action);
        if self.editor.document().id() != before.document {
            return;
        }
        let changed = before.changed(&self.editor);
        let is = |command: LevelCommand| kind == Kind::Command(command.into());
        if !is(LevelCommand::Undo) && !is(LevelCommand::Redo) {
            let target = before
                .form_level
                .filter(|_| kind == Kind::Submit && before.mode != Mode::Typing)
                .unwrap_or(before.open.id());
            let deletes = is(LevelCommand::Delete)
                || (kind == Kind::Command(EditCommand::Delete.into()) && !before.shows_maze);
            let is_deleted = |id| deletes && before.selected.contains(id);
            assert!(
                changed.iter().all(|id| *id == target || is_deleted(id)),
                "{name} changed another level"
            );
        }
        if matches!(before.mode, Mode::Stroke | Mode::Move | Mode::Stamp) {
            let finishes = match kind {
                Kind::Release => self.is_held,
                Kind::Command(Command::Paint(PaintCommand::PaintAtCursor)) => true,
                Kind::Command(Command::Paint(PaintCommand::DragCursor(_))) => {
                    before.mode == Mode::Stroke
                }
                _ => false,
            };
            let still_there = self
                .editor
                .document()
                .entries()
                .iter()
                .find(|entry| entry.id() == before.open.id());
            assert!(
                finishes || still_there.is_none_or(|entry| is_same(entry, &before.open)),
                "{name} changed the level during a {:?}",
                before.mode
            );
            if kind == Kind::Release && finishes {
                assert_eq!(*self.editor.document().entry(), before.shown);
            }
        }
        let is_busy = matches!(self.editor.mode(), Mode::Stroke | Mode::Move | Mode::Stamp);
        self.is_held = is_busy
            && match kind {
                Kind::Press => true,
                Kind::Paste
                | Kind::Release
                | Kind::Command(Command::Paint(PaintCommand::PaintAtCursor)) => false,
                _ => self.is_held,
            };
        self.expects_levels |= matches!(kind, Kind::Submit | Kind::Paste | Kind::Files);
    }

    fn finish_background_work(&mut self) {
        let before = Before::of(&self.editor);
        let was_blank = self.editor.document().is_blank();
        settle(&mut self.editor);
        if self.editor.document().id() == before.document {
            // New levels take the place of a new pack's blank one.
            let may_replace = was_blank && self.expects_levels;
            let changed = before.changed(&self.editor);
            let is_accepted = changed == [before.open.id()]
                && self.editor.document().undo_label() == Some("Accept the Change");
            assert!(
                changed.is_empty() || may_replace || is_accepted,
                "background work changed a level"
            );
            let has_grown = self.editor.document().entries().len() > before.entries.len();
            assert!(!has_grown || self.expects_levels, "levels came that were for another pack");
        }
        if self.editor.feedback().dialog().is_none() && !Mode::LASTING.contains(&before.mode) {
            assert_eq!((self.editor.mode(), self.editor.shown()), (before.mode, &before.shown));
        }
        let solved = self.editor.analysis().solved().expect("all work has ended");
        let analysis = self.editor.analysis();
        assert_eq!(analysis.has_route(), Some(solved.solution.minutes().is_some()));
        assert_eq!(analysis.pack().solved(), self.editor.document().entries().len());
        assert_eq!(
            solved.solution,
            keymaze::solve(self.editor.level()).straightened(self.editor.level().grid())
        );
    }

    fn after_each_step(&mut self) {
        let document = self.editor.document();
        if document.id() != self.first.0 {
            (self.first, self.expects_levels) = ((document.id(), levels(&self.editor)), false);
            assert!(document.undo_label().is_none(), "work for the last pack landed in this one");
        }
        assert_eq!(
            document.oldest_levels(),
            self.first.1,
            "undoing everything would not restore the start"
        );
        assert!(self.editor.level().grid().count(Tile::Start) <= 1);
        assert!(!matches!(warning(&self.editor), Some(Warning::InternalError(_))));
        self.editor.take_requests();
        self.picking
            .extend(self.editor.take_file_dialogs().into_iter().map(|dialog| dialog.path_use));
    }

    fn undo_and_redo_everything(mut self) {
        if self.editor.mode() == Mode::Debugging {
            self.editor.act(keymaze::editor::bug_finder::BugCommand::Toggle);
        }
        act!(self.editor, EditCommand::Escape, EditCommand::Escape);
        let mut exhaust = |command| {
            while self.editor.can(command) {
                self.editor.act(command);
            }
            (levels(&self.editor), self.editor.document().is_unsaved())
        };
        let (last, first) = (exhaust(LevelCommand::Redo), exhaust(LevelCommand::Undo));
        assert_eq!((first.0, exhaust(LevelCommand::Redo)), (self.first.1, last));
        assert!(
            !first.1 || self.editor.document().path().is_some(),
            "the start is unsaved only after a save"
        );
    }
}

#[test]
fn any_actions_in_any_order_change_only_what_they_are_for() {
    run_at_random(35..60);
}

#[test]
#[ignore = "a long test"]
fn in_full_any_actions_change_only_what_they_are_for() {
    run_at_random(0..60);
}

fn run_at_random(seeds: std::ops::Range<u64>) {
    let mut met = HashSet::new();
    for seed in seeds {
        println!("seed {seed}");
        let (folder, editor) =
            (tempfile::tempdir().unwrap(), editor(17, "@A.B. a*.*. *..*^ c..b*"));
        let mut run = Run {
            random: Random::new(seed),
            first: (editor.document().id(), levels(&editor)),
            editor,
            folder: folder.path(),
            files_made: 0,
            picking: Vec::new(),
            expects_levels: false,
            is_held: false,
        };
        for _ in 0..600 {
            if run.random.percent(12) {
                run.finish_background_work();
            } else {
                let mode = run.editor.mode() as usize;
                let unmet =
                    specs().find(|spec| !met.contains(&(spec.command.intent() as usize, mode)));
                let action = unmet
                    .filter(|_| seed > 40)
                    .map_or_else(|| run.action(), |spec| spec.command.into());
                met.insert((action.intent() as usize, run.editor.mode() as usize));
                run.act(action);
            }
            run.after_each_step();
        }
        run.undo_and_redo_everything();
    }
    let pairs = Intent::VARIANTS.len() * Mode::VARIANTS.len();
    assert_eq!(met.len(), pairs, "every intent must meet every mode");
}
