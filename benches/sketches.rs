//! Finishing sketches and redrawing areas: how often each succeeds, and how fast.
//!
//! `KEYMAZE_BENCH_SKETCHES` may name a file with more sketches.

use std::time::Instant;

use keymaze::contest::generate;
use keymaze::control::Control;
use keymaze::design::complete::{CompleteOptions, Sketch};
use keymaze::design::generate::GenerateOptions;
use keymaze::design::percent_used;
use keymaze::design::{Requirements, Style};
use keymaze::examples::Example;
use keymaze::maze::{Area, Goal, Grid};
use keymaze::{Level, Tile};
use strum::VariantArray;

const LEVELS: usize = 10;
const SEEDS: usize = 5;

fn main() {
    let mut sketches = Example::Sketches.levels();
    if let Some(path) = std::env::var_os("KEYMAZE_BENCH_SKETCHES") {
        sketches.extend(keymaze::read(&std::fs::read(path).unwrap()).unwrap().into_levels());
    }
    let plain = CompleteOptions::default();
    let hard = CompleteOptions {
        requirements: Requirements {
            keys: Some(4),
            decoys: Some(1),
            goal: Goal { is_tricky: true, ..Goal::NONE },
            ..Default::default()
        },
        ..plain.clone()
    };
    let repeated = sketches.iter().flat_map(|sketch| vec![sketch.clone(); SEEDS]);
    report(
        "drawn sketches, 4 keys, a decoy, tricky",
        repeated.map(|sketch| (sketch, hard.clone())),
        1,
    );
    report(
        "drawn sketches, six suggestions",
        sketches.into_iter().map(|sketch| (sketch, plain.clone())),
        6,
    );
    for &style in Style::VARIANTS {
        let puzzles = puzzles(style, 20, LEVELS);
        let walls = || puzzles.iter().map(walls_of);
        report(
            &format!("{style}, walls alone, 4 keys, a decoy, tricky"),
            walls().map(|level| (level, hard.clone())),
            1,
        );
        report(
            &format!("{style}, walls alone, six suggestions"),
            walls().map(|level| (level, plain.clone())),
            6,
        );
        let keyless =
            puzzles.iter().map(|level| keeping(level, |tile| !matches!(tile, Tile::Key(_))));
        report(
            &format!("{style}, keys removed, the same goal"),
            keyless.map(|level| (level, plain.clone())),
            1,
        );
        let halves = [[1, 1, 20, 10], [1, 11, 20, 20], [1, 1, 10, 20], [11, 1, 20, 20]];
        let redraws = halves.into_iter().cycle().map(|edges| CompleteOptions {
            redraw: Vec::from_iter(Area::from_edges(edges)),
            ..plain.clone()
        });
        report(
            &format!("{style}, a half redrawn, the same goal"),
            puzzles.iter().cloned().zip(redraws),
            1,
        );
        let large = self::puzzles(style, 64, 4);
        report(
            &format!("{style}, walls alone, 64x64"),
            large.iter().map(|level| (walls_of(level), plain.clone())),
            1,
        );
    }
}

/// With four keys and a decoy.
fn puzzles(style: Style, side: usize, count: usize) -> Vec<Level> {
    let options = GenerateOptions {
        rows: side,
        columns: side,
        style,
        count,
        requirements: Requirements { decoys: Some(1), ..Default::default() },
        ..Default::default()
    };
    generate(&options, &Control::default()).unwrap()
}

fn keeping(level: &Level, stays: impl Fn(Tile) -> bool) -> Level {
    let tile = |at| level.tile(at).filter(|&tile| stays(tile)).unwrap_or(Tile::Floor);
    level.with_grid(Grid::from_fn(level.rows(), level.columns(), tile))
}

fn walls_of(level: &Level) -> Level {
    keeping(level, |tile| tile == Tile::Wall).with_goal(Goal::NONE)
}

/// A task succeeds if it gives all `count` results.
fn report(name: &str, tasks: impl Iterator<Item = (Level, CompleteOptions)>, count: usize) {
    let (mut tried, mut firsts, mut wholes, mut used) = (0, Vec::new(), Vec::new(), Vec::new());
    for (seed, (level, options)) in (0..).zip(tasks) {
        let (control, started, mut first) = (&Control::default(), Instant::now(), None);
        let request = Sketch::new(&level, &options, control).unwrap();
        let found =
            request.search(seed, count, |_| first = first.or(Some(started.elapsed())), control);
        tried += 1;
        if let Some(found) = found.ok().filter(|found| found.len() == count) {
            firsts.extend(first.map(|first| first.as_secs_f64()));
            wholes.push(started.elapsed().as_secs_f64());
            used.extend(found.iter().map(|way| percent_used(way.level.grid(), &way.best)));
        }
    }
    let times = |mut seconds: Vec<f64>| {
        seconds.sort_by(f64::total_cmp);
        let [median, slowest] = [seconds.get(seconds.len() / 2), seconds.last()]
            .map(|it| it.copied().unwrap_or(f64::NAN));
        format!("median {median:.2} s, slowest {slowest:.2} s")
    };
    let (found, used) = (wholes.len(), used.iter().sum::<usize>() / used.len().max(1));
    let all = if count > 1 { format!("; all: {}", times(wholes)) } else { String::new() };
    println!(
        "{name}: {found} of {tried}, {used}% of the floor used; first: {}{all}",
        times(firsts)
    );
}
