//! `keymaze check`

use std::path::PathBuf;

use super::input::Input;
use super::parallel::{job_count, report_each};
use super::{Outcome, Status};
use crate::control::to_the_end;
use crate::format::Dialect;
use crate::words::{sentences, with_full_stop};
use crate::{explain, goal};

#[derive(clap::Args)]
pub struct Options {
    /// The files of levels (judge text or .ron); `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(options: &Options, dialect: Dialect) -> Outcome {
    let inputs: Vec<Input> =
        options.files.iter().map(|path| Input::read(path, dialect)).collect::<Result<_, _>>()?;
    let mut any_fails = false;
    for input in &inputs {
        any_fails |=
            report_each(input.cell_counts(), job_count(None), |solver, index, _, report| {
                let level = &input.levels[index];
                if solver.answer(level).is_some() {
                    let misses = to_the_end(|control| goal::misses(level, solver, control));
                    if !misses.is_empty() {
                        let misses = sentences(misses.iter().map(with_full_stop));
                        report.results +=
                            &tr!("cli-misses-goal", level = input.label(index), misses);
                        report.results.push('\n');
                    }
                    return;
                }
                let solution = to_the_end(|control| solver.solve(level, control));
                let headline = explain::summary(level, &solution).headline();
                let findings =
                    to_the_end(|control| explain::explain(solver, level, &solution, control));
                let verdict = tr!("cli-verdict", level = input.label(index), headline);
                report.results += &sentences(
                    [verdict].into_iter().chain(findings.iter().map(ToString::to_string)),
                );
                report.results.push('\n');
            })?;
    }
    Ok(if any_fails { Status::FoundSomething } else { Status::Fine })
}
