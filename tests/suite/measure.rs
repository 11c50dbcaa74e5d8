//! `analyze`, field by field, against brute force.

use keymaze::control::Control;
use keymaze::maze::{Deadline, Grid, KeySet, Walker, keys_text};
use keymaze::measure::{Difficulty, WrongTurn};
use keymaze::random::Random;
use keymaze::solve::Solver;
use keymaze::{Format, Level, Position, Tile};
use serde_json::{Map, Value, json};

use crate::brute::{self, PUZZLE, letters};
use crate::levels::{level, random_puzzle};
use crate::oracle;
use crate::running::keymaze;

pub fn analyze(levels: &[Level]) -> Vec<Value> {
    let (code, out, _) =
        keymaze(&["analyze", "--json"], &keymaze::write(levels, Format::Judge).unwrap());
    assert_eq!((code, out.lines().count()), (0, levels.len()));
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_field_agrees_with_brute_force() {
    let mut random = Random::new(1);
    let levels: Vec<Level> = (0..2500).map(|_| random_puzzle(&mut random, 7)).collect();
    for (level, found) in levels.iter().zip(analyze(&levels)) {
        let grid = level.grid();
        let keys =
            || letters("abcj").into_iter().filter(|&key| brute::reaches(grid, Tile::Key(key)));
        let things = keys().map(|key| (key.key().to_string(), Tile::Key(key)));
        let exit = brute::reaches(grid, Tile::Exit).then(|| ("exit".into(), Tile::Exit));
        let needs = things.chain(exit).map(|(name, tile)| {
            let is_needed = |&key: &_| {
                Tile::Key(key) != tile
                    && !brute::reaches(&brute::without(grid, Tile::Key(key)), tile)
            };
            (name, json!(keys_text(keys().filter(is_needed))))
        });
        assert_eq!(found["needs"], Value::Object(needs.collect()), "{grid}");
        let Some(minutes) = oracle::minutes(grid) else {
            let fields =
                ["order", "runner_up", "without", "best_routes", "greedy_minutes", "difficulty"];
            assert!(fields.iter().all(|&field| found.get(field) == Some(&Value::Null)), "{grid}");
            continue;
        };
        let mut orders = brute::orders(grid);
        assert_eq!(orders.remove(&letters(found["order"].as_str().unwrap())), Some(minutes));
        assert_eq!(found["runner_up"], json!(orders.values().min()), "{grid}");
        let without: Map<_, _> = keys()
            .map(|key| {
                (key.key().into(), json!(oracle::minutes(&brute::without(grid, Tile::Key(key)))))
            })
            .collect();
        assert_eq!(found["without"], Value::Object(without), "{grid}");
        assert_eq!(found["best_routes"], brute::escapes(grid, |(), _| ())[&()].1, "{grid}");
        assert_eq!(found["greedy_minutes"], json!(brute::greedy(grid)), "{grid}");
    }
}

#[test]
fn the_count_of_routes_stops_at_a_thousand_million() {
    let hall = format!("@{0} {1}{0}^", ".".repeat(19), format!("{} ", ".".repeat(20)).repeat(18));
    assert_eq!(analyze(&[level(99, &hall)])[0]["best_routes"], 1_000_000_000);
}

#[test]
fn a_long_corridor_is_easier_than_a_short_trap() {
    let corridor = format!("@aAbBcCdDeEfFgGhHiIjJ{}^", ".".repeat(230));
    let found = analyze(&[level(252, &corridor), level(6, "Bb@..aA^"), level(81, PUZZLE)]);
    let [corridor, trap, puzzle] = [0, 1, 2].map(|nth| found[nth]["difficulty"].as_f64().unwrap());
    assert!(corridor < trap && corridor < puzzle, "{corridor} {trap} {puzzle}");
}

#[test]
fn a_key_with_no_door_adds_no_difficulty() {
    let found = analyze(&[level(5, "a@.bB^"), level(5, ".@.bB^")]);
    assert!(
        found[0]["difficulty"] == found[1]["difficulty"]
            && found[0]["difficulty"].as_f64() < Some(0.1)
    );
}

fn chance_with_slips(minutes: u32, deadline: u32) -> f64 {
    let mean = f64::from(minutes) / (1000.0 + f64::from(minutes));
    let slips = (0..).take_while(|slips| minutes + 2 * slips < deadline);
    slips
        .map(|slips| (1..=slips).map(|nth| mean / f64::from(nth)).product::<f64>() * (-mean).exp())
        .sum()
}

/// Every smallest set of keys that opens a way out.
fn ways_out(grid: &Grid) -> Vec<KeySet> {
    let gets_out = |keys: KeySet| {
        let others = KeySet::ALL.minus(keys).iter().map(Tile::Key);
        oracle::minutes(&others.fold(grid.clone(), |grid, key| brute::without(&grid, key)))
            .is_some()
    };
    let set = |bits: usize| {
        KeySet::from_iter((0..4).filter(|nth| bits >> nth & 1 == 1).map(|nth| letters("abcj")[nth]))
    };
    let is_smallest =
        |&keys: &KeySet| gets_out(keys) && keys.iter().all(|key| !gets_out(keys.without(key)));
    (0..16).map(set).filter(is_smallest).collect()
}

/// The chance that the player with no plan gets out in time, by following each of his walks to its end.
fn chance(grid: &Grid, at: Position, held: KeySet, minutes: u32, deadline: u32) -> f64 {
    if grid.tile(at) == Tile::Exit {
        return chance_with_slips(minutes, deadline);
    }
    let is_new =
        |tile| matches!(tile, Tile::Key(key) if !held.contains(key) && grid.has(Tile::Door(key)));
    let shut = brute::barred(grid, KeySet::ALL.minus(held));
    // The oracle stops at exits, and the player stops at new keys too.
    let stops = Grid::from_fn(grid.rows(), grid.columns(), |at| {
        if is_new(shut.tile(at)) { Tile::Exit } else { shut.tile(at) }
    });
    let earliest = oracle::earliest(&stops, grid.index(at), 0, false);
    let to_exit = |at| {
        let earliest =
            oracle::earliest(&brute::barred(grid, KeySet::NONE), grid.index(at), 0, false);
        grid.find(Tile::Exit).filter_map(|exit| earliest[grid.index(exit)]).min().unwrap()
    };
    let reached = |at| Some((earliest[grid.index(at)]?, at));
    let keys = grid.positions().filter(|&at| is_new(grid.tile(at))).filter_map(reached);
    let choices = Vec::from_iter(keys.chain(grid.find(Tile::Exit).filter_map(reached).min()));
    let weight = |&(steps, to): &(u32, Position)| {
        let distance = f64::from(steps) + f64::from(steps + to_exit(to) - to_exit(at)) / 2.0;
        (3.0 + distance / if grid.tile(to) == Tile::Exit { 3.0 } else { 1.0 }).powi(-2)
    };
    let onward = |choice @ &(steps, to): &(u32, Position)| {
        weight(choice) * chance(grid, to, grid.tile(to).keys_after(held), minutes + steps, deadline)
    };
    choices.iter().map(onward).sum::<f64>() / choices.iter().map(weight).sum::<f64>()
}

#[test]
fn the_difficulty_and_the_misleading_choice_agree_with_brute_force() {
    let (mut random, solver, control) =
        (Random::new(3), &mut Solver::default(), &Control::default());
    let mut turns = 0;
    for level in (0..2500).map(|_| random_puzzle(&mut random, 6)) {
        let grid = level.grid();
        let Some(best) = solver.best_route(grid, control).unwrap() else { continue };
        let t = level.deadline().max(best.minutes() as u32 + 1);
        let bits =
            |t| Difficulty::measure(grid, &best, Deadline::new(t), control).unwrap().number();
        let (start, ways) = (best.at(0).at, ways_out(grid));
        let useful = grid.letters().0.intersection(grid.letters().1);
        let planned = |keys| brute::nearest_first(grid, start, KeySet::NONE, keys).unwrap();
        // A key that he happens to walk over can shorten a plan, but not below the best route.
        let lucky = |keys| if keys == useful { planned(keys) } else { best.minutes() as u32 };
        let with_no_plan = chance(grid, start, KeySet::NONE, 0, t);
        let expected = |minutes: &dyn Fn(KeySet) -> u32| {
            let with_plan: f64 = ways.iter().map(|&keys| chance_with_slips(minutes(keys), t)).sum();
            -((with_plan / ways.len() as f64 + with_no_plan) / 2.0).log2()
        };
        let range = expected(&lucky) - 0.001..expected(&planned) + 0.001;
        assert!(range.contains(&bits(level.deadline())), "{range:?} at t = {t}\n{grid}");
        if let [needs] = ways[..] {
            assert!(
                planned(needs) as usize > best.minutes() || bits(planned(needs) + 5) < 2.0,
                "{grid}"
            );
        }
        assert!(
            (0..t + 9).map(bits).chain([bits(u32::MAX)]).is_sorted_by(|a, b| a >= b)
                && bits(u32::MAX) == 0.0
        );
        let Some(turn) = WrongTurn::find(grid, &best, Deadline::new(t), solver, control).unwrap()
        else {
            continue;
        };
        let has_turned = |walker: &Walker| {
            walker.at == turn.at && walker.keys == turn.tile.keys_after(walker.keys)
        };
        let minute = turn.route.walkers().iter().position(has_turned).unwrap();
        let handed = turn
            .route
            .at(minute)
            .keys
            .iter()
            .fold(grid.clone(), |grid, key| brute::without(&grid, Tile::Door(key)));
        let onward = if turn.tile == Tile::Exit {
            Some(0)
        } else {
            oracle::minutes(&handed.with_edits(&[(turn.at, Tile::Start)]))
        };
        assert_eq!(onward, Some((turn.route.minutes() - minute) as u32), "{turn}\n{grid}");
        assert!(turn.route.minutes() as u32 >= t && grid.tile(turn.at) == turn.tile);
        turns += 1;
    }
    assert!(turns > 50, "{turns}");
}

#[test]
fn a_choice_between_keys_is_told_as_one() {
    let told =
        |rows| keymaze(&["analyze"], &keymaze::write(&[level(9, rows)], Format::Judge).unwrap()).1;
    assert!(told("Aa@ ^Bb").contains("Exit needs a, or b."));
    assert!(!told("a.@.b *A*B* *.^.*").contains("decoy"));
    assert!(!told("@. aa A^").contains("without a"));
}

#[test]
fn the_rivals_of_a_puzzle_are_listed_once_each() {
    let text = keymaze::write(&[level(81, PUZZLE)], Format::Judge).unwrap();
    let (_, out, _) = keymaze(&["analyze"], &text);
    for line in [
        "Only one order of keys is in time",
        "Route with c a d b: 80 minutes (best",
        "Route with e d b: 82 minutes, too late (runner-up",
        "Key e (decoy)",
    ] {
        assert_eq!(out.matches(line).count(), 1, "{line}\n{out}");
    }
}

#[test]
fn the_walker_takes_a_short_cut_and_a_tie_when_they_help_him() {
    // The exit is open the long way round. Key b is as near as key a, and comes later in the alphabet.
    let short_cut = level(99, "@a.A^ .***. .***. .....");
    let tie = level(99, "Aa.@.bB^");
    let found = analyze(&[short_cut, tie]);
    assert_eq!([&found[0]["greedy_minutes"], &found[1]["greedy_minutes"]], [4, 4]);
}

#[test]
fn swapping_letters_changes_no_measure() {
    let mut random = Random::new(5);
    let levels = Vec::from_iter((0..1500).map(|_| random_puzzle(&mut random, 7)));
    let swapped = Vec::from_iter(levels.iter().map(|level| {
        let [one, other] = [(); 2].map(|()| random.pick(&letters("abcj")));
        level.with_grid(level.grid().with_letters_swapped(one, other))
    }));
    for ((level, before), after) in levels.iter().zip(analyze(&levels)).zip(analyze(&swapped)) {
        for field in ["runner_up", "best_routes", "greedy_minutes", "difficulty", "search"] {
            assert_eq!(before[field], after[field], "{field}\n{}", level.grid());
        }
    }
}

#[test]
fn a_plan_that_starts_from_the_exit_makes_a_level_easy_however_long_it_is() {
    // Many keys tempt him near the start, and the one that the exit needs lies far off.
    let (mut grid, corridor) = keymaze::design::winding_corridor(99, 99);
    let things =
        "BbCcDdEeFf@".chars().zip(&corridor).chain("^Aa".chars().zip(corridor.iter().rev()));
    things.for_each(|(symbol, &at)| grid.set(at, Tile::from_char(symbol).unwrap()));
    let t = oracle::minutes(&grid).unwrap() + 5;
    let difficulty = analyze(&[Level::from_grid("", t, grid)])[0]["difficulty"].as_f64().unwrap();
    assert!(t > 4000 && difficulty < 2.0, "{difficulty}");
}

#[test]
fn the_word_for_a_difficulty_agrees_with_its_number() {
    let told = [499, 500, 1999, 4499, 7999, 8000].map(|score| Difficulty { score }.to_string());
    let expected = [
        "very easy (0.4)",
        "easy (0.5)",
        "easy (1.9)",
        "medium (4.4)",
        "hard (7.9)",
        "very hard (8.0)",
    ];
    assert_eq!(told, expected);
}

#[test]
fn the_best_order_with_a_needless_key_is_not_listed_as_a_rival() {
    let levels = [level(11, "b...@.aAB^ ****c***** ****C*****")];
    let (_, out, _) = keymaze(&["analyze"], &keymaze::write(&levels, Format::Judge).unwrap());
    assert_eq!(analyze(&levels)[0]["runner_up"], 15);
    assert!(out.contains("Route with a b: 17 minutes") && !out.contains("runner-up"), "{out}");
}
