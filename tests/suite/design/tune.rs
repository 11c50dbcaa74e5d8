use keymaze::contest::generate;
use keymaze::control::Control;
use keymaze::design::generate::GenerateOptions;
use keymaze::design::tune::{TuneOptions, tune};
use keymaze::design::{DesignError, Unmet};
use keymaze::design::{Requirements, Style};
use keymaze::goal::Part;
use keymaze::maze::{Area, Goal, Grid, Symmetry};
use keymaze::random::Random;
use keymaze::{Format, Level, Position, Tile, read, write};
use strum::VariantArray;

use crate::goal::puzzle;
use crate::levels::{level, random_puzzle};
use crate::running::keymaze;
use crate::{brute, oracle};

fn tuned(level: &Level, request: TuneOptions) -> Result<Vec<Level>, DesignError> {
    let results = tune(level, &request, &Control::default())?;
    Ok(results.into_iter().map(|result| result.level).collect())
}

fn changed(before: &Grid, after: &Grid) -> Vec<Position> {
    before.positions().filter(|&at| before.tile(at) != after.tile(at)).collect()
}

fn best_orders(grid: &Grid) -> Vec<Vec<keymaze::Letter>> {
    let orders = brute::orders(grid).into_iter();
    orders
        .filter(|&(_, minutes)| Some(minutes) == oracle::minutes(grid))
        .map(|(order, _)| order)
        .collect()
}

#[test]
fn what_three_edits_can_reach_is_found_with_about_as_few() {
    let (mut random, mut tried, mut found) = (Random::new(1), 0, 0);
    while tried < 150 {
        let keep = vec![Area { rows: 0..1, columns: 0..2 }];
        let level = random_puzzle(&mut random, 7).with_goal(Goal { keep, ..Goal::NONE });
        let (grid, mut edited) = (level.grid(), level.grid().clone());
        for at in [(); 3].map(|()| grid.position(random.below(grid.cell_count()))) {
            if !grid.tile(at).is_thing() && !level.goal().kept_cells(level.grid()).contains(at) {
                edited.set(at, if grid.tile(at) == Tile::Wall { Tile::Floor } else { Tile::Wall });
            }
        }
        let orders = best_orders(grid);
        let keeps_order = |grid: &Grid| orders.len() != 1 || best_orders(grid) == orders;
        let wanted = oracle::minutes(&edited).filter(|&it| Some(it) != oracle::minutes(grid));
        let Some(minutes) = wanted.filter(|_| keeps_order(&edited)) else { continue };
        tried += 1;
        let Ok(results) = tuned(&level, TuneOptions::new(minutes)) else { continue };
        let (result, edits) = (&results[0], changed(grid, results[0].grid()));
        assert_eq!(
            (oracle::minutes(result.grid()), result.deadline()),
            (Some(minutes), minutes + 1)
        );
        assert!(keeps_order(result.grid()), "{level:?}");
        assert!(edits.iter().all(|&at| !level.goal().kept_cells(level.grid()).contains(at)
            && !grid.tile(at).is_thing()
            && !result.grid().tile(at).is_thing()));
        found += usize::from(edits.len() <= changed(grid, &edited).len() + 1);
    }
    assert!(found >= 135, "{found}");
}

#[test]
fn every_result_meets_the_rest_of_the_goal_and_they_differ() {
    for (minutes, may_move_keys) in [(76, false), (84, false), (72, true)] {
        let results = tuned(
            &puzzle(81),
            TuneOptions { results: 3, may_move_keys, ..TuneOptions::new(minutes) },
        )
        .unwrap();
        assert!(results.len() > 1 && results[0] != results[1]);
        assert!(results.is_sorted_by_key(|result| changed(puzzle(81).grid(), result.grid()).len()));
        assert!(
            results
                .iter()
                .all(|result| result.goal().minutes == Some(minutes) && brute::meets(result))
        );
    }
}

#[test]
fn it_says_why_it_cannot_and_moves_the_exit_when_allowed() {
    let hall = level(9, "@..^ ....");
    assert_eq!(tuned(&hall, TuneOptions::new(4)), Err(Unmet::Parity { wanted: 4 }.into()));
    assert_eq!(tuned(&hall, TuneOptions::new(1)), Err(Unmet::ExitTooFar(3).into()));
    assert_eq!(
        tuned(&hall, TuneOptions::new(7)),
        Err(Unmet::TooManyMinutes { rows: 2, columns: 4, keys: 0, most: 6 }.into())
    );
    assert_eq!(
        tuned(&level(9, "@..^. ....."), TuneOptions::new(7)),
        Err(Unmet::OnlyNear(5).into())
    );
    let moved = tuned(&hall, TuneOptions { may_move_exit: true, ..TuneOptions::new(4) }).unwrap();
    assert_eq!(moved[0].grid(), level(9, "@... ...^").grid());
}

#[test]
fn the_command_prints_a_level_or_exits_1() {
    let ron = write(&[puzzle(81)], Format::Ron).unwrap();
    let (code, text, said) = keymaze(&["tune", "-", "--minutes", "76", "--keep", "1,1,3,15"], &ron);
    let result = read(text.as_bytes()).unwrap().into_levels().remove(0);
    assert_eq!((code, oracle::minutes(result.grid()), result.deadline()), (0, Some(76), 77));
    assert!(
        said.contains("drops 1 goal")
            && changed(puzzle(81).grid(), result.grid()).iter().all(|at| at.row() > 2)
    );
    let (code, text, said) = keymaze(&["tune", "-", "--minutes", "77"], &ron);
    assert!((code, &*text) == (1, "") && said.contains("even"), "{said}");
    assert_eq!(keymaze(&["tune", "-", "--minutes", "76", "--keep", "1,1,3,16"], &ron).0, 2);
}

/// Small generated puzzles in each style, with their goals.
fn puzzles(goal: Goal, decoys: usize) -> impl Iterator<Item = Level> {
    Style::VARIANTS.iter().flat_map(move |&style| {
        let options = GenerateOptions {
            rows: 13,
            columns: 13,
            style,
            count: 2,
            requirements: Requirements {
                keys: Some(3),
                decoys: Some(decoys),
                goal: goal.clone(),
                ..Default::default()
            },
            ..Default::default()
        };
        generate(&options, &Control::default()).unwrap()
    })
}

#[test]
fn a_level_with_no_goal_keeps_its_puzzle_or_is_told_what_it_lost() {
    // These are the rooms. The symmetrical mazes take far longer.
    assert!(levels_that_keep_their_puzzle(2..4) >= 1);
}

#[test]
#[ignore = "a long test"]
fn in_full_most_levels_with_no_goal_keep_their_puzzle() {
    let kept = levels_that_keep_their_puzzle(0..6);
    assert!(kept >= 4, "{kept}");
}

fn levels_that_keep_their_puzzle(which: std::ops::Range<usize>) -> usize {
    let mut kept = 0;
    for level in puzzles(Goal { is_tricky: true, symmetry: Some(Symmetry::Turn), ..Goal::NONE }, 1)
        .take(which.end)
        .skip(which.start)
    {
        let minutes = level.deadline() - 1;
        let options = TuneOptions::new(minutes + 2 * minutes.div_ceil(14));
        let tuning = tune(&level.clone().with_goal(Goal::NONE), &options, &Control::default())
            .unwrap()
            .remove(0);
        let meets = |goal| brute::meets(&tuning.level.clone().with_goal(goal));
        let lost = |is_it: fn(&Part) -> bool| tuning.losses.iter().any(is_it);
        let Goal { order, decoys, symmetry, .. } = *level.goal();
        assert_eq!(meets(Goal { order, ..Goal::NONE }), !lost(|it| matches!(it, Part::Needed(_))));
        assert_eq!(meets(Goal { decoys, ..Goal::NONE }), !lost(|it| matches!(it, Part::Decoy(_))));
        assert_eq!(
            meets(Goal { is_tricky: true, ..Goal::NONE }),
            !lost(|it| matches!(it, Part::Tricky(_)))
        );
        assert_eq!(
            meets(Goal { symmetry, ..Goal::NONE }),
            !lost(|it| matches!(it, Part::Symmetric(_)))
        );
        kept += usize::from(tuning.losses.is_empty());
    }
    kept
}

/// Taking any one wall back must spoil the goal, the order or the need for a key.
fn assert_no_idle_edit(before: &Level, after: &Level) {
    let puzzle = |grid: &Grid| {
        let keys = grid.letters().0.iter().map(Tile::Key);
        let t = oracle::minutes(grid).map(|minutes| after.goal().deadline_for(minutes).get());
        let is_needed =
            |key| oracle::minutes(&brute::without(grid, key)).is_none_or(|it| Some(it) >= t);
        (oracle::minutes(grid), best_orders(grid), Vec::from_iter(keys.map(is_needed)))
    };
    for at in changed(before.grid(), after.grid()) {
        let grid = after.grid().with_edits(&[(at, before.grid().tile(at))]);
        let is_same = puzzle(&grid) == puzzle(after.grid()) && brute::meets(&after.with_grid(grid));
        assert!(!is_same || after.grid().tile(at).is_thing(), "{at}\n{}", after.grid());
    }
}

/// Checks every result. Of six levels, counts those that became tricky, swapped two keys, and gained a decoy.
fn levels_that_gain_each_quality(most: usize) -> [usize; 3] {
    let mut found = [0; 3];
    for level in puzzles(Goal { minutes: Some(50), ..Goal::NONE }, 0).take(most) {
        let mut order = level.goal().order.unwrap().to_vec();
        order.swap(0, 1);
        let plain = Goal { slack: Some(2), ..Goal::NONE };
        let aims = [
            Goal { is_tricky: true, ..plain.clone() }.into(),
            Goal { order: Some(order.into_iter().collect()), ..plain.clone() }.into(),
            TuneOptions { adds_decoy: true, ..plain.into() },
        ];
        for (kind, aim) in aims.into_iter().enumerate() {
            let Ok(results) = tuned(&level.clone().with_goal(Goal::NONE), aim.clone()) else {
                continue;
            };
            let (goal, asked) = (results[0].goal(), &aim.requirements.goal);
            assert_eq!(
                (goal.is_tricky, goal.order, goal.decoys.len() == 1),
                (asked.is_tricky, asked.order, aim.adds_decoy)
            );
            assert_no_idle_edit(&level, &results[0]);
            assert!(
                goal.slack == Some(2) && brute::meets(&results[0]),
                "{aim:?}\n{}",
                results[0].grid()
            );
            found[kind] += 1;
        }
    }
    found
}

#[test]
fn it_aims_at_a_quality() {
    let found = levels_that_gain_each_quality(2);
    assert!(!found.contains(&0), "{found:?}");
}

#[test]
#[ignore = "a long test"]
fn in_full_most_levels_gain_each_quality() {
    let [tricky, reordered, with_decoy] = levels_that_gain_each_quality(usize::MAX);
    assert!(tricky >= 4 && with_decoy >= 4 && reordered >= 4, "{tricky} {reordered} {with_decoy}");
}

#[test]
fn results_that_move_a_key_move_different_keys_and_say_that_t_changes() {
    let options = TuneOptions { results: 4, may_move_keys: true, ..TuneOptions::new(72) };
    let tunings = tune(&puzzle(81), &options, &Control::default()).unwrap();
    let moved = Vec::from_iter(
        tunings
            .iter()
            .filter(|it| it.repair.edits.len() == 2)
            .flat_map(|it| it.repair.moves())
            .map(|(key, ..)| key),
    );
    assert!(!moved.is_empty() && (1..moved.len()).all(|nth| !moved[..nth].contains(&moved[nth])));
    assert!(tunings.iter().all(|tuning| tuning.repair.to_string().ends_with("set t to 73")));
}

#[test]
fn a_goal_passes_from_generate_to_tune_through_a_ron_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.ron");
    let run = |arguments: &str| {
        let arguments =
            arguments.split(' ').map(|it| if it == "PACK" { path.to_str().unwrap() } else { it });
        assert_eq!(keymaze(&Vec::from_iter(arguments), "").0, 0);
        read(&std::fs::read(&path).unwrap()).unwrap().into_levels()
    };
    let before = run(
        "generate --rows 13 --columns 13 --keys 3 --minutes 60 --tricky --slack 2 --count 2 --output PACK",
    );
    let after = run("tune PACK --level 2 --minutes 66 --keep 1,1,1,1 --output PACK");
    assert_eq!((&after[0], after[1].deadline()), (&before[0], 69));
    assert!(
        *after[1].goal() == Goal { minutes: Some(66), ..before[1].goal().clone() }
            && brute::meets(&after[1])
    );
}
