//! The document and the disk: opening, saving, watching, recovery and the file of settings.
//!
//! This file decides which dialog or step comes next. Files are read and written in the background.

mod autosave;
mod command;
mod contents;
mod messages;
mod opening;
mod paths;
mod profile;
mod question;
mod reading;
mod recovery;
mod recovery_file;
mod saving;
mod source;
mod text_import;
mod watch;
mod writing;

use std::path::{Path, PathBuf};

pub use command::FileCommand;
use contents::WriteRequest;
pub use contents::{AnyError, Contents, Export, FileType, NextStep, PathWording};
pub use messages::FileWarning;
use opening::{Importer, Opener};
pub use paths::{Browse, FileDialog, PathForm, PathUse, Picking, expand};
use profile::SettingsFile;
pub use profile::{Folders, Profile};
pub use question::{Caveat, Choice, Question};
pub use reading::{ChosenProgram, IsProgram};
use recovery::Recovery;
pub use saving::OfferToOpen;
use saving::Saver;
pub use source::Source;
pub use text_import::TextImport;
use watch::Watch;

use super::context::Context;
use super::document::Document;
use super::feedback::WindowRequest;
use super::settings::Settings;
use crate::format::{Dialect, Format};
use crate::storage::{self, Consent};

pub struct Files {
    opener: Opener,
    importer: Importer,
    saver: Saver,
    watch: Watch,
    recovery: Recovery,
    settings_file: SettingsFile,
    is_program: IsProgram,
    /// The file dialogs that the window has yet to show.
    file_dialogs: Vec<FileDialog>,
}

/// The desktop's file dialog has closed.
#[derive(Clone, Debug, PartialEq)]
pub struct Picked {
    pub path_use: PathUse,
    /// Empty if it was cancelled.
    pub paths: Vec<PathBuf>,
    /// Whether it seems never to have appeared.
    pub was_unseen: bool,
}

/// The contents for a save. `format` defaults to the document's current format.
fn document_contents(
    document: &Document,
    format: Option<Format>,
    then: Option<NextStep>,
) -> Contents {
    let format = format.unwrap_or(document.format());
    Contents::Document { id: document.id(), format, then }
}

impl Files {
    pub(super) fn new(profile: &Profile, is_program: IsProgram, context: &mut Context<'_>) -> Self {
        if let Some(warning) = profile.warning() {
            context.feedback.warn(warning);
        }
        Self {
            opener: Opener::default(),
            importer: Importer::default(),
            saver: Saver::default(),
            watch: Watch::default(),
            recovery: Recovery::new(
                profile.folders.as_ref().map(|folders| &*folders.data),
                context.workers,
            ),
            settings_file: SettingsFile::new(profile),
            is_program,
            file_dialogs: Vec::new(),
        }
    }

    /// Opens the file named on the command line, if any, and selects the level at index `level`.
    pub(super) fn start_with(
        &mut self,
        file: Option<PathBuf>,
        level: Option<usize>,
        dialect: Dialect,
        context: &mut Context<'_>,
    ) {
        let Some(path) = file else { return opening::open_level(level.unwrap_or(0), context) };
        self.opener.open_file(context.document.version(), level, path, dialect, context);
    }

    pub(super) fn follow(&mut self, settings: &mut Settings, context: &mut Context<'_>) {
        if let Some(file) = context.document.path() {
            settings.remember_level(file, context.document.current());
        }
        self.watch.follow(context);
        self.recovery.follow(context);
        self.settings_file.follow(settings, context);
    }

    pub(super) fn receive_writes(&mut self, settings: &mut Settings, context: &mut Context<'_>) {
        self.saver.receive(settings, context);
    }

    /// Collects the results that change the document. They wait while a dialog is open, and all but
    /// imports also wait for a save.
    pub(super) fn receive_changes(&mut self, settings: &mut Settings, context: &mut Context<'_>) {
        if let Some(next_step) = self.saver.take_next_step() {
            self.leave(next_step, settings, context);
        }
        let is_quiet =
            |context: &Context<'_>| context.feedback.dialog().is_none() && !self.saver.is_saving();
        if is_quiet(context) {
            // A save that has just ended makes the old watch's findings out of date.
            self.watch.follow(context);
            self.watch.receive(context);
        }
        if is_quiet(context) {
            self.opener.receive(self.is_program, settings, context);
        }
        if is_quiet(context) && !self.opener.is_pending() {
            self.recovery.offer_lost_work(context);
        }
        self.importer.receive(self.is_program, settings, context);
    }

    /// Closes the document, and asks first if that would lose anything.
    pub(super) fn leave(&mut self, then: NextStep, settings: &Settings, context: &mut Context<'_>) {
        if context.document.is_unsaved() && !self.saver.is_saving() {
            Question::SaveChanges { title: context.document.title(), then }.ask(context.feedback);
        } else {
            self.go(then, settings, context);
        }
    }

    fn go(&mut self, next_step: NextStep, settings: &Settings, context: &mut Context<'_>) {
        let agreed = context.document.version();
        match next_step {
            // Wait for the save, so that the document is still open if it fails.
            _ if self.saver.is_saving() => self.saver.go_afterwards(next_step),
            NextStep::New => context.replace_document(Document::of_levels(Vec::new())),
            NextStep::NewFromText => context.feedback.queue(TextImport::for_new_pack(agreed)),
            NextStep::Example(example) => context.replace_document(Document::of_example(example)),
            NextStep::PickedFile => self.pick(PathUse::Open(agreed), settings, context),
            NextStep::TypedPath => {
                paths::ask_to_type(PathUse::Open(agreed), false, settings, context)
            }
            NextStep::File(path) => self.use_paths(PathUse::Open(agreed), vec![path], context),
            NextStep::RecoveredWork => self.recovery.restore(context),
            NextStep::Backup(file) => self.opener.open_backup(agreed, file, context),
            NextStep::Quit => {
                self.recovery.finish();
                context.feedback.request(WindowRequest::Close);
            }
        }
    }

    fn save(&mut self, then: Option<NextStep>, settings: &Settings, context: &mut Context<'_>) {
        let contents = document_contents(context.document, None, then);
        match context.document.save_path().map(Path::to_owned) {
            Some(path) => self.saver.start(WriteRequest::new(contents, path), context),
            None => {
                if context.document.path().is_some() {
                    context.feedback.warn(FileWarning::NeedsNewName(context.document.title()));
                }
                self.pick(PathUse::Write(contents), settings, context)
            }
        }
    }

    pub(super) fn answer(
        &mut self,
        choice: Choice,
        settings: &Settings,
        context: &mut Context<'_>,
    ) {
        let asked = context.feedback.close_if(|dialog| dialog.get::<Question>().is_some());
        let Some(question) = asked.and_then(|dialog| dialog.into_inner::<Question>()) else {
            return;
        };
        let would_lose_work = question.would_lose_work();
        match (question, choice) {
            (Question::SaveChanges { then, .. }, Choice::Accept) => {
                self.save(Some(then), settings, context)
            }
            (Question::SaveChanges { then, .. }, Choice::Discard) => {
                self.go(then, settings, context)
            }
            (Question::Restore { .. }, Choice::Accept) => {
                self.leave(NextStep::RecoveredWork, settings, context)
            }
            (Question::Restore { .. }, Choice::Discard) => {
                self.recovery.delete_lost_work(context.workers)
            }
            (Question::RestoreBackup { file, .. }, Choice::Accept) => {
                context.feedback.close_all(|text: &TextImport| text.source().path() == Some(&file));
                self.leave(NextStep::Backup(file), settings, context)
            }
            (Question::RestoreBackup { file, .. }, Choice::Discard) => {
                storage::delete_backup(&file)
            }
            (
                Question::LoseDetails(
                    WriteRequest { contents: Contents::Document { then, .. }, .. },
                    _,
                ),
                Choice::Accept,
            ) if would_lose_work => {
                let as_ron = document_contents(context.document, Some(Format::Ron), then);
                self.pick(PathUse::Write(as_ron), settings, context)
            }
            (Question::LoseDetails(write, _), _) => {
                self.saver.start(WriteRequest { accepts_caveats: true, ..write }, context);
            }
            (Question::Overwrite(write, refusal), Choice::Discard) => {
                let consent = Consent::Contents(refusal.fingerprint);
                self.saver.start(WriteRequest { consent, ..write }, context);
            }
            (
                Question::Overwrite(write, _) | Question::WriteElsewhere(write, _),
                Choice::Accept,
            ) => self.pick(PathUse::Write(write.contents), settings, context),
            (Question::Reload { .. }, Choice::Discard) => self.watch.reload(context),
            (Question::Reload { .. }, Choice::Accept)
            | (Question::WriteElsewhere(..), Choice::Discard) => {}
        }
    }

    /// Shows the desktop's file dialog.
    pub(super) fn pick(
        &mut self,
        path_use: PathUse,
        settings: &Settings,
        context: &mut Context<'_>,
    ) {
        let (folder, name) = paths::suggestion(&path_use, settings, context.document);
        self.file_dialogs.push(FileDialog { path_use: path_use.clone(), folder, name });
        context.feedback.show(Picking(path_use));
    }

    pub(super) fn take_file_dialogs(&mut self) -> Vec<FileDialog> {
        std::mem::take(&mut self.file_dialogs)
    }

    /// Asks where to write something, and then writes it.
    pub(super) fn write_as(
        &mut self,
        contents: Contents,
        settings: &Settings,
        context: &mut Context<'_>,
    ) {
        self.pick(PathUse::Write(contents), settings, context);
    }

    /// Asks for paths for the form that is shown.
    pub(super) fn browse(
        &mut self,
        wanted: Browse,
        settings: &Settings,
        context: &mut Context<'_>,
    ) {
        if let Some(form) = context.feedback.dialog() {
            self.pick(PathUse::Form(form.kind(), wanted), settings, context);
        }
    }

    pub(super) fn use_typed_path(&mut self, form: &PathForm, context: &mut Context<'_>) {
        self.use_paths(form.path_use.clone(), vec![form.path()], context);
    }

    pub(super) fn use_text(&mut self, text: TextImport, context: &mut Context<'_>) {
        match text.replaces() {
            Some(agreed) => self.opener.open_text(agreed, text, context),
            None => self
                .importer
                .start(phrase!("undo-import"), context, || vec![reading::load_mended(text)]),
        }
    }

    /// Uses the file dialog's answer, even if the "Waiting" dialog was dismissed.
    pub(super) fn picked(
        &mut self,
        picked: Picked,
        settings: &Settings,
        context: &mut Context<'_>,
    ) {
        let Picked { path_use, paths, was_unseen } = picked;
        context.feedback.close_all(|Picking(waiting)| *waiting == path_use);
        if !paths.is_empty() {
            context.feedback.close_all(|typed: &PathForm| typed.path_use == path_use);
            self.use_paths(path_use, paths, context);
        } else if was_unseen {
            paths::ask_to_type(path_use, true, settings, context);
        } else {
            context.feedback.tell(tr!("files-none-chosen"));
        }
    }

    fn use_paths(&mut self, path_use: PathUse, paths: Vec<PathBuf>, context: &mut Context<'_>) {
        let Some(path) = paths.last().cloned() else { return };
        match path_use {
            PathUse::Open(agreed) => {
                self.opener.open_file(agreed, None, path, Dialect::Hdu, context)
            }
            PathUse::Import => self.import(paths, context),
            PathUse::Program => context.feedback.show(ChosenProgram(path)),
            PathUse::Write(contents) => {
                let named = paths::with_right_extension(&path, &contents);
                self.saver.start(WriteRequest::new(contents, named), context);
            }
            PathUse::Form(kind, _) => {
                // The form may have been closed meanwhile.
                if let Some(form) = context.feedback.dialog_mut().filter(|form| form.kind() == kind)
                {
                    paths.iter().for_each(|path| form.take_path(path));
                }
            }
        }
    }

    pub(super) fn import(&mut self, paths: Vec<PathBuf>, context: &mut Context<'_>) {
        self.importer.start(phrase!("undo-import"), context, move || {
            paths.iter().map(|path| reading::load_file(path)).collect()
        });
    }

    pub(super) fn import_pasted(&mut self, text: String, context: &mut Context<'_>) {
        self.importer.start(phrase!("undo-paste-levels"), context, move || {
            vec![reading::load_bytes(Source::Clipboard, text.as_bytes())]
        });
    }
}
