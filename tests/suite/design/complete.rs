//! Finishing sketches, and redrawing areas.

use std::collections::HashSet;

use keymaze::contest::generate;
use keymaze::control::Control;
use keymaze::design::complete::{CompleteOptions, Concession, Sketch};
use keymaze::design::generate::GenerateOptions;
use keymaze::design::{DesignError, Requirements, Style, Unmet};
use keymaze::examples::Example;
use keymaze::maze::{Area, Goal, Grid, Symmetry};
use keymaze::random::Random;
use keymaze::{Direction, Format, Level, Position, Tile, read, write};
use strum::VariantArray;

use crate::brute;
use crate::levels::{level, random_level};
use crate::running::keymaze;

fn request(level: &Level, options: &CompleteOptions) -> Sketch {
    Sketch::new(level, options, &Control::default()).unwrap()
}

/// Checks what must hold for every result.
fn completed(
    level: &Level,
    options: &CompleteOptions,
    count: usize,
) -> Result<Vec<Level>, DesignError> {
    let found = request(level, options).search(1, count, |_| {}, &Control::default())?;
    let kept = level.goal().kept_cells(level.grid());
    for result in found.iter().map(|way| &way.level) {
        let (before, after) = (level.grid(), result.grid());
        let may_change = |at| match &options.redraw[..] {
            [] => before.tile(at) == Tile::Floor && after.tile(at).is_thing(),
            areas => areas.iter().any(|area| area.contains(at)),
        };
        assert!(
            before.differences(after).all(|at| may_change(at) && !kept.contains(at)),
            "{before}\n{after}"
        );
        let is_forced = result.goal().order.is_some();
        assert!(before != after && brute::meets(result), "{after}");
        assert!(is_forced || (!options.redraw.is_empty() && orders_in_time(level) > 1), "{before}");
        assert!(before.all_letters().minus(after.all_letters()).is_empty(), "{before}\n{after}");
    }
    assert_eq!(
        HashSet::<_>::from_iter(found.iter().map(|way| way.level.grid())).len(),
        found.len()
    );
    Ok(found.into_iter().map(|way| way.level).collect())
}

fn orders_in_time(level: &Level) -> usize {
    brute::orders(level.grid()).into_values().filter(|&minutes| minutes < level.deadline()).count()
}

fn shape(level: &Level) -> (usize, usize) {
    (level.goal().order.unwrap().len(), level.goal().decoys.len())
}

fn puzzle(style: Style, symmetry: Option<Symmetry>) -> Level {
    let goal = Goal { symmetry, ..Goal::NONE };
    let options = GenerateOptions {
        rows: 15,
        columns: 15,
        style,
        requirements: Requirements { keys: Some(3), decoys: Some(1), goal, ..Default::default() },
        ..Default::default()
    };
    generate(&options, &Control::default()).unwrap().remove(0)
}

/// Whether the doors at `at` are one straight row from wall to wall.
fn closes_its_passage(grid: &Grid, at: Position) -> bool {
    let row = grid.patch(at);
    let has_wall_at_ends = |ways: [Direction; 2]| {
        let beyond = Vec::from_iter(
            row.iter()
                .flat_map(|&at| ways.map(|way| grid.neighbour(at, way)))
                .filter(|next| next.is_none_or(|next| !row.contains(&next))),
        );
        beyond.len() == 2 && beyond.into_iter().flatten().all(|end| grid.tile(end) == Tile::Wall)
    };
    has_wall_at_ends([Direction::Up, Direction::Down])
        || has_wall_at_ends([Direction::Left, Direction::Right])
}

#[test]
fn each_example_sketch_becomes_a_puzzle_whose_doors_close_their_passages() {
    let options = CompleteOptions {
        requirements: Requirements {
            keys: Some(4),
            decoys: Some(1),
            goal: Goal { is_tricky: true, ..Goal::NONE },
            ..Default::default()
        },
        ..Default::default()
    };
    let mut has_wide_door = false;
    for sketch in Example::Sketches.levels() {
        let result = completed(&sketch, &options, 1).unwrap().remove(0);
        let grid = result.grid();
        assert!(shape(&result) == (4, 1) && result.goal().is_tricky);
        for at in grid.positions() {
            match grid.tile(at) {
                Tile::Door(_) => assert!(closes_its_passage(grid, at), "{at}\n{grid}"),
                Tile::Key(_) => assert!(
                    grid.neighbours(at).all(|next| !grid.tile(next).is_thing()),
                    "{at}\n{grid}"
                ),
                _ => continue,
            }
            has_wide_door |= grid.patch(at).len() > 1;
        }
    }
    assert!(has_wide_door);
}

#[test]
fn six_suggestions_differ_in_length_and_order() {
    let found = completed(&Example::Sketches.levels()[0], &CompleteOptions::default(), 6).unwrap();
    assert!(found.len() == 6 && found.iter().all(|level| shape(level) == (3, 0)));
    assert!(HashSet::<_>::from_iter(found.iter().map(Level::deadline)).len() >= 5);
    assert!(HashSet::<_>::from_iter(found.iter().map(|level| level.goal().order)).len() >= 3);
}

#[test]
fn removed_keys_are_given_back_with_the_same_order_and_minutes() {
    for &style in Style::VARIANTS {
        let whole = puzzle(style, None);
        let keyless = whole
            .grid()
            .letters()
            .0
            .iter()
            .fold(whole.grid().clone(), |grid, key| brute::without(&grid, Tile::Key(key)));
        let result =
            completed(&whole.with_grid(keyless), &CompleteOptions::default(), 1).unwrap().remove(0);
        assert_eq!(result.goal(), whole.goal());
    }
}

#[test]
fn the_numbers_of_keys_and_decoys_follow_from_the_level() {
    let works = puzzle(Style::Maze, None).with_goal(Goal::NONE);
    let everything = CompleteOptions { redraw: vec![works.grid().area()], ..Default::default() };
    let doors_first = level(99, "....A.... .******** @...B...^ .******** .........");
    for (level, options, expected) in [
        (&works, CompleteOptions::default(), (4, 1)),
        (
            &works,
            CompleteOptions {
                requirements: Requirements { keys: Some(3), decoys: Some(2), ..Default::default() },
                ..Default::default()
            },
            (3, 2),
        ),
        (&works, everything, (3, 1)),
        (&doors_first, CompleteOptions::default(), (2, 0)),
    ] {
        let spec = request(level, &options).spec;
        assert_eq!((spec.keys, spec.decoys), expected);
    }
    assert_eq!(shape(&completed(&works, &CompleteOptions::default(), 1).unwrap()[0]), (4, 1));
    assert_eq!(shape(&completed(&doors_first, &CompleteOptions::default(), 1).unwrap()[0]), (2, 0));
}

#[test]
fn a_redrawn_area_keeps_the_goal_the_symmetry_the_kept_cells_and_the_style() {
    for &style in Style::VARIANTS {
        let whole = puzzle(style, Some(Symmetry::LeftRight));
        let keep = vec![Area { rows: 0..2, columns: 0..2 }];
        let whole = whole.clone().with_goal(Goal { keep, ..whole.goal().clone() });
        let options = CompleteOptions {
            redraw: vec![Area { rows: 0..8, columns: 0..15 }],
            ..Default::default()
        };
        let result = completed(&whole, &options, 1).unwrap().remove(0);
        let (before, after) = (whole.grid(), result.grid());
        assert_eq!(result.goal(), whole.goal());
        assert!(
            before.differences(after).filter(|&at| after.tile(at) == Tile::Wall).count() > 3,
            "{after}"
        );
        assert_eq!(
            brute::reached(after).len() + after.count(Tile::Wall),
            after.cell_count(),
            "{after}"
        );
        assert_eq!(
            Style::of(after, |at| at.row() < 8) == Some(Style::Maze),
            style == Style::Maze,
            "{after}"
        );
    }
}

#[test]
fn the_style_of_generated_walls_is_mostly_recognised() {
    for &style in Style::VARIANTS {
        let options = GenerateOptions { style, count: 40, ..Default::default() };
        let levels = generate(&options, &Control::default()).unwrap();
        let right = levels
            .iter()
            .filter(|level| Style::of(level.grid(), |at| at.column() < 10) == Some(style))
            .count();
        assert!(right >= 32, "{style}: {right}");
    }
}

#[test]
fn any_level_is_finished_rightly_or_refused() {
    let (mut random, mut found) = (Random::new(1), 0);
    for nth in 0..60 {
        let level = random_level(&mut random, 6);
        let tile = |at| {
            level
                .tile(at)
                .filter(|tile| !tile.is_thing() || "@^aAB".contains(tile.to_char()))
                .unwrap_or(Tile::Floor)
        };
        let level = level.with_grid(Grid::from_fn(level.rows(), level.columns(), tile));
        let corners =
            [(); 2].map(|()| level.grid().position(random.below(level.grid().cell_count())));
        let redraw = Vec::from_iter((nth % 2 == 0).then(|| Area::spanning(corners[0], corners[1])));
        found += usize::from(
            completed(
                &level,
                &CompleteOptions {
                    redraw,
                    requirements: Requirements { keys: Some(nth % 3 / 2), ..Default::default() },
                    ..Default::default()
                },
                1,
            )
            .is_ok(),
        );
    }
    assert!(found > 10, "{found}");
}

#[test]
fn a_refusal_has_a_reason_and_the_nearest_puzzle_that_can_be_made() {
    let hall = Level::from_grid("", 99, Grid::filled(10, 12, Tile::Floor));
    let (plain, control) = (CompleteOptions::default(), &Control::default());
    assert_eq!(completed(&hall, &plain, 1), Err(Unmet::NoDoorway.into()));
    let (easier, concessions) =
        request(&hall, &plain).nearest(&Unmet::NoDoorway, 1, control).unwrap().unwrap();
    assert_eq!(concessions, [Concession::MoreWalls]);
    assert!(brute::meets(&easier.search(1, 1, |_| {}, control).unwrap()[0].level));
    let cut_off = Unmet::CutOff { tile: Tile::Exit, at: Position::new(0, 4) };
    assert_eq!(completed(&level(9, "@..*^"), &plain, 1), Err(cut_off.into()));
    assert_eq!(completed(&level(9, "..."), &plain, 1), Err(Unmet::NoRoom(8).into()));
    let even = CompleteOptions {
        requirements: Requirements {
            goal: Goal { minutes: Some(8), ..Goal::NONE },
            ..Default::default()
        },
        ..plain
    };
    assert_eq!(completed(&level(9, "@......^"), &even, 1), Err(Unmet::Parity { wanted: 8 }.into()));
}

#[test]
fn the_command_prints_results_or_writes_them_in_the_levels_place() {
    let pack = write(&Example::Sketches.levels()[..3], Format::Ron).unwrap();
    let run = |arguments: &str| {
        keymaze(&Vec::from_iter(["complete", "-"].into_iter().chain(arguments.split(' '))), &pack)
    };
    let (code, text, _) = run("--count 2 --order ba --minutes 50 --slack 2");
    assert_eq!(
        (code, keymaze(&["solve"], &text).1, text.matches(" 53\n").count()),
        (0, "50\n50\n".into(), 2)
    );
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.ron");
    let arguments =
        ["complete", "-", "--level", "2", "--count", "2", "--output", path.to_str().unwrap()];
    assert_eq!(keymaze(&arguments, &pack), (0, String::new(), String::new()));
    let levels = read(&std::fs::read(&path).unwrap()).unwrap().into_levels();
    assert!(levels.iter().map(|level| level.goal().is_empty()).eq([true, false, false, true]));
    for arguments in [
        "--order ab --keys 3",
        "--keys 9 --decoys 2",
        "--redraw 1,1,99,2",
        "--count 0",
        "--level 4",
    ] {
        let (code, text, _) = run(arguments);
        assert_eq!((code, &*text), (2, ""), "{arguments}");
    }
    let (code, text, said) =
        keymaze(&["complete", "-"], &format!("9 9 9\n{}", ".........\n".repeat(9)));
    assert!(
        (code, &*text) == (1, "")
            && said.contains("no narrow place")
            && said.contains("more walls"),
        "{said}"
    );
}

#[test]
fn a_seed_gives_the_same_results_on_any_number_of_cores() {
    let sketch = write(&Example::Sketches.levels()[..1], Format::Judge).unwrap();
    let [one, five] = ["1", "5"].map(|cores| {
        let mut command = crate::running::in_english(crate::running::PROGRAM);
        crate::running::feed(
            command.args(["complete", "-", "--count", "4"]).env("RAYON_NUM_THREADS", cores),
            sketch.as_bytes(),
        )
    });
    assert_eq!((one.0, &one.1), (0, &five.1));
}

#[test]
fn a_redraw_puts_back_keys_that_are_not_needed_on_their_own() {
    let either_way = level(11, "a..A... .*****. @*****^ .*****. b..B...");
    let redraw = Vec::from_iter(Area::from_edges([1, 1, 5, 5]));
    for result in
        completed(&either_way, &CompleteOptions { redraw, ..Default::default() }, 3).unwrap()
    {
        let grid = result.grid();
        assert_eq!(grid.letters(), either_way.grid().letters());
        assert!(
            !keymaze::solve(&result).trail(grid).unwrap().doors_opened(grid).is_empty(),
            "{grid}"
        );
    }
}

#[test]
fn a_level_that_lacks_nothing_is_never_its_own_suggestion() {
    let whole = puzzle(Style::Maze, None);
    assert_eq!(completed(&whole, &CompleteOptions::default(), 1), Err(Unmet::NothingToAdd.into()));
}

#[test]
fn most_suggestions_use_a_central_shrine_and_the_doorways_that_were_drawn() {
    let hall = Example::Sketches.levels().remove(2);
    let shrine = Area::from_edges([5, 9, 6, 11]).unwrap();
    let found = completed(&hall, &CompleteOptions::default(), 6).unwrap();
    let uses_shrine = |level: &&Level| {
        shrine.positions().any(|at| matches!(level.grid().tile(at), Tile::Key(_) | Tile::Exit))
    };
    assert!(2 * found.iter().filter(uses_shrine).count() > found.len());
    for grid in found.iter().map(Level::grid) {
        let mut doors = grid.positions().filter(|&at| matches!(grid.tile(at), Tile::Door(_)));
        assert!(doors.all(|at| grid.patch(at).len() == 1), "{grid}");
    }
}
