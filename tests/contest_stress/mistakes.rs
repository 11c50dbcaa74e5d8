//! Each classic mistake is caught, made small and named, for every judge.

use std::process::Command;

use keymaze::contest::stress::{Hint, OwnTests};
use keymaze::contest::whole_round;
use keymaze::design::generate::GenerateOptions;
use keymaze::format::{Dialect, write_in};
use keymaze::{Level, solve};

use crate::running::feed;
use crate::{ACT_AS, findings_in, generated, this_program};

/// The judges at which a mistake can show.
const ALL: &[Dialect] = &[Dialect::Hdu, Dialect::Baekjoon, Dialect::Cerc];
const HDU: &[Dialect] = &[Dialect::Hdu];
const SEVERAL_LEVELS: &[Dialect] = &[Dialect::Hdu, Dialect::Cerc];
const SEVERAL_EXITS: &[Dialect] = &[Dialect::Baekjoon, Dialect::Cerc];
const MANY_KEYS: &[Dialect] = &[Dialect::Hdu, Dialect::Baekjoon];

/// A mistake, its judges, and its cause. The cause is empty where none would be true.
type Known = (&'static str, &'static [Dialect], &'static str);

/// These show in 30 cells.
const SMALL: [Known; 51] = [
    ("equal", HDU, "allows_t"),
    ("no-t", HDU, "ignores_t"),
    ("strict", HDU, "too_strict"),
    ("short-t", HDU, "large_t"),
    ("infinity", HDU, "large_t"),
    ("plus-one", ALL, "off_by_one"),
    ("used-up", ALL, "key_lost"),
    ("toggled", ALL, "key_lost"),
    ("added", ALL, "key_lost"),
    ("one-key", ALL, "holds_one_key"),
    ("shared", ALL, "shares_keys"),
    ("leaks", ALL, "key_leaks"),
    ("united", ALL, "unites_keys"),
    ("erased", ALL, "erases_keys"),
    ("door-erased", ALL, "erases_doors"),
    ("open-doors", ALL, "ignores_doors"),
    ("shut-doors", ALL, "never_opens"),
    ("unmasked", ALL, "wrong_key_test"),
    ("no-revisit", ALL, "no_revisits"),
    ("by-count", ALL, "counts_keys"),
    ("restart", ALL, "restarts_at_key"),
    ("last-exit", SEVERAL_EXITS, "keeps_one_exit"),
    ("no-stop", ALL, "no_stop_at_exit"),
    ("start-is-wall", ALL, "start_blocks"),
    ("hash-walls", ALL, "ignores_walls"),
    ("no-left", ALL, "missing_direction"),
    ("from-one", ALL, "wrong_bounds"),
    ("row-short", ALL, "wrong_bounds"),
    ("row-over", ALL, "wrong_bounds"),
    ("stack", ALL, "not_shortest"),
    ("no-marks", ALL, "repeats_states"),
    ("keys-unmarked", ALL, "repeats_states"),
    ("one-key-short", ALL, "capacity"),
    ("last-door-open", ALL, "capacity"),
    ("no-key-b", ALL, "wrong_letter"),
    ("past-last-row", ALL, ""),
    ("numbers", ALL, "extra_text"),
    ("swapped", ALL, "sizes_swapped"),
    ("left-over", SEVERAL_LEVELS, "stale_state"),
    ("first-only", SEVERAL_LEVELS, "one_level_only"),
    ("counted", ALL, "expects_count"),
    ("needs-zeros", HDU, "expects_terminator"),
    ("one-more", SEVERAL_LEVELS, "reads_past_end"),
    ("reads-forever", ALL, "never_stops_reading"),
    ("run-together", SEVERAL_LEVELS, "no_line_ends"),
    ("labelled", ALL, "extra_text"),
    ("deaf", ALL, "ignores_input"),
    ("zero", ALL, "wrong_failure"),
    ("early-crash", ALL, ""),
    ("silent", ALL, ""),
    ("t-minus-1", HDU, ""),
];

const LARGE: [Known; 8] = [
    ("late-marks", ALL, "repeats_states"),
    ("1000-sets", HDU, "capacity"),
    ("small-arrays", ALL, "capacity"),
    ("byte-minutes", ALL, "capacity"),
    ("capped", ALL, "capacity"),
    ("small-ring", ALL, "capacity"),
    ("ring", MANY_KEYS, "capacity"),
    ("small-queue", ALL, "capacity"),
];

fn known(dialect: Dialect) -> impl Iterator<Item = Known> {
    SMALL.into_iter().chain(LARGE).filter(move |known| known.1.contains(&dialect))
}

fn is_wrong_on(mistake: &str, dialect: Dialect, levels: &[Level]) -> bool {
    // Its output would never end.
    if mistake == "reads-forever" {
        return true;
    }
    let mut command = Command::new(this_program());
    let input = write_in(dialect, levels).unwrap();
    let (_, output, _) = feed(command.args([ACT_AS, mistake, dialect.into()]), input.as_bytes());
    !output.lines().eq(levels.iter().map(|level| dialect.answer(solve(level).answer())))
}

/// Tries one mistake in every `step`.
pub fn each_is_caught_shrunk_and_named(dialect: Dialect, step: usize) {
    let mut misnamed = Vec::new();
    for (mistake, _, cause) in known(dialect).skip(dialect as usize % step).step_by(step) {
        let findings = findings_in(dialect, &[mistake, dialect.into()], 60.0, &OwnTests::default());
        let Some(failure) = findings.failure else {
            misnamed.push(format!("{mistake} passed"));
            continue;
        };
        let levels = &failure.test_run.levels;
        assert!(levels.iter().all(|level| dialect.objections(level).is_empty()), "{mistake}");
        assert!(is_wrong_on(mistake, dialect, levels), "{mistake}");
        let cells: usize = levels.iter().map(|level| level.grid().cell_count()).sum();
        assert!(
            cells <= 30 || LARGE.iter().any(|known| known.0 == mistake),
            "{mistake}: {levels:?}"
        );
        assert!(
            cells < 400 || dialect != Dialect::Hdu || mistake == "ring",
            "{mistake}: {levels:?}"
        );
        if failure.hint.as_ref().map_or("", Hint::cause) != cause {
            misnamed.push(format!("{mistake}: {failure}\n{}", levels[0].grid()));
        }
    }
    assert!(misnamed.is_empty(), "{}", misnamed.join("\n"));
}

pub fn a_round_of_mixed_levels_catches_each(seeds: u64) {
    for seed in 1..=seeds {
        let levels = generated(GenerateOptions { seed, ..whole_round(Dialect::Hdu) });
        assert!(!is_wrong_on("none", Dialect::Hdu, &levels));
        for (mistake, ..) in known(Dialect::Hdu) {
            assert!(is_wrong_on(mistake, Dialect::Hdu, &levels), "{mistake}, seed {seed}");
        }
    }
}

pub fn a_right_program_passes_at_its_own_judge_and_is_sent_there_from_the_others() {
    for (&written_for, &tested_at) in
        ALL.iter().flat_map(|one| ALL.iter().map(move |other| (one, other)))
    {
        let findings =
            findings_in(tested_at, &["none", written_for.into()], 60.0, &OwnTests::default());
        match findings.failure {
            None => assert!(written_for == tested_at && findings.warnings.is_empty()),
            Some(failure) => {
                assert_eq!(failure.hint.as_ref().map(Hint::cause), Some("other_dialect"));
                assert!(failure.to_string().contains(&format!("--dialect {written_for}")));
            }
        }
    }
}

pub fn printed_states_give_the_first_wrong_step() {
    for (mistake, dialect, is_impossible) in [
        ("leaks+states", Dialect::Hdu, Some(true)),
        ("no-key-b+states", Dialect::Cerc, Some(false)),
        ("no-revisit+states", Dialect::Baekjoon, Some(false)),
        ("equal+states", Dialect::Hdu, None),
    ] {
        let findings = findings_in(dialect, &[mistake, dialect.into()], 60.0, &OwnTests::default());
        let failure = findings.failure.unwrap();
        let fault = failure.traced.clone().unwrap().unwrap().fault;
        assert_eq!(fault.map(|fault| fault.is_impossible()), is_impossible, "{failure}");
        assert_eq!(failure.test_run.run.errors, "a line of debugging");
        assert!(
            dialect != Dialect::Cerc || failure.to_string().contains("has key y there"),
            "{failure}"
        );
    }
}

pub fn printed_states_neither_fail_a_right_program_nor_hide_a_wrong_one() {
    let cause = |mistake| {
        let failure = findings_in(Dialect::Hdu, &[mistake], 2.0, &OwnTests::default()).failure;
        failure.map(|failure| failure.hint.map(|hint| hint.cause()))
    };
    assert_eq!(
        [cause("none+states"), cause("small-arrays+states")],
        [None, Some(Some("capacity"))]
    );
}
