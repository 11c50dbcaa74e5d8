use keymaze::control::Control;
use keymaze::explain::{REPAIR_BUDGET, explain, repairs};
use keymaze::goal::{
    self, Minutes, MinutesMiss, Miss, NotTricky, Order, OrderMiss, Part, Slack, Symmetric,
    UnmatchedWall, WrongDeadline,
};
use keymaze::maze::{
    Anchor, Area, Cover, Deadline, Goal, Grid, KeySet, Reshape, Symmetry, Transform,
};
use keymaze::measure::{NotDecoy, Probe, Puzzle};
use keymaze::random::Random;
use keymaze::solve::Solver;
use keymaze::{Format, Level, Tile, read, solve, write};
use strum::VariantArray;

use crate::brute::{self, PUZZLE, letters};
use crate::levels::{level, random_puzzle};
use crate::oracle;
use crate::running::keymaze;

const FROZEN: &str = include_str!("../frozen/pack-v2.ron");
const FROZEN_V3: &str = include_str!("../frozen/pack-v3.ron");

pub fn puzzle(deadline: u32) -> Level {
    let decoys = letters("e").into_iter().collect();
    let goal = Goal { minutes: Some(80), order: "cadb".parse().ok(), decoys, ..Goal::NONE };
    level(deadline, PUZZLE).with_goal(goal)
}

#[test]
fn the_frozen_version_2_pack_opens_whole_and_is_written_in_the_newest_version() {
    let levels = read(FROZEN.as_bytes()).unwrap().into_levels();
    let goal = levels[0].goal();
    assert_eq!((goal.minutes, goal.order, goal.decoys.len()), (Some(16), "ab".parse().ok(), 2));
    assert_eq!(goal.keep, [Area { rows: 0..1, columns: 0..5 }, Area { rows: 2..4, columns: 1..3 }]);
    assert_eq!(write(&levels, Format::Ron).unwrap(), FROZEN.replace("version: 2", "version: 3"));
    let mut compact = String::from("// keymaze recovery 1 {}\n");
    keymaze::format::write_unlimited(&mut compact, &Cover::default(), &levels);
    assert_eq!(keymaze::format::read_unlimited(&compact).unwrap().levels(), levels);
}

#[test]
fn the_frozen_version_3_pack_opens_whole_and_is_written_the_same() {
    let pack = read(FROZEN_V3.as_bytes()).unwrap();
    let (cover, levels) = (pack.cover(), pack.levels());
    assert_eq!([&cover.title, &cover.author], ["Three \"short\" walks", "李 and Kim"]);
    let goal = levels[0].goal();
    assert_eq!(
        (goal.is_tricky, goal.slack, goal.symmetry),
        (true, Some(2), Some(Symmetry::LeftRight))
    );
    assert_eq!((levels[0].hint(), levels[1].goal().slack), (Some("Key c opens nothing."), Some(0)));
    assert_eq!(keymaze::format::write_with_cover(cover, levels, Format::Ron).unwrap(), FROZEN_V3);
    let mut compact = String::from("// keymaze recovery 1 {}\n");
    keymaze::format::write_unlimited(&mut compact, cover, levels);
    let recovered = keymaze::format::read_unlimited(&compact).unwrap();
    assert_eq!((recovered.cover(), recovered.levels()), (cover, levels));
}

#[test]
fn a_newer_field_is_read_in_an_older_pack() {
    let older = read(FROZEN_V3.replace("version: 3", "version: 1").as_bytes()).unwrap();
    let newest = read(FROZEN_V3.as_bytes()).unwrap();
    assert_eq!((older.cover(), older.levels()), (newest.cover(), newest.levels()));
}

#[test]
fn keys_that_are_not_on_the_map_are_named_even_with_no_route() {
    let goal = Goal {
        order: "aef".parse().ok(),
        decoys: letters("c").into_iter().collect(),
        ..Goal::NONE
    };
    let checks =
        goal::check(&level(9, "@a*^").with_goal(goal), &mut Solver::default(), &Control::default());
    let told = checks.unwrap().into_iter().map(|check| check.to_string());
    assert!(told.eq(["Order a e f: there is no key e or f", "Decoy c: there is no key c"]));
}

#[test]
fn repairs_keep_the_slack_and_the_symmetry() {
    let goal = Goal { slack: Some(2), symmetry: Some(Symmetry::LeftRight), ..Goal::NONE };
    let slow = level(9, "@.*.*.^ .**.**. .**.**. .......").with_goal(goal);
    let found =
        repairs(&mut Solver::default(), &slow, &solve(&slow), &Control::default()).unwrap().found;
    assert!(
        found.iter().any(|repair| repair.edits.len() == 2)
            && found.iter().any(|repair| repair.deadline.get() == 15)
    );
    assert!(found.iter().all(|repair| brute::meets(&repair.applied_to(&slow))), "{found:?}");
}

#[test]
fn a_bad_goal_is_an_error_at_its_field() {
    for (old, new, column, cause) in [
        ("minutes: 16", "minutes: 0", 20, "1 or more"),
        ("\"ab\"", "\"aba\"", 33, "twice"),
        ("\"ce\"", "\"cE\"", 46, "`E` is not a valid key"),
        ("(3, 2, 4, 3)", "(3, 2, 5, 3)", 60, "not an area inside the level"),
        ("(3, 2, 4, 3)", "(0, 2, 4, 3)", 60, "not an area inside the level"),
        ("minutes:", "minute:", 20, "`minute`"),
    ] {
        let error = read(FROZEN.replace(old, new).as_bytes()).unwrap_err();
        assert!(
            (error.line(), error.column()) == (13, column) && error.message().contains(cause),
            "{error}"
        );
    }
}

#[test]
fn each_part_is_met_exactly_when_brute_force_says_so() {
    let (mut random, mut solver, mut met) = (Random::new(1), Solver::default(), [0; 6]);
    for _ in 0..30_000 {
        let level = random_puzzle(&mut random, 6);
        let best = solve(&level).trail(level.grid());
        let order = best.as_ref().map(|best| best.order()).filter(|_| random.percent(80));
        let goals = [
            Goal { minutes: Some(random.within(1..=6) as u32), ..Goal::NONE },
            Goal { order: Some(order.unwrap_or(letters("a")).into_iter().collect()), ..Goal::NONE },
            Goal { decoys: KeySet::NONE.with(random.pick(&letters("abc"))), ..Goal::NONE },
            Goal { is_tricky: true, ..Goal::NONE },
            Goal { slack: Some(random.below(4) as u32), ..Goal::NONE },
            Goal { symmetry: Some(random.pick(Symmetry::VARIANTS)), ..Goal::NONE },
        ];
        for (kind, goal) in goals.into_iter().enumerate() {
            let level = level.clone().with_goal(goal);
            let check = goal::check(&level, &mut solver, &Control::default()).unwrap().remove(0);
            assert_eq!(check.miss.is_none(), brute::meets(&level), "{check} in {level:?}");
            met[kind] += usize::from(check.miss.is_none());
            assert!(check.miss.is_none_or(|miss| is_true(&miss, check.part, &level)), "{level:?}");
        }
    }
    assert!(met.iter().all(|&times| times > 10), "{met:?}");
}

fn is_true(miss: &Miss, part: Part, level: &Level) -> bool {
    let (grid, minutes) = (level.grid(), oracle::minutes(level.grid()));
    let without = |tile| oracle::minutes(&brute::without(grid, tile));
    let is_in_time = |minutes: usize| minutes < level.deadline() as usize;
    match (miss, part) {
        (Miss::NoRoute, _) => minutes.is_none(),
        (Miss::Conflict(_), _) => !brute::meets(level),
        (Miss::Minutes(MinutesMiss::Short(by)), Part::Minutes(Minutes(wanted))) => {
            minutes == Some(wanted - by)
        }
        (Miss::Minutes(MinutesMiss::Long(by)), Part::Minutes(Minutes(wanted))) => {
            minutes == Some(wanted + by)
        }
        (Miss::Order(OrderMiss::Absent(keys)), _) => {
            keys.iter().all(|key| !grid.has(Tile::Key(key)))
        }
        (Miss::Slack(WrongDeadline { wanted }), Part::Slack(Slack(slack))) => {
            minutes.map(|minutes| u64::from(minutes + 1 + slack)) == Some(*wanted)
        }
        (Miss::Decoy(NotDecoy::OnBestRoute(door)), _) => {
            brute::minutes_through(grid, *door) == minutes
        }
        (Miss::Order(OrderMiss::NotInTime), _) => minutes >= Some(level.deadline()),
        (Miss::Order(OrderMiss::OtherOrder(rival)), Part::Order(Order(order))) => {
            rival.order() != *order
                && is_in_time(rival.minutes())
                && grid.tile(rival.end().at) == Tile::Exit
        }
        (Miss::Order(OrderMiss::NotNeeded(goal::NotNeeded(key, rival))), _) => {
            without(Tile::Key(*key)) == Some(rival.minutes() as u32) && is_in_time(rival.minutes())
        }
        (Miss::Decoy(NotDecoy::Absent(tile)), _) => !grid.has(*tile),
        (Miss::Decoy(NotDecoy::OutOfReach(tile)), _) => {
            grid.has(*tile) && !brute::reaches(grid, *tile)
        }
        (Miss::Decoy(NotDecoy::KeyHelps(key)), _) => without(Tile::Key(*key)) != minutes,
        (Miss::Decoy(NotDecoy::NoShortCut(door)), _) => without(Tile::Door(*door)) == minutes,
        (Miss::Tricky(NotTricky { greedy, wanted }), _) => {
            brute::greedy(grid) == Some(greedy.minutes() as u32) && greedy.minutes() < *wanted
        }
        (Miss::Symmetric(UnmatchedWall(at)), Part::Symmetric(Symmetric(symmetry))) => {
            grid.tile(*at) == Tile::Wall && grid.tile(symmetry.twin(grid, *at)) != Tile::Wall
        }
        _ => false,
    }
}

#[test]
fn a_goal_is_taken_from_the_level_and_quiets_its_notes() {
    let (plain, solver, control) = (level(81, PUZZLE), &mut Solver::default(), &Control::default());
    let best = solve(&plain).trail(plain.grid()).unwrap();
    let probe = &mut Probe::new(plain.grid(), best.at(0).at, solver, control);
    let measured = Puzzle::measure(probe, &best, Deadline::new(81)).unwrap();
    let is_tricky = brute::greedy(plain.grid()) >= Some(100);
    assert_eq!(
        goal::as_it_stands(plain.grid(), &measured),
        Goal { is_tricky, ..puzzle(81).goal().clone() }
    );
    let mut notes = |level: &Level| explain(solver, level, &solve(level), control).unwrap().len();
    assert_eq!((notes(&plain), notes(&puzzle(81))), (2, 0));
}

#[test]
fn a_goal_follows_every_reshaping() {
    let area = Area { rows: 1..3, columns: 2..5 };
    let grid = Grid::from_fn(5, 7, |at| if area.contains(at) { Tile::Wall } else { Tile::Floor });
    let marked = Level::from_grid("", 1, grid).with_goal(Goal { keep: vec![area], ..Goal::NONE });
    let turns = [
        Transform::Clockwise,
        Transform::Anticlockwise,
        Transform::FlipLeftRight,
        Transform::FlipUpDown,
    ];
    let mut ways = Vec::from(turns.map(Reshape::Transform));
    for nth in 0..5 {
        ways.extend(
            [Reshape::InsertRow, Reshape::InsertColumn, Reshape::DeleteRow, Reshape::DeleteColumn]
                .map(|way| way(nth)),
        );
        ways.extend(Anchor::ALL.map(|anchor| Reshape::Resize {
            rows: 2 * nth + 1,
            columns: 2 * nth + 2,
            anchor: (anchor, anchor),
        }));
    }
    for way in ways {
        let after = marked.reshaped(way).unwrap();
        let walls = Vec::from_iter(after.grid().find(Tile::Wall));
        let spanned = walls.first().zip(walls.last()).map(|(&a, &b)| Area::spanning(a, b));
        assert_eq!(after.goal().keep, Vec::from_iter(spanned), "{way:?}");
    }
    let mirrored =
        level(9, "*@^* ....").with_goal(Goal { symmetry: Some(Symmetry::LeftRight), ..Goal::NONE });
    assert!(
        turns.iter().all(|&way| brute::meets(&mirrored.reshaped(Reshape::Transform(way)).unwrap()))
    );
    let swapped =
        puzzle(81).reshaped(Reshape::SwapLetters(letters("ae").try_into().unwrap())).unwrap();
    assert!(swapped.goal().order == "cedb".parse().ok() && brute::meets(&swapped));
}

#[test]
fn repairs_meet_the_goal_and_leave_kept_areas_alone() {
    let found = |level: &Level| {
        repairs(
            &mut Solver::default(),
            level,
            &solve(level),
            &Control::default().with_budget(REPAIR_BUDGET),
        )
        .unwrap()
        .found
    };
    let shorter = puzzle(77).with_goal(Goal { minutes: None, ..puzzle(77).goal().clone() });
    for broken in [puzzle(77), shorter] {
        let found = found(&broken);
        assert!(
            !found.is_empty()
                && found.iter().all(|repair| brute::meets(&repair.applied_to(&broken)))
        );
    }
    let (mut random, mut edits) = (Random::new(2), 0);
    for _ in 0..1000 {
        let keep = vec![Area { rows: 0..2, columns: 0..3 }];
        let level = random_puzzle(&mut random, 6).with_goal(Goal { keep, ..Goal::NONE });
        for edit in found(&level).iter().flat_map(|repair| &repair.edits) {
            assert!(!level.goal().kept_cells(level.grid()).contains(edit.at), "{level:?}");
            edits += 1;
        }
    }
    assert!(edits > 100);
}

#[test]
fn check_reports_a_missed_goal_and_convert_a_dropped_one() {
    let ron = write(&[puzzle(81), puzzle(83)], Format::Ron).unwrap();
    let (code, lines, _) = keymaze(&["check", "-"], &ron);
    assert_eq!(
        (code, &*lines),
        (
            1,
            "<stdin>: level 2 \"\": Misses its goal. Order c a d b: he can escape with e d b instead, in 82 minutes.\n"
        )
    );
    assert!(keymaze(&["convert", "-", "-"], &ron).2.contains("drops 2 goals"));
}

#[test]
fn every_example_puzzle_meets_its_goal_has_a_hint_and_is_harder_than_the_last() {
    let levels = keymaze::examples::Example::Puzzles.levels();
    for level in &levels {
        assert!(level.goal().order.is_some() && level.is_judge_legal() && level.hint().is_some());
        assert!(brute::meets(level), "{}", level.name());
    }
    let found = crate::measure::analyze(&levels);
    assert!(found.iter().map(|level| level["difficulty"].as_f64()).is_sorted_by(|a, b| a < b));
}

#[test]
fn a_goal_that_contradicts_itself_opens_and_is_said_to_be_impossible() {
    let pack = r#"(version: 2, levels: [(deadline: 9, rows: ["@aA^", "****"], goal: (order: "a", decoys: "a"))])"#;
    assert_eq!(keymaze(&["solve"], pack), (0, "3\n".into(), String::new()));
    let (code, output, _) = keymaze(&["check", "-"], pack);
    assert!(code == 1 && output.contains("this goal cannot be met"), "{output}");
    let (code, _, errors) = keymaze(&["tune", "-", "--minutes", "5"], pack);
    assert!(code == 1 && errors.contains("the goal cannot be met"), "{errors}");
}

#[test]
#[cfg(feature = "gui")]
fn an_accepted_change_meets_its_new_goal() {
    let (solver, control) = (&mut keymaze::solve::Solver::default(), &Default::default());
    let (mut random, mut accepted) = (keymaze::random::Random::new(1), 0);
    for level in keymaze::examples::Example::Puzzles.levels() {
        for _ in 0..12 {
            let mut grid = level.grid().clone();
            let at = grid.position(random.below(grid.cell_count()));
            grid.set(
                at,
                if grid.tile(at) == keymaze::Tile::Floor {
                    keymaze::Tile::Wall
                } else {
                    keymaze::Tile::Floor
                },
            );
            if let Some(new) =
                keymaze::goal::accepted(&level.with_grid(grid), solver, control).unwrap()
            {
                let editor = crate::driver::started(keymaze::editor::Start {
                    levels: vec![new],
                    ..Default::default()
                });
                assert!(
                    !editor.shown().fails() && editor.shown().meets_goal() == Some(true),
                    "{}",
                    editor.level().grid()
                );
                accepted += usize::from(editor.level().goal() != level.goal());
            }
        }
    }
    assert!(accepted > 10, "{accepted}");
}
