//! Publishing the pack as a web page.

use std::path::Path;
use std::sync::Arc;

use crate::control::Control;
use crate::editor::document::{Document, Snapshot};
use crate::editor::feedback::Dialog;
use crate::editor::files::{AnyError, Contents, Export, FileType, PathWording};
use crate::editor::work::Activity;
use crate::maze::Cover;
use crate::publish::{self, PageOptions};
use crate::solve::Solver;

const EXTENSIONS: &[&str] = &["html", "htm"];

#[derive(Clone, Debug, PartialEq)]
pub struct PageForm(pub PageOptions);

impl Dialog for PageForm {}

impl PageForm {
    pub(super) fn for_document(document: &Document) -> Self {
        Self(PageOptions { cover: cover_of(document), ..PageOptions::default() })
    }

    /// Keeps the title and the author in the pack, if the user has changed them.
    pub(in crate::editor) fn store_cover(&self, document: &mut Document) {
        if self.0.cover != cover_of(document) {
            document.edit_cover(phrase!("undo-change-title"), self.0.cover.clone());
        }
    }

    pub(in crate::editor) fn contents(&self, document: &Document) -> Contents {
        let cover = publish::cover_for(&self.0.cover, document.path());
        let options = PageOptions { cover, ..self.0.clone() };
        Contents::Other(Arc::new(Page { pack: document.snapshot(), options }))
    }
}

fn cover_of(document: &Document) -> Cover {
    publish::cover_for(document.cover(), document.path())
}

#[derive(Debug)]
struct Page {
    pack: Snapshot,
    options: PageOptions,
}

impl Export for Page {
    fn wording(&self) -> PathWording {
        PathWording { verb: tr!("files-publish"), typed_title: tr!("files-publish-typed") }
    }

    fn activity(&self) -> Activity {
        Activity::new(phrase!("editor-work-publishing"))
    }

    fn file_type(&self) -> FileType {
        FileType {
            name: tr!("files-type-page"),
            extensions: EXTENSIONS.into(),
            accepted: EXTENSIONS,
        }
    }

    fn name(&self) -> &str {
        &self.options.cover.title
    }

    fn is_for_browser(&self) -> bool {
        true
    }

    fn bytes(&self, _: &Path, solver: &mut Solver, control: &Control) -> Result<Vec<u8>, AnyError> {
        Ok(publish::page(self.pack.levels(), &self.options, solver, control)?.into_bytes())
    }
}
