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
            item(id, Self::ShowPackAs(judge), judge.rules().title.text(), "")
                .tip(tr!("menu-judge-tip"))
        };
        let judges = [
            ("Pack.Judge(Hdu)", Dialect::Hdu),
            ("Pack.Judge(Baekjoon)", Dialect::Baekjoon),
            ("Pack.Judge(Cerc)", Dialect::Cerc),
        ];
        vec![
            item("Job.MakeTests", Self::MakeTests, tr!("menu-make-tests"), "Shift+F7")
                .tip(tr!("menu-make-tests-tip")),
            item("Job.ExportTests", Self::ExportTests, tr!("menu-export-tests"), "F7")
                .tip(tr!("menu-export-tests-tip")),
            item("Job.Judge", Self::Judge, tr!("menu-judge-programs"), "F9")
                .tip(tr!("menu-judge-programs-tip")),
            Item::Submenu(tr!("menu-group-show-the-pack-as"), judges.map(judge).into()),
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
