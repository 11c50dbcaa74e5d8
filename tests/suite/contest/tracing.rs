//! What `trace` says of a search is checked against all the walks of each length.

use std::collections::{HashSet, VecDeque};

use keymaze::contest::program::StateLine;
use keymaze::contest::tracing::{Fault, TracedSearch, Untraced, Why};
use keymaze::format::Dialect;
use keymaze::random::Random;
use keymaze::{Letter, Level};

use crate::levels::{level, random_puzzle};

/// A row, a column and a mask.
type State = (i64, i64, i64);

const STEPS: [(i64, i64); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn tile(level: &Level, row: i64, column: i64) -> u8 {
    let text = usize::try_from(row).ok().and_then(|row| level.grid().row_texts().nth(row));
    text.and_then(|text| text.as_bytes().get(usize::try_from(column).ok()?).copied())
        .unwrap_or(b'*')
}

fn bit(symbol: u8) -> i64 {
    if symbol.is_ascii_alphabetic() { 1 << ((symbol | 32) - b'a') } else { 0 }
}

fn is_blocked(level: &Level, (row, column, keys): State) -> bool {
    let symbol = tile(level, row, column);
    symbol == b'*' || (symbol.is_ascii_uppercase() && keys & bit(symbol) == 0)
}

fn with_own_key(level: &Level, (row, column, keys): State) -> State {
    let symbol = tile(level, row, column);
    (row, column, if symbol.is_ascii_lowercase() { keys | bit(symbol) } else { keys })
}

fn start(level: &Level) -> State {
    let at = level.grid().start().unwrap();
    (at.row() as i64, at.column() as i64, 0)
}

/// Where the walks of at most these minutes end.
fn within(level: &Level, from: State, minutes: i64, passes_exits: bool) -> HashSet<State> {
    let mut all = HashSet::from([from]);
    for _ in 0..minutes {
        let going = all.iter().filter(|it| passes_exits || tile(level, it.0, it.1) != b'^');
        let steps =
            going.flat_map(|it| STEPS.map(|(down, right)| (it.0 + down, it.1 + right, it.2)));
        let next = steps.filter(|&it| !is_blocked(level, it)).map(|it| with_own_key(level, it));
        all.extend(Vec::from_iter(next));
    }
    all
}

/// The lines of a search with this mistake or habit, and its answer whatever t is.
fn search(level: &Level, kind: &str) -> (Vec<StateLine>, Option<u32>) {
    let (mut lines, mut seen) = (Vec::new(), HashSet::from([start(level)]));
    let mut queue = VecDeque::from([(start(level), 0)]);
    let is_late = kind == "tests late";
    while let Some((state @ (row, column, keys), minutes)) = queue.pop_front() {
        lines.push(StateLine { row, column, keys, minutes });
        if is_late && is_blocked(level, state) {
            continue;
        } else if tile(level, row, column) == b'^' {
            return (lines, Some(minutes as u32));
        }
        let mut keys = if is_late { with_own_key(level, state).2 } else { keys };
        for (down, right) in STEPS {
            let reach = if kind == "leaps" && right == 1 { 2 } else { 1 };
            let mut next = (row + down, column + reach * right, keys);
            let symbol = tile(level, next.0, next.1);
            let is_near = (-1..7).contains(&next.0) && (-1..7).contains(&next.1);
            let is_ignored = (kind == "no walls" && symbol == b'*' && is_near)
                || (kind == "no doors" && symbol != b'*');
            if !is_late && !is_ignored && is_blocked(level, next) {
                continue;
            }
            next = match kind {
                "tests late" => next,
                "toggles" if symbol.is_ascii_lowercase() => (next.0, next.1, keys ^ bit(symbol)),
                "uses up" if symbol.is_ascii_uppercase() => (next.0, next.1, keys & !bit(symbol)),
                _ => with_own_key(level, next),
            };
            keys = if kind == "leaks" { next.2 } else { keys };
            if seen.insert(if kind == "no revisits" { (next.0, next.1, 0) } else { next }) {
                queue.push_back((next, minutes + 1));
            }
        }
    }
    (lines, None)
}

fn fault(
    level: &Level,
    dialect: Dialect,
    lines: &[StateLine],
    answer: Option<u32>,
) -> Option<Fault> {
    TracedSearch::of(level, dialect, lines, Some(answer)).unwrap().fault
}

fn puzzle(random: &mut Random) -> Level {
    let mut levels = std::iter::repeat_with(|| random_puzzle(random, 5));
    levels.find(|level| level.grid().start().is_some()).unwrap()
}

#[test]
fn a_right_search_has_no_fault_however_it_counts() {
    let mut random = Random::new(1);
    for _ in 0..600 {
        let level = puzzle(&mut random);
        let (mut lines, answer) = search(&level, random.pick(&["right", "tests late"]));
        let [top, left, zero] = [(); 3].map(|()| random.below(2) as i64);
        for line in &mut lines {
            *line = StateLine {
                row: line.row + top,
                column: line.column + left,
                minutes: line.minutes + zero,
                ..*line
            };
        }
        assert_eq!(fault(&level, Dialect::Hdu, &lines, answer), None, "{}", level.grid());
    }
}

#[test]
fn each_kind_of_sentence_is_true() {
    let mut random = Random::new(2);
    let mut kinds = HashSet::new();
    for _ in 0..6000 {
        let level = &Level::from_grid("", 999, puzzle(&mut random).grid().clone());
        let kind = random.pick(&[
            "leaps",
            "no walls",
            "no doors",
            "toggles",
            "uses up",
            "leaks",
            "no revisits",
        ]);
        let (lines, answer) = search(level, kind);
        let least = crate::oracle::minutes(level.grid());
        if answer == least {
            continue;
        }
        let scene = format!("{kind}\n{}", level.grid());
        let Some(Fault { state, mask, why, line }) = fault(level, Dialect::Hdu, &lines, answer)
        else {
            // Then only the last step is lost.
            let is_last = |it: &StateLine| {
                Some(it.minutes + 1) == least.map(i64::from)
                    && STEPS
                        .iter()
                        .any(|(down, right)| tile(level, it.row + down, it.column + right) == b'^')
            };
            assert!(
                lines.iter().any(is_last) && answer.is_none_or(|it| Some(it) > least),
                "{scene}"
            );
            continue;
        };
        kinds.insert(std::mem::discriminant(&why));
        let (minutes, own) = (state.minutes, with_own_key(level, (state.row, state.column, mask)));
        let reached = |minutes| within(level, start(level), minutes, true);
        let here = |minutes| {
            Vec::from_iter(reached(minutes).into_iter().filter(|it| (it.0, it.1) == (own.0, own.1)))
        };
        let of = |letter: Letter| bit(letter.key() as u8);
        let symbol = tile(level, own.0, own.1);
        let is_true = match why {
            Why::Outside => state.position(level.grid()).is_none(),
            Why::InWall => state.position(level.grid()).is_some() && symbol == b'*',
            Why::InShutDoor(letter) => symbol == letter.door() as u8 && own.2 & of(letter) == 0,
            Why::KeyTooSoon(letter) | Why::DoorTooSoon(letter) => {
                own.2 & of(letter) != 0
                    && here(minutes).iter().all(|it| it.2 & of(letter) == 0)
                    && (why == Why::KeyTooSoon(letter) || symbol == letter.door() as u8)
            }
            Why::CellTooSoon { least: None } => here(60).is_empty(),
            Why::CellTooSoon { least: Some(least) } => {
                i64::from(least) > minutes
                    && here(i64::from(least) - 1).is_empty()
                    && !here(least.into()).is_empty()
            }
            Why::KeyLost(letter) => {
                own.2 & of(letter) == 0 && here(minutes).iter().all(|it| it.2 & of(letter) != 0)
            }
            Why::WrongKeys => !here(minutes).contains(&own),
            Why::Missing { from, later } => {
                let printed = lines
                    .iter()
                    .filter(|it| with_own_key(level, (it.row, it.column, it.keys)) == own);
                let rest = within(level, own, i64::from(least.unwrap()) - minutes, false);
                within(level, start(level), minutes, false).contains(&own)
                    && rest.iter().any(|it| tile(level, it.0, it.1) == b'^')
                    && (from.row() as i64 - own.0).abs() + (from.column() as i64 - own.1).abs() == 1
                    && later == printed.map(|it| it.minutes).min()
                    && later.is_none_or(|later| later > minutes)
            }
            Why::UnknownKey | Why::PastExit => false,
        };
        assert!(is_true, "{why:?} at {state:?}: {scene}");
        // No earlier line is impossible, unless it is in a wall or a shut door.
        for earlier in lines.iter().take_while(|&&it| Some(it) != line) {
            let state = with_own_key(level, (earlier.row, earlier.column, earlier.keys));
            assert!(
                is_blocked(level, state) || reached(earlier.minutes).contains(&state),
                "{scene}"
            );
        }
    }
    assert_eq!(kinds.len(), 9);
}

fn lines(text: &str) -> Vec<StateLine> {
    text.split(", ").map(|numbers| StateLine::parse(&format!("state {numbers}")).unwrap()).collect()
}

#[test]
fn the_rarer_faults_are_named() {
    let why = |rows, text, answer| {
        fault(&level(99, rows), Dialect::Hdu, &lines(text), answer).map(|it| it.why)
    };
    let door = Why::InShutDoor(Letter::from_char('a').unwrap());
    assert_eq!(why("@A^", "0 0 0 0, 0 1 0 1", Some(2)), Some(door));
    assert_eq!(why("@A^", "0 0 0 0, 0 1 0 1", None), None);
    assert_eq!(why("@.^", "0 0 0 0, 0 1 1024 1", None), Some(Why::UnknownKey));
    assert_eq!(why("@^.^", "0 0 0 0, 0 1 0 1, 0 2 0 2", Some(3)), Some(Why::PastExit));
    let traced =
        |text| TracedSearch::of(&level(9, "@.^ ***"), Dialect::Hdu, &lines(text), Some(None));
    assert!(matches!(traced("0 2 0 1"), Err(Untraced::NotAtStart(..))));
    assert!(traced("0 0 0 0, 1 0 0 1, 2 0 0 2").unwrap().may_be_swapped);
}

#[test]
fn a_cerc_program_may_give_its_letters_any_bits() {
    let level = level(99, "@abAB.^");
    let right = lines("0 0 0 0, 0 1 8 1, 0 2 10 2, 0 3 10 3, 0 4 10 4, 0 5 10 5");
    assert_eq!(fault(&level, Dialect::Cerc, &right, None), None);
    assert!(fault(&level, Dialect::Hdu, &right, None).is_some());
    let lost = fault(&level, Dialect::Cerc, &right[..4], None).unwrap();
    assert_eq!((lost.state.column, lost.mask, lost.is_impossible()), (4, 10, false));
}
