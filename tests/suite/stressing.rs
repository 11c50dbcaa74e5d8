use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use keymaze::cancel::Cancel;
use keymaze::contest::stress::{Ending, Failure, Hint, Mistake, Program, Stopped, stress};
use keymaze::generate::Request;
use keymaze::{Format, Level, solve, write};

use crate::cli::{feed, keymaze};
use crate::generating::generated;

pub static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| {
    // Test runners may run several processes at once, so each builds apart and then renames.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let name = format!("contestant{}", std::env::consts::EXE_SUFFIX);
    let (built, program) =
        (folder.path().join(&name), Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/contestant.rs");
    assert!(
        Command::new("rustc")
            .args(["--edition=2024", "-O", source, "-o"])
            .arg(&built)
            .status()
            .unwrap()
            .success()
    );
    std::fs::rename(built, &program).unwrap();
    program
});

/// Each mistake, whether it shows in 30 cells, and its hint. Where none would be true there is none.
fn mistakes() -> [(&'static str, bool, Option<Hint>); 16] {
    let like = |mistake| Some(Hint::AnswersLike(vec![mistake]));
    [
        ("equal", true, like(Mistake::AcceptsEqual)),
        ("used-up", true, like(Mistake::UsesKeysUp)),
        ("toggled", true, like(Mistake::LosesKeyMetTwice)),
        ("added", true, None),
        ("no-revisit", true, like(Mistake::NeverRevisits)),
        ("start-is-wall", true, like(Mistake::StartIsWall)),
        ("nine-keys", true, like(Mistake::NoKeyJ)),
        ("swapped", true, like(Mistake::SwapsSizes)),
        ("left-over", true, Some(Hint::StaleState)),
        ("first-only", true, Some(Hint::OneLevelOnly)),
        ("silent", true, Some(Hint::NoOutput)),
        ("t-minus-1", true, None),
        ("1000-sets", false, None),
        ("small-arrays", false, None),
        ("byte-minutes", false, None),
        ("small-queue", false, None),
    ]
}

fn try_stress(
    path: &Path,
    arguments: &[&str],
    seconds: f64,
    own: &[Level],
) -> Result<Option<Failure>, Stopped> {
    let arguments = arguments.iter().map(Into::into).collect();
    let program =
        Program { path: path.into(), arguments, timeout_a_level: Duration::from_secs_f64(seconds) };
    stress(&program, 1, own, &Cancel::default(), |_, _| {})
}

fn failure(mistake: &str, seconds: f64) -> Failure {
    try_stress(&CONTESTANT, &[mistake], seconds, &[])
        .unwrap()
        .unwrap_or_else(|| panic!("{mistake} passed"))
}

fn is_wrong_on(mistake: &str, levels: &[Level]) -> bool {
    let (_, output, _) = feed(
        Command::new(&*CONTESTANT).arg(mistake),
        write(levels, Format::Judge).unwrap().as_bytes(),
    );
    let answers =
        levels.iter().map(|level| solve(level).answer().map_or(-1, i64::from).to_string());
    !output.split_whitespace().eq(answers)
}

#[test]
fn each_mistake_is_caught_and_shrunk() {
    for (mistake, is_small, hint) in mistakes() {
        let failure = failure(mistake, 60.0);
        assert!(
            failure.levels.iter().all(Level::is_judge_legal)
                && is_wrong_on(mistake, &failure.levels),
            "{mistake}"
        );
        let cells: usize = failure.levels.iter().map(|level| level.grid().cell_count()).sum();
        assert!(cells <= if is_small { 30 } else { 399 }, "{mistake}: {:?}", failure.levels);
        assert_eq!(failure.hint, hint, "{mistake}");
    }
}

#[test]
fn a_hundred_mixed_levels_catch_each_mistake() {
    for seed in 1..=3 {
        let levels = generated(Request { mixed: true, count: 100, seed, ..Request::default() });
        assert!(!is_wrong_on("none", &levels));
        mistakes().iter().for_each(|(mistake, ..)| {
            assert!(is_wrong_on(mistake, &levels), "{mistake}, seed {seed}")
        });
    }
}

#[test]
fn crashes_hangs_and_endless_output_are_failures() {
    assert!(matches!(failure("crash", 60.0).ending, Ending::Crashed(_)));
    assert_eq!(failure("endless", 60.0).ending, Ending::EndlessOutput);
    assert_eq!(failure("hang", 0.2).ending, Ending::TimedOut);
}

#[test]
fn the_users_own_file_is_tried_first_and_shrunk() {
    let mut own = generated(Request { count: 5, ..Request::default() });
    own[3] = Level::from_grid("", own[3].deadline() - 1, own[3].grid().clone());
    let failure = try_stress(&CONTESTANT, &["equal"], 60.0, &own).unwrap().unwrap();
    assert!(failure.levels.len() == 1 && failure.levels[0].grid().cell_count() <= 30);
}

#[test]
fn the_command_gives_the_contracted_exit_codes_and_streams() {
    let run = |program: &str, mistake| {
        keymaze(&["stress", "--timeout", "60", "--", program, mistake], "")
    };
    let contestant = CONTESTANT.to_str().unwrap();
    let (code, output, errors) = run(contestant, "none");
    assert!(code == 0 && output.is_empty() && errors.contains("150"), "{errors}");
    let (code, output, errors) = run(contestant, "equal");
    assert!(
        code == 1
            && keymaze::format::validate(output.as_bytes()).is_empty()
            && errors.contains("Expected: -1")
            && errors.contains("strictly fewer")
    );
    assert_eq!(run("./no-such-program", "").0, 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_programs_children_do_not_outlive_it() {
    let folder = tempfile::tempdir().unwrap();
    let ids = folder.path().join("ids");
    let script = format!("sleep 600 & echo $! >> '{}'", ids.display());
    assert!(try_stress(Path::new("sh"), &["-c", &script], 60.0, &[]).unwrap().is_some());
    for id in std::fs::read_to_string(ids).unwrap().lines() {
        let is_running = || {
            std::fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|command| !command.is_empty())
        };
        let has_ended = (0..1000).any(|_| {
            std::thread::sleep(Duration::from_millis(5));
            !is_running()
        });
        assert!(has_ended, "process {id} is still running");
    }
}
