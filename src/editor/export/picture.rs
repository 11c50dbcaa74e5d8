//! Exporting the open level as a picture.

use std::path::Path;
use std::sync::Arc;

use crate::control::Control;
use crate::editor::document::{Document, Entry};
use crate::editor::feedback::Dialog;
use crate::editor::files::{AnyError, Contents, Export, FileType, PathWording};
use crate::editor::search::Still;
use crate::editor::work::Activity;
use crate::picture::{self, PictureFormat, PictureOptions};
use crate::solve::Solver;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PictureForm {
    pub format: PictureFormat,
    pub with_route: bool,
    /// Whether to draw the search, and not only the level.
    pub is_search: bool,
    pub options: PictureOptions,
}

impl Dialog for PictureForm {}

impl Default for PictureForm {
    fn default() -> Self {
        Self {
            format: PictureFormat::Png,
            with_route: true,
            is_search: false,
            options: PictureOptions::default(),
        }
    }
}

impl PictureForm {
    pub(in crate::editor) fn contents(self, document: &Document, still: Option<Still>) -> Contents {
        Contents::Other(Arc::new(Picture { entry: document.entry().clone(), form: self, still }))
    }
}

#[derive(Debug)]
struct Picture {
    entry: Entry,
    form: PictureForm,
    /// What the search view showed, if it was open.
    still: Option<Still>,
}

impl Export for Picture {
    fn wording(&self) -> PathWording {
        PathWording::export()
    }

    fn activity(&self) -> Activity {
        Activity::new(phrase!("editor-work-exporting-picture"))
    }

    fn file_type(&self) -> FileType {
        FileType {
            name: tr!("files-type-picture"),
            extensions: vec![self.form.format.extension()],
            accepted: &["png", "svg", "gif"],
        }
    }

    fn name(&self) -> &str {
        self.entry.level().name()
    }

    fn bytes(
        &self,
        path: &Path,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Vec<u8>, AnyError> {
        let level = self.entry.level();
        // An extension that the user has typed wins over the format in the form.
        let format = PictureFormat::for_path(path)?;
        let PictureForm { with_route, is_search, options, .. } = self.form;
        if let Some(still) = self.still.as_ref().filter(|_| is_search) {
            return Ok(picture::render_maps(
                level,
                &still.picture(with_route),
                format,
                options,
                control,
            )?);
        }
        let route = if with_route || is_search {
            solver.solve(level, control)?.straightened(&level.grid).trail(&level.grid)
        } else {
            None
        };
        Ok(match is_search {
            true => {
                picture::render_search(level, route.as_ref(), with_route, format, options, control)?
            }
            false => picture::render(level, route.as_ref(), format, options, control)?,
        })
    }
}
