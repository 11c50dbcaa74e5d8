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
            item("File.SaveIn(Ron)", Self::SaveIn(Format::Ron), "keymaze Pack (.ron)…", ""),
            item("File.SaveIn(Judge)", Self::SaveIn(Format::Judge), "Judge Text (.txt)…", ""),
        ];
        let imports = vec![
            item("File.Import", Self::Import, "Import Files…", "Ctrl+I")
                .tip("Adds the levels of other files to the end of this pack."),
            item("File.ImportText", Self::ImportText, "Import Text…", "Ctrl+Shift+I").tip(
                "Adds levels that you type or paste: judge input, RON, or a grid with no \
                 header.",
            ),
        ];
        let typed = vec![
            item("File.OpenTyped", Self::OpenTyped, "Open by Typed Path…", "Ctrl+L"),
            item("File.SaveTyped", Self::SaveTyped, "Save by Typed Path…", "Ctrl+Shift+L"),
        ];
        vec![
            item("File.New", Self::New, "New", "Ctrl+N")
                .tip("Starts a new pack with one blank level."),
            item("File.NewFromText", Self::NewFromText, "New from Judge Input…", "")
                .tip("Starts a new pack from text that you paste, such as the input of a test."),
            item("File.Open", Self::Open, "Open…", "Ctrl+O")
                .tip("Opens a pack or a file of judge input, in place of this one."),
            Item::RecentFiles,
            Item::Submenu("Examples", Self::example_items()),
            Item::Separator,
            item("File.Save", Self::Save, "Save", "Ctrl+S"),
            item("File.SaveAs", Self::SaveAs, "Save As…", "Ctrl+Shift+S"),
            Item::Submenu("Save in Format", formats),
            Item::Unlisted("With No File Dialog", typed),
            Item::Separator,
            Item::Submenu("Import", imports),
        ]
    }

    pub fn quit_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![item("File.Quit", Self::Quit, "Quit", "Ctrl+Q")]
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
