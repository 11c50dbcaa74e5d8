//! Runs the console examples of the README and the manual, and follows their links.
//!
//! In an example, a line that starts with `$ ` is a command and the lines after it are its output. A
//! line of `...` stands for any lines. `KEYMAZE_WRITE_DOCS=1` writes the real output into the pages.

use std::fs;
use std::path::{Path, PathBuf};

use crate::running::{PROGRAM, feed};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

fn pages() -> Vec<PathBuf> {
    let is_page = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "md");
    ["docs", "docs/zh", "docs/ko"]
        .into_iter()
        .flat_map(files_in)
        .filter(is_page)
        .chain(["README.md", "CHANGELOG.md"].map(|name| Path::new(ROOT).join(name)))
        .collect()
}

/// The files that an example may use.
fn scratch_folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("levels")).unwrap();
    for path in files_in("levels") {
        fs::copy(&path, folder.path().join("levels").join(path.file_name().unwrap())).unwrap();
    }
    let right = include_str!("../../assets/package/solution.cpp");
    let wrong = right.replace("minutes < deadline", "minutes <= deadline");
    fs::write(folder.path().join("right.cpp"), right).unwrap();
    fs::write(folder.path().join("wrong.cpp"), wrong).unwrap();
    folder
}

fn output_of(command: &str, folder: &Path) -> String {
    let programs = Path::new(PROGRAM).parent().unwrap().display();
    let script = format!("PATH='{programs}':$PATH; exec 2>&1; {command}");
    feed(crate::running::in_english("sh").args(["-c", &script]).current_dir(folder), b"").1
}

/// Times and memory, such as the numbers in `0.02 s` and `4 MB`, differ from run to run.
fn words(line: &str) -> Vec<&str> {
    let words = Vec::from_iter(line.split_whitespace());
    let is_measured = |index: usize| {
        words
            .get(index + 1)
            .is_some_and(|next| ["s", "MB"].contains(&next.trim_end_matches([',', '.'])))
    };
    (0..words.len()).filter(|&index| !is_measured(index)).map(|index| words[index]).collect()
}

fn agrees(shown: &[&str], real: &[&str]) -> bool {
    match (shown, real) {
        (["...", rest @ ..], _) => (0..=real.len()).any(|skipped| agrees(rest, &real[skipped..])),
        ([a, shown @ ..], [b, real @ ..]) => words(a) == words(b) && agrees(shown, real),
        _ => shown.is_empty() && real.is_empty(),
    }
}

fn check_examples(has_compiler: bool) {
    let (mut commands, mut faults) = (0, Vec::new());
    for page in pages() {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), scratch_folder());
        let mut updated = text.clone();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for block in blocks.filter(|block| has_compiler || !block.contains(".cpp")) {
            for example in block.split("\n$ ").skip(1) {
                let lines = Vec::from_iter(example.lines());
                let real = output_of(lines[0], folder.path());
                commands += 1;
                if !agrees(&lines[1..], &Vec::from_iter(real.lines())) {
                    faults.push(format!("{}: $ {}\n{real}", page.display(), lines[0]));
                    updated = updated.replace(example, format!("{}\n{real}", lines[0]).trim_end());
                }
            }
        }
        if std::env::var_os("KEYMAZE_WRITE_DOCS").is_some() {
            fs::write(page, updated).unwrap();
        }
    }
    assert!(commands > 10 && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_examples_print_what_the_manual_shows() {
    check_examples(false);
}

#[test]
#[ignore = "needs g++"]
fn with_compilers_the_examples_print_what_the_manual_shows() {
    check_examples(true);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|symbol: char| !symbol.is_alphanumeric() && symbol != '-', "")
    };
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(
                target.exists() && (heading.is_empty() || has_heading()),
                "{}: {link}",
                page.display()
            );
        }
    }
}
