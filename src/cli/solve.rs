//! `keymaze solve`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use serde::Serialize;

use super::input::{Input, label, read_bytes};
use super::json::{SolutionJson, json_line};
use super::parallel::{Printout, job_count, report_each};
use super::{Failure, Outcome, Status};
use crate::control::{Budget, to_the_end};
use crate::explain;
use crate::explain::{Edit, Repair, Repairs, repair_budget_while_waiting};
use crate::format::{CleanText, Dialect};
use crate::maze::Level;
use crate::solve::{Solution, Solver, judge_answer};
use crate::translation::Locale;

#[derive(clap::Args)]
pub struct Options {
    /// The file of levels (judge text or .ron); `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Explain why a level cannot be escaped and how to repair it, or comment on its design
    #[arg(long)]
    explain: bool,
    /// Print one line of JSON for each level, with the verdict and a route
    #[arg(long)]
    json: bool,
    /// The number of threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

pub fn run(options: &Options, dialect: Dialect) -> Outcome {
    let jobs = job_count(options.jobs);
    let bytes = read_bytes(&options.file)?;
    if let Some(text) = CleanText::check(dialect, &bytes) {
        let text = text.map_err(|error| Failure::BadInput(options.file.clone(), error))?;
        report_each(text.cell_counts(), jobs, |solver, index, _, to| {
            let level = if options.json { text.level(index) } else { text.unnamed_level(index) };
            let label = || label(&options.file, &text.level(index), index);
            report(solver, &level, label, options, dialect, to);
        })?;
    } else {
        let input = Input::parse(&options.file, &bytes, dialect)?;
        report_each(input.cell_counts(), jobs, |solver, index, _, to| {
            report(solver, &input.levels[index], || input.label(index), options, dialect, to);
        })?;
    }
    Ok(Status::Fine)
}

fn report(
    solver: &mut Solver,
    level: &Level,
    label: impl FnOnce() -> String,
    options: &Options,
    dialect: Dialect,
    Printout { results, warnings }: &mut Printout,
) {
    let answer = if options.json || options.explain {
        let language = if options.json { Locale::ENGLISH } else { Locale::current() };
        language.during(|| report_fully(solver, level, options, dialect, results))
    } else {
        let answer = solver.answer(level);
        match dialect {
            Dialect::Hdu => results.push_str(itoa::Buffer::new().format(judge_answer(answer))),
            _ => results.push_str(&dialect.answer(answer)),
        }
        results.push('\n');
        answer
    };
    let needs_no_exit = || dialect.rules().exits.contains(&0) && level.grid.start().is_some();
    if answer.is_none() && !level.grid.is_complete() && !needs_no_exit() {
        let missing = explain::missing_tiles(&level.grid);
        let level = label();
        *warnings += &match missing[..] {
            [tile] => tr!("cli-missing-one", level, tile),
            _ => tr!("cli-missing-both", level),
        };
        warnings.push('\n');
    }
}

fn report_fully(
    solver: &mut Solver,
    level: &Level,
    options: &Options,
    dialect: Dialect,
    results: &mut String,
) -> Option<u32> {
    let work_before = solver.work();
    let solution = to_the_end(|control| solver.solve(level, control));
    let budget = repair_budget_while_waiting(solution.verdict(), solver.work() - work_before);
    let advice = options.explain.then(|| advice(solver, level, &solution, budget));
    if options.json {
        let (explanation, repairs) = advice
            .map(|(sentences, repairs)| {
                (sentences, repairs.found.iter().map(RepairJson::of).collect())
            })
            .unzip();
        let solution = SolutionJson::of(level, &solution);
        *results += &json_line(&LevelJson { solution, explanation, repairs });
    } else {
        let (sentences, repairs) = advice.unwrap_or_default();
        *results += &dialect.answer(solution.answer());
        results.extend(sentences.iter().map(|sentence| format!("\n  {sentence}")));
        for repair in repairs.gentlest_first(&level.grid) {
            let repair = tr!("cli-repair", repair, outcome = repair.outcome());
            *results += &format!("\n  {repair}");
        }
        results.push('\n');
    }
    solution.answer()
}

fn advice(
    solver: &mut Solver,
    level: &Level,
    solution: &Solution,
    budget: Budget,
) -> (Vec<String>, Repairs) {
    let findings = to_the_end(|control| explain::explain(solver, level, solution, control));
    let repairs = to_the_end(|control| {
        explain::repairs(solver, level, solution, &control.with_budget(budget))
    });
    let texts = findings.iter().map(ToString::to_string);
    (texts.chain(repairs.ran_out.then(|| Repairs::RAN_OUT.to_string())).collect(), repairs)
}

#[derive(Serialize)]
struct LevelJson<'a> {
    #[serde(flatten)]
    solution: SolutionJson<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repairs: Option<Vec<RepairJson>>,
}

#[derive(Serialize)]
struct RepairJson {
    edits: Vec<EditJson>,
    deadline: u32,
    minutes: usize,
    description: String,
}

#[derive(Serialize)]
struct EditJson {
    row: usize,
    column: usize,
    tile: char,
}

impl RepairJson {
    fn of(repair: &Repair) -> Self {
        let edits = repair.edits.iter().map(|Edit { at, new, .. }| EditJson {
            row: at.row + 1,
            column: at.column + 1,
            tile: new.to_char(),
        });
        Self {
            edits: edits.collect(),
            deadline: repair.deadline.get(),
            minutes: repair.trail.minutes(),
            description: repair.to_string(),
        }
    }
}
