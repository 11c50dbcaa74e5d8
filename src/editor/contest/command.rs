//! The commands that make tests, and that judge programs on them.

use super::{Contest, TestChoice, TestsForm};
use crate::editor::context::Context;
use crate::editor::document::Document;
use crate::editor::intent::Intent;
use crate::editor::menu::{Item, item};
use crate::format::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestCommand {
    MakeTests,
    ExportTests,
    Judge,
    /// Opens Find My Bug on the program in this column of the last table.
    Challenge(usize),
    ShowPackAs(Dialect),
}

impl ContestCommand {
    pub fn items<C: From<Self>>() -> Vec<Item<C>> {
        let judge = |(id, judge): (_, Dialect)| {
            item(id, Self::ShowPackAs(judge), judge.rules().title, "")
                .tip("Shows the pack in this judge's text and letters, and checks it against this judge's limits.")
        };
        let judges = [
            ("Pack.Judge(Hdu)", Dialect::Hdu),
            ("Pack.Judge(Baekjoon)", Dialect::Baekjoon),
            ("Pack.Judge(Cerc)", Dialect::Cerc),
        ];
        vec![
            item("Job.MakeTests", Self::MakeTests, "Make Tests…", "Shift+F7")
                .tip("Writes input and answer files with a trap for each common mistake."),
            item("Job.ExportTests", Self::ExportTests, "Export Tests…", "F7")
                .tip("Writes the pack as input and answer files for a contest."),
            item("Job.Judge", Self::Judge, "Judge Programs…", "F9").tip(
                "Runs several solutions on the tests, to see whether they catch the wrong ones.",
            ),
            Item::Submenu("Show the Pack as", judges.map(judge).into()),
        ]
    }

    pub fn intent(self) -> Intent {
        Intent::UsePack
    }

    pub fn is_available(self, contest: &Contest) -> bool {
        matches!(self, Self::ShowPackAs(_)) || !contest.task.is_pending()
    }

    pub fn is_on(self, document: &Document) -> Option<bool> {
        if let Self::ShowPackAs(judge) = self { Some(document.judge() == judge) } else { None }
    }

    pub fn run(self, contest: &mut Contest, context: &mut Context<'_>) {
        match self {
            Self::MakeTests | Self::ExportTests => {
                let form = contest.tests_form.clone();
                let has_traps = self == Self::MakeTests;
                let choice = TestChoice { has_traps, has_pack: !has_traps, ..form.choice };
                context.feedback.queue(TestsForm { choice, ..form });
            }
            Self::Judge => context.feedback.queue(contest.judge_form.clone()),
            // It needs Find My Bug, so the editor runs it.
            Self::Challenge(_) => {}
            Self::ShowPackAs(judge) => context.document.set_judge(judge),
        }
    }
}
