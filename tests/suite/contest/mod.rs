//! Programs given as source files. Rust's compiler is the only one that is sure to be there.

mod export;
mod tracing;

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::levels::SAMPLE;
use crate::running::{PROGRAM, feed};

fn keymaze_in(folder: &Path, arguments: &str) -> (i32, String, String) {
    feed(crate::running::in_english(PROGRAM).args(arguments.split(' ')).current_dir(folder), b"")
}

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn sources_are_built_and_judged_and_one_that_does_not_build_is_exit_2() {
    let sixteen = "#[cfg(ONLINE_JUDGE)] fn main() { println!(\"16\") }";
    let folder = folder_with(&[
        ("a.rs", sixteen),
        ("b.rs", "fn main() { panic!() }"),
        ("c.rs", "fn main() { oops }"),
        ("pack", SAMPLE),
    ]);
    let (code, text, _) =
        keymaze_in(folder.path(), "judge pack a.rs b.rs --json --timeout 60 --language zh");
    let verdicts = Vec::from_iter(
        objects(&text).iter().map(|it| json!([it["program"], it["result"], it["first_failure"]])),
    );
    assert_eq!(
        (code, verdicts),
        (1, vec![json!(["a.rs", "wrong", "Level 2"]), json!(["b.rs", "crashed", "Level 1"])])
    );
    let (code, _, said) = keymaze_in(folder.path(), "stress -- c.rs");
    assert!(code == 2 && said.contains("cannot find value `oops`"), "{said}");
    assert_eq!(keymaze_in(folder.path(), "stress -- missing.cpp").0, 2);
}

#[test]
fn an_archive_is_flat_and_is_never_written_over() {
    let folder = folder_with(&[("pack", SAMPLE)]);
    let (code, _, said) =
        keymaze_in(folder.path(), "export-tests pack tests.zip --zip --dialect cerc");
    assert!(
        code == 0
            && said.contains("do not catch a program that:")
            && said.contains("can now be escaped in 16 minutes"),
        "{said}"
    );
    let mut archive =
        zip::ZipArchive::new(fs::File::open(folder.path().join("tests.zip")).unwrap()).unwrap();
    assert_eq!(archive.len(), 6);
    assert_eq!(
        std::io::read_to_string(archive.by_name("2.out").unwrap()).unwrap(),
        "Escape possible in 16 steps.\n"
    );
    assert_eq!(keymaze_in(folder.path(), "export-tests pack tests.zip --zip").0, 2);
}

#[test]
#[ignore = "needs g++, a JDK, Node and Python"]
fn with_compilers_each_language_runs_and_its_faults_are_shown() {
    let solution = include_str!("../../../assets/package/solution.cpp");
    let overrun = solution
        .replace(
            "int rows, columns, deadline;",
            "int rows, columns, deadline, *sizes = new int[2];",
        )
        .replace(
            "const std::string edge(",
            "sizes[rows] = 1, deadline = 0;\n const std::string edge(",
        );
    let folder = folder_with(&[
        ("right.cpp", solution),
        ("overrun.cc", &overrun),
        ("silent.c", "int main(void) { return 0; }"),
        (
            "any.java",
            "package p; public class Go { public static void main(String[] a) { System.out.println(7); } }",
        ),
        ("raises.py", "raise ValueError('no such maze')"),
        ("broken.py", "def f(:"),
    ]);
    // MinGW has no libraries for the sanitisers, and so gives no report.
    let mut probe = Command::new("g++");
    probe.args(["-fsanitize=address,undefined", "right.cpp", "-o", "probe"]).current_dir(&folder);
    let has_sanitisers = feed(&mut probe, b"").0 == 0;
    assert!(has_sanitisers || cfg!(windows));
    for (arguments, code, said) in [
        ("right.cpp", 0, "Passed"),
        ("overrun.cc", 1, if has_sanitisers { "sizes[rows] = 1" } else { "Most memory" }),
        ("silent.c", 1, "read nothing from its standard input"),
        ("any.java", 1, "Printed:  7"),
        ("raises.py", 1, "ValueError: no such maze"),
        ("broken.py", 2, "SyntaxError"),
        ("python3 broken.py", 2, "SyntaxError"),
        ("python3 missing.py", 2, "missing.py"),
    ] {
        let (exit, _, told) =
            keymaze_in(folder.path(), &format!("stress --timeout 30 -- {arguments}"));
        assert!(exit == code && told.contains(said), "{arguments}: {told}");
    }
}

#[test]
#[ignore = "needs g++, a JDK, Node and Python"]
fn with_compilers_old_and_new_sources_build_and_each_language_has_its_memory_capped() {
    let folder = folder_with(&[
        ("pack", "2 2 9\n@^\n..\n"),
        ("gets.cpp", "#include <cstdio>\nchar line[99]; int main() { gets(line); puts(\"1\"); }"),
        ("gets.c", "char line[99]; main() { gets(line); puts(\"1\"); return 0; }"),
        (
            "names.cpp",
            "#include <bits/stdc++.h>\nusing namespace std; int hash, end, visit; int main() { cout << 1 + hash + end + visit; }",
        ),
        (
            "visit.cpp",
            "#include <bits/stdc++.h>\nusing namespace std; int visit; int main() { cout << visit + set<int>{7}.size(); }",
        ),
        (
            "new.cxx",
            "#include <set>\n#include <iostream>\nint main() { std::cout << std::set{1}.contains(1); }",
        ),
        ("wide.cpp", "#include <cstdio>\nint main() { __int64 one = 1; printf(\"%I64d\", one); }"),
        ("flag.c", "#include <stdio.h>\nint main() { puts(ONE ? \"1\" : \"\"); }"),
        ("one.js", "console.log(require('fs').readFileSync('/dev/stdin').length / 12)"),
        ("on_a_mac.js", "Object.defineProperty(process, 'platform', {value: 'darwin'})"),
        (
            "platform.js",
            "const {platform} = process, all = [platform, process['platform'], require('os').platform()];\nconst path = all.every(name => name === 'linux') ? '/dev/stdin' : './input.txt';\nconsole.log(require('fs').readFileSync(path).length / 12)",
        ),
        ("broken.js", "let ="),
        ("Broken.java", "class Main { int a = b; }"),
        (
            "hog.cpp",
            "#include <deque>\nint main() { for (std::deque<int> all;;) all.push_back(1); }",
        ),
        (
            "hog.java",
            "class Main { public static void main(String[] a) { var all = new java.util.LinkedList<int[]>(); while (true) all.add(new int[99]); } }",
        ),
        ("hog.js", "for (const all = [];;) all.push(new Array(999).fill(1))"),
        ("hog.py", "every = []\nwhile True: every.append([1] * 999)"),
    ]);
    let judge = |arguments: &str| {
        let mut command = crate::running::in_english(PROGRAM);
        if cfg!(target_os = "linux") {
            let preload = folder.path().join("on_a_mac.js");
            command.env("NODE_OPTIONS", format!("--require {preload:?}"));
        }
        command.args(["judge", "pack", "--json", "--timeout", "60"]).args(arguments.split(' '));
        feed(
            command
                .env("JAVA_TOOL_OPTIONS", "-Duser.language=zh -Duser.country=CN")
                .current_dir(&folder),
            b"",
        )
    };
    for (arguments, code, said) in [
        ("gets.cpp", 0, ""),
        ("gets.c", 0, ""),
        ("visit.cpp", 0, ""),
        // libc++, which macOS has, uses those names even in C++98.
        if cfg!(target_os = "macos") {
            ("names.cpp", 2, "ambiguous")
        } else {
            ("names.cpp", 0, "built as C++98")
        },
        ("new.cxx", 0, ""),
        ("wide.cpp", 0, ""),
        ("flag.c --flags -DONE", 0, ""),
        ("flag.c", 2, "--flags"),
        ("one.js", 0, ""),
        ("platform.js", 0, ""),
        ("broken.js", 2, "SyntaxError"),
        ("Broken.java", 2, "cannot find symbol"),
    ] {
        let (exit, _, told) = judge(arguments);
        assert!(exit == code && told.contains(said), "{arguments}: {told}");
    }
    let hogs = objects(&judge("--memory 200 hog.cpp hog.java hog.js hog.py").1);
    assert_eq!(hogs.len(), 4);
    for hog in hogs {
        assert!(hog["result"] == "crashed" && hog["megabytes"].as_f64() > Some(200.0), "{hog}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs clang++ and libc++"]
fn with_compilers_the_header_of_gcc_is_supplied_to_a_library_that_lacks_it() {
    let solution = include_str!("../../../assets/package/solution.cpp");
    let check = "int checked = (assert(std::__gcd(12, 18) == 6 && std::__lg(9) == 3), 0);";
    let body = solution.lines().filter(|line| !line.starts_with("#include"));
    let source =
        Vec::from_iter(["#include <bits/stdc++.h>", check].into_iter().chain(body)).join("\n");
    let names =
        "#include <bits/stdc++.h>\nusing namespace std; int hash; int main() { return hash; }";
    let folder = folder_with(&[("pack", SAMPLE), ("all.cpp", &source), ("names.cpp", names)]);
    // As on a Mac, `g++` is really clang.
    std::os::unix::fs::symlink(which::which("clang++").unwrap(), folder.path().join("g++"))
        .unwrap();
    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    for (source, flags, code, said) in [
        ("all.cpp", "-stdlib=libc++", 0, ""),
        ("all.cpp", "-stdlib=libc++ -std=c++11", 0, ""),
        ("all.cpp", "-stdlib=libc++ -std=c++20", 0, ""),
        ("names.cpp", "-stdlib=libc++", 2, "ambiguous"),
    ] {
        let mut judge = crate::running::in_english(PROGRAM);
        judge.args(["judge", "pack", source, "--timeout", "60", "--flags", flags]);
        let (exit, _, told) = feed(judge.env("PATH", &path).current_dir(&folder), b"");
        assert!(exit == code && told.contains(said), "{source} {flags}: {told}");
    }
}

#[test]
#[ignore = "needs g++, a JDK, Node and Python"]
fn with_compilers_the_line_that_prints_a_state_works_in_each_language() {
    let c = "#include <stdio.h>\nint main() { int row = 0, column = 0, keys = 0, minutes = 0; LINE puts(\"-1\"); }";
    for (name, source) in [
        ("a.c", c),
        ("a.cpp", c),
        (
            "a.java",
            "class Main { public static void main(String[] a) { int row = 0, column = 0, keys = 0, minutes = 0; LINE System.out.println(-1); } }",
        ),
        ("a.js", "let row = 0, column = 0, keys = 0, minutes = 0; LINE console.log(-1)"),
        ("a.py", "row = column = keys = minutes = 0\nLINE\nprint(-1)"),
        (
            "a.rs",
            "fn main() { let (row, column, keys, minutes) = (0, 0, 0, 0); LINE println!(\"-1\"); }",
        ),
    ] {
        let folder = folder_with(&[("pack", SAMPLE), (name, &source.replace("LINE", ""))]);
        let trace =
            || keymaze_in(folder.path(), &format!("trace pack --json --timeout 60 -- {name}"));
        let (code, _, said) = trace();
        assert_eq!(code, 2, "{said}");
        let line = said.lines().last().unwrap().trim();
        fs::write(folder.path().join(name), source.replace("LINE", line)).unwrap();
        let (code, output, said) = trace();
        let lost = json!({"fault": "missing", "row": 2, "column": 1, "keys": 1, "minutes": 1});
        assert_eq!((code, objects(&output)), (1, vec![lost]), "{said}");
    }
}

#[test]
#[ignore = "needs g++"]
fn with_compilers_a_program_that_is_right_by_luck_gets_a_warning_with_its_line() {
    let solution = include_str!("../../../assets/package/solution.cpp");
    let lucky = solution
        .replace("bit = 1 << (tile - 'A')", "bit = 1 << (tile - 'A'), luck = keys >> (tile - 'a')");
    let folder = folder_with(&[("right.cpp", solution), ("lucky.cpp", &lucky)]);
    let (code, _, said) = keymaze_in(folder.path(), "stress --timeout 30 -- lucky.cpp");
    let is_named = said.contains("right only by luck") && said.contains("lucky.cpp:18");
    assert!(
        code == 0 && (is_named || (cfg!(windows) && said.contains("was not checked"))),
        "{said}"
    );
    let (code, _, said) = keymaze_in(folder.path(), "stress --timeout 30 -- right.cpp");
    assert!(code == 0 && !said.contains("warning"), "{said}");
}
