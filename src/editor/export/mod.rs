//! Exporting levels as judge text, a picture or a web page.

mod page;
mod picture;

use std::sync::Arc;

pub use page::PageForm;
pub use picture::PictureForm;

use super::context::Context;
use super::document::EditedPack;
use super::files::{Contents, Files};
use super::intent::Intent;
use super::menu::{Item, item};
use super::settings::Settings;
use crate::format::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportCommand {
    /// Exports the selected levels in this judge's format, or else in the one that the pack is shown in.
    SelectedLevels(Option<Dialect>),
    Pack,
    Picture,
    Publish,
}

impl ExportCommand {
    pub fn items<C: From<Self>>() -> Vec<Item<C>> {
        let exports = vec![
            item(
                "File.ExportLevel",
                Self::SelectedLevels(None),
                tr!("menu-export-selected-levels-judge"),
                "Ctrl+E",
            )
            .tip(tr!("menu-export-selected-levels-judge-tip")),
            item("File.ExportPack", Self::Pack, tr!("menu-export-pack-judge-text"), "Ctrl+Shift+E")
                .tip(tr!("menu-export-pack-judge-text-tip")),
            Self::each_judge(),
            item("File.ExportPicture", Self::Picture, tr!("menu-export-picture"), "Ctrl+P")
                .tip(tr!("menu-export-picture-tip")),
        ];
        vec![
            Item::Submenu(tr!("menu-group-export"), exports),
            item("File.Publish", Self::Publish, tr!("menu-publish-web-page"), "Ctrl+Shift+P")
                .tip(tr!("menu-publish-web-page-tip")),
        ]
    }

    fn each_judge<C: From<Self>>() -> Item<C> {
        let judge = |id, dialect: Dialect| {
            item(
                id,
                Self::SelectedLevels(Some(dialect)),
                &format!("{}…", dialect.rules().title),
                "",
            )
        };
        let judges = vec![
            judge("File.ExportIn(Hdu)", Dialect::Hdu),
            judge("File.ExportIn(Baekjoon)", Dialect::Baekjoon),
            judge("File.ExportIn(Cerc)", Dialect::Cerc),
        ];
        Item::Submenu(tr!("menu-group-export-selected-levels-for"), judges)
    }

    pub fn intent(self) -> Intent {
        Intent::UsePack
    }

    pub fn run(
        self,
        shows_search: bool,
        files: &mut Files,
        settings: &Settings,
        context: &mut Context<'_>,
    ) {
        let document = &*context.document;
        let levels = match self {
            Self::SelectedLevels(dialect) => {
                let pack =
                    EditedPack { entries: document.selected_entries(), ..Default::default() };
                Contents::Levels(Arc::new(pack), dialect.unwrap_or(document.judge()))
            }
            Self::Pack => Contents::Levels(document.snapshot(), document.judge()),
            Self::Picture => {
                return context
                    .feedback
                    .queue(PictureForm { is_search: shows_search, ..PictureForm::default() });
            }
            Self::Publish => return context.feedback.queue(PageForm::for_document(document)),
        };
        files.write_as(levels, settings, context);
    }
}
