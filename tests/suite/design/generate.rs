use std::collections::HashSet;

use keymaze::contest::{Limits, Trap, generate};
use keymaze::control::Control;
use keymaze::design::Invalid;
use keymaze::design::generate::{GenerateOptions, PackKind};
use keymaze::design::{Requirements, Style};
use keymaze::format::Dialect;
use keymaze::maze::Goal;
use keymaze::random::Random;
use keymaze::solve::Solver;
use keymaze::{Format, Level, Tile, solve, write};
use strum::VariantArray;

use crate::oracle;

pub fn generated(options: GenerateOptions) -> Vec<Level> {
    generate(&options, &Control::default()).unwrap_or_else(|why| panic!("{options:?}: {why}"))
}

#[test]
fn every_level_is_solvable_just_in_time_and_needs_each_key() {
    for &style in Style::VARIANTS {
        for keys in 0..=10 {
            let least = [3, 5, 5, 7, 7, 9, 9, 11, 11, 11, 13][keys].max(5);
            for (rows, columns) in [(least, least), (20, 20), (least + 1, 33)] {
                let levels = generated(GenerateOptions {
                    rows,
                    columns,
                    style,
                    count: 8,
                    requirements: Requirements { keys: Some(keys), ..Default::default() },
                    ..GenerateOptions::default()
                });
                assert_eq!(levels.iter().map(Level::grid).collect::<HashSet<_>>().len(), 8);
                for level in levels {
                    let grid = level.grid();
                    assert_eq!(
                        (grid.rows(), grid.columns(), grid.count(Tile::Exit)),
                        (rows, columns, 1)
                    );
                    assert_eq!(oracle::minutes(grid), Some(level.deadline() - 1), "{grid}");
                    assert_eq!(grid.letters().0.len(), keys);
                    for letter in grid.letters().0.iter() {
                        let mut without = grid.clone();
                        without.replace_all(Tile::Key(letter), Tile::Floor);
                        assert_eq!(
                            solve(&Level::from_grid("", 1, without)).minutes(),
                            None,
                            "{letter:?}\n{grid}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn sizes_up_to_24_and_the_largest_hold_a_key_for_each_16_cells() {
    check_sizes((5..=24).chain([256]));
}

#[test]
#[ignore = "a long test, which takes minutes"]
fn every_size_that_is_said_to_fit_does() {
    check_sizes(5..=256);
}

fn check_sizes(sides: impl Iterator<Item = usize> + Clone) {
    for &style in Style::VARIANTS {
        for (rows, columns) in
            sides.clone().flat_map(|rows| sides.clone().map(move |columns| (rows, columns)))
        {
            // The most keys are the hardest case, and the other counts take turns.
            let most = (rows * columns / 16).min(10);
            for keys in [most, (rows + columns) % (most + 1)] {
                let requirements = Requirements { keys: Some(keys), ..Default::default() };
                let options =
                    GenerateOptions { rows, columns, style, requirements, ..Default::default() };
                let [level] = &generated(options.clone())[..] else { panic!("{options:?}") };
                assert_eq!(
                    (level.rows(), level.columns(), level.grid().letters().0.len()),
                    (rows, columns, keys)
                );
            }
        }
    }
}

#[test]
fn a_size_that_holds_an_order_holds_as_many_keys_with_none() {
    for arguments in ["--keys 6", "--order abcdef"] {
        let arguments = format!("generate --rows 10 --columns 10 {arguments}");
        assert_eq!(crate::running::keymaze(&Vec::from_iter(arguments.split(' ')), "").0, 0);
    }
}

#[test]
fn an_impossible_request_is_refused_with_the_reason() {
    let usual = GenerateOptions::default();
    for (options, reason) in [
        (
            GenerateOptions {
                rows: 2,
                columns: 2,
                requirements: Requirements { keys: Some(10), ..Default::default() },
                ..usual.clone()
            },
            "2x2 is too small for 10 keys",
        ),
        (
            GenerateOptions {
                requirements: Requirements { keys: Some(11), ..Default::default() },
                ..usual.clone()
            },
            "at most 10",
        ),
        (GenerateOptions { rows: 257, ..usual.clone() }, "256"),
        (GenerateOptions { count: 0, ..usual.clone() }, "1 or more"),
        (GenerateOptions { count: 1_000_001, ..usual.clone() }, "1,000,000"),
        (GenerateOptions { rows: 256, columns: 256, count: 2000, ..usual.clone() }, "64 MiB"),
    ] {
        assert!(options.check().unwrap_err().to_string().contains(reason), "{options:?}");
    }
}

#[test]
fn a_seed_gives_the_same_level_on_every_platform() {
    let options = GenerateOptions {
        rows: 7,
        columns: 7,
        seed: 7,
        requirements: Requirements { keys: Some(2), ..Default::default() },
        ..GenerateOptions::default()
    };
    assert_eq!(
        write(&generated(options.clone()), Format::Judge).unwrap(),
        "7 7 41\n..A...@\n.*****.\n.*b....\n.***.*.\n...*.*.\n**.*B**\n^..*..a\n"
    );
    assert_ne!(generated(options.clone()), generated(GenerateOptions { seed: 8, ..options }));
}

#[test]
fn mixed_levels_vary_and_keep_to_the_size() {
    let levels = generated(GenerateOptions {
        kind: PackKind::Mixed,
        count: 200,
        ..GenerateOptions::default()
    });
    assert!(levels.iter().all(Level::is_judge_legal));
    assert_eq!(levels.iter().map(|level| solve(level).verdict()).collect::<HashSet<_>>().len(), 4);
    let small = generated(GenerateOptions {
        kind: PackKind::Mixed,
        count: 50,
        rows: 3,
        columns: 4,
        ..GenerateOptions::default()
    });
    assert!(small.iter().all(|level| level.rows() <= 3 && level.columns() <= 4));
}

#[test]
fn traps_are_legal_and_what_they_claim() {
    let (mut random, mut solver) = (Random::new(1), Solver::default());
    for _ in 0..15 {
        for (dialect, trap) in Dialect::VARIANTS
            .iter()
            .flat_map(|&dialect| Trap::all(dialect).map(move |trap| (dialect, trap)))
        {
            let level = trap.level(Limits::of(dialect), &mut random, &mut solver);
            assert_eq!(dialect.objections(&level), [], "{trap:?}");
            assert!(level.grid().cell_count() <= 30 || !trap.is_small(), "{trap:?}");
            match trap {
                Trap::LongRoute => assert!(solve(&level).answer().unwrap() > 1000),
                Trap::ExactDeadline => assert_eq!(solve(&level).minutes(), Some(level.deadline())),
                _ => {}
            }
        }
    }
}

#[test]
fn forty_mixed_levels_hold_the_hardest_traps_for_every_seed() {
    for seed in 0..25 {
        let levels = generated(GenerateOptions {
            kind: PackKind::Mixed,
            count: 40,
            seed,
            ..GenerateOptions::default()
        });
        let has = |is_it: &dyn Fn(&Level) -> bool| levels.iter().any(is_it);
        assert!(has(&|level| level.deadline() > 0x3F3F_3F3F && solve(level).minutes().is_none()));
        assert!(has(&|level| level.grid().letters().0.len() == 10
            && level.grid().count(Tile::Wall) < 20
            && solve(level).minutes().is_none()));
        assert!(has(&|level| solve(level).answer() > Some(1000)));
    }
}

#[test]
fn what_the_judge_would_refuse_is_refused_before_any_search() {
    let cerc = GenerateOptions { dialect: Dialect::Cerc, ..GenerateOptions::default() };
    let goal = Goal { order: "ef".parse().ok(), ..Goal::NONE };
    assert_eq!(
        GenerateOptions {
            requirements: Requirements { keys: Some(2), goal, ..Default::default() },
            ..cerc.clone()
        }
        .check(),
        Err(Invalid::KeyUnknownToJudge(Dialect::Cerc, keymaze::Letter::from_char('e').unwrap())
            .into())
    );
    assert_eq!(
        GenerateOptions { rows: 101, ..cerc.clone() }.check(),
        Err(Invalid::TooLargeForJudge(Dialect::Cerc).into())
    );
    assert!(GenerateOptions { rows: 100, ..cerc.clone() }.check().is_ok());
}
