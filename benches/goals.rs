//! Tuning and generating by goal: how often each succeeds, and how fast.
//!
//! All of it takes half an hour. `cargo bench --bench goals -- large` runs only the part of that name.

use std::time::Instant;

use keymaze::contest::generate;
use keymaze::control::Control;
use keymaze::design::complete::{CompleteOptions, Sketch};
use keymaze::design::generate::{GenerateOptions, PackKind};
use keymaze::design::tune::{TuneOptions, tune};
use keymaze::design::{Requirements, Style};
use keymaze::maze::{Area, Goal, Symmetry};
use keymaze::measure::Grade;
use keymaze::random::Random;
use keymaze::{Level, Tile, solve};
use strum::VariantArray;

const LEVELS: usize = 20;

fn main() {
    let parts: [(&str, fn()); 9] = [
        ("lengths", tuning_lengths),
        ("puzzles", generating_puzzles),
        ("difficulty", asking_for_a_difficulty),
        ("keeping", keeping_the_puzzle),
        ("qualities", aiming_at_a_quality),
        ("growing", growing_packs),
        ("large", large_levels),
        ("refusals", refusals),
        ("kept", many_kept_areas),
    ];
    let asked = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    for (name, part) in parts {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            println!("\n{name}");
            part();
        }
    }
}

fn tuning_lengths() {
    for &style in Style::VARIANTS {
        let pack = |keys| {
            generate(
                &GenerateOptions {
                    style,
                    count: LEVELS / 2,
                    requirements: Requirements { keys: Some(keys), ..Default::default() },
                    ..GenerateOptions::default()
                },
                &Control::default(),
            )
        };
        let levels = [pack(3).unwrap(), pack(7).unwrap()].concat();
        for (name, sign) in [("a fifth shorter", -1), ("a fifth longer", 1)] {
            let wanted = |level: &Level| {
                let minutes = level.deadline() - 1;
                minutes.saturating_add_signed(sign * 2 * (minutes as i32 / 10))
            };
            report_tuning(style, name, levels.iter().map(|level| (level, wanted(level))));
        }
        let mut random = Random::new(1);
        report_tuning(
            style,
            "three edits away",
            levels.iter().map(|level| (level, three_edits_away(level, &mut random))),
        );
    }
}

fn generating_puzzles() {
    let tricky = Goal { is_tricky: true, ..Goal::NONE };
    let puzzle = Goal { minutes: Some(94), order: "dacb".parse().ok(), ..tricky.clone() };
    let turned = Goal { minutes: Some(150), symmetry: Some(Symmetry::Turn), ..puzzle.clone() };
    for &style in Style::VARIANTS {
        for (name, side, keys, decoys, goal) in [
            ("15x15, 94 minutes, dacb, a decoy, tricky", 15, 4, 1, puzzle.clone()),
            ("20x20, the same in 150 minutes, turned", 20, 4, 1, turned.clone()),
            ("20x20, eight keys, two decoys, tricky", 20, 8, 2, tricky.clone()),
        ] {
            report_generating(
                name,
                GenerateOptions {
                    rows: side,
                    columns: side,
                    style,
                    requirements: Requirements {
                        keys: Some(keys),
                        decoys: Some(decoys),
                        goal,
                        ..Default::default()
                    },
                    ..GenerateOptions::default()
                },
            );
        }
    }

    report_generating(
        "20x20, ten keys, longest",
        GenerateOptions {
            requirements: Requirements { keys: Some(10), is_longest: true, ..Default::default() },
            ..GenerateOptions::default()
        },
    );
}

fn asking_for_a_difficulty() {
    for &style in Style::VARIANTS {
        for &grade in Grade::VARIANTS {
            let requirements = Requirements {
                decoys: Some(1),
                has_fair_slack: true,
                difficulty: Some(grade),
                ..Default::default()
            };
            let options = GenerateOptions {
                rows: 13,
                columns: 13,
                style,
                requirements,
                ..Default::default()
            };
            report_generating(&format!("13x13, a decoy, fair slack, {}", grade.word()), options);
        }
    }
}

/// Generated 20x20 levels, with their goals taken away.
fn bare_puzzles(style: Style, decoys: usize, goal: Goal) -> Vec<Level> {
    let options = GenerateOptions {
        style,
        count: LEVELS / 2,
        requirements: Requirements { decoys: Some(decoys), goal, ..Default::default() },
        ..GenerateOptions::default()
    };
    let levels = generate(&options, &Control::default()).unwrap();
    levels.into_iter().map(|level| level.with_goal(Goal::NONE)).collect()
}

/// Prints how many of the tunings are found with no loss.
fn report_whole_tunings(name: &str, tasks: impl Iterator<Item = (Level, TuneOptions)>) {
    let (tasks, started) = (Vec::from_iter(tasks), Instant::now());
    let found =
        tasks.iter().filter_map(|(level, options)| tune(level, options, &Control::default()).ok());
    let edits = Vec::from_iter(
        found.filter(|found| found[0].losses.is_empty()).map(|found| found[0].repair.edits.len()),
    );
    println!(
        "tune, {name}: {} of {} lose nothing, mean edits {:.1}, {:.2} s a level",
        edits.len(),
        tasks.len(),
        edits.iter().sum::<usize>() as f64 / edits.len() as f64,
        started.elapsed().as_secs_f64() / tasks.len() as f64
    );
}

fn keeping_the_puzzle() {
    for &style in Style::VARIANTS {
        let levels = bare_puzzles(style, 1, Goal { is_tricky: true, ..Goal::NONE });
        for (name, sign) in [("a seventh shorter", -1), ("a seventh longer", 1)] {
            let task = |level: &Level| {
                let minutes = level.deadline() - 1;
                let change = sign * 2 * ((minutes as i32 + 7) / 14);
                (level.clone(), TuneOptions::new(minutes.saturating_add_signed(change)))
            };
            report_whole_tunings(
                &format!("{style}, tricky with a decoy, {name}"),
                levels.iter().map(task),
            );
        }
    }
}

fn aiming_at_a_quality() {
    for &style in Style::VARIANTS {
        let levels = bare_puzzles(style, 0, in_minutes(120));
        let tricky = Goal { is_tricky: true, ..Goal::NONE };
        let with =
            |options: TuneOptions| levels.iter().map(move |level| (level.clone(), options.clone()));
        report_whole_tunings(&format!("{style}, make it tricky"), with(tricky.into()));
        report_whole_tunings(
            &format!("{style}, add a decoy"),
            with(TuneOptions { adds_decoy: true, ..Goal::NONE.into() }),
        );
        let swapped = levels.iter().map(|level| {
            let mut order = solve(level).trail(level.grid()).unwrap().order();
            order.swap(1, 2);
            (level.clone(), Goal { order: Some(order.into_iter().collect()), ..Goal::NONE }.into())
        });
        report_whole_tunings(&format!("{style}, swap two keys in the order"), swapped);
    }
}

fn growing_packs() {
    for &style in Style::VARIANTS {
        let options = GenerateOptions {
            style,
            count: 10,
            kind: PackKind::Growing,
            requirements: Requirements { decoys: Some(2), ..Default::default() },
            ..GenerateOptions::default()
        };
        report_generating("a growing pack of ten, up to 20x20 with two decoys", options);
    }
}

fn in_minutes(minutes: u32) -> Goal {
    Goal { minutes: Some(minutes), ..Goal::NONE }
}

fn large_levels() {
    for &style in Style::VARIANTS {
        for (name, side, goal) in [
            ("64x64 in 300 minutes", 64, in_minutes(300)),
            ("128x128 in 600 minutes", 128, in_minutes(600)),
            ("256x256 in 2,000 minutes", 256, in_minutes(2000)),
            ("256x256, tricky", 256, Goal { is_tricky: true, ..Goal::NONE }),
        ] {
            let size = GenerateOptions { rows: side, columns: side, ..GenerateOptions::default() };
            report_generating(
                name,
                GenerateOptions {
                    style,
                    requirements: Requirements { goal, ..Default::default() },
                    ..size
                },
            );
        }
    }
}

/// Requests that no bound rules out, but that the searches cannot meet.
fn refusals() {
    let control = &Control::default();
    let timed = |name: String, refuse: &dyn Fn() -> bool| {
        let started = Instant::now();
        let outcome = if refuse() { "gave up" } else { "succeeded" };
        println!("{name}: {outcome} after {:.1} s", started.elapsed().as_secs_f64());
    };
    for (side, &style) in [20, 64, 256]
        .into_iter()
        .flat_map(|side| Style::VARIANTS.iter().map(move |style| (side, style)))
    {
        let plain = GenerateOptions { rows: side, columns: side, style, ..Default::default() };
        let level = generate(&plain, control).unwrap().remove(0);
        let too_long = in_minutes(3 * (side * side) as u32 + (level.deadline() - 1) % 2);
        let name = |command| format!("{command}, {style}, {side}x{side}");
        let requirements = Requirements { decoys: Some(1), ..too_long.clone().into() };
        let options = GenerateOptions { requirements: requirements.clone(), ..plain };
        timed(name("generate, too long"), &|| generate(&options, control).is_err());
        timed(name("complete, too long"), &|| {
            let options =
                CompleteOptions { requirements: requirements.clone(), ..Default::default() };
            Sketch::new(&level, &options, control).unwrap().search(1, 1, |_| {}, control).is_err()
        });
        timed(name("tune, too long"), &|| tune(&level, &too_long.clone().into(), control).is_err());
        let mut order = solve(&level).trail(level.grid()).unwrap().order();
        order.reverse();
        let reversed =
            Goal { order: Some(order.into_iter().collect()), is_tricky: true, ..Goal::NONE };
        timed(name("tune, the order reversed and tricky"), &|| {
            tune(&level, &reversed.clone().into(), control).is_err()
        });
    }
}

/// Kept areas that forbid nothing useful should cost next to nothing.
fn many_kept_areas() {
    let options = GenerateOptions { rows: 64, columns: 64, ..GenerateOptions::default() };
    let level = generate(&options, &Control::default()).unwrap().remove(0);
    let start = level.grid().start().unwrap();
    let [plain, kept] = [1, 50_000].map(|areas| {
        let level = level
            .clone()
            .with_goal(Goal { keep: vec![Area::spanning(start, start); areas], ..Goal::NONE });
        let started = Instant::now();
        tune(&level, &TuneOptions::new(level.deadline() - 21), &Control::default()).unwrap();
        started.elapsed().as_secs_f64()
    });
    println!("tune, 64x64: 50,000 kept areas take {:.2} times as long as one", kept / plain);
}

/// The length after three random edits, each of which changes it and keeps the order of keys.
fn three_edits_away(level: &Level, random: &mut Random) -> u32 {
    let route =
        |level: &Level| solve(level).trail(level.grid()).map(|best| (best.minutes(), best.order()));
    let (mut level, mut edits) = (level.clone(), 0);
    for _ in 0..5000 {
        let at = level.grid().position(random.below(level.grid().cell_count()));
        let tile = if level.grid().tile(at) == Tile::Wall { Tile::Floor } else { Tile::Wall };
        let edited = level.with_grid(level.grid().with_edits(&[(at, tile)]));
        let changes = route(&edited)
            .zip(route(&level))
            .is_some_and(|(new, old)| new.0 != old.0 && new.1 == old.1);
        if edits < 3 && changes && !level.grid().tile(at).is_thing() {
            (level, edits) = (edited, edits + 1);
        }
    }
    solve(&level).minutes().unwrap()
}

fn report_tuning<'a>(style: Style, name: &str, tasks: impl Iterator<Item = (&'a Level, u32)>) {
    let (tasks, started) = (Vec::from_iter(tasks), Instant::now());
    let results = tasks.iter().filter_map(|&(level, minutes)| {
        tune(level, &TuneOptions::new(minutes), &Control::default()).ok()
    });
    let edits = Vec::from_iter(results.map(|results| results[0].repair.edits.len()));
    println!(
        "tune, {style}, {name}: {} of {LEVELS}, mean edits {:.1}, most {}, {:.2} s a level",
        edits.len(),
        edits.iter().sum::<usize>() as f64 / edits.len() as f64,
        edits.iter().max().unwrap_or(&0),
        started.elapsed().as_secs_f64() / LEVELS as f64
    );
}

fn report_generating(name: &str, options: GenerateOptions) {
    let (mut minutes, mut seconds) = (Vec::new(), Vec::new());
    for seed in 0..LEVELS as u64 / 2 {
        let started = Instant::now();
        let made = generate(&GenerateOptions { seed, ..options.clone() }, &Control::default());
        seconds.push(started.elapsed().as_secs_f64());
        minutes.extend(made.ok().map(|levels| levels[0].deadline() - 1));
    }
    println!(
        "generate, {}, {name}: {} of {}, mean {:.2} s, slowest {:.2} s, at least {} minutes",
        options.style,
        minutes.len(),
        seconds.len(),
        seconds.iter().sum::<f64>() / seconds.len() as f64,
        seconds.iter().copied().fold(0.0, f64::max),
        minutes.iter().min().unwrap_or(&0)
    );
}
