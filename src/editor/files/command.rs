//! Commands of the File menu.

use super::contents::NextStep;
use super::paths::PathUse;
use super::source::Source;
use super::text_import::TextImport;
use super::{Files, paths};
use crate::editor::context::Context;
use crate::editor::intent::Intent;
use crate::editor::menu::{Item, item};
use crate::editor::settings::Settings;
use crate::examples::Example;
use crate::format::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileCommand {
    New,
    NewFromText,
    Open,
    OpenTyped,
    Save,
    /// Saves under a new name, in the document's current format.
    SaveAs,
    SaveIn(Format),
    SaveTyped,
    Import,
    ImportText,
    Quit,
    Example(Example),
}

impl FileCommand {
    pub fn items<C: From<Self>>() -> Vec<Item<C>> {
        let formats = vec![
            item("File.SaveIn(Ron)", Self::SaveIn(Format::Ron), tr!("menu-keymaze-pack-ron"), ""),
            item("File.SaveIn(Judge)", Self::SaveIn(Format::Judge), tr!("menu-judge-text-txt"), ""),
        ];
        let imports = vec![
            item("File.Import", Self::Import, tr!("menu-import-files"), "Ctrl+I")
                .tip(tr!("menu-import-files-tip")),
            item("File.ImportText", Self::ImportText, tr!("menu-import-text"), "Ctrl+Shift+I")
                .tip(tr!("menu-import-text-tip")),
        ];
        let typed = vec![
            item("File.OpenTyped", Self::OpenTyped, tr!("menu-open-by-typed-path"), "Ctrl+L"),
            item("File.SaveTyped", Self::SaveTyped, tr!("menu-save-by-typed-path"), "Ctrl+Shift+L"),
        ];
        vec![
            item("File.New", Self::New, tr!("menu-new"), "Ctrl+N").tip(tr!("menu-new-tip")),
            item("File.NewFromText", Self::NewFromText, tr!("menu-new-from-judge-input"), "")
                .tip(tr!("menu-new-from-judge-input-tip")),
            item("File.Open", Self::Open, tr!("menu-open"), "Ctrl+O").tip(tr!("menu-open-tip")),
            Item::RecentFiles,
            Item::Submenu(tr!("menu-group-examples"), Self::example_items()),
            Item::Separator,
            item("File.Save", Self::Save, tr!("menu-save"), "Ctrl+S"),
            item("File.SaveAs", Self::SaveAs, tr!("menu-save-as"), "Ctrl+Shift+S"),
            Item::Submenu(tr!("menu-group-save-in-format"), formats),
            Item::Unlisted(tr!("menu-group-with-no-file-dialog"), typed),
            Item::Separator,
            Item::Submenu(tr!("menu-group-import"), imports),
        ]
    }

    pub fn quit_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![item("File.Quit", Self::Quit, tr!("menu-quit"), "Ctrl+Q")]
    }

    fn example_items<C: From<Self>>() -> Vec<Item<C>> {
        let examples = [
            ("File.Example(Tour)", Example::Tour),
            ("File.Example(Puzzles)", Example::Puzzles),
            ("File.Example(Sketches)", Example::Sketches),
            ("File.Example(JudgeSample)", Example::JudgeSample),
            ("File.Example(Failures)", Example::Failures),
        ];
        examples.map(|(id, example)| item(id, Self::Example(example), example.title(), "")).into()
    }

    pub fn intent(self) -> Intent {
        Intent::UsePack
    }

    pub fn run(self, files: &mut Files, settings: &Settings, context: &mut Context<'_>) {
        let document = &*context.document;
        let save_as = |format| PathUse::Write(super::document_contents(document, format, None));

        match self {
            Self::New => files.leave(NextStep::New, settings, context),
            Self::NewFromText => files.leave(NextStep::NewFromText, settings, context),
            Self::Open => files.leave(NextStep::PickedFile, settings, context),
            Self::OpenTyped => files.leave(NextStep::TypedPath, settings, context),
            Self::Example(example) => files.leave(NextStep::Example(example), settings, context),
            Self::Quit => files.leave(NextStep::Quit, settings, context),
            Self::Save => files.save(None, settings, context),
            Self::SaveAs => files.pick(save_as(None), settings, context),
            Self::SaveIn(format) => files.pick(save_as(Some(format)), settings, context),
            Self::SaveTyped => paths::ask_to_type(save_as(None), false, settings, context),
            Self::Import => files.pick(PathUse::Import, settings, context),
            Self::ImportText => context.feedback.queue(TextImport::new(Source::Typed, b"")),
        }
    }
}
