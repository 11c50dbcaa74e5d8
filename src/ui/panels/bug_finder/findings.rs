//! The panel of findings: how the test ended, the counter-example, and what is wrong.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Color32, Label, TextStyle, Ui, vec2};

use super::excerpt;
use crate::contest::program::{Ending, TestingError};
use crate::contest::stress::{CounterExample, Hint, StressResult, StressWarning};
use crate::contest::tracing::WHERE_TO_PRINT;
use crate::editor::analysis::AnalysisCommand;
use crate::editor::bug_finder::{BugCommand, BugFinder, Excerpt, ProgramText};
use crate::editor::contest::JobError;
use crate::solve::Verdict;
use crate::ui::panels::verdict::{self, Card};
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::look::Look;
use crate::ui::widgets::{EditorLink, leading_command, section, switch, text_button};
use crate::words::visible;

const MOST_NAME_CHARS: usize = 24;
const MOST_LEVEL_BUTTONS: usize = 12;
pub fn findings(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let finder = link.editor.bug_finder();
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), verdict::HEIGHT));
    card(finder, link.look).show(ui, link, place);
    ui.horizontal(|ui| {
        test_button(ui, link);
        if finder.counter_example().is_some() {
            text_button(ui, link, BugCommand::AddToPack, tr!("bug-add-to-the-pack"));
        }
    });
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = 18.0;
        match finder.outcome() {
            None if finder.is_testing() => {}
            None => paragraph(ui, tr!("bug-introduction"), link.look.ink()),
            Some(Err(JobError::Testing(TestingError::DoesNotBuild { .. }))) => {
                excerpt::compiler_message(ui, link)
            }
            Some(Err(_)) => excerpt::show(ui, link, tr!("bug-message"), Excerpt::Message),
            Some(Ok(result)) => {
                if let Some(example) = &result.failure {
                    counter_example(ui, link, example);
                }
                remarks(ui, link, result);
            }
        }
    });
}

/// It stands out while it is the next thing to do.
fn test_button(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let finder = link.editor.bug_finder();
    let is_new = finder.outcome().is_none() && !finder.is_testing();
    let text = if is_new { tr!("bug-test-my-program") } else { tr!("bug-test-again") };
    if finder.is_testing() {
        text_button(ui, link, AnalysisCommand::CancelWork, tr!("bug-stop-testing"));
    } else if finder.text().can_be_tested() && (is_new || finder.is_outdated()) {
        leading_command(ui, link, BugCommand::Test, text);
    } else {
        text_button(ui, link, BugCommand::Test, text);
    }
}

fn card(finder: &BugFinder, look: &Look) -> Card {
    let program = match finder.text() {
        ProgramText::File(path) => {
            let name = visible(&path.file_name().unwrap_or_default().to_string_lossy());
            let is_long = name.chars().count() > MOST_NAME_CHARS;
            if is_long { format!("{name:.MOST_NAME_CHARS$}…") } else { name }
        }
        ProgramText::Command(_) => tr!("bug-your-command").into(),
        _ => tr!("bug-your-code").into(),
    };
    let detail = match finder.judge() {
        _ if finder.is_outdated() => tr!("bug-outdated").into(),
        Some(judge) => tr!("bug-program-and-judge", program, judge = judge.rules().title),
        None if finder.text().can_be_tested() => program,
        None => tr!("bug-no-program").into(),
    };
    let failed = |title| (Icon::Cross, look.bad, title);
    let (icon, tone, title) = match finder.outcome() {
        None if finder.is_testing() && finder.judge().is_none() => {
            (Icon::Waiting, look.faint(), tr!("bug-building"))
        }
        None if finder.is_testing() => (Icon::Waiting, look.faint(), tr!("bug-testing")),
        None => (Icon::Verdict(Verdict::Incomplete), look.faint(), tr!("bug-not-tested-yet")),
        Some(Err(JobError::Testing(TestingError::DoesNotBuild { .. }))) => {
            failed(tr!("bug-it-does-not-compile"))
        }
        Some(Err(_)) => failed(tr!("bug-untestable")),
        Some(Ok(StressResult { failure: Some(example), .. })) => {
            failed(match example.test_run.run.ending {
                Ending::Finished => tr!("bug-wrong-answer"),
                Ending::Crashed(_) => tr!("bug-it-crashed"),
                Ending::TimedOut => tr!("bug-too-slow"),
                Ending::EndlessOutput => tr!("bug-too-much-output"),
                Ending::OutOfMemory(_) => tr!("bug-too-much-memory"),
            })
        }
        Some(Ok(result)) if result.warnings.is_empty() => {
            (Icon::Tick, look.good, tr!("bug-no-mistake-found"))
        }
        Some(Ok(_)) => (Icon::Warning, look.caution, tr!("bug-right-with-warnings")),
    };
    Card::new(icon, tone, title.into(), detail)
}

/// Text between backticks is code.
fn paragraph(ui: &mut Ui, text: &str, colour: Color32) {
    let mut job = LayoutJob::default();
    for (nth, piece) in text.split('`').enumerate() {
        let style = if nth % 2 == 0 { TextStyle::Body } else { TextStyle::Monospace };
        let format = TextFormat::simple(style.resolve(ui.style()), colour);
        job.append(piece, 0.0, TextFormat { valign: Align::Center, ..format });
    }
    ui.add(Label::new(job).wrap());
}

fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(7.0);
    section(ui, title);
}

fn counter_example(ui: &mut Ui, link: &mut EditorLink<'_>, example: &CounterExample) {
    let test_run = &example.test_run;
    let has_crashed = matches!(test_run.run.ending, Ending::Crashed(_));
    if test_run.crash_message().is_some() {
        excerpt::show(ui, link, tr!("bug-its-message"), Excerpt::Message);
    } else if test_run.run.ending != Ending::Finished {
        paragraph(ui, &test_run.headline(), link.look.ink());
    }
    if let Some(report) = &example.sanitiser {
        excerpt::fixed_width(ui, link, tr!("bug-sanitisers"), &report.to_string(), true);
    }
    excerpt::show(ui, link, tr!("bug-input"), Excerpt::Input);
    level_buttons(ui, link, example);
    // Answers that are sentences need the whole width.
    if example.dialect.rules().failure.contains(' ') {
        excerpt::show(ui, link, tr!("bug-expected"), Excerpt::Expected);
        excerpt::show(ui, link, tr!("bug-yours"), Excerpt::Output);
    } else {
        ui.columns(2, |columns| {
            excerpt::show(&mut columns[0], link, tr!("bug-expected"), Excerpt::Expected);
            excerpt::show(&mut columns[1], link, tr!("bug-yours"), Excerpt::Output);
        });
    }
    explanation(ui, link, example);
    if !has_crashed {
        ui.add_space(7.0);
        excerpt::show(ui, link, tr!("bug-its-standard-error"), Excerpt::Message);
    }
}

fn level_buttons(ui: &mut Ui, link: &mut EditorLink<'_>, example: &CounterExample) {
    let levels = example.test_run.levels.len();
    if levels == 1 {
        return;
    }
    let failing = example.test_run.failing_level();
    ui.horizontal_wrapped(|ui| {
        for index in (0..levels).filter(|&index| index < MOST_LEVEL_BUTTONS || index == failing) {
            let command = BugCommand::OpenLevel(index);
            let number = index + 1;
            let name = match index == failing {
                true => tr!("bug-failing-level", number),
                false => tr!("maze-numbered-name", number),
            };
            let button = switch(ui, &name, link.editor.is_on(command.into()) == Some(true));
            if ui.add(button).clicked() {
                link.send(command);
            }
        }
    });
}

fn explanation(ui: &mut Ui, link: &mut EditorLink<'_>, example: &CounterExample) {
    let ink = link.look.ink();
    let say = |ui: &mut Ui, text: &str| paragraph(ui, &example.dialect.spelled(text), ink);
    match &example.traced {
        Some(Ok(search)) => {
            heading(
                ui,
                if search.fault.is_some() {
                    tr!("bug-the-first-wrong-step")
                } else {
                    tr!("bug-your-search")
                },
            );
            say(ui, &search.sentences());
        }
        Some(Err(why)) => {
            heading(ui, tr!("bug-your-search"));
            say(ui, &tr!("hint-untraced", why));
        }
        None => {}
    }
    if let Some(hint) = &example.hint {
        heading(ui, tr!("bug-what-is-wrong"));
        say(ui, &hint.to_string());
        if let Hint::OtherDialect(_) = hint {
            say(ui, tr!("bug-choose-judge"));
        }
        excerpt::show(ui, link, tr!("bug-right-code"), Excerpt::RightLine);
    }
    if example.is_erratic {
        say(ui, CounterExample::ERRATIC.text());
    }
    if example.line_to_add().is_some() {
        let offer = |ui: &mut Ui, link: &mut EditorLink<'_>| {
            say(ui, &tr!("bug-add-line-and-test", where_to_print = WHERE_TO_PRINT));
            excerpt::show(ui, link, tr!("bug-the-line-to-add"), Excerpt::LineToAdd);
        };
        let title = tr!("bug-offer-to-trace");
        if example.hint.is_none() {
            heading(ui, title);
            offer(ui, link);
        } else {
            ui.add_space(7.0);
            egui::CollapsingHeader::new(title).show_unindented(ui, |ui| offer(ui, link));
        }
    }
}

fn remarks(ui: &mut Ui, link: &EditorLink<'_>, result: &StressResult) {
    let sentence = |ui: &mut Ui, text: String, colour| {
        ui.add_space(5.0);
        paragraph(ui, &text, colour);
    };
    for warning in &result.warnings {
        if let StressWarning::UndefinedBehaviour(report) = warning {
            sentence(ui, tr!("bug-warning", warning = StressWarning::BY_LUCK), link.look.caution);
            excerpt::fixed_width(ui, link, tr!("bug-sanitisers"), &report.to_string(), true);
        } else {
            sentence(ui, tr!("bug-warning", warning), link.look.caution);
        }
    }
    if result.failure.is_none() {
        let text = tr!("bug-passed", levels = result.levels, memory = result.memory);
        sentence(ui, text, link.look.ink());
    }
    for note in &result.notes {
        sentence(ui, tr!("common-note", note), link.look.faint());
    }
}
