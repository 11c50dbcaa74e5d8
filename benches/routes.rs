//! Puzzles round a drawn route: how often one is found, and how fast.
//!
//! The routes are those of generated puzzles, so an answer is known to exist in their own walls.

use std::time::Instant;

use keymaze::contest::generate;
use keymaze::control::Control;
use keymaze::design::complete::{CompleteOptions, Sketch};
use keymaze::design::generate::GenerateOptions;
use keymaze::design::{DesignError, Requirements, Style};
use keymaze::goal::DrawnRoute;
use keymaze::maze::{Goal, Grid};
use keymaze::measure::{Access, Probe};
use keymaze::solve::Solver;
use keymaze::{Level, Tile, solve};
use strum::VariantArray;

const LEVELS: usize = 20;
/// A puzzle on a blank level counts only if this share of its cells can be reached, in percent.
const LEAST_REACHABLE: usize = 40;

fn main() {
    for side in [15, 20] {
        for &style in Style::VARIANTS {
            let requirements = Requirements { decoys: Some(1), ..Default::default() };
            let options = GenerateOptions {
                rows: side,
                columns: side,
                style,
                requirements,
                count: LEVELS,
                ..Default::default()
            };
            let puzzles = generate(&options, &Control::default()).unwrap();
            for (name, keeps_walls, has_rival) in [
                ("own walls", true, false),
                ("blank", false, false),
                ("own walls, with the rival", true, true),
            ] {
                let tasks =
                    puzzles.iter().map(|puzzle| task(puzzle, style, keeps_walls, has_rival));
                report(&format!("{side}x{side}, {style}, {name}"), tasks);
            }
        }
    }
}

fn task(
    puzzle: &Level,
    style: Style,
    keeps_walls: bool,
    has_rival: bool,
) -> (Level, CompleteOptions) {
    let (grid, solver, control) = (puzzle.grid(), &mut Solver::default(), &Control::default());
    let best = solve(puzzle).trail(grid).unwrap();
    let rival =
        Probe::new(grid, best.at(0).at, solver, control).runner_up(&best.order(), None).unwrap();
    let rival = rival.filter(|_| has_rival).map(|rival| rival.moves().to_vec());
    let stays = |&tile: &Tile| tile == Tile::Start || (tile == Tile::Wall && keeps_walls);
    let tile = |at| puzzle.tile(at).filter(stays).unwrap_or(Tile::Floor);
    let sketch = puzzle.with_grid(Grid::from_fn(grid.rows(), grid.columns(), tile));
    let route = Some(DrawnRoute { moves: best.moves().to_vec(), rival });
    (
        sketch.with_goal(Goal::NONE),
        CompleteOptions { route, style: Some(style), ..Default::default() },
    )
}

fn report(name: &str, tasks: impl Iterator<Item = (Level, CompleteOptions)>) {
    let (mut successes, mut slowest_refusal, mut walls) = (Vec::new(), 0.0_f64, 0);
    for (level, options) in tasks {
        let (control, started) = (&Control::default(), Instant::now());
        let sketch = Sketch::new(&level, &options, control).unwrap();
        match sketch.search(1, 1, |_| {}, control) {
            Ok(found) => {
                let grid = found[0].level.grid();
                let mut access = Access::new(grid);
                access.run_freely();
                let reachable = grid.positions().filter(|&at| access.reaches(at)).count();
                if 100 * reachable >= LEAST_REACHABLE * grid.cell_count() {
                    successes.push(started.elapsed().as_secs_f64());
                    walls += grid.count(Tile::Wall) - level.grid().count(Tile::Wall);
                }
            }
            Err(why) => {
                if let DesignError::Unmet(why) = why {
                    sketch.nearest(&why, 1, control).unwrap();
                }
                slowest_refusal = slowest_refusal.max(started.elapsed().as_secs_f64());
            }
        }
    }
    successes.sort_by(f64::total_cmp);
    let [median, slowest] = [successes.get(successes.len() / 2), successes.last()]
        .map(|it| it.copied().unwrap_or(f64::NAN));
    println!(
        "{name}: {} of {LEVELS}, median {median:.2} s, slowest {slowest:.2} s, {:.1} walls added; slowest refusal {slowest_refusal:.1} s",
        successes.len(),
        walls as f64 / successes.len() as f64,
    );
}
