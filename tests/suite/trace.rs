//! The states and minutes of the search view, against a search that shares no code with it.

use std::collections::{HashMap, HashSet};

use keymaze::contest::stress::Mistake;
use keymaze::control::Control;
use keymaze::maze::{Grid, Walker, step};
use keymaze::random::Random;
use keymaze::trace::{Counters, Digit, FirstDifference, MapId, Trace, Untraceable, sets_to_show};
use keymaze::{Direction, Level, Position, Tile, solve};
use serde_json::json;
use strum::VariantArray;

use crate::levels::{SAMPLE, grid, level, random_level, random_puzzle};
use crate::measure::analyze;
use crate::running::keymaze;
use crate::{brute, families, oracle};

/// The states that are first reached at each minute before the least, which the oracle gives.
fn frontiers(grid: &Grid) -> Vec<HashSet<Walker>> {
    let mut frontiers = vec![HashSet::from_iter(Walker::at_start(grid))];
    while Some(frontiers.len() as u32) != oracle::minutes(grid) {
        let steps = frontiers
            .last()
            .unwrap()
            .iter()
            .flat_map(|&from| Direction::ALL.map(|way| step(grid, from, way)));
        let new = HashSet::from_iter(
            steps.flatten().filter(|state| frontiers.iter().all(|old| !old.contains(state))),
        );
        if new.is_empty() {
            break;
        }
        frontiers.push(new);
    }
    frontiers
}

fn traced(level: &Level) -> Result<Trace, Untraceable> {
    Trace::of(level.grid(), solve(level).trail(level.grid()).as_ref(), &Control::default())
}

fn states(trace: &Trace) -> HashMap<Walker, u32> {
    let at_cell =
        |at| trace.visits(at).into_iter().map(move |(minute, keys)| (Walker { at, keys }, minute));
    trace.grid.positions().flat_map(at_cell).collect()
}

#[test]
fn the_states_the_counters_and_the_totals_agree_with_brute_force() {
    let mut random = Random::new(1);
    let levels = Vec::from_iter((0..1200).map(|_| random_level(&mut random, 7)));
    for (level, analysis) in levels.iter().zip(analyze(&levels)) {
        let grid = level.grid();
        let Ok(trace) = traced(level) else {
            assert!(grid.start().is_none() && analysis["search"].is_null());
            continue;
        };
        let (frontiers, mut expected, mut sets) = (frontiers(grid), HashMap::new(), HashSet::new());
        for (minute, frontier) in frontiers.iter().enumerate() {
            expected.extend(frontier.iter().map(|&state| (state, minute as u32)));
            sets.extend(frontier.iter().map(|state| state.keys));
            assert_eq!(
                trace.counters(minute),
                Counters { states: expected.len(), frontier: frontier.len(), key_sets: sets.len() }
            );
        }
        let widest = frontiers.iter().map(HashSet::len).max();
        assert_eq!(
            analysis["search"],
            json!({"states": expected.len(), "key_sets": sets.len(), "widest": widest}),
            "{grid}"
        );
        assert_eq!(trace.counters(usize::MAX).states, expected.len());
        expected.extend(trace.route.last().copied().zip(oracle::minutes(grid)));
        assert_eq!(states(&trace), expected, "{grid}");
        assert!((0..).zip(&trace.route).all(|(minute, state)| expected[state] == minute));
        let (earliest, first) = (
            oracle::earliest(grid, grid.index(grid.start().unwrap()), 0, false),
            trace.first_arrivals(),
        );
        assert!(grid.positions().all(|at| {
            first.minute_at(at).is_none_or(|minute| earliest[grid.index(at)] == Some(minute))
        }));
    }
}

#[test]
fn with_many_sets_the_routes_own_are_shown_and_the_others_summed_up() {
    let trace = traced(&Level::from_grid("", 1, families::hall(&mut Random::new(1), 20))).unwrap();
    let shown = sets_to_show(&[&trace], None);
    let maps = trace.maps(&shown);
    assert!(shown.len() == 11 && trace.route.iter().all(|state| shown.contains(&state.keys)));
    assert_eq!(
        (maps[11].id, maps[11].sets + 11),
        (MapId::Others, trace.counters(usize::MAX).key_sets)
    );
    let is_first = |at| {
        trace.visits(at).into_iter().find(|(_, keys)| !shown.contains(keys)).map(|it| it.0)
            == maps[11].minute_at(at)
    };
    assert!(trace.grid.positions().all(is_first));
    let huge = Level::from_grid("", 1, families::hall(&mut Random::new(1), 128));
    assert_eq!(traced(&huge).err(), Some(Untraceable::PastBudget));
}

#[test]
fn a_mask_has_key_a_on_the_right() {
    let digits = Digit::all(&grid("@acd"), &[], brute::letters("ac").into_iter().collect());
    let drawn = digits
        .iter()
        .map(|digit| format!("{}{}", digit.key.map_or('-', |key| key.key()), digit.text()));
    assert_eq!(Vec::from_iter(drawn), ["d0", "c1", "-0", "a1"]);
}

#[test]
fn a_search_that_marks_cells_without_keys_parts_when_it_should_turn_back() {
    let sample = level(17, "@A.B. a*.*. *..*^ c..b*");
    let wrong = Mistake::NoRevisits.traced(&sample, |answer| answer.is_none()).unwrap();
    let first_difference = FirstDifference::of(&traced(&sample).unwrap(), &wrong.trace).unwrap();
    assert_eq!(
        (first_difference.minute, first_difference.state.at, wrong.answer),
        (2, Position::new(0, 0), Some(None))
    );
    let told = "They first differ at minute 2: the right search reaches row 1, column 1 with a, and the mistaken one does not.";
    assert_eq!(first_difference.to_string(), told);
}

#[test]
fn two_searches_agree_before_they_part_and_differ_there() {
    let (mut random, mut parted) = (Random::new(2), HashSet::new());
    for level in (0..150).map(|_| random_puzzle(&mut random, 5)) {
        let Ok(right) = traced(&level) else { continue };
        for mistake in Mistake::VARIANTS.iter().filter(|mistake| mistake.can_be_traced()) {
            let wrong = mistake.traced(&level, |_| true).unwrap().trace;
            let first_difference = FirstDifference::of(&right, &wrong);
            let ends = [&right, &wrong]
                .map(|trace| trace.route.len().checked_sub(1).map_or(u32::MAX, |end| end as u32));
            let until = first_difference
                .map_or(ends[0].min(ends[1]), |first_difference| first_difference.minute);
            let early = |trace| {
                HashMap::<_, _>::from_iter(
                    states(trace)
                        .into_iter()
                        .filter(|&(_, minute)| minute < until.min(ends[0]).min(ends[1])),
                )
            };
            assert_eq!(early(&right), early(&wrong), "{mistake}\n{}", level.grid());
            let Some(FirstDifference { minute, state, is_missed }) = first_difference else {
                continue;
            };
            let reaches = [&right, &wrong].map(|trace| trace.minute_of(state) == Some(minute));
            assert_eq!(reaches, [is_missed, !is_missed], "{mistake}\n{}", level.grid());
            parted.insert(<&str>::from(mistake));
        }
    }
    assert!(parted.len() > 18, "{parted:?}");
}

#[test]
fn render_draws_a_map_for_each_set_in_every_format() {
    let folder = tempfile::tempdir().unwrap();
    let render = |name: &str, text: &str| {
        let path = folder.path().join(name);
        (
            keymaze(&["render", "-", path.to_str().unwrap(), "--search", "--caption"], text).0,
            std::fs::read(path).ok(),
        )
    };
    let svg = String::from_utf8(render("a.svg", SAMPLE).1.unwrap()).unwrap();
    let trace = traced(&keymaze::read(SAMPLE.as_bytes()).unwrap().levels()[0]).unwrap();
    let (Counters { states, key_sets, .. }, grid) = (trace.counters(usize::MAX), &trace.grid);
    let things = grid.positions().filter(|&at| grid.tile(at).is_thing()).count();
    assert_eq!(svg.matches("<use").count(), key_sets * (grid.cell_count() + things) + states + 1);
    assert!(
        render("a.png", SAMPLE).1.unwrap().starts_with(b"\x89PNG")
            && render("a.gif", SAMPLE).1.unwrap().starts_with(b"GIF")
    );
    for rows in ["1 1 1\n@", "1 2 1\n@^", "3 1 9\n@\nj\n*", "1 12 9\n@abcdefghij^"] {
        assert_eq!(["b.png", "b.gif"].map(|name| render(name, rows).0), [0, 0], "{rows}");
    }
    assert_eq!(render("c.png", &format!("1 2 9\n.{}", Tile::Exit.to_char())), (2, None));
}

#[test]
fn no_arrow_of_a_search_enters_a_map_and_a_new_map_brings_one() {
    use keymaze::picture::search::{Arrangement, Lines, Spacing};
    use keymaze::picture::{Colours, Shape};
    for level in keymaze::examples::Example::Tour.levels() {
        let trace = Trace::of(level.grid(), None, &Default::default()).unwrap();
        let maps = trace.maps(&sets_to_show(&[&trace], None));
        let cells = [level.columns() as f32, level.rows() as f32];
        for room in [[800.0, 500.0], [350.0, 400.0], [1600.0, 300.0], [300.0, 1500.0]] {
            let spacing = Spacing { cells, label_height: 35.0, gap: 22.0, largest_cell: 56.0 };
            let Arrangement { cell, corners, .. } = Arrangement::new(&maps, room, spacing);
            let corners = &Vec::from_iter(corners.iter().map(|corner| corner.map(|it| it / cell)));
            let lines =
                Lines { trace: &trace, maps: &maps, corners, colours: &Colours::LIGHT, thin: 0.1 };
            let entries = maps[1..].iter().filter(|map| matches!(map.id, MapId::Set(_)));
            let at_entry = |map: &keymaze::trace::Map| {
                let arrows =
                    lines.arrows(spacing.gaps(cell), map.entry.unwrap().minute as usize, false);
                assert!(!arrows.is_empty(), "{} in {room:?}", level.name());
                arrows
            };
            let arrows = Vec::from_iter(entries.flat_map(at_entry));
            for arrow in &arrows {
                let (Shape::Line { points, .. } | Shape::Polygon { points, .. }) = arrow;
                for (ends, share) in points
                    .windows(2)
                    .flat_map(|ends| (0..=50).map(move |nth| (ends, nth as f32 / 50.0)))
                {
                    let at =
                        [0, 1].map(|axis| ends[0][axis] + share * (ends[1][axis] - ends[0][axis]));
                    let is_in = |corner: &[f32; 2]| {
                        [0, 1].iter().all(|&axis| {
                            (0.01..cells[axis] - 0.01).contains(&(at[axis] - corner[axis]))
                        })
                    };
                    assert!(!corners.iter().any(is_in), "{} in {room:?}", level.name());
                }
            }
        }
    }
}
