use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::levels::SAMPLE;
use crate::running::{PROGRAM, feed, keymaze};

fn keymaze_in(folder: &Path, arguments: &str, input: &str) -> (i32, String, String) {
    feed(
        crate::running::in_english(PROGRAM).args(arguments.split(' ')).current_dir(folder),
        input.as_bytes(),
    )
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn solve_answers_as_the_judge_does() {
    assert_eq!(keymaze(&["solve"], SAMPLE), (0, "16\n-1\n".into(), String::new()));
    let (code, output, errors) = keymaze(&["solve", "-"], "1 1 5\n@");
    assert_eq!(
        (code, &*output, &*errors),
        (0, "-1\n", "<stdin>: level 1: warning: no exit, so there is no escape\n")
    );
}

#[test]
fn json_has_the_contracted_fields() {
    let object = |arguments: &[&str], input| {
        serde_json::from_str::<Value>(&keymaze(arguments, input).1).unwrap()
    };
    assert_eq!(
        object(&["solve", "--json"], "1 4 4\na@A^"),
        json!({"name": "Level 1", "rows": 1, "columns": 4, "deadline": 4, "answer": -1, "verdict": "too_slow", "minutes": 4, "moves": "LRRR"})
    );
    let locked = object(&["solve", "--json", "--explain"], "1 4 9\n@.A^");
    assert_eq!(
        (&locked["minutes"], &locked["moves"], &locked["explanation"][1]),
        (&Value::Null, &Value::Null, &json!("There is no key a."))
    );
    assert_eq!(
        locked["repairs"][0],
        json!({"edits": [{"row": 1, "column": 2, "tile": "a"}], "deadline": 9, "minutes": 3, "description": "Put key a at row 1, column 2"})
    );
    assert_eq!(object(&["solve", "--json", "--explain"], "1 2 9\n@^")["repairs"], json!([]));
}

#[test]
fn any_number_of_jobs_gives_the_same_output() {
    let pack = keymaze(&["generate", "--mixed", "--count", "500"], "").1;
    let outputs =
        ["1", "2", "7"].map(|jobs| keymaze(&["solve", "--json", "--jobs", jobs], &pack).1);
    assert!(
        outputs[0].lines().count() == 500 && outputs[0] == outputs[1] && outputs[0] == outputs[2]
    );
}

#[test]
fn bad_input_is_exit_2_with_its_place_and_nothing_printed() {
    let (code, output, errors) = keymaze(&["solve"], &format!("{SAMPLE}\n1 3 9\n@#^\n"));
    assert_eq!(
        (code, &*output, &*errors),
        (2, "", "<stdin>:14:2: error: `#` is not a valid tile; walls are `*`\n  @#^\n   ^\n")
    );
    for arguments in [
        &["solve", "--jobs", "0"][..],
        &["solve", "missing"],
        &["check"],
        &["validate", "missing"],
        &["generate", "--keys", "11"],
    ] {
        assert_eq!(keymaze(arguments, SAMPLE).0, 2, "{arguments:?}");
    }
}

#[test]
fn check_and_validate_exit_1_on_a_finding() {
    let (code, output, _) = keymaze(&["check", "-"], SAMPLE);
    assert!(
        code == 1
            && output.lines().count() == 1
            && output.starts_with("<stdin>: level 2: Needs 16 minutes, and must be out before 16.")
    );
    assert_eq!(keymaze(&["check", "-"], "1 2 9\n@^"), (0, String::new(), String::new()));
    assert_eq!(keymaze(&["validate", "-"], SAMPLE), (0, String::new(), String::new()));
    assert_eq!(
        keymaze(&["validate", "-"], "2 2 09\n@.\n.^\n"),
        (1, "<stdin>:1:5: the number has a leading zero\n".into(), String::new())
    );
    assert_eq!(keymaze(&["validate", "-"], "(version: 1").0, 1);
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let pack = r#"(version: 1, levels: [(name: "a\u{1b}[2J\nb\u{9b}", deadline: 1, rows: ["@"])])"#;
    for arguments in [&["check", "-"][..], &["solve", "--json"]] {
        let (_, output, errors) = keymaze(arguments, pack);
        assert!(output.lines().count() == 1 && !(output + &errors).contains(['\x1B', '\u{9B}']));
    }
}

#[test]
fn a_file_name_in_an_error_cannot_steer_the_terminal() {
    for arguments in
        ["stress -- ?", "judge - ?", "render - ?", "solve ?", "solve - ?", "convert - ?/?"]
    {
        let arguments = arguments.replace('?', "a\x1B[2J\u{9B}b");
        let (code, _, errors) = keymaze(&Vec::from_iter(arguments.split(' ')), SAMPLE);
        assert!(code == 2 && !errors.contains(['\x1B', '\u{9B}']), "{errors:?}");
    }
}

#[test]
fn convert_goes_by_extension_and_is_safe_in_place() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in ["convert - a.ron", "convert a.ron a.ron", "convert a.ron b", "convert b b"] {
        assert_eq!(keymaze_in(folder.path(), arguments, SAMPLE), (0, String::new(), String::new()));
    }
    assert_eq!(keymaze_in(folder.path(), "convert - b", "junk").0, 2);
    assert!(
        fs::read_to_string(folder.path().join("a.ron")).unwrap().starts_with("(\n    version: 3,")
    );
    assert_eq!(fs::read_to_string(folder.path().join("b")).unwrap(), SAMPLE);
    assert_eq!(names(folder.path()), ["a.ron", "b"]);
}

#[test]
fn render_refuses_a_missing_level_and_an_unknown_kind() {
    let folder = tempfile::tempdir().unwrap();
    let codes = ["render - a.svg --level 2", "render - b.svg --level 3", "render - c.bmp"]
        .map(|arguments| keymaze_in(folder.path(), arguments, SAMPLE).0);
    assert_eq!((codes, names(folder.path())), ([0, 2, 2], vec!["a.svg".into()]));
}

#[test]
fn tests_are_exported_in_both_layouts() {
    let folder = tempfile::tempdir().unwrap();
    let read = |path| fs::read_to_string(folder.path().join(path)).unwrap();
    assert_eq!(keymaze_in(folder.path(), "export-tests - plain", SAMPLE).0, 0);
    assert_eq!(
        names(&folder.path().join("plain")),
        ["1.in", "1.out", "2.in", "2.out", "3.in", "3.out"]
    );
    assert_eq!(
        (read("plain/1.in") + "\n" + &read("plain/2.in"), read("plain/2.out")),
        (SAMPLE.into(), "-1\n".into())
    );
    assert_eq!(
        keymaze_in(folder.path(), "export-tests - k --layout kattis --per-file 2", SAMPLE).0,
        0
    );
    assert_eq!(
        (read("k/data/secret/001.in"), read("k/data/secret/001.ans")),
        (SAMPLE.into(), "16\n-1\n".into())
    );
    let named =
        r#"(version: 1, levels: [(name: "../迷宫 Vault/2", deadline: 5, rows: ["@.", ".^"])])"#;
    assert_eq!(keymaze_in(folder.path(), "export-tests - n --layout kattis", named).0, 0);
    assert_eq!(names(&folder.path().join("n/data/secret")), ["001-vault-2.ans", "001-vault-2.in"]);
    assert!(
        keymaze_in(folder.path(), "export-tests - many", &"2 2 9\n@.\n.^\n".repeat(101))
            .2
            .contains("--per-file")
    );
}

#[test]
fn a_refused_export_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (code, _, errors) =
        keymaze_in(folder.path(), "export-tests - out", &format!("{SAMPLE}1 2 9\n@^"));
    assert!(code == 2 && errors.contains("level 3: 1 row") && names(folder.path()).is_empty());
    fs::write(folder.path().join("2.out"), "mine").unwrap();
    assert_eq!(keymaze_in(folder.path(), "export-tests - .", SAMPLE).0, 2);
    assert_eq!(
        (names(folder.path()), fs::read(folder.path().join("2.out")).unwrap()),
        (vec!["2.out".into()], b"mine".into())
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = crate::running::in_english(PROGRAM)
        .args(["generate", "--count", "500"])
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_and_endless_input_are_exit_2() {
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let output = crate::running::in_english(PROGRAM).arg("generate").stdout(full).output().unwrap();
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8_lossy(&output.stderr).contains("No space")
    );
    let output = crate::running::in_english(PROGRAM)
        .arg("solve")
        .stdin(fs::File::open("/dev/zero").unwrap())
        .output()
        .unwrap();
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8_lossy(&output.stderr).contains("64 MiB")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_editor_points_to_solve() {
    let (code, _, errors) = feed(
        crate::running::in_english(PROGRAM).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"),
        b"",
    );
    assert!(code == 2 && errors.contains("keymaze solve"), "{errors}");
}

#[cfg(unix)]
#[test]
fn an_interrupted_export_leaves_nothing_and_a_killed_one_nothing_in_the_way() {
    for (signal, destination) in [("-INT", "new/tests"), ("-TERM", "."), ("-KILL", "new/tests")] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("pack"), "2 2 9\n@.\n.^\n".repeat(100_000)).unwrap();
        let mut export = crate::running::in_english(PROGRAM);
        let export = export.args(["export-tests", "pack", destination]).current_dir(&folder);
        let mut child = export.stderr(std::process::Stdio::null()).spawn().unwrap();
        while names(folder.path()).len() == 1 {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::yield_now();
        }
        assert!(
            std::process::Command::new("kill")
                .args([signal, &child.id().to_string()])
                .status()
                .unwrap()
                .success()
        );
        let code = child.wait().unwrap().code();
        let mut left = names(folder.path());
        left.retain(|name| signal != "-KILL" || !name.starts_with(".keymaze-"));
        assert_eq!((code, left), ((signal != "-KILL").then_some(2), vec!["pack".into()]));
        assert_eq!(
            keymaze_in(folder.path(), &format!("export-tests - {destination}"), SAMPLE).0,
            0
        );
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_conversion_leaves_no_hidden_file() {
    use rustix::process::{Pid, Signal, kill_process};
    let folder = tempfile::tempdir().unwrap();
    let level = format!("256 256 9\n{}", format!("{}\n", ".".repeat(256)).repeat(256));
    fs::write(folder.path().join("pack"), level.repeat(400)).unwrap();
    let mut convert = crate::running::in_english(PROGRAM);
    let convert = convert.args(["convert", "pack", "out"]).current_dir(&folder);
    let mut child = convert.stderr(std::process::Stdio::null()).spawn().unwrap();
    while names(folder.path()).len() == 1 {
        std::thread::yield_now();
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    // On a fast disk the write may be complete before the signal comes.
    let expected =
        if child.wait().unwrap().code() == Some(2) { &["pack"][..] } else { &["out", "pack"] };
    assert_eq!(names(folder.path()), expected);
}

#[test]
fn completions_know_the_subcommands_and_their_values() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let (code, script, _) = keymaze(&["completions", shell], "");
        assert!(
            code == 0 && script.contains("export-tests") && script.contains("per-file"),
            "{shell}"
        );
    }
    assert!(keymaze(&["completions", "bash"], "").1.contains("maze rooms caves"));
    assert_eq!(keymaze(&["completions", "dos"], "").0, 2);
}

#[cfg(windows)]
#[test]
fn a_pattern_is_expanded_and_nul_takes_output() {
    let folder = tempfile::tempdir().unwrap();
    ["a.txt", "b.txt"].iter().for_each(|name| fs::write(folder.path().join(name), SAMPLE).unwrap());
    let (code, output, _) = keymaze_in(folder.path(), "check *.txt", "");
    assert_eq!((code, output.lines().count()), (1, 2));
    assert_eq!(keymaze_in(folder.path(), "convert a.txt NUL", "").0, 0);
    assert_eq!(names(folder.path()), ["a.txt", "b.txt"]);
}

#[test]
fn what_if_paints_a_tile_or_moves_a_thing() {
    const LEVEL: &str = "2 4 1\na@A^\n*...\n";
    let minutes = |edit: &[&str]| {
        let (_, output, _) = keymaze(&[&["what-if", "--json"], edit].concat(), LEVEL);
        let object: Value = serde_json::from_str(&output).unwrap();
        assert_eq!(object["name"], "Level 1");
        object["minutes"].clone()
    };
    assert_eq!(minutes(&["--tile", "*"]), json!([[4, null, 4, null], [4, 4, 4, 4]]));
    assert_eq!(minutes(&["--tile", "floor"]), json!([[4, null, 2, null], [4, 4, 4, 4]]));
    assert_eq!(minutes(&["--move", "1,4"]), json!([[null, null, null, 4], [null, 1, 2, 3]]));
    assert_eq!(minutes(&["--move", "1,2"]), json!([[null, 4, null, null], [null, 3, 2, 1]]));
    let (code, drawn, _) = keymaze(&["what-if", "--tile", "."], LEVEL);
    assert!(
        code == 0
            && drawn.starts_with("level 1: 4 minutes.")
            && drawn.ends_with("\n a - 2 -\n * . . .\n")
    );
    for bad in [
        "",
        "--tile @",
        "--tile k",
        "--move 2,2",
        "--move 9,9",
        "--move 0,1",
        "--tile a --move 1,1",
    ] {
        let arguments = Vec::from_iter(["what-if"].into_iter().chain(bad.split_whitespace()));
        let (code, output, _) = keymaze(&arguments, LEVEL);
        assert_eq!((code, &*output), (2, ""), "{bad}");
    }
}

#[test]
fn a_near_miss_in_the_arguments_is_understood_or_named() {
    for (arguments, code, said) in [
        ("slove -", 2, "'solve'"),
        ("analyse -", 0, ""),
        ("generate --cols 9", 0, ""),
        ("stress missing.cpp", 2, "cannot read missing.cpp"),
    ] {
        let (exit, _, told) = keymaze(&Vec::from_iter(arguments.split(' ')), "1 2 9\n@^\n");
        assert!(exit == code && told.contains(said), "{arguments}: {told}");
    }
}
