//! `keymaze analyze`

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;

use super::input::Input;
use super::json::{SolutionJson, json_line};
use super::parallel::{job_count, report_each};
use super::{Outcome, Status};
use crate::control::{Cancelled, Control, to_the_end};
use crate::format::Dialect;
use crate::maze::{Grid, Level, Trail, keys_text, without_icons};
use crate::measure::{Difficulty, Lock, Probe, Puzzle, WrongTurn};
use crate::solve::{Solution, Solver, Verdict};
use crate::trace::SearchSize;
use crate::words::{labelled, visible, with_full_stop};
use crate::{explain, measure};

#[derive(clap::Args)]
pub struct Options {
    /// The file of levels (judge text or .ron); `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
}

struct Measures {
    puzzle: Puzzle,
    difficulty: Difficulty,
    wrong_turn: Option<WrongTurn>,
    best_routes: u32,
}

#[derive(Serialize)]
struct AnalysisJson<'a> {
    #[serde(flatten)]
    solution: SolutionJson<'a>,
    order: Option<String>,
    runner_up: Option<usize>,
    without: Option<BTreeMap<char, Option<usize>>>,
    needs: BTreeMap<String, String>,
    best_routes: Option<u32>,
    greedy_minutes: Option<usize>,
    difficulty: Option<f64>,
    search: Option<SearchSize>,
}

pub fn run(options: &Options, dialect: Dialect) -> Outcome {
    let jobs = job_count(None);
    let input = Input::read(&options.file, dialect)?;
    report_each(input.cell_counts(), jobs, |solver, index, _, report| {
        let level = &input.levels[index];
        let solution = to_the_end(|control| solver.solve(level, control));
        let measures = solution
            .trail(&level.grid)
            .map(|best| to_the_end(|control| measure(level, &best, solver, control)));
        let locks = measure::locks(&level.grid);
        report.results += &if options.json {
            json_line(&json(level, &solution, measures.as_ref(), &locks))
        } else {
            let heading = explain::summary(level, &solution).headline();
            let lines = lines(&level.grid, solution.verdict(), measures.as_ref(), &locks);
            let body: String = lines.iter().map(|line| format!("  {line}\n")).collect();
            format!("{}\n{body}", with_full_stop(labelled(visible(&level.label(index)), heading)))
        };
    })?;
    Ok(Status::Fine)
}

fn measure(
    level: &Level,
    best: &Trail,
    solver: &mut Solver,
    control: &Control,
) -> Result<Measures, Cancelled> {
    let probe = &mut Probe::new(&level.grid, best.at(0).at, solver, control);
    let puzzle = Puzzle::measure(probe, best, level.deadline)?;
    let best_routes = probe.count_routes(best.minutes() as u32)?;
    let difficulty = Difficulty::measure(&level.grid, best, level.deadline, control)?;
    let wrong_turn = WrongTurn::find(&level.grid, best, puzzle.deadline, solver, control)?;
    Ok(Measures { puzzle, difficulty, wrong_turn, best_routes })
}

fn json<'a>(
    level: &'a Level,
    solution: &Solution,
    measures: Option<&Measures>,
    locks: &[Lock],
) -> AnalysisJson<'a> {
    let puzzle = measures.map(|measures| &measures.puzzle);
    let name = |lock: &Lock| lock.tile.letter().map_or("exit".into(), |key| key.key().to_string());
    AnalysisJson {
        solution: SolutionJson::of(level, solution),
        order: puzzle.map(|puzzle| keys_text(puzzle.best.order())),
        runner_up: puzzle.and_then(|puzzle| puzzle.runner_up.as_ref()).map(Trail::minutes),
        without: puzzle.map(|puzzle| {
            let keys = puzzle.keys.iter();
            keys.map(|key| (key.letter.key(), key.without.as_ref().map(Trail::minutes))).collect()
        }),
        needs: locks.iter().map(|lock| (name(lock), keys_text(lock.needs.iter()))).collect(),
        best_routes: measures.map(|measures| measures.best_routes),
        greedy_minutes: puzzle.map(|puzzle| puzzle.greedy.minutes()),
        difficulty: measures.map(|measures| measures.difficulty.number()),
        search: search_size(&level.grid),
    }
}

fn search_size(grid: &Grid) -> Option<SearchSize> {
    grid.start().map(|_| SearchSize::of(grid))
}

fn lines(
    grid: &Grid,
    verdict: Verdict,
    measures: Option<&Measures>,
    locks: &[Lock],
) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(Measures { puzzle, difficulty, wrong_turn, best_routes }) = measures {
        if verdict == Verdict::TooSlow {
            lines.push(tr!("cli-measured-as-if", deadline = puzzle.deadline));
        }
        lines.push(tr!(
            "measure-difficulty",
            difficulty,
            meaning = difficulty.meaning(),
            caveat = Difficulty::CAVEAT
        ));
        lines.extend(wrong_turn.iter().map(WrongTurn::to_string));
        lines.push(puzzle.order_sentence().into());
        lines.extend(
            puzzle.rivals(grid).iter().map(|rival| tr!("cli-route", rival, roles = rival.roles())),
        );
        lines.push(match *best_routes {
            routes @ measure::MOST_ROUTES => tr!("cli-most-routes", routes),
            routes => tr!("cli-best-routes", routes),
        });
    }
    let keys = measures.map_or(&[][..], |measures| &measures.puzzle.keys);
    lines.extend(locks.iter().zip(measure::ways_to_locks(grid, locks)).map(|(lock, ways)| {
        let role = keys.iter().find(|key| Some(key.letter) == lock.tile.letter());
        let text = without_icons(&lock.tile.title());
        let with_role = role.map(|key| tr!("common-with-note", text, note = key.role.label()));
        measure::needs_sentence(&with_role.unwrap_or(text), &ways)
    }));
    lines.extend(search_size(grid).map(|SearchSize { states, key_sets, widest }| {
        tr!("cli-search-size", states, key_sets, widest)
    }));
    lines
}
