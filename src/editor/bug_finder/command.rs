//! The commands of Find My Bug.

use super::{BugFinder, ProgramText};
use crate::editor::context::Context;
use crate::editor::feedback::WindowRequest;
use crate::editor::intent::Intent;
use crate::editor::menu::{Item, item};
use crate::editor::search::SearchView;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BugCommand {
    Toggle,
    Test,
    ChooseFile,
    RunAsCommand,
    Show(Page),
    /// Shows the level at this index, if the counter-example has several.
    OpenLevel(usize),
    NextLevel,
    Copy(Excerpt),
    AddToPack,
}

/// What fills the middle of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Program,
    Level,
    Search,
}

/// A text in the panel that can be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excerpt {
    Input,
    Expected,
    Output,
    /// From the compiler, or on the program's standard error.
    Message,
    RightLine,
    LineToAdd,
}

impl BugFinder {
    pub fn excerpt(&self, excerpt: Excerpt) -> Option<String> {
        if let (Excerpt::Message, Some(Err(why))) = (excerpt, &self.outcome) {
            return Some(why.to_string());
        }
        let example = self.counter_example()?;
        let run = &example.test_run.run;
        match excerpt {
            Excerpt::Input => Some(example.input.clone()),
            Excerpt::Expected => Some(example.test_run.expected.join("\n") + "\n"),
            Excerpt::Output => Some(run.output.clone()),
            Excerpt::Message => Some(run.errors.clone()).filter(|text| !text.trim().is_empty()),
            Excerpt::RightLine => example.right_line(),
            Excerpt::LineToAdd => example.line_to_add(),
        }
    }
}

impl BugCommand {
    pub fn items<C: From<Self>>() -> Vec<Item<C>> {
        let copy = |id, excerpt, label| {
            item(id, Self::Copy(excerpt), label, "").tip(tr!("menu-copy-excerpt-tip"))
        };
        let in_panel = vec![
            item("Bug.Test", Self::Test, tr!("menu-test-my-program"), "F5")
                .tip(tr!("menu-test-my-program-tip")),
            item(
                "Bug.ChooseFile",
                Self::ChooseFile,
                tr!("menu-choose-my-programs-file"),
                "Shift+F5",
            )
            .tip(tr!("menu-choose-my-programs-file-tip")),
            item("Bug.RunAsCommand", Self::RunAsCommand, tr!("menu-run-line-command"), "")
                .tip(tr!("menu-run-line-command-tip")),
            item("Bug.Show(Program)", Self::Show(Page::Program), tr!("menu-show-my-program"), "1")
                .tip(tr!("menu-show-my-program-tip")),
            item(
                "Bug.Show(Level)",
                Self::Show(Page::Level),
                tr!("menu-show-the-counter-example"),
                "2",
            )
            .tip(tr!("menu-show-the-counter-example-tip")),
            item(
                "Bug.Show(Search)",
                Self::Show(Page::Search),
                tr!("menu-show-my-programs-search"),
                "3",
            )
            .tip(tr!("menu-show-my-programs-search-tip")),
            item("Bug.NextLevel", Self::NextLevel, tr!("menu-next-level-counter-example"), ""),
            copy("Bug.Copy(Input)", Excerpt::Input, tr!("menu-copy-the-input")),
            copy("Bug.Copy(Expected)", Excerpt::Expected, tr!("menu-copy-the-expected-output")),
            copy("Bug.Copy(Output)", Excerpt::Output, tr!("menu-copy-my-programs-output")),
            copy("Bug.Copy(Message)", Excerpt::Message, tr!("menu-copy-the-error-message")),
            copy("Bug.Copy(RightLine)", Excerpt::RightLine, tr!("menu-copy-the-right-code")),
            copy("Bug.Copy(LineToAdd)", Excerpt::LineToAdd, tr!("menu-copy-line-prints-states")),
            item("Bug.AddToPack", Self::AddToPack, tr!("menu-add-counter-example-pack"), "")
                .tip(tr!("menu-add-counter-example-pack-tip")),
        ];
        vec![
            item("Job.Stress", Self::Toggle, tr!("menu-find-my-bug"), "F8")
                .tip(tr!("menu-find-my-bug-tip")),
            Item::Unlisted(tr!("menu-group-find-my-bug"), in_panel),
        ]
    }

    pub fn intent(self) -> Intent {
        if self == Self::Toggle { Intent::Aside } else { Intent::Debug }
    }

    pub fn is_available(self, finder: &BugFinder) -> bool {
        let levels = finder.counter_example().map_or(0, |example| example.test_run.levels.len());
        match self {
            Self::Toggle | Self::ChooseFile | Self::Show(Page::Program) => true,
            Self::Test => finder.text != ProgramText::Empty,
            Self::RunAsCommand => finder.text == ProgramText::UnknownLine,
            Self::Show(_) => levels > 0,
            Self::OpenLevel(index) => index < levels,
            Self::NextLevel => levels > 1,
            Self::Copy(Excerpt::Input | Excerpt::Expected | Excerpt::Output) => levels > 0,
            Self::Copy(excerpt) => finder.excerpt(excerpt).is_some(),
            Self::AddToPack => levels > 0 && !finder.is_in_pack,
        }
    }

    pub fn is_on(self, finder: &BugFinder, search: &SearchView) -> Option<bool> {
        match self {
            Self::Show(page) => Some(finder.page(search) == page),
            Self::OpenLevel(index) => Some(finder.level == index),
            _ => None,
        }
    }

    pub fn run(self, finder: &mut BugFinder, search: &mut SearchView, context: &mut Context<'_>) {
        let levels = finder.counter_example().map_or_else(Vec::new, |it| it.named_levels());
        match self {
            // These two need other parts, so the editor runs them.
            Self::Toggle | Self::ChooseFile => {}
            Self::Test => finder.test(context),
            Self::RunAsCommand => {
                finder.text = ProgramText::Command(finder.form.text.clone());
                finder.test(context);
            }
            Self::Show(page) => finder.show(page, search, context),
            Self::OpenLevel(index) => {
                (finder.level, finder.entry) = (index, None);
                finder.shows_program = false;
            }
            Self::NextLevel => {
                Self::OpenLevel((finder.level + 1) % levels.len()).run(finder, search, context)
            }
            Self::Copy(excerpt) => {
                context.feedback.tell(tr!("bug-copied"));
                context
                    .feedback
                    .request(WindowRequest::Copy(finder.excerpt(excerpt).unwrap_or_default()));
            }
            Self::AddToPack => {
                finder.is_in_pack =
                    context.append(phrase!("undo-add-counter-example"), levels, true);
                let judge = context.document.judge();
                if finder.is_in_pack && finder.judge != Some(judge) {
                    let title = judge.rules().title;
                    context.feedback.tell(tr!("bug-added-in-other-letters", title));
                }
            }
        }
    }
}
