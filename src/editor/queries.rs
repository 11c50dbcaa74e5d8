//! What the window reads.

use super::Editor;
use super::analysis::Analysis;
use super::bug_finder::{BugCommand, BugFinder, Excerpt, Page};
use super::commands::Command;
use super::design::{Design, DesignCommand};
use super::document::{Document, Entry};
use super::feedback::Feedback;
use super::intent::{Intent, Mode, Reaction};
use super::interaction::{
    EditCommand, Field, GameStatus, Interaction, PaintCommand, PlayCommand, field_text,
};
use super::levels::LevelCommand;
use super::search::{SearchCommand, SearchView, Watched};
use super::settings::Settings;
use super::timeline::Timeline;
use super::view::{Playback, PlaybackCommand, Screen, View, ViewCommand};
use super::work::TaskProgress;
use crate::format::Dialect;
use crate::maze::{Direction, Level, Trail};

impl Editor {
    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn feedback(&self) -> &Feedback {
        &self.feedback
    }

    pub fn interaction(&self) -> &Interaction {
        &self.parts.interaction
    }

    pub fn analysis(&self) -> &Analysis {
        &self.parts.analysis
    }

    pub fn design(&self) -> &Design {
        &self.parts.design
    }

    pub fn playback(&self) -> &Playback {
        &self.parts.playback
    }

    pub fn view(&self) -> &View {
        &self.parts.view
    }

    pub fn settings(&self) -> &Settings {
        &self.parts.settings
    }

    pub fn progress(&self) -> impl Iterator<Item = TaskProgress> {
        self.workers.progress()
    }

    pub fn mode(&self) -> Mode {
        self.interaction().mode()
    }

    /// The open level, with any gesture in progress applied.
    pub fn shown(&self) -> &Entry {
        self.interaction().shown(&self.document)
    }

    pub fn level(&self) -> &Level {
        self.shown().level()
    }

    /// What a field of the shown level holds when nobody is typing in it.
    pub fn field_text(&self, field: Field) -> String {
        field_text(field, self.level(), &self.document)
    }

    /// The judge whose letters the window shows.
    pub fn judge(&self) -> Dialect {
        let tested = self.bug_finder().judge().filter(|_| self.mode() == Mode::Debugging);
        tested.unwrap_or(self.document.judge())
    }

    pub fn bug_finder(&self) -> &BugFinder {
        &self.parts.bug_finder
    }

    /// Whether Find My Bug shows the program, so that no level is in sight.
    pub fn is_program_shown(&self) -> bool {
        self.mode() == Mode::Debugging && self.bug_finder().page(self.search()) == Page::Program
    }

    pub fn shows_maze(&self) -> bool {
        !self.is_program_shown() && self.view().screen() != Screen::Pack
    }

    pub fn timeline(&self) -> Timeline<'_> {
        let (deadline, length) = (self.level().deadline, self.duration());
        if let Some(game) = self.interaction().game() {
            return Timeline::of_walk(game.trail(), deadline);
        }
        let route = self.analysis().route().filter(|_| !self.search().is_on());
        let now = self.playback().minute().min(length as f32);
        Timeline { pickups: route.map_or(&[], Trail::pickups), now, length, deadline }
    }

    /// The minutes of the animation: those of the search if it is shown, and otherwise the route's.
    pub fn duration(&self) -> usize {
        match self.search().is_on() {
            true => self.search().watched().map_or(0, Watched::last_minute),
            false => self.analysis().route().map_or(0, Trail::minutes),
        }
    }

    pub fn search(&self) -> &SearchView {
        &self.parts.search
    }

    /// Play mode hides the search, since that gives the answer away.
    pub fn shows_search(&self) -> bool {
        self.search().is_on() && self.interaction().game().is_none()
    }

    pub fn game_status(&self) -> Option<GameStatus> {
        let game = self.interaction().game()?;
        let analysis = self.analysis();
        Some(game.game_status(
            self.level(),
            analysis.minutes(),
            analysis.way_onward(),
            self.settings().coaches,
        ))
    }

    pub fn hint(&self) -> Option<Direction> {
        self.interaction().game()?.hint(self.analysis().way_onward()?)
    }

    pub(super) fn reaction(&self, intent: Intent) -> Reaction {
        if self.view().screen().allows(intent) {
            intent.reaction(self.mode())
        } else {
            Reaction::Refuse
        }
    }

    /// Whether the command would do anything now.
    pub fn can(&self, command: impl Into<Command>) -> bool {
        let command = self.meaning_of(command.into());
        match self.reaction(command.intent()) {
            Reaction::Run | Reaction::EndFirst => self.is_available(command),
            Reaction::Abandon => true,
            Reaction::Refuse => false,
        }
    }

    /// In Find My Bug, the commands that would act on the pack act on the counter-example.
    fn meaning_in_bug_finder(&self, command: Command) -> Command {
        match command {
            Command::Edit(EditCommand::Copy | EditCommand::CopyLevel) => {
                BugCommand::Copy(Excerpt::Input).into()
            }
            Command::View(ViewCommand::PreviousLevel | ViewCommand::NextLevel) => {
                BugCommand::NextLevel.into()
            }
            Command::Play(PlayCommand::Toggle) => PlaybackCommand::PlayPause.into(),
            Command::Search(SearchCommand::Toggle) => {
                BugCommand::Show(if self.search().is_on() { Page::Level } else { Page::Search })
                    .into()
            }
            _ => command,
        }
    }

    /// The arrows go through the levels of the overview, or through the minutes of the search.
    fn meaning_without_maze(&self, command: Command) -> Command {
        let (screen, back) = (self.view().screen(), ViewCommand::Toggle(Screen::Level).into());
        let is_pack = screen == Screen::Pack;
        match command {
            Command::View(ViewCommand::Toggle(toggled)) if toggled == screen => back,
            Command::Edit(EditCommand::Escape) if self.mode() == Mode::Idle => back,
            Command::Edit(EditCommand::Delete) if is_pack => LevelCommand::Delete.into(),
            Command::Paint(PaintCommand::MoveCursor(way)) => {
                match (is_pack, matches!(way, Direction::Left | Direction::Up)) {
                    (true, true) => ViewCommand::PreviousLevel.into(),
                    (true, false) => ViewCommand::NextLevel.into(),
                    (false, true) => PlaybackCommand::StepBack.into(),
                    (false, false) => PlaybackCommand::StepForward.into(),
                }
            }
            _ => command,
        }
    }

    /// A drawn line is no part of the document, but Undo and Redo act on it if it changed last.
    pub(super) fn meaning_of(&self, command: Command) -> Command {
        if self.mode() == Mode::Debugging {
            return self.meaning_in_bug_finder(command);
        } else if self.view().screen() != Screen::Level {
            return self.meaning_without_maze(command);
        }
        let [can_undo, can_redo] = self.design().drawing().can_undo_and_redo(&self.document);
        match command {
            _ if !self.interaction().draws_route() => command,
            Command::Level(LevelCommand::Redo) if can_redo => DesignCommand::RedoStretch.into(),
            Command::Level(LevelCommand::Undo) if can_undo => DesignCommand::TakeBackStretch.into(),
            _ => command,
        }
    }

    pub(super) fn is_available(&self, command: Command) -> bool {
        let document = &self.document;
        let analysis = self.analysis();
        match command {
            // An extra Enter, after a dialog or a field, must paint nothing.
            Command::Paint(PaintCommand::PaintAtCursor) => self.interaction().is_cursor_in_sight(),
            Command::File(_) | Command::Export(_) | Command::Help(_) | Command::Paint(_) => true,
            Command::Edit(command) => command.is_available(self.interaction()),
            Command::Play(command) => {
                command.is_available(self.interaction(), document, analysis.route())
            }
            Command::Level(command) => command.is_available(document),
            Command::Design(command) => command.is_available(
                self.design(),
                analysis,
                self.interaction().selection(),
                document,
            ),
            Command::Search(_) | Command::Playback(_) | Command::Analysis(_)
                if self.is_program_shown() && command.intent() == Intent::Watch =>
            {
                false
            }
            Command::Search(command) => command.is_available(self.search()),
            Command::Analysis(command) => command.is_available(analysis, document, &self.workers),
            Command::Playback(command) => command.is_available(self.duration()),
            Command::View(command) => {
                command.is_available(self.view(), document, analysis.pack().failing())
            }
            Command::Bug(command) => command.is_available(self.bug_finder()),
            Command::Contest(command) => command.is_available(&self.parts.contest),
        }
    }

    /// Whether a command that is a choice or a switch is on; `None` for the others.
    pub fn is_on(&self, command: Command) -> Option<bool> {
        match command {
            Command::Paint(command) => command.is_on(self.interaction()),
            Command::Play(command) => command.is_on(self.interaction()),
            Command::Analysis(command) => command.is_on(self.analysis()),
            Command::Search(command) => command.is_on(self.search()),
            Command::Design(command) => command.is_on(self.design()),
            Command::View(command) => command.is_on(self.view(), self.settings()),
            Command::Bug(command) => command.is_on(self.bug_finder(), self.search()),
            Command::Contest(command) => command.is_on(&self.document),
            Command::File(_)
            | Command::Edit(_)
            | Command::Level(_)
            | Command::Playback(_)
            | Command::Export(_)
            | Command::Help(_) => None,
        }
    }
}
