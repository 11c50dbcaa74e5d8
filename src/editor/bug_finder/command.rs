//! The commands of Find My Bug.

use super::{BugFinder, ProgramText};
use crate::contest::program::TestingError;
use crate::editor::contest::JobError;
use crate::editor::context::Context;
use crate::editor::feedback::WindowRequest;
use crate::editor::intent::Intent;
use crate::editor::menu::{Item, item};
use crate::editor::search::SearchView;
use crate::words::capitalised;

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
            // That message begins with the name of a file.
            let is_compilers = matches!(why, JobError::Testing(TestingError::DoesNotBuild { .. }));
            return Some(if is_compilers { why.to_string() } else { capitalised(why) });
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
            item(id, Self::Copy(excerpt), label, "").tip("Copies this text to the clipboard.")
        };
        let in_panel = vec![
            item("Bug.Test", Self::Test, "Test My Program", "F5")
                .tip("Builds the program, and looks for a small input that it gets wrong."),
            item("Bug.ChooseFile", Self::ChooseFile, "Choose My Program's File…", "Shift+F5")
                .tip("Tests a source file, and tests it again each time that you save it."),
            item("Bug.RunAsCommand", Self::RunAsCommand, "Run the Line as a Command", "").tip(
                "Starts the program that the first word names, with the other words as its arguments.",
            ),
            item("Bug.Show(Program)", Self::Show(Page::Program), "Show My Program", "1")
                .tip("Shows the code or the file that is tested, and the options."),
            item("Bug.Show(Level)", Self::Show(Page::Level), "Show the Counter-Example", "2")
                .tip("Shows the level that your program gets wrong, with a best route."),
            item("Bug.Show(Search)", Self::Show(Page::Search), "Show My Program's Search", "3")
                .tip("Shows the right search, beside your program's if that is known."),
            item("Bug.NextLevel", Self::NextLevel, "Next Level of the Counter-Example", ""),
            copy("Bug.Copy(Input)", Excerpt::Input, "Copy the Input"),
            copy("Bug.Copy(Expected)", Excerpt::Expected, "Copy the Expected Output"),
            copy("Bug.Copy(Output)", Excerpt::Output, "Copy My Program's Output"),
            copy("Bug.Copy(Message)", Excerpt::Message, "Copy the Error Message"),
            copy("Bug.Copy(RightLine)", Excerpt::RightLine, "Copy the Right Code"),
            copy("Bug.Copy(LineToAdd)", Excerpt::LineToAdd, "Copy the Line That Prints States"),
            item("Bug.AddToPack", Self::AddToPack, "Add the Counter-Example to the Pack", "")
                .tip("Keeps it at the end of the open pack, for example as a test."),
        ];
        vec![
            item("Job.Stress", Self::Toggle, "Find My Bug", "F8")
                .tip("Tests a program, and shows the smallest level that it gets wrong. Use it again to go back to the pack."),
            Item::Unlisted("Find My Bug", in_panel),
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
                context.feedback.tell("Copied.");
                context
                    .feedback
                    .request(WindowRequest::Copy(finder.excerpt(excerpt).unwrap_or_default()));
            }
            Self::AddToPack => {
                finder.is_in_pack = context.append("Add Counter-Example", levels, true);
                let judge = context.document.judge();
                if finder.is_in_pack && finder.judge != Some(judge) {
                    let title = judge.rules().title;
                    context
                        .feedback
                        .tell(format!("Added. The pack shows it in the letters of {title}."));
                }
            }
        }
    }
}
