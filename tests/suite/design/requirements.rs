//! Generating levels that meet a goal.

use keymaze::contest::generate;
use keymaze::control::Control;
use keymaze::design::generate::{GenerateOptions, PackKind};
use keymaze::design::{Requirements, Style};
use keymaze::maze::{Goal, Grid, Symmetry};
use keymaze::random::Random;
use keymaze::{Format, Tile, read, write};
use strum::VariantArray;

use crate::levels::random_puzzle;
use crate::running::keymaze;
use crate::{brute, oracle};

#[test]
fn generated_levels_meet_every_part_of_a_goal_in_every_style() {
    for (&style, &symmetry) in Style::VARIANTS.iter().zip(Symmetry::VARIANTS) {
        let order = "dac".parse().ok();
        let goal = Goal {
            minutes: Some(60),
            order,
            is_tricky: true,
            slack: Some(2),
            symmetry: Some(symmetry),
            ..Goal::NONE
        };
        let request = GenerateOptions {
            rows: 14,
            columns: 15,
            count: 3,
            style,
            kind: PackKind::Rising,
            requirements: Requirements {
                keys: Some(3),
                decoys: Some(1),
                goal,
                ..Default::default()
            },
            ..Default::default()
        };
        let levels = generate(&request, &Control::default()).unwrap();
        for (level, grid) in levels.iter().map(|level| (level, level.grid())) {
            let goal = level.goal();
            assert_eq!(
                (goal.minutes, goal.order, goal.decoys.len(), level.deadline()),
                (Some(60), order, 1, 63)
            );
            assert!(brute::meets(level) && brute::greedy(grid) >= Some(75), "{grid}");
            let walls = Vec::from_iter(grid.find(Tile::Wall));
            assert!(
                walls.iter().all(|&at| grid.tile(symmetry.twin(grid, at)) == Tile::Wall
                    && grid.ways_from(at) < 4)
            );
            assert_eq!(brute::reached(grid).len() + walls.len(), grid.cell_count(), "{grid}");
        }
        let json = keymaze(&["analyze", "--json"], &write(&levels, Format::Judge).unwrap()).1;
        let difficulty =
            |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["difficulty"].as_f64();
        assert!(json.lines().map(difficulty).is_sorted_by(|a, b| a < b));
    }
}

#[test]
fn a_growing_pack_starts_small_and_has_no_steep_step() {
    for &style in Style::VARIANTS {
        let request = GenerateOptions {
            rows: 15,
            columns: 16,
            count: 10,
            style,
            kind: PackKind::Growing,
            requirements: Requirements { decoys: Some(1), ..Default::default() },
            ..Default::default()
        };
        let levels = generate(&request, &Control::default()).unwrap();
        let shape = |level: &keymaze::Level| {
            [
                level.rows(),
                level.columns(),
                level.goal().order.unwrap().len(),
                level.goal().decoys.len(),
            ]
        };
        assert!(
            shape(&levels[0])[0] < 10
                && shape(&levels[0])[2..] == [1, 0]
                && shape(&levels[9]) == [15, 16, 4, 1]
        );
        assert!(
            (0..4).all(|part| levels.iter().map(|level| shape(level)[part]).is_sorted())
                && levels.iter().all(brute::meets)
        );
        let scores = Vec::from_iter(
            crate::measure::analyze(&levels).iter().map(|it| it["difficulty"].as_f64().unwrap()),
        );
        let is_gentle =
            |pair: &[f64]| pair[0] < pair[1] && pair[1] - pair[0] <= (scores[9] - scores[0]) / 4.0;
        assert!(scores.windows(2).all(is_gentle), "{scores:?}");
    }
}

#[test]
fn any_letter_can_be_the_decoy_and_some_keys_have_two_doors() {
    let request = GenerateOptions {
        rows: 15,
        columns: 15,
        count: 16,
        requirements: Requirements { keys: Some(3), decoys: Some(1), ..Default::default() },
        ..Default::default()
    };
    let levels = generate(&request, &Control::default()).unwrap();
    assert_eq!(
        levels
            .iter()
            .flat_map(|level| level.goal().decoys.iter())
            .collect::<keymaze::maze::KeySet>()
            .len(),
        4
    );
    let has_two_doors =
        |grid: &Grid| grid.letters().1.iter().any(|door| grid.count(Tile::Door(door)) > 1);
    assert!((3..16).contains(&levels.iter().filter(|level| has_two_doors(level.grid())).count()));
}

#[test]
fn a_seed_gives_the_same_levels_on_any_number_of_cores() {
    let [one, five] = ["1", "5"].map(|cores| {
        let arguments = "generate --rows 11 --columns 11 --keys 3 --tricky --count 3".split(' ');
        let mut command = crate::running::in_english(crate::running::PROGRAM);
        crate::running::feed(command.args(arguments).env("RAYON_NUM_THREADS", cores), b"")
    });
    assert_eq!((one.0, &one.1), (0, &five.1));
}

#[test]
fn the_longest_level_passes_2300_minutes() {
    let (_, text, _) = keymaze(&["generate", "--minutes", "longest", "--keys", "10"], "");
    assert!(oracle::minutes(read(text.as_bytes()).unwrap().levels()[0].grid()) > Some(2300));
}

#[test]
fn a_request_that_contradicts_itself_is_exit_2_and_one_out_of_reach_exit_1() {
    for (arguments, code) in [
        ("--order abc --keys 2", 2),
        ("--keys 9 --decoys 2", 2),
        ("--mixed --rising", 2),
        ("--order aba", 2),
        ("--rising --difficulty easy", 2),
        ("--growing --difficulty hard", 2),
        ("--mixed --difficulty easy", 2),
        ("--growing --order ab", 2),
        ("--growing --minutes 50", 2),
        ("--rows 3 --columns 3 --keys 1 --minutes 90", 1),
        ("--rows 1 --columns 1 --minutes 1", 1),
        ("--keys 0 --tricky", 1),
    ] {
        let (exit, text, _) =
            keymaze(&Vec::from_iter(["generate"].into_iter().chain(arguments.split(' '))), "");
        assert_eq!((exit, &*text), (code, ""), "{arguments}");
    }
}

fn asking(rows: usize, columns: usize, keys: usize, minutes: u32) -> GenerateOptions {
    let goal = Goal { minutes: Some(minutes), ..Goal::NONE };
    GenerateOptions {
        rows,
        columns,
        requirements: Requirements { keys: Some(keys), goal, ..Default::default() },
        ..Default::default()
    }
}

#[test]
fn a_large_level_gets_a_short_route_of_exactly_the_wanted_length() {
    for &style in Style::VARIANTS {
        let request = GenerateOptions { style, ..asking(96, 128, 4, 401) };
        let level = generate(&request, &Control::default()).unwrap().remove(0);
        assert_eq!(oracle::minutes(level.grid()), Some(401));
        for key in level.grid().letters().0.iter().map(Tile::Key) {
            let without = oracle::minutes(&level.grid().with_all_replaced(key, Tile::Floor));
            assert!(without.is_none_or(|minutes| minutes > 401), "{key}\n{}", level.grid());
        }
    }
}

#[test]
fn an_impossible_goal_is_refused_with_its_reason() {
    for (arguments, reason) in [
        ("--minutes 4294967295", "no 20x20 level with 4 keys can take more than 1390 minutes"),
        ("--keys 10 --minutes 5", "a route that needs 10 keys takes at least 21 minutes"),
        ("--rows 3 --columns 3 --minutes 9", "the keys and the doors need 10 cells"),
    ] {
        let (exit, _, message) =
            keymaze(&Vec::from_iter(["generate"].into_iter().chain(arguments.split(' '))), "");
        assert!(exit == 1 && message.contains(reason), "{message}");
    }
}

#[test]
fn no_length_that_a_level_has_is_refused() {
    for (rows, columns) in [(1, 9), (2, 6), (3, 4), (3, 5)] {
        let longest = (0..1 << (rows * columns)).flat_map(|walls: usize| {
            let is_wall = move |cell: usize| walls >> cell & 1 == 1;
            let tile = |cell| if is_wall(cell) { Tile::Wall } else { Tile::Floor };
            let grid = Grid::from_fn(rows, columns, |at| tile(at.row() * columns + at.column()));
            let starts = (0..rows * columns).filter(move |&cell| !is_wall(cell));
            starts.flat_map(move |start| oracle::earliest(&grid, start, 0, false)).flatten()
        });
        assert_eq!(asking(rows, columns, 0, longest.max().unwrap()).check().err(), None);
    }
    let mut random = Random::new(2);
    for level in (0..3000).map(|_| random_puzzle(&mut random, 5)) {
        let (grid, Some(minutes)) = (level.grid(), oracle::minutes(level.grid())) else { continue };
        let (keys, doors) = grid.letters();
        let is_needed =
            |&key: &Tile| oracle::minutes(&grid.with_all_replaced(key, Tile::Floor)).is_none();
        if keys == doors && keys.iter().map(Tile::Key).all(|key| is_needed(&key)) {
            assert_eq!(
                asking(grid.rows(), grid.columns(), keys.len(), minutes).check().err(),
                None
            );
        }
    }
}

#[test]
fn a_difficulty_and_a_fair_slack_are_met_in_every_style() {
    for (style, seed) in ["maze", "rooms", "caves"].into_iter().zip(1..) {
        for (word, range) in [("easy", 0.5..2.0), ("hard", 4.5..8.0)] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("out.ron");
            let flags = format!(
                "generate --rows 13 --columns 13 --decoys 1 --slack fair --style {style} --seed {seed} --difficulty {word} --output"
            );
            assert_eq!(keymaze(&Vec::from_iter(flags.split(' ').chain(path.to_str())), "").0, 0);
            let levels = read(&std::fs::read(&path).unwrap()).unwrap().into_levels();
            let minutes = oracle::minutes(levels[0].grid()).unwrap();
            assert_eq!(levels[0].goal().slack, Some(minutes.div_ceil(10).max(2)));
            assert!(levels[0].goal().order.is_some() && brute::meets(&levels[0]));
            assert!(
                range
                    .contains(&crate::measure::analyze(&levels)[0]["difficulty"].as_f64().unwrap())
            );
        }
    }
}

#[test]
fn a_tricky_level_with_one_letter_has_two_copies_of_its_key() {
    let (_, text, _) =
        keymaze(&["generate", "--rows", "7", "--columns", "7", "--keys", "1", "--tricky"], "");
    let level = read(text.as_bytes()).unwrap().into_levels().remove(0);
    assert_eq!(level.grid().count(Tile::from_char('a').unwrap()), 2);
    assert!(brute::meets(&level.with_goal(Goal { is_tricky: true, ..Goal::NONE })));
}

#[test]
fn every_command_gives_the_same_bound_on_the_minutes() {
    let level = "4 5 17\n@A.B.\na*.*.\n*..*^\nc..b*\n";
    for command in ["generate --rows 4 --columns 5 --keys 3", "tune -", "complete - --keys 3"] {
        let arguments = Vec::from_iter(command.split(' ').chain(["--minutes", "62"]));
        let (exit, _, message) = keymaze(&arguments, level);
        assert!(exit == 1 && message.contains("can take more than 60 minutes"), "{message}");
    }
}
