//! A contest solution with one named mistake. This file reads and prints, for any of the judges.

mod search;

use std::io::Read;

use search::{Maze, Search};

/// Each judge's symbols for floor, wall, start and exit, and then its keys and its doors.
const SYMBOLS: [(&str, &[u8], &[u8]); 3] = [
    ("hdu", b".*@^abcdefghijABCDEFGHIJ", b".*@^abcdefghijABCDEFGHIJ"),
    ("baekjoon", b".#01abcdefABCDEF", b".*@^abcdefABCDEF"),
    ("cerc", b".#*XbyrgBYRG", b".*@^abcdABCD"),
];

/// A mistake's name may end in `+states`, to print each state for `trace`.
pub fn run(name: &str, judge: &str) {
    let mistake = name.trim_end_matches("+states");
    let is = |name: &str| mistake == name;
    assert!(!is("early-crash"));
    let mut input = String::new();
    if !is("deaf") {
        std::io::stdin().read_to_string(&mut input).unwrap();
    }
    eprint!("{}", "a line of debugging\n".repeat(if is("chatty") { 9999 } else { 1 }));
    assert!(!(is("no-crlf") && input.contains('\r')));
    assert!(!is("needs-zeros") || input.ends_with("0 0 0\n"));
    let hoard = std::hint::black_box(vec![1u8; if is("hog") { 150 << 20 } else { 0 }]);
    let mut words = input.split_whitespace();
    if is("counted") {
        words.next();
    }
    let last_key =
        *SYMBOLS.iter().find(|symbols| symbols.0 == judge).unwrap().2.last().unwrap() | 32;
    let mut search = Search::new(mistake, last_key);
    search.prints_states = mistake != name;
    let mut last = None;
    while let Some(maze) = read(&mut words, judge) {
        let deadline = maze.deadline;
        let arrivals = search.arrivals(maze);
        let answers =
            if arrivals.is_empty() { vec![None] } else { arrivals.into_iter().map(Some).collect() };
        for answer in answers {
            print(mistake, judge, if is("t-minus-1") { Some(deadline - 1) } else { answer });
            last = answer;
        }
        if is("first-only") {
            break;
        }
    }
    if is("one-more") {
        print(mistake, judge, last);
    }
    if is("reads-forever") {
        loop {
            print(mistake, judge, last);
        }
    }
    drop(hoard);
}

fn read<'a>(words: &mut impl Iterator<Item = &'a str>, judge: &str) -> Option<Maze> {
    let (_, theirs, ours) = SYMBOLS.iter().find(|symbols| symbols.0 == judge).unwrap();
    let rows = words.next()?.parse().ok().filter(|&rows| rows > 0)?;
    let columns = words.next()?.parse().ok()?;
    let deadline = if judge == "hdu" { words.next()?.parse().ok()? } else { 1_000_000_000 };
    let cell = |symbol| Some(ours[theirs.iter().position(|&known| known == symbol)?]);
    let cells = words.take(rows).flat_map(str::bytes).map(cell).collect::<Option<_>>()?;
    Some(Maze { rows, columns, deadline, cells })
}

fn print(mistake: &str, judge: &str, answer: Option<u32>) {
    let text = match (judge, answer.or((mistake == "zero").then_some(0))) {
        ("cerc", Some(minutes)) => format!("Escape possible in {minutes} steps."),
        ("cerc", None) => "The poor student is trapped!".into(),
        (_, answer) => answer.map_or(-1, i64::from).to_string(),
    };
    match mistake {
        "silent" => {}
        "run-together" => print!("{text}"),
        "labelled" => println!("Answer: {text}"),
        "untidy" => print!(" {text} \r\n"),
        "endless" => loop {
            println!("{}", "-1 ".repeat(999));
        },
        _ => println!("{text}"),
    }
}
