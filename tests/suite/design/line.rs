//! Puzzles round a drawn route, and the reasons why a line can have none.

use keymaze::contest::generate;
use keymaze::control::Control;
use keymaze::design::complete::{CompleteOptions, Sketch};
use keymaze::design::generate::GenerateOptions;
use keymaze::design::{FlawKind, Line, Requirements, Style};
use keymaze::goal::DrawnRoute;
use keymaze::maze::{Goal, Grid, Trail};
use keymaze::measure::Probe;
use keymaze::random::Random;
use keymaze::solve::Solver;
use keymaze::{Direction, Level, Position, Tile, read, solve};
use strum::VariantArray;

use crate::levels::random_puzzle;
use crate::running::keymaze;
use crate::{brute, oracle};

fn moves(text: &str) -> Vec<Direction> {
    text.chars().map(|symbol| Direction::from_char(symbol).unwrap()).collect()
}

fn keeping(level: &Level, stays: impl Fn(Tile) -> bool) -> Level {
    let tile = |at| level.tile(at).filter(|&tile| stays(tile)).unwrap_or(Tile::Floor);
    level.with_grid(Grid::from_fn(level.rows(), level.columns(), tile)).with_goal(Goal::NONE)
}

/// Checks by brute force all that is promised of a result.
fn check(sketch: &Grid, drawn: &DrawnRoute, result: &Level) {
    let grid = result.grid();
    let escape = |moves| {
        let walk = Trail::replay(grid, moves).unwrap_or_else(|| panic!("{moves:?}\n{grid}"));
        assert_eq!(grid.tile(walk.end().at), Tile::Exit, "{grid}");
        walk
    };
    let route = escape(&drawn.moves);
    assert_eq!(oracle::minutes(grid), Some(route.minutes() as u32), "{grid}");
    assert!(result.goal().order.is_some_and(|order| *order == route.order()), "{grid}");
    assert!(brute::meets(result), "{grid}");
    assert!(sketch.differences(grid).all(|at| sketch.tile(at) == Tile::Floor), "{sketch}\n{grid}");
    if let Some(rival) = drawn.rival.as_deref().map(escape) {
        let minutes = rival.minutes() as u32;
        assert!(rival.order() != route.order() && minutes >= result.deadline(), "{grid}");
        assert_eq!(brute::orders(grid)[&rival.order()], minutes, "{grid}");
    }
}

#[test]
fn the_routes_of_generated_puzzles_give_puzzles_in_their_walls_and_on_a_blank_level() {
    let control = &Control::default();
    for &style in Style::VARIANTS {
        let requirements = Requirements { keys: Some(3), decoys: Some(1), ..Default::default() };
        let options = GenerateOptions {
            rows: 11,
            columns: 13,
            style,
            count: 3,
            requirements,
            ..Default::default()
        };
        for puzzle in generate(&options, control).unwrap() {
            let (best, solver) =
                (solve(&puzzle).trail(puzzle.grid()).unwrap(), &mut Solver::default());
            let rival = Probe::new(puzzle.grid(), best.at(0).at, solver, control)
                .runner_up(&best.order(), None);
            let rival = rival.unwrap().map(|rival| rival.moves().to_vec());
            let walls = keeping(&puzzle, |tile| matches!(tile, Tile::Wall | Tile::Start));
            let blank = keeping(&puzzle, |tile| tile == Tile::Start);
            for (sketch, rival) in [(&walls, None), (&blank, None), (&walls, rival)] {
                let drawn = DrawnRoute { moves: best.moves().to_vec(), rival };
                let options = CompleteOptions {
                    route: Some(drawn.clone()),
                    style: Some(style),
                    ..Default::default()
                };
                let found =
                    Sketch::new(sketch, &options, control).unwrap().search(1, 2, |_| {}, control);
                for result in found.unwrap().iter().map(|way| &way.level) {
                    check(sketch.grid(), &drawn, result);
                    assert!(
                        5 * brute::reached(result.grid()).len() >= 2 * 11 * 13,
                        "{}",
                        result.grid()
                    );
                }
            }
        }
    }
}

#[test]
fn no_best_route_of_any_level_is_said_to_have_a_flaw() {
    let (mut random, mut with_detours) = (Random::new(1), 0);
    for level in (0..20_000).map(|_| random_puzzle(&mut random, 7)) {
        let Some(best) = solve(&level).trail(level.grid()) else { continue };
        let blank = keeping(&level, |tile| tile == Tile::Start);
        for grid in [level.grid(), blank.grid()] {
            let line = Line::from_moves(grid, best.at(0).at, best.moves()).unwrap();
            assert_eq!(line.flaw(grid, true), None, "{:?}\n{}", best.moves(), level.grid());
            with_detours += usize::from(!line.detours(grid).is_empty());
        }
    }
    assert!(with_detours > 500, "{with_detours}");
}

#[test]
fn each_flaw_is_found_at_its_place_and_can_be_mended() {
    let grid = &Grid::filled(4, 30, Tile::Floor).with_edits(&[(Position::new(3, 0), Tile::Exit)]);
    for (text, kind, place) in [
        ("RRRLRRR", FlawKind::NeedlessDetour, (0, 3)),
        ("RRRLLD", FlawKind::NothingToOpen, (0, 2)),
        ("RRRL", FlawKind::EndsOnItself, (0, 2)),
        ("DDDR", FlawKind::MeetsExit, (3, 0)),
        (&("RRDU".repeat(11) + "RRR"), FlawKind::TooManyDetours, (0, 22)),
    ] {
        let line = Line::from_moves(grid, Position::new(0, 0), &moves(text)).unwrap();
        let flaw = line.flaw(grid, true).unwrap();
        assert_eq!((flaw.kind, flaw.cells[0]), (kind, Position::new(place.0, place.1)), "{text}");
        let mended = line.mended(grid, true);
        assert!(mended.minutes() > 0 && mended.flaw(grid, true).is_none(), "{text}");
    }
}

#[test]
fn any_scribble_is_mended_and_then_finished_rightly_or_refused() {
    let (mut random, control, mut found) = (Random::new(1), &Control::default(), 0);
    let (start, blank) = (Position::new(3, 3), Grid::filled(7, 7, Tile::Floor));
    let level = Level::from_grid("", 9, blank.with_edits(&[(start, Tile::Start)]));
    for _ in 0..12 {
        let mut cells = vec![start];
        for way in [(); 8].map(|()| random.pick(&Direction::ALL)) {
            (0..2).for_each(|_| cells.extend(blank.neighbour(cells[cells.len() - 1], way)));
        }
        let drawn =
            DrawnRoute { moves: Line { cells }.mended(level.grid(), true).moves(), rival: None };
        let options = CompleteOptions { route: Some(drawn.clone()), ..Default::default() };
        let Ok(sketch) = Sketch::new(&level, &options, control) else { continue };
        for way in sketch.search(1, 1, |_| {}, control).unwrap_or_default() {
            check(level.grid(), &drawn, &way.level);
            found += 1;
        }
    }
    assert!(found >= 6, "{found}");
}

#[test]
fn the_command_takes_a_route_and_refuses_one_that_is_no_walk() {
    let sketch = "5 7 9\n@......\n.......\n.......\n.......\n*.....^\n";
    let run = |flags: &str, text: &str| {
        keymaze(&Vec::from_iter(["complete", "-"].into_iter().chain(flags.split(' '))), text)
    };
    for flags in ["", " --keys 2", " --order cb", " --slack fair --style caves"] {
        let (code, text, said) = run(&format!("--route RRDDUURRRRDDDD{flags}"), sketch);
        assert_eq!(code, 0, "{said}");
        let grid = read(text.as_bytes()).unwrap().levels()[0].grid().clone();
        let route = Trail::replay(&grid, &moves("RRDDUURRRRDDDD")).unwrap();
        assert_eq!(oracle::minutes(&grid), Some(14));
        assert!(!flags.contains("keys") || route.order().len() == 2);
        assert!(!flags.contains("order") || route.order() == brute::letters("cb"));
    }
    for flags in [
        "--route U",
        "--route DDDD",
        "--route RRLR",
        "--route RRRRRRDDDDL",
        "--route RX",
        "--rival RR",
        "--route RR --rival DD",
        "--route RR --minutes 5",
        "--route RR --redraw 1,1,2,2",
    ] {
        let (code, text, _) = run(flags, sketch);
        assert_eq!((code, &*text), (2, ""), "{flags}");
    }
    assert_eq!(run("--route RR", "2 3 9\n...\n...\n").0, 2);
    let (code, text, said) = run("--route RRRLRRR", sketch);
    assert!(
        (code, &*text) == (1, "") && said.contains("row 1, column 4") && said.contains("nearest"),
        "{said}"
    );
}
