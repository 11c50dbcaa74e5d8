//! Opening a pack in place of the document, and importing packs into it.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use super::contents::NextStep;
use super::messages::FileWarning;
use super::question::Question;
use super::reading::{self, IsProgram, Loaded, Opened, Unreadable, skipped_text};
use super::text_import::TextImport;
use crate::editor::context::Context;
use crate::editor::document::{Revision, Version};
use crate::editor::settings::Settings;
use crate::editor::work::{Activity, Priority, Subject, Task, TaskSpec};
use crate::format::Dialect;
use crate::storage;
use crate::translation::Phrase;

/// What was read, and the offer of a backup if the file has one.
type Outcome = (Result<Opened, Unreadable>, Option<Question>);

#[derive(Default)]
pub struct Opener {
    task: Task<Outcome>,
    /// The version of the document that the user agreed to close.
    agreed: Option<Version>,
    /// The index of the level to open, if not the one that the file last showed.
    level: Option<usize>,
    file: Option<PathBuf>,
}

impl Opener {
    /// `-` is standard input.
    pub fn open_file(
        &mut self,
        agreed: Version,
        level: Option<usize>,
        path: PathBuf,
        dialect: Dialect,
        context: &mut Context<'_>,
    ) {
        let file = std::path::absolute(&path).unwrap_or_else(|_| path.clone());
        let opened = file.clone();
        self.start(agreed, level, context, move || {
            let loaded = if path.as_os_str() == "-" {
                reading::load_standard_input()
            } else {
                reading::load_file(&path)
            };
            let offer =
                storage::backup_of(&file).map(|backup| Question::RestoreBackup { file, backup });
            (reading::in_dialect(loaded, dialect).map(Loaded::into_opened), offer)
        });
        self.file = Some(opened);
    }

    pub fn open_text(&mut self, agreed: Version, text: TextImport, context: &mut Context<'_>) {
        self.start(agreed, None, context, || {
            (reading::load_mended(text).map(Loaded::into_opened), None)
        });
    }

    pub fn open_backup(&mut self, agreed: Version, file: PathBuf, context: &mut Context<'_>) {
        self.start(agreed, None, context, move || (reading::load_backup(&file), None));
    }

    fn start(
        &mut self,
        agreed: Version,
        level: Option<usize>,
        context: &mut Context<'_>,
        load: impl FnOnce() -> Outcome + Send + 'static,
    ) {
        let spec = TaskSpec::new(Priority::Reading, Subject::document(context.document));
        let task = context
            .workers
            .run(spec.shown_as(Activity::new(phrase!("editor-work-opening"))), |_| Ok(load()));
        *self = Self { task, agreed: Some(agreed), level, file: None };
    }

    pub fn is_pending(&self) -> bool {
        self.task.is_pending()
    }

    pub fn receive(
        &mut self,
        is_program: IsProgram,
        settings: &mut Settings,
        context: &mut Context<'_>,
    ) {
        let Some((outcome, backup_offer)) = self.task.take(context.document) else { return };
        match outcome {
            Ok(opened) => self.show(opened, settings, context),
            Err(mut unreadable) => {
                if let Some(gone) = self.file.as_ref().filter(|file| !file.exists()) {
                    settings.forget(gone);
                }
                if let Unreadable::Mendable(text) = &mut unreadable {
                    text.open_if_other_judges(self.agreed);
                }
                context.feedback.queue_boxed(unreadable.into_dialog(is_program));
            }
        }
        if let Some(question) = backup_offer {
            question.ask(context.feedback);
        }
    }

    fn show(
        &self,
        Opened { document, warning }: Opened,
        settings: &mut Settings,
        context: &mut Context<'_>,
    ) {
        let has_new_work =
            context.document.is_unsaved() && self.agreed != Some(context.document.version());
        match document.path().map(Path::to_owned) {
            Some(path) if has_new_work => {
                let title = context.document.title();
                // Only a backup is unsaved as soon as it has been read.
                let then = if document.has_edits() {
                    NextStep::Backup(path)
                } else {
                    NextStep::File(path)
                };
                Question::SaveChanges { title, then }.ask(context.feedback);
                return context.workers.discard(document);
            }
            // Standard input cannot be read again, so add its levels to the unsaved work.
            None if has_new_work => {
                context.append(phrase!("undo-import"), document.levels().cloned().collect(), true);
            }
            path => {
                if let Some(path) = &path {
                    settings.remember(path);
                }
                context.replace_document(document);
                match self.level {
                    Some(index) => open_level(index, context),
                    None => {
                        let last = path.and_then(|path| settings.last_levels.get(&path).copied());
                        context.document.select(last.unwrap_or(0));
                    }
                }
            }
        }
        if let Some(warning) = warning {
            context.feedback.warn(warning);
        }
    }
}

pub fn open_level(index: usize, context: &mut Context<'_>) {
    context.document.select(index);
    if context.document.current() != index {
        context.feedback.warn(FileWarning::NoSuchLevel(index + 1));
    }
}

/// Imports arrive in the order in which they were asked for, each as one undo step.
#[derive(Default)]
pub struct Importer(VecDeque<Import>);

struct Import {
    label: Phrase,
    /// The revision of the level that was open when the import began.
    revision: Revision,
    task: Task<Vec<Result<Loaded, Unreadable>>>,
}

impl Importer {
    pub fn start(
        &mut self,
        label: Phrase,
        context: &mut Context<'_>,
        load: impl FnOnce() -> Vec<Result<Loaded, Unreadable>> + Send + 'static,
    ) {
        let spec = TaskSpec::new(Priority::Reading, Subject::document(context.document));
        let task = context
            .workers
            .run(spec.shown_as(Activity::new(phrase!("editor-work-importing"))), |_| Ok(load()));
        self.0.push_back(Import { label, revision: context.document.entry().revision(), task });
    }

    pub fn receive(
        &mut self,
        is_program: IsProgram,
        settings: &mut Settings,
        context: &mut Context<'_>,
    ) {
        while let Some(import) = self.0.front_mut().filter(|_| context.feedback.dialog().is_none())
        {
            if let Some(outcomes) = import.task.take(context.document) {
                import.add(outcomes, is_program, settings, context);
            }
            if self.0.pop_front_if(|import| !import.task.is_pending()).is_none() {
                break;
            }
        }
    }
}

impl Import {
    fn add(
        &self,
        outcomes: Vec<Result<Loaded, Unreadable>>,
        is_program: IsProgram,
        settings: &mut Settings,
        context: &mut Context<'_>,
    ) {
        let mut packs = Vec::new();
        for outcome in outcomes {
            match outcome {
                Ok(loaded) => packs.push(loaded),
                Err(unreadable) => context.feedback.queue_boxed(unreadable.into_dialog(is_program)),
            }
        }
        let Some(last) = packs.last() else { return };
        if let Some(path) = last.source.path() {
            settings.visit(path);
        }
        if let Some(warning) = skipped_text(&packs) {
            context.feedback.warn(warning);
        }
        let judge = last.judge;
        let levels = Vec::from_iter(packs.into_iter().flat_map(|loaded| loaded.pack.levels));
        let count = levels.len();
        let opens_first = self.revision == context.document.entry().revision();
        // They are the whole pack if they have taken the place of a blank level.
        if context.append(self.label, levels, opens_first)
            && context.document.entries().len() == count
            && judge != Dialect::Hdu
        {
            context.document.set_judge(judge);
        }
    }
}
