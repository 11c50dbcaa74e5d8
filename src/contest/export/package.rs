//! Turns test data into a whole Kattis problem. The fixed parts are in `assets/package/`.

use std::collections::HashSet;

use super::test_files::{File, test_files};
use crate::contest::test_set::TestGroup;
use crate::contest::traps::{Limits, Trap};
use crate::examples::Example;
use crate::format::fingerprint;
use crate::format::{Dialect, WriteError};
use crate::maze::Level;
use crate::random::Random;
use crate::solve::Solver;
use crate::trace::SearchSize;

const SETTINGS: &str = include_str!("../../../assets/package/problem.yaml");
const STATEMENT: &str = include_str!("../../../assets/package/problem.en.tex");
const PLAIN_STATEMENT: &str = include_str!("../../../assets/package/problem.md");
const VALIDATOR: &str = include_str!("../../../assets/package/validate.cpp");
const SOLUTION: &str = include_str!("../../../assets/package/solution.cpp");
/// The most levels in one input, as written in the statements and in `VALIDATOR`.
const USUAL_LIMIT: usize = 100;
/// The time limit allows for a search that visits only this many states a second.
const STATES_A_SECOND: usize = 2_000_000;
const LEAST_SECONDS: usize = 2;

/// The wrong solutions: a name, a piece of `SOLUTION`, and the text that replaces that piece.
const MISTAKES: [(&str, &str, &str); 4] = [
    ("allows_t", "minutes < deadline", "minutes <= deadline"),
    ("key_used_up", "return opens ? keys : kBlocked;", "return opens ? keys ^ bit : kBlocked;"),
    ("no_revisits", "seen[cell][keys]", "seen[cell][0]"),
    ("start_blocks", "tile == '*'", "tile == '*' || tile == '@'"),
];

/// A package always has these, so that each of its wrong solutions fails.
pub fn traps() -> Vec<Level> {
    let mut random = Random::new(1);
    let mut solver = Solver::default();
    let level = |trap: Trap| trap.level(Limits::of(Dialect::Hdu), &mut random, &mut solver);
    Trap::all(Dialect::Hdu).map(level).collect()
}

/// `secret` are the files of `groups`.
pub fn complete(
    secret: Vec<File>,
    groups: &[TestGroup<'_>],
    solver: &mut Solver,
) -> Result<Vec<File>, WriteError> {
    let dialect = Dialect::Hdu;
    let mut files = Vec::from(test_files(
        "data/sample/1",
        "ans",
        &Example::JudgeSample.levels(),
        dialect,
        solver,
    )?);
    // Leave out repeated inputs, since Kattis's checker warns of them.
    let mut inputs = HashSet::from([files[0].1.clone()]);
    files.extend(
        secret.chunks(2).filter(|test| inputs.insert(test[0].1.clone())).flatten().cloned(),
    );

    let id =
        files.iter().fold(0u64, |id, (_, text)| id.rotate_left(7) ^ fingerprint(text.as_bytes()));
    let id = format!(
        "{:08x}-{:04x}-4{:03x}-8000-{:012x}",
        id >> 32,
        id >> 16 & 0xFFFF,
        id & 0xFFF,
        Random::new(id).bits() >> 16
    );
    let most_levels = groups.iter().map(|group| group.levels.len()).fold(USUAL_LIMIT, usize::max);
    let limited = |text: &str, before: &str| {
        text.replace(&format!("{before}{USUAL_LIMIT}"), &format!("{before}{most_levels}"))
    };
    let states = |group: &TestGroup<'_>| -> usize {
        group.levels.iter().map(|level| SearchSize::of(&level.grid).states).sum()
    };
    let most_states = groups.iter().map(states).max().unwrap_or(0);
    let seconds = most_states.div_ceil(STATES_A_SECOND).max(LEAST_SECONDS);
    let [sample_input, sample_output] = [&files[0].1, &files[1].1];
    let plain_statement = format!(
        "{}\n## Sample input\n\n```\n{sample_input}```\n\n## Sample output\n\n```\n{sample_output}```\n",
        limited(PLAIN_STATEMENT, "1 and ")
    );
    files.extend([
        ("problem.yaml".into(), format!("{SETTINGS}uuid: {id}\n")),
        ("domjudge-problem.ini".into(), format!("timelimit = {seconds}\n")),
        ("problem_statement/problem.en.tex".into(), limited(STATEMENT, "and $")),
        // Only Kattis shows TeX. Hydro shows the first of these, and DOMjudge the second.
        ("problem.md".into(), plain_statement.clone()),
        ("problem.txt".into(), plain_statement),
        ("input_validators/validate.cpp".into(), limited(VALIDATOR, "kMostLevels = ")),
        ("submissions/accepted/solution.cpp".into(), SOLUTION.into()),
    ]);
    files.extend(MISTAKES.map(|(name, right, wrong)| {
        (
            format!("submissions/wrong_answer/{name}.cpp"),
            format!("// Wrong on purpose: `{wrong}`.\n{}", SOLUTION.replace(right, wrong)),
        )
    }));
    Ok(files)
}
