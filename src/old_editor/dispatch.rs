//! Carries out actions and commands.

use super::document::blank_level;
use super::{Action, Command, Dialog, Edge, Editor, Game, Next, Overlay, Purpose, Request, Tool};
use crate::maze::{Deadline, Grid, Letter, Level};
use crate::picture::PictureFormat;

const ZOOM_STEP: f32 = 1.25;

impl Editor {
    pub(super) fn dispatch(&mut self, action: Action) {
        let goes_with_gesture = matches!(
            action,
            Action::Command(_)
                | Action::Hover(_)
                | Action::Press(..)
                | Action::Drag(_)
                | Action::Release
                | Action::StopTyping
        );
        if !goes_with_gesture {
            self.abandon();
        }
        if !matches!(
            action,
            Action::Hover(_) | Action::Drag(_) | Action::Release | Action::StopTyping
        ) {
            self.notice = None;
        }
        match action {
            Action::Command(command) => self.run(command),
            Action::Hover(at) => {
                self.hovered = at;
                self.is_cursor_shown &= at.is_none();
            }
            Action::Press(spot, press) => {
                self.is_cursor_shown = false;
                self.press(spot, press);
            }
            Action::Drag(spot) => self.drag(spot),
            Action::Release => self.release(),
            Action::Paste(text) => self.paste(&text),
            Action::SelectLevel(index) => self.document.select(index),
            Action::MoveLevelTo(index) => self.document.move_current(index),
            Action::Type(id, field, level) if id == self.document.shown().id => {
                self.document.type_into(field, level)
            }
            Action::Resize(id, [rows, columns], anchor) if id == self.document.shown().id => {
                self.reshape("Resize", |grid| Some(grid.resized(rows, columns, anchor)));
            }
            // Typed into a level that is no longer open.
            Action::Type(..) | Action::Resize(..) => {}
            Action::StopTyping => self.document.stop_typing(),
            Action::ApplyRepair(index) => self.apply_repair(index),
            Action::Seek(minute) => self.playback.seek(minute, self.analysis.duration()),
            Action::Leave(next) => self.leave(next),
            Action::LeaveUnsaved(next) => self.go(next),
            Action::Save(next) => self.save(next),
            Action::Import(paths) => self.import(&paths),
            Action::Picked { paths, was_instant } => self.picked(paths, was_instant),
            Action::Pick(purpose) => self.pick(purpose),
            Action::TypePath(purpose) => {
                self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Picking(_)));
                self.ask_for_typed_path(purpose, None);
            }
            Action::Write { purpose, path, may_overwrite, may_lose } => {
                self.write(purpose, path, may_overwrite, may_lose)
            }
            Action::Reload => self.reload(),
            Action::Recover(restores) => self.recover(restores),
            Action::Submit => self.submit(),
            Action::Choose(index) => {
                if let Some(Dialog::Question(question)) = self.dialogs.pop_front()
                    && let Some((_, action)) = question.choices.into_iter().nth(index)
                {
                    self.dispatch(action);
                }
            }
            Action::Dismiss => drop(self.dialogs.pop_front()),
            Action::DismissWarning => self.warning = None,
        }
    }

    fn submit(&mut self) {
        match self.dialogs.pop_front() {
            Some(Dialog::Path { purpose, text, .. }) => self.typed_path(purpose, &text),
            Some(Dialog::Mend(mut mend)) => match mend.check() {
                Some(pack) => self.append_packs("Import", vec![(mend.source, pack)]),
                None => self.dialogs.push_front(Dialog::Mend(mend)),
            },
            Some(Dialog::Resize { size, anchor }) => {
                self.dispatch(Action::Resize(self.document.shown().id, size, anchor))
            }
            Some(Dialog::SwapLetters([a, b])) => {
                self.reshape("Swap Letters", |grid| Some(grid.with_letters_swapped(a, b)))
            }
            Some(Dialog::Picture { kind, with_route, is_dark }) => {
                self.forms.picture = kind;
                self.pick(Purpose::Picture { with_route, is_dark });
            }
            Some(Dialog::Generate(request)) => self.start_generating(request),
            Some(Dialog::Tests(form)) => self.start_exporting_tests(form),
            Some(Dialog::Stress(form)) => self.start_stress(form),
            Some(Dialog::Question(_) | Dialog::Picking(_) | Dialog::Help) | None => {}
        }
    }

    pub(super) fn run(&mut self, command: Command) {
        if !self.can(command) {
            return;
        }
        let was_mid_gesture = self.is_mid_gesture();
        let keeps_gesture = matches!(
            command,
            Command::MoveCursor(_)
                | Command::DragCursor(_)
                | Command::PaintAtCursor
                | Command::ZoomIn
                | Command::ZoomOut
                | Command::Fit
                | Command::TurnSelection(_)
        );
        if !keeps_gesture {
            self.abandon();
        }
        // Abandoning the gesture is all that these two do while there is one.
        if !(was_mid_gesture && matches!(command, Command::Escape | Command::Undo)) {
            self.run_file_command(command);
            self.run_edit_command(command);
            self.run_level_command(command);
            self.run_route_command(command);
            self.run_view_command(command);
        }
    }

    fn run_file_command(&mut self, command: Command) {
        match command {
            Command::New => self.leave(Next::New),
            Command::Open => self.leave(Next::Pick),
            Command::OpenTyped => self.leave(Next::TypePath),
            Command::Example(example) => self.leave(Next::Example(example)),
            Command::Quit => self.leave(Next::Quit),
            Command::Save => self.save(None),
            Command::SaveAs => self.pick(Purpose::Save(None)),
            Command::SaveTyped => self.ask_for_typed_path(Purpose::Save(None), None),
            Command::Import => self.pick(Purpose::Import),
            Command::ImportText => self.import_typed_text(),
            Command::Export(scope) => self.pick(Purpose::Export(scope)),
            Command::ExportPicture => self.dialogs.push_back(Dialog::Picture {
                kind: PictureFormat::Png,
                with_route: true,
                is_dark: false,
            }),
            Command::Generate => self.dialogs.push_back(Dialog::Generate(self.forms.generate)),
            Command::ExportTests => self.dialogs.push_back(Dialog::Tests(self.forms.tests.clone())),
            Command::Stress => self.dialogs.push_back(Dialog::Stress(self.forms.stress.clone())),
            Command::CancelWork => {
                self.analysis.stop_map();
                self.job.iter().for_each(super::Job::cancel);
            }
            Command::Help => self.dialogs.push_back(Dialog::Help),
            _ => {}
        }
    }

    fn run_edit_command(&mut self, command: Command) {
        match command {
            Command::Undo => {
                self.notice = self.document.undo_label().map(|label| format!("Undid {label}."));
                self.document.undo();
            }
            Command::Redo => {
                self.notice = self.document.redo_label().map(|label| format!("Redid {label}."));
                self.document.redo();
            }
            Command::Cut => {
                self.copy_selection();
                self.clear_selection("Cut");
            }
            Command::Copy => self.copy_selection(),
            Command::Paste => self.requests.push(Request::Paste),
            Command::Delete => self.clear_selection("Delete"),
            Command::SelectAll => {
                (self.tool, self.selection) = (Tool::Select, Some(self.level().grid.area()))
            }
            Command::Escape => {
                (self.game, self.selection, self.warning, self.is_cursor_shown) =
                    (None, None, None, false)
            }
            Command::CopyJudgeText(scope) => self.copy_judge_text(scope),
            Command::TurnSelection(turn) => self.turn_selection(turn),
            Command::Tool(tool) => {
                self.tool = tool;
                self.selection.take_if(|_| tool != Tool::Select);
            }
            Command::Tile(tile) => self.take_in_hand(tile),
            Command::SeveralExits => self.settings.several_exits ^= true,
            Command::MoveCursor(direction) => self.move_cursor(direction, false),
            Command::DragCursor(direction) => self.move_cursor(direction, true),
            Command::PaintAtCursor => self.paint_at_cursor(),
            _ => {}
        }
    }

    fn run_level_command(&mut self, command: Command) {
        let (current, cursor) = (self.document.current(), self.cursor);
        match command {
            Command::AddLevel => self.document.insert(
                "Add Level",
                current + 1,
                vec![blank_level(self.document.entries().len())],
            ),
            Command::DuplicateLevel => {
                let copy = Level {
                    name: format!("{} copy", self.level().name).into(),
                    ..self.level().clone()
                };
                self.document.insert("Duplicate Level", current + 1, vec![copy]);
            }
            Command::DeleteLevel => self.document.delete_current(),
            Command::RenameLevel => self.requests.push(Request::FocusName),
            Command::MoveLevel(Edge::Before) => self.document.move_current(current - 1),
            Command::MoveLevel(Edge::After) => self.document.move_current(current + 1),
            Command::GoToLevel(edge) => {
                self.document.select(self.listed_neighbour(edge).unwrap_or(current))
            }
            Command::Resize => {
                let size = [self.level().rows(), self.level().columns()];
                self.dialogs.push_back(Dialog::Resize { size, anchor: Default::default() });
            }
            Command::InsertRow(edge) => {
                self.reshape("Insert Row", |grid| grid.with_row(cursor.row + edge as usize))
            }
            Command::InsertColumn(edge) => self
                .reshape("Insert Column", |grid| grid.with_column(cursor.column + edge as usize)),
            Command::DeleteRow => self.reshape("Delete Row", |grid| grid.without_row(cursor.row)),
            Command::DeleteColumn => {
                self.reshape("Delete Column", |grid| grid.without_column(cursor.column))
            }
            Command::WallBorder => {
                self.reshape("Wall the Border", |grid| Some(grid.with_walled_border()))
            }
            Command::TurnLevel(turn) => {
                self.reshape("Turn Level", |grid| Some(grid.transformed(turn)))
            }
            Command::SwapLetters => {
                self.dialogs.push_back(Dialog::SwapLetters([Letter::nth(0), Letter::nth(1)]))
            }
            Command::TightenDeadline => {
                if let Some(minutes) =
                    self.analysis.solved().and_then(|solved| solved.solution.minutes())
                {
                    self.document.edit(
                        "Change t",
                        Level { deadline: Deadline::tightest_for(minutes), ..self.level().clone() },
                    );
                }
            }
            Command::ApplyFirstRepair => self.apply_repair(0),
            _ => {}
        }
    }

    fn run_route_command(&mut self, command: Command) {
        let (duration, grid) = (self.analysis.duration(), &self.document.committed().grid);
        match (command, &mut self.game) {
            (Command::PlayPause, _) => self.playback.toggle(duration),
            (Command::Step(edge), _) => self.playback.step(edge, duration),
            (Command::Rewind, _) => self.playback.restart(false),
            (Command::Faster, _) => self.playback.change_speed(Edge::After),
            (Command::Slower, _) => self.playback.change_speed(Edge::Before),
            (Command::CopyMoves, _) => self.copy_moves(),
            (Command::PlayMode, Some(_)) => self.game = None,
            (Command::PlayMode | Command::Restart, _) => {
                self.playback.restart(false);
                self.game = Game::new(grid);
            }
            (Command::Walk(direction), Some(game)) => game.walk(grid, direction),
            (Command::TakeBack, Some(game)) => game.take_back(),
            (Command::Hint, Some(game)) => game.wants_hint = true,
            _ => {}
        }
    }

    fn run_view_command(&mut self, command: Command) {
        let settings = &mut self.settings;
        match command {
            Command::ZoomIn => self.requests.push(Request::Zoom(Some(ZOOM_STEP))),
            Command::ZoomOut => self.requests.push(Request::Zoom(Some(1.0 / ZOOM_STEP))),
            Command::Fit => self.requests.push(Request::Zoom(None)),
            Command::ShowRoute => settings.shows_route ^= true,
            Command::Overlay(overlay) => {
                self.overlay = if self.overlay == overlay { Overlay::None } else { overlay }
            }
            Command::ComputeVisible => self.analysis.compute_what_if(&self.visible),
            Command::TextPanel => settings.shows_text ^= true,
            Command::LevelList => settings.shows_levels ^= true,
            Command::OnlyFailing => self.only_failing ^= true,
            Command::Theme(theme) => settings.theme = theme,
            Command::Scale(percent) => settings.scale_percent = percent,
            _ => {}
        }
    }

    fn reshape(&mut self, label: &str, change: impl FnOnce(&Grid) -> Option<Grid>) {
        if let Some(grid) = change(&self.document.committed().grid) {
            self.selection = None;
            self.document.edit_grid(label, grid);
        }
    }

    fn apply_repair(&mut self, index: usize) {
        // An abandoned gesture may have left the repairs about another revision.
        self.analysis.follow(&self.document);
        if let Some(fix) = self.analysis.fixes().and_then(|(fixes, _)| fixes.get(index)) {
            self.notice = Some(format!("Repaired: {}.", fix.repair));
            self.document.edit("Repair", fix.level.clone());
        }
    }
}
