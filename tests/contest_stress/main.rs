//! Stress tests need a program to test. This binary is that program too, when its first argument
//! says so, which is why it has its own `main`.

#[cfg(feature = "gui")]
mod bug_finder;
mod contestant;
mod mistakes;
mod resources;
#[path = "../support/running.rs"]
mod running;
mod stand_ins;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use keymaze::contest::Tester;
use keymaze::contest::program::{Ending, Program, ProgramOptions};
use keymaze::contest::stress::{CounterExample, OwnTests, StressResult, StressWarning, stress};
use keymaze::control::Control;
use keymaze::design::Requirements;
use keymaze::design::generate::GenerateOptions;
use keymaze::format::Dialect;
use keymaze::{Format, Level, write};
use libtest_mimic::{Arguments, Trial};
use running::{feed, keymaze};

const ACT_AS: &str = "--act-as";

fn main() -> ExitCode {
    macro_rules! trial {
        ($test:path $(, $argument:expr)*) => {
            Trial::test(stringify!($test $($argument)*), || {
                $test($($argument),*);
                Ok(())
            })
        };
    }
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments = Vec::from_iter(arguments.iter().map(String::as_str));
    if let Some(code) = stand_ins::act(&arguments) {
        return code;
    }
    match &arguments[..] {
        [ACT_AS, "parent", lock] => resources::leave_a_child_behind(lock),
        [ACT_AS, "child", lock] => resources::hold(lock),
        [ACT_AS, "stalls-once", marker] => {
            if std::fs::remove_file(marker).is_ok() {
                std::thread::sleep(Duration::from_secs(120));
            }
            contestant::run("none", "hdu")
        }
        [ACT_AS, mistake] => contestant::run(mistake, "hdu"),
        [ACT_AS, mistake, judge] => contestant::run(mistake, judge),
        _ => {
            let long = |trial: Trial| trial.with_ignored_flag(true);
            let trials = vec![
                trial!(mistakes::each_is_caught_shrunk_and_named, Dialect::Hdu, 6),
                trial!(mistakes::each_is_caught_shrunk_and_named, Dialect::Baekjoon, 6),
                trial!(mistakes::each_is_caught_shrunk_and_named, Dialect::Cerc, 6),
                trial!(mistakes::a_round_of_mixed_levels_catches_each, 1),
                long(trial!(mistakes::each_is_caught_shrunk_and_named, Dialect::Hdu, 1)),
                long(trial!(mistakes::each_is_caught_shrunk_and_named, Dialect::Baekjoon, 1)),
                long(trial!(mistakes::each_is_caught_shrunk_and_named, Dialect::Cerc, 1)),
                long(trial!(mistakes::a_round_of_mixed_levels_catches_each, 3)),
                trial!(mistakes::a_right_program_passes_at_its_own_judge_and_is_sent_there_from_the_others),
                trial!(crashes_hangs_and_endless_output_are_failures),
                trial!(a_depth_first_search_that_is_only_slow_is_named),
                trial!(the_users_own_file_is_tried_first_and_shrunk),
                trial!(the_command_gives_the_contracted_exit_codes_and_streams),
                trial!(a_failing_input_is_added_to_a_pack_in_its_own_format),
                trial!(a_pack_that_cannot_take_a_level_is_refused_before_the_test),
                #[cfg(unix)]
                trial!(the_command_that_judge_suggests_works_in_a_shell),
                trial!(a_files_own_line_ends_are_tried_too),
                trial!(stand_ins::tools_are_found_and_called_as_a_students_computer_needs),
                trial!(resources::memory_is_reported_warned_of_and_capped),
                long(trial!(resources::memory_is_reported_by_stress_and_named_as_the_cause)),
                trial!(resources::a_programs_children_do_not_outlive_it),
                trial!(resources::a_program_does_not_outlive_a_keymaze_that_is_killed),
                #[cfg(unix)]
                trial!(resources::a_full_temporary_folder_is_not_the_programs_fault),
                trial!(one_stall_is_not_a_timeout),
                trial!(a_program_that_prints_without_end_is_judged_on_two_tests),
                trial!(mistakes::printed_states_give_the_first_wrong_step),
                long(trial!(mistakes::printed_states_neither_fail_a_right_program_nor_hide_a_wrong_one)),
                #[cfg(feature = "gui")]
                trial!(bug_finder::the_counter_example_is_in_the_judges_text_and_not_in_the_pack),
                #[cfg(feature = "gui")]
                trial!(bug_finder::a_new_test_clears_the_last_and_two_levels_open_on_the_failing_one),
                #[cfg(all(unix, feature = "gui"))]
                trial!(bug_finder::a_file_is_tested_again_when_it_is_saved),
                trial!(programs_do_not_wait_in_the_threads_that_compute),
            ];
            return libtest_mimic::run(&Arguments::from_args(), trials).exit_code();
        }
    }
    ExitCode::SUCCESS
}

fn this_program() -> PathBuf {
    std::env::current_exe().unwrap()
}

fn generated(request: GenerateOptions) -> Vec<Level> {
    keymaze::contest::generate(&request, &Control::default()).unwrap()
}

fn findings(role: &[&str], seconds: f64, own: &OwnTests) -> StressResult {
    findings_in(Dialect::Hdu, role, seconds, own)
}

fn findings_in(dialect: Dialect, role: &[&str], seconds: f64, own: &OwnTests) -> StressResult {
    let (arguments, control) =
        ([ACT_AS].iter().chain(role).map(Into::into).collect(), &Control::default());
    let program =
        &Program::prepare(this_program().into(), arguments, &ProgramOptions::default(), control)
            .unwrap();
    let tester =
        Tester { program, dialect, timeout_per_level: Duration::from_secs_f64(seconds), control };
    stress(tester, 1, own).unwrap()
}

fn stress_as(role: &[&str], seconds: f64, own: &[Level]) -> CounterExample {
    let own = OwnTests { levels: own.to_vec(), bytes: Vec::new() };
    findings(role, seconds, &own).failure.unwrap_or_else(|| panic!("{role:?} passed"))
}

fn failure(mistake: &str, seconds: f64) -> CounterExample {
    stress_as(&[mistake], seconds, &[])
}

fn crashes_hangs_and_endless_output_are_failures() {
    assert!(matches!(failure("crash", 60.0).test_run.run.ending, Ending::Crashed(_)));
    assert_eq!(failure("endless", 60.0).test_run.run.ending, Ending::EndlessOutput);
    assert_eq!(failure("hang", 0.2).test_run.run.ending, Ending::TimedOut);
}

fn a_depth_first_search_that_is_only_slow_is_named() {
    assert_eq!(failure("sooner", 1.0).hint.map(|hint| hint.cause()), Some("depth_first"));
}

fn the_users_own_file_is_tried_first_and_shrunk() {
    // Shrinking stops after half a minute, and Wine cannot shrink a large level in that time.
    let mut own = generated(GenerateOptions {
        rows: 7,
        columns: 7,
        count: 5,
        requirements: Requirements { keys: Some(1), ..Default::default() },
        ..GenerateOptions::default()
    });
    own[3] = Level::from_grid("", own[3].deadline() - 1, own[3].grid().clone());
    let failure = stress_as(&["equal"], 60.0, &own);
    assert!(
        failure.test_run.levels.len() == 1 && failure.test_run.levels[0].grid().cell_count() <= 30
    );
}

fn the_command_gives_the_contracted_exit_codes_and_streams() {
    let run = |program: &str, mistake| {
        keymaze(&["stress", "--timeout", "60", "--", program, ACT_AS, mistake], "")
    };
    let contestant = &this_program().into_os_string().into_string().unwrap();
    let (code, output, errors) = run(contestant, "untidy");
    assert!(
        code == 0
            && output.is_empty()
            && errors.contains("Passed")
            && errors.contains("presentation"),
        "{errors}"
    );
    let (code, output, errors) = run(contestant, "equal");
    assert!(
        code == 1
            && keymaze::format::validate(output.as_bytes(), Dialect::Hdu).is_empty()
            && errors.contains("Expected: -1")
            && errors.contains("less than t")
            && errors.contains("a line of debugging")
            && errors.contains("marked with +")
    );
    assert_eq!(run("./no-such-program", "").0, 2);
}

const LEVEL: &str = "2 2 9\n@.\n.^\n";

fn stress_and_add_to(pack: &Path, dialect: &str) -> (i32, String, String) {
    let mut command = crate::running::in_english(running::PROGRAM);
    // The file must not depend on the language.
    command
        .args(["stress", "--language", "ko", "--timeout", "60", "--dialect", dialect, "--add-to"])
        .arg(pack);
    feed(command.arg("--").arg(this_program()).args([ACT_AS, "equal"]), b"")
}

fn a_failing_input_is_added_to_a_pack_in_its_own_format() {
    let folder = tempfile::tempdir().unwrap();
    let ron = r#"// Mine.
(levels: [(deadline: 5, rows: ["@^"], goal: (keep: [(1, 1, 1, 1)])) /* (last) */], version: 2)"#;
    for (name, old) in [("new.txt", ""), ("new.ron", ""), ("a.txt", LEVEL), ("ron.txt", ron)] {
        let path = folder.path().join(name);
        if !old.is_empty() {
            std::fs::write(&path, old).unwrap();
        }
        let (code, input, _) = stress_and_add_to(&path, "hdu");
        let new = std::fs::read_to_string(path).unwrap();
        let levels = |text: &str| {
            keymaze::read(text.as_bytes()).map_or(Vec::new(), |pack| pack.into_levels())
        };
        let expected = write(&[levels(old), levels(&input)].concat(), Format::Judge).unwrap();
        assert_eq!((code, write(&levels(&new), Format::Judge).unwrap()), (1, expected.clone()));
        match name {
            "new.ron" => assert!(new.starts_with('(') && new.contains("name: \"Expected -1, got ")),
            "ron.txt" => assert!(new.starts_with("// Mine.") && new.contains("/* (last) */")),
            _ => assert_eq!(new, expected),
        }
    }
}

fn a_pack_that_cannot_take_a_level_is_refused_before_the_test() {
    let pack = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    for (old, dialect) in
        [(&*format!("My tests\n{LEVEL}"), "hdu"), ("2 2 9\n@\n", "hdu"), ("1 2\n01\n", "baekjoon")]
    {
        std::fs::write(&pack, old).unwrap();
        let (code, input, _) = stress_and_add_to(&pack, dialect);
        assert_eq!((code, &*input, &*std::fs::read_to_string(&pack).unwrap()), (2, "", old));
    }
}

#[cfg(unix)]
fn the_command_that_judge_suggests_works_in_a_shell() {
    let folder = tempfile::tempdir().unwrap();
    let (program, pack) = ("it's wrong", "my $pack.txt");
    // A shell writes the script, since a file that this process has had open may be too busy to run.
    let script = format!("#!/bin/sh\nexec '{}' {ACT_AS} equal\n", this_program().display());
    let shell = |line: &str, input: &str| {
        let line = format!("keymaze() {{ '{}' \"$@\"; }}; {line}", running::PROGRAM);
        feed(
            crate::running::in_english("sh").args(["-c", &line]).current_dir(&folder),
            input.as_bytes(),
        )
    };
    shell(&format!("cat > \"{program}\" && chmod +x \"{program}\""), &script);
    std::fs::write(folder.path().join(pack), LEVEL).unwrap();
    let judge = format!("keymaze judge --timeout 60 '{pack}' \"{program}\"");
    let (code, _, advice) = shell(&judge, "");
    assert_eq!(code, 0, "{advice}");
    assert_eq!(shell(advice.split_once("catches it: ").unwrap().1, "").0, 1);
    assert_eq!((shell(&format!("keymaze validate '{pack}'"), "").0, shell(&judge, "").0), (0, 1));
}

fn a_files_own_line_ends_are_tried_too() {
    let bytes = b"2 2 9\r\n@.\r\n.^\r\n".to_vec();
    let own = OwnTests { levels: keymaze::read(&bytes).unwrap().into_levels(), bytes };
    let findings = findings(&["no-crlf"], 60.0, &own);
    assert!(
        findings.failure.is_none()
            && findings.warnings.contains(&StressWarning::OwnBytes { has_crlf: true })
    );
}

fn programs_do_not_wait_in_the_threads_that_compute() {
    let thread = || std::thread::current().id();
    let computing = rayon::broadcast(|_| thread());
    let waiting = keymaze::contest::program::side_by_side(&[(); 64], |()| thread());
    assert!(waiting.iter().all(|thread| !computing.contains(thread)));
}

fn one_stall_is_not_a_timeout() {
    let marker = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let arguments = vec![ACT_AS.into(), "stalls-once".into(), marker.as_os_str().into()];
    let control = &Control::default();
    let program =
        &Program::prepare(this_program().into(), arguments, &ProgramOptions::default(), control)
            .unwrap();
    let tester = Tester {
        program,
        dialect: Dialect::Hdu,
        timeout_per_level: Duration::from_secs(3),
        control,
    };
    assert!(tester.on(keymaze::read(LEVEL.as_bytes()).unwrap().levels()).unwrap().is_right());
    assert!(!marker.exists());
}

fn a_program_that_prints_without_end_is_judged_on_two_tests() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = folder.path().join("endless").with_extension(std::env::consts::EXE_EXTENSION);
    stand_ins::copy_to(&path);
    let (code, table, said) =
        keymaze(&["judge", "--timeout", "60", "-", path.to_str().unwrap()], &LEVEL.repeat(9));
    assert!(code == 1 && said.contains("too much output"), "{said}");
    assert_eq!(table.matches("wrong").count(), 2, "{table}");
}
