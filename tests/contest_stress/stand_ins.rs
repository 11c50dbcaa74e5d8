//! Copies of this binary stand in for compilers, so that finding and calling them is tested on
//! every system, with none installed.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::running::{PROGRAM, feed};
use crate::{contestant, this_program};

/// Acts as the tool that this copy is named after. `None` if it is not such a copy.
pub fn act(arguments: &[&str]) -> Option<ExitCode> {
    let path = this_program();
    let is_broken = path.parent()?.ends_with("broken");
    match (path.file_stem()?.to_str()?, arguments) {
        ("python" | "python3" | "py" | "java", _) if is_broken => return Some(ExitCode::from(49)),
        ("g++", ["-dumpmachine"]) => println!("x86_64-w64-mingw32"),
        ("clang" | "clang++", ["-dumpmachine"]) => println!("x86_64-pc-windows-msvc"),
        // This one has no Visual Studio to link with.
        ("clang++", _) => return Some(ExitCode::FAILURE),
        ("clang", [.., "-o", output]) => {
            // Microsoft's linker takes these for names of files.
            let is_gnu_only = |flag: &&str| *flag == "-lm" || flag.contains("--stack");
            assert_eq!(arguments.iter().any(is_gnu_only), cfg!(unix));
            assert_eq!(arguments.iter().any(|flag| flag.contains("/STACK:")), cfg!(windows));
            copy_to(Path::new(output));
        }
        ("g++", [.., "-o", output]) => {
            // MinGW's linker opens no path with other letters, and this program needs C++11.
            let temporary = std::env::var("TMP").unwrap();
            let opened =
                arguments.windows(2).filter(|pair| pair[0] != "-iquote").map(|pair| pair[1]);
            assert!(opened.chain([&*temporary]).all(str::is_ascii));
            assert_eq!(arguments.contains(&"-static"), cfg!(windows));
            if !arguments.iter().any(|flag| flag.ends_with("++11")) {
                return Some(ExitCode::FAILURE);
            }
            copy_to(Path::new(output));
        }
        ("javac", ["-version"]) => {}
        ("javac", [.., source]) => assert_eq!(*source, "미로탈출.java"),
        ("python", ["-c", _]) => {}
        ("program" | "python" | "java", _) => contestant::run("none", "hdu"),
        ("endless", []) => contestant::run("endless", "hdu"),
        ("hog", []) => contestant::run("hog", "hdu"),
        _ => return None,
    }
    Some(ExitCode::SUCCESS)
}

/// A link is never open for writing, which on Linux would make it too busy to run.
pub fn copy_to(path: &Path) {
    fs::hard_link(this_program(), path)
        .or_else(|_| fs::copy(this_program(), path).map(drop))
        .unwrap();
}

pub fn tools_are_found_and_called_as_a_students_computer_needs() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let home = folder.path().join("用户");
    let install = |place: &str, tools: &[&str]| -> PathBuf {
        let place = home.join(place);
        fs::create_dir_all(&place).unwrap();
        tools.iter().for_each(|tool| copy_to(&place.join(tool).with_extension(EXE_EXTENSION)));
        place
    };
    // This folder is found through `ProgramFiles(x86)`. Wine does not let a test set `SystemDrive`.
    let gcc = install("CodeBlocks/MinGW/bin", &["g++"]);
    let mut path = vec![
        install("broken", &["py", "python", "python3", "java"]),
        install("tools", &["python", "javac", "java", "clang", "clang++"]),
    ];
    // On Windows, keymaze must find this compiler although it is not on the `PATH`.
    path.extend(cfg!(unix).then_some(gcc));
    let korean =
        "// 열쇠를 모아서 미로를 탈출하는 문제입니다\npublic class 미로탈출 { void main() {} }";
    fs::write(home.join("korean.java"), encoding_rs::EUC_KR.encode(korean).0).unwrap();
    for (name, text) in [
        ("迷宫.cxx", ""),
        ("mine.c", ""),
        ("mine.py", ""),
        ("mine.kt", ""),
        ("one.txt", crate::LEVEL),
    ] {
        fs::write(home.join(name), text).unwrap();
    }
    for (arguments, code, said) in [
        ("迷宫.cxx", 0, "built as C++11"),
        ("迷宫.cxx --flags -std=c++11", 0, ""),
        ("迷宫.cxx --flags -std=c++17", 2, "does not compile"),
        ("mine.c", 0, ""),
        ("mine.py", 0, ""),
        ("korean.java", 0, ""),
        ("mine.kt", 2, "give the command that runs it"),
    ] {
        let mut keymaze = crate::running::in_english(PROGRAM);
        keymaze.args(["judge", "--timeout", "60", "one.txt"]).args(arguments.split(' '));
        keymaze.env("PATH", std::env::join_paths(&path).unwrap()).current_dir(&home);
        // With these moved too, no compiler that is really installed can be found first.
        let folders = ["TMPDIR", "TMP", "SystemDrive", "ProgramFiles", "ProgramFiles(x86)"];
        keymaze.envs(folders.map(|name| (name, &home)));
        let (exit, _, told) = feed(&mut keymaze, b"");
        assert!(exit == code && told.contains(said), "{arguments}: {told}");
    }
}
