//! Hands each action, and each result of background work, to the part that it is for.

use std::time::{Duration, Instant};

use super::analysis::{Brush, Focus};
use super::bug_finder::{self, BugCommand, BugForm};
use super::commands::{Action, Command};
use super::contest::ContestCommand;
use super::context::Context;
use super::design::{Design, DesignCommand};
use super::dialogs::AnyDialog;
use super::feedback::{Notice, Warning, WindowRequest};
use super::files::{ChosenProgram, FileDialog, NextStep, PathUse};
use super::intent::{Intent, Mode, Reaction};
use super::interaction::{EditCommand, PaintCommand, Press};
use super::search::Watched;
use super::view::{Screen, ViewCommand};
use super::work::Interruption;
use super::{Editor, Parts};

impl Editor {
    pub fn act(&mut self, action: impl Into<Action>) {
        let action = match action.into() {
            Action::Command(command) => self.meaning_of(command).into(),
            other => other,
        };
        let reaction = self.reaction(action.intent());
        if action.intent() != Intent::Ambient && reaction != Reaction::Refuse {
            self.feedback.clear_notice();
        }
        match reaction {
            Reaction::Run => self.route(action),
            Reaction::EndFirst => {
                self.parts.interaction.end_mode(&mut self.document, &mut self.feedback);
                self.follow();
                self.route(action);
            }
            Reaction::Abandon => self.parts.interaction.abandon(&mut self.document),
            Reaction::Refuse => {}
        }
        self.follow();
    }

    /// Collects the results of background work.
    pub fn poll(&mut self) {
        let mode = self.mode();
        let (
            Parts { analysis, bug_finder, contest, design, files, search, settings, .. },
            ref mut context,
        ) = self.split();
        analysis.receive(context.document);
        design.receive_previews(context.document);
        files.receive_writes(settings, context);
        bug_finder.receive(search, context);
        // Results that change the document wait until any gesture or typing is over.
        if Mode::LASTING.contains(&mode) {
            files.receive_changes(settings, context);
            if context.feedback.dialog().is_none() && mode != Mode::Debugging {
                design.receive_changes(mode == Mode::Playing, context);
            }
            if context.feedback.dialog().is_none() {
                contest.receive(context);
            }
        }
        self.follow();
        for interruption in self.workers.interruptions() {
            match interruption {
                Interruption::Cancelled(activity) => {
                    self.feedback.tell(Notice::Cancelled(activity))
                }
                Interruption::Panicked(text) => self.feedback.warn(Warning::InternalError(text)),
            }
        }
    }

    /// Waits for all background work, and returns whether it ended in time. For tests and
    /// benchmarks: the window never waits.
    #[must_use]
    pub fn settle(&mut self, limit: Duration) -> bool {
        let started = Instant::now();
        while started.elapsed() < limit {
            // Results are taken only once all have come, so their order never depends on timing.
            if self.workers.ended() < self.workers.started() {
                std::thread::sleep(Duration::from_micros(100));
                continue;
            }
            let before = self.workers.started();
            self.poll();
            if self.workers.started() == before {
                return true;
            }
        }
        false
    }

    pub fn take_requests(&mut self) -> Vec<WindowRequest> {
        self.feedback.take_requests()
    }

    pub fn take_file_dialogs(&mut self) -> Vec<FileDialog> {
        self.parts.files.take_file_dialogs()
    }

    pub(super) fn split(&mut self) -> (&mut Parts, Context<'_>) {
        let Self { parts, document, feedback, workers } = self;
        (parts, Context { document, feedback, workers })
    }

    fn route(&mut self, action: Action) {
        let duration = self.duration();
        let (
            Parts { interaction, bug_finder, design, files, search, playback, settings, .. },
            ref mut context,
        ) = self.split();
        let is_debugging = interaction.mode() == Mode::Debugging;
        match action {
            Action::Command(command) => self.run(command),
            Action::Hover(at) => interaction.hover(at, context.document, context.feedback),
            Action::Press(_, Press::Erase) if interaction.draws_route() => {
                self.run(DesignCommand::TakeBackStretch.into())
            }
            Action::Press(cell, Press::Paint | Press::Join) if interaction.draws_route() => {
                if let Some(at) = cell.inside(&context.document.level().grid) {
                    design.press(at, context.document);
                }
            }
            Action::Drag(cell) if interaction.draws_route() => {
                design.drag(cell.nearest(&context.document.level().grid), context.document);
            }
            Action::Release if design.drawing().is_held() => design.release(context),
            Action::Press(cell, press) => interaction.press(cell, press, context.document),
            Action::Drag(cell) => interaction.drag(cell, context.document),
            Action::Release => interaction.release(context.document, context.feedback),
            Action::WalkTo(at) => interaction.walk_to(at, context.document),
            Action::BeginTyping(level, field) => {
                interaction.begin_typing(level, field, context.document)
            }
            Action::Type(field, text) => interaction.retype(field, text, context.document),
            Action::EndTyping(field) => {
                interaction.end_typing(field, context.document, context.feedback)
            }
            Action::Paste(text) if is_debugging => bug_finder.paste(text, context),
            Action::Paste(text) if bug_finder::is_only_code(&text) => {
                bug_finder.load(text);
                self.open_bug_finder();
            }
            Action::Paste(text) => {
                if let Some(levels) = interaction.paste(text, context.document) {
                    files.import_pasted(levels, context);
                }
            }
            Action::RefusePaste => context.feedback.warn(Warning::PasteTooLong),
            // A source file is a program to test, so the pack stays open.
            Action::Open(path) if bug_finder::is_program(&path) => {
                context.feedback.queue(ChosenProgram(path))
            }
            Action::Open(path) => {
                interaction.stop_debugging();
                files.leave(NextStep::File(path), settings, context);
            }
            Action::Import(paths) => {
                interaction.stop_debugging();
                files.import(paths, context);
            }
            Action::EditProgram(form) => bug_finder.edit(*form, context),
            Action::Picked(picked) => files.picked(picked, settings, context),
            Action::OpeningFailed => context.feedback.warn(tr!("editor-no-browser")),
            Action::Terminate => context.feedback.request(WindowRequest::Close),
            Action::EditForm(edited) => context.feedback.replace_form(edited),
            Action::Browse(wanted) => files.browse(wanted, settings, context),
            Action::Submit => self.submit(),
            Action::Choose(choice) => files.answer(choice, settings, context),
            Action::Dismiss => drop(context.feedback.close_if(|_| true)),
            Action::DismissWarning => context.feedback.clear_warning(),
            Action::Tick(seconds) => {
                let first_difference =
                    search.current().and_then(|watched| watched.first_difference);
                playback.advance(
                    seconds,
                    duration,
                    first_difference.map(|first_difference| first_difference.minute as usize),
                )
            }
            Action::PlaceWindow(place) => settings.place_window(place),
        }
    }

    fn run(&mut self, command: Command) {
        if !self.is_available(command) {
            return;
        }
        let duration = self.duration();
        let (
            Parts {
                interaction,
                analysis,
                design,
                files,
                contest,
                bug_finder,
                search,
                playback,
                view,
                settings,
            },
            ref mut context,
        ) = self.split();
        match command {
            Command::File(command) => {
                // The user has found the way to their own work.
                view.close_welcome();
                command.run(files, settings, context);
            }
            Command::Edit(command) => {
                if command == EditCommand::Escape {
                    design.cancel_searches();
                }
                command.run(interaction, context);
            }
            Command::Paint(command) => {
                // With the route tool, painting by keyboard draws the line on to the cursor.
                let paints = interaction.is_cursor_in_sight()
                    && matches!(command, PaintCommand::DragCursor(_) | PaintCommand::PaintAtCursor);
                command.run(interaction, context.document, context.feedback);
                if paints && interaction.draws_route() {
                    design.press(interaction.cursor(), context.document);
                    design.release(context);
                }
            }
            Command::Play(command) => command.run(interaction, analysis.route(), context),
            Command::Level(command) => command.run(interaction.cursor(), context),
            Command::Analysis(command) => {
                command.run(analysis, playback, context);
                // The canvas shows one of the two.
                if analysis.shows_what_if() {
                    search.turn_off();
                }
            }
            Command::Search(command) => command.run(search, playback, context),
            Command::Design(command) => {
                if let Some(level) = command.run(design, analysis, interaction.selection(), context)
                {
                    interaction.play_candidate(level, context.document);
                }
            }
            Command::Playback(command) => command.run(playback, duration),
            Command::View(command) => {
                command.run(view, settings, analysis.pack().failing(), context);
                interaction.carry_on_playing(context.document);
                if command == ViewCommand::FULL_SEARCH && !search.is_on() {
                    search.compare(None);
                    playback.show_start_of_search();
                }
            }
            Command::Bug(BugCommand::Toggle) if interaction.mode() == Mode::Debugging => {
                interaction.stop_debugging()
            }
            Command::Bug(BugCommand::Toggle) => self.open_bug_finder(),
            Command::Bug(BugCommand::ChooseFile) => files.pick(PathUse::Program, settings, context),
            Command::Bug(command) => {
                command.run(bug_finder, search, context);
                if command == BugCommand::AddToPack {
                    contest.include_pack();
                }
            }
            Command::Contest(ContestCommand::Challenge(column)) => {
                if let Some(form) = BugForm::for_judged(contest.judge_form(), column) {
                    bug_finder.test_with(form, context);
                    self.open_bug_finder();
                }
            }
            Command::Contest(command) => command.run(contest, context),
            Command::Export(command) => command.run(search.is_on(), files, settings, context),
            Command::Help(command) => command.run(settings, context.feedback),
        }
    }

    fn open_bug_finder(&mut self) {
        let (Parts { interaction, bug_finder, search, view, .. }, ref mut context) = self.split();
        interaction.end_mode(context.document, context.feedback);
        interaction.debug(None);
        view.close_welcome();
        bug_finder.reopen(search, context);
    }

    /// A file that is handed to the open panel is tested at once. One that opens the panel is not,
    /// since the user may not have meant to run it.
    fn take_chosen_program(&mut self) {
        let was_open = self.mode() == Mode::Debugging;
        let (Parts { bug_finder, settings, .. }, ref mut context) = self.split();
        let chosen = context.feedback.close_if(|dialog| dialog.get::<ChosenProgram>().is_some());
        let Some(ChosenProgram(path)) = chosen.and_then(|dialog| dialog.into_inner()) else {
            return;
        };
        settings.visit(&path);
        bug_finder.load_file(&path);
        if was_open {
            bug_finder.test(context);
        }
        self.open_bug_finder();
    }

    /// Closes the form that is shown, and hands it to its part.
    fn submit(&mut self) {
        let still = self.search().still(self.timeline().now as usize);
        let (Parts { contest, design, files, settings, .. }, ref mut context) = self.split();
        let Some(form) = context.feedback.close_if(|dialog| dialog.is_form()) else { return };
        match AnyDialog::of(&*form) {
            AnyDialog::PathForm(form) => files.use_typed_path(form, context),
            AnyDialog::Picking(waiting) => waiting.ask_to_type(settings, context),
            AnyDialog::TextImport(text) => files.use_text(text.clone(), context),
            AnyDialog::OfferToOpen(offer) => {
                context.feedback.request(WindowRequest::Open(offer.0.clone()))
            }
            AnyDialog::PictureForm(form) => {
                files.write_as(form.contents(context.document, still), settings, context)
            }
            AnyDialog::PageForm(form) => {
                form.store_cover(context.document);
                files.write_as(form.contents(context.document), settings, context);
            }
            AnyDialog::ResizeForm(form) => form.apply(context),
            AnyDialog::SwapForm(form) => form.apply(context),
            AnyDialog::GoalForm(form) => Design::set_goal(form, context),
            AnyDialog::TuneForm(form) => design.tune(form, context),
            AnyDialog::FinishForm(form) => design.finish(form, context),
            AnyDialog::GenerateForm(form) => design.generate(form, context),
            AnyDialog::TestsForm(form) => contest.export_tests(form.clone(), context),
            AnyDialog::JudgeForm(form) => contest.judge(form.clone(), context),
            AnyDialog::ShortcutsForm(form) => settings.shortcuts = form.changed_shortcuts.clone(),
            // These are only read or answered.
            AnyDialog::ChosenProgram(_)
            | AnyDialog::CommandList(_)
            | AnyDialog::HelpSheet(_)
            | AnyDialog::Question(_)
            | AnyDialog::Report(_)
            | AnyDialog::VerdictTable(_) => {}
        }
    }

    /// Updates every part to match the document.
    pub(super) fn follow(&mut self) {
        self.take_chosen_program();
        let (
            Parts {
                interaction,
                analysis,
                design,
                files,
                contest,
                bug_finder,
                search,
                playback,
                view,
                settings,
            },
            ref mut context,
        ) = self.split();
        // Any dialog takes over the keyboard and the pointer, so it ends a gesture or typing.
        if context.feedback.dialog().is_some()
            && Intent::Aside.reaction(interaction.mode()) != Reaction::Run
        {
            interaction.end_mode(context.document, context.feedback);
        }
        if context.feedback.dialog().is_some()
            || interaction.typing().is_some()
            || view.screen != Screen::Level
        {
            interaction.hide_cursor();
        }
        let is_debugging = interaction.mode() == Mode::Debugging;
        let needs_maze = !matches!(interaction.mode(), Mode::Idle | Mode::Typing);
        if needs_maze || (view.screen == Screen::Search && !search.is_on()) {
            view.screen = Screen::Level;
        }
        bug_finder.follow(is_debugging, search, context);
        if is_debugging {
            interaction.debug(bug_finder.entry());
        }
        interaction.follow(context.document, settings.exits());
        contest.follow(context.document);
        design.follow(interaction, context);
        settings.generator = design.generator().settings();
        if settings.program != bug_finder.form().text {
            settings.program.clone_from(&bug_finder.form().text);
        }
        files.follow(settings, context);
        let focus = Focus {
            shown: interaction.shown(context.document),
            brush: Brush { tile: interaction.what_if_tile(), exits: settings.exits() },
            pointed: interaction.paintable_cell(),
            held: interaction.held_thing(context.document),
            walker: interaction.game().map(|game| game.trail().end()),
            finished_walk: interaction
                .game()
                .filter(|game| game.shows_best_route(interaction.shown(context.document).level()))
                .map(|game| game.trail()),
        };
        let (shown, is_playing) = (focus.shown, focus.walker.is_some());
        if search.is_on() || is_debugging {
            analysis.hide_what_if();
        }
        analysis.follow(focus, context.document, context.workers);
        let is_painting = matches!(interaction.mode(), Mode::Stroke | Mode::Move);
        search.follow(analysis.shared_solved(), is_painting, context.document, context.workers);
        if search.is_on() && !is_playing {
            playback.follow_search(shown, search.current().map(Watched::key_minute));
            search.present((view.screen == Screen::Search).then_some(playback.minute() as usize));
        } else {
            let plays_unasked = settings.plays_route
                && settings.shows_route
                && !is_debugging
                && view.screen == Screen::Level;
            playback.follow(shown, is_playing, plays_unasked);
        }
    }
}
