//! Writing the pack, or a round of traps, as test data.

use std::path::{Path, PathBuf};

use super::job::{JobError, TestChoice};
use crate::contest::export::{self, ExportOptions, Exported};
use crate::control::Control;
use crate::editor::document::Entry;
use crate::editor::feedback::{Dialog, Feedback, Report};
use crate::editor::files::expand;
use crate::words::visible_path;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TestsForm {
    pub folder: String,
    pub choice: TestChoice,
    /// Its dialect is not used.
    pub options: ExportOptions,
}

impl Dialog for TestsForm {
    fn take_path(&mut self, path: &Path) {
        self.folder = path.to_string_lossy().into();
    }
}

pub struct ExportedTests {
    exported: Exported,
    folder: PathBuf,
}

impl TestsForm {
    pub(super) fn run(
        &self,
        entries: &[Entry],
        control: &Control,
    ) -> Result<ExportedTests, JobError> {
        let levels =
            self.choice.levels(entries.iter().map(Entry::level).cloned().collect(), control)?;
        let options = ExportOptions { dialect: self.choice.judge, ..self.options };
        let folder = expand(&self.folder);
        Ok(ExportedTests { exported: export::export(&levels, &folder, options, control)?, folder })
    }
}

impl ExportedTests {
    pub(super) fn show(self, feedback: &mut Feedback) {
        let Exported { inputs, notes, coverage } = self.exported;
        let body = tr!("cli-wrote-tests", input_files = inputs, path = visible_path(&self.folder));
        let mut report = Report::new(tr!("editor-tests-ready"), body).with_warnings(&notes).wide();
        report.body += &format!("\n\n{coverage}");
        feedback.queue(report);
    }
}
