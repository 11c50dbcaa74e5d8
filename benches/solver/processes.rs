//! Whole processes: start-up, reading and printing count too.

use std::fs::File;
use std::io::Write;
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use keymaze::cli::Arguments;
use keymaze::random::Random;
use keymaze::{Format, Level};
use tempfile::TempPath;

use crate::families::FAMILIES;
use crate::packs::{self, Pack};
use crate::yardstick::Yardstick;

/// Makes this program the yardstick, or keymaze with a report of its memory.
const ROLE: &str = "KEYMAZE_BENCH_ROLE";
/// Another program that reads judge text, to be timed beside the yardstick.
const RIVAL: &str = "KEYMAZE_BENCH_RIVAL";
const MOST_RUNS: usize = 25;
const ENOUGH_TIME: Duration = Duration::from_secs(2);

/// Returns whether this process was started to play one.
pub fn play_role() -> bool {
    let Ok(role) = std::env::var(ROLE) else { return false };
    if role == "yardstick" {
        let text = String::from_utf8(keymaze::storage::read_standard_input().unwrap()).unwrap();
        std::io::stdout().write_all(Yardstick::new().answers(&text).as_bytes()).unwrap();
    } else {
        Arguments::from_command_line().command.unwrap().run(Default::default()).unwrap();
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        eprint!(
            "{}",
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim()
        );
    }
    true
}

fn in_role(role: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.env(ROLE, role);
    command
}

fn solve(flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_keymaze"));
    command.arg("solve").args(flags);
    command
}

fn file_of(levels: &[Level]) -> TempPath {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    std::fs::write(&path, keymaze::write(levels, Format::Judge).unwrap()).unwrap();
    path
}

fn run(command: &mut Command, input: &TempPath) -> Output {
    command.stdin(File::open(input).unwrap()).output().unwrap()
}

/// Each command's least seconds and its output, from runs that take turns.
fn race(commands: &mut [Command], levels: &[Level]) -> Vec<(f64, Vec<u8>)> {
    let (input, started) = (file_of(levels), Instant::now());
    let mut results = vec![(f64::MAX, Vec::new()); commands.len()];
    for _ in (0..MOST_RUNS).take_while(|&runs| runs < 3 || started.elapsed() < ENOUGH_TIME) {
        for (command, (least, output)) in commands.iter_mut().zip(&mut results) {
            let started = Instant::now();
            *output = run(command, &input).stdout;
            *least = least.min(started.elapsed().as_secs_f64());
        }
    }
    results
}

pub fn compare(title: &str, packs: &[Pack]) {
    println!("\n{title:<28} {:>12} {:>10} {:>8}   (µs a level)", "yardstick", "keymaze", "gain");
    let mut log_sum = 0.0;
    for (name, levels) in packs {
        let mut commands = vec![in_role("yardstick"), solve(&["--jobs", "1"])];
        commands.extend(std::env::var_os(RIVAL).map(Command::new));
        let results = race(&mut commands, levels);
        assert!(
            results.iter().all(|(_, output)| *output == results[0].1),
            "{name}: the answers differ"
        );
        let micros = |nth: usize| results[nth].0 * 1e6 / levels.len() as f64;
        print!(
            "{name:<28} {:>12.1} {:>10.1} {:>7.2}x",
            micros(0),
            micros(1),
            micros(0) / micros(1)
        );
        if results.len() > 2 {
            print!(
                "   rival: {:.2} of the yardstick's time, gain {:.2}x",
                micros(2) / micros(0),
                micros(2) / micros(1)
            );
        }
        println!();
        log_sum += (micros(0) / micros(1)).ln();
    }
    println!("{:<52} {:>7.1}x", "geometric mean", (log_sum / packs.len() as f64).exp());
}

pub fn threads_memory_and_explaining() {
    let all = |packs: Vec<Pack>| -> Vec<Level> {
        packs.into_iter().flat_map(|(_, levels)| levels).collect()
    };
    let small = all(packs::designed(20));
    let many: Vec<Level> = small.iter().cycle().take(100_000).cloned().collect();
    let times = race(&mut [solve(&["--jobs", "1"]), solve(&["--jobs", "2"])], &many);
    println!("\ntwo threads, 100,000 designed levels: {:.2}x", times[0].0 / times[1].0);
    for (name, levels) in [
        ("6,000 designed 20x20", small),
        ("48 designed 256x256", all(packs::designed(256))),
        ("hostile 256x256", all(packs::hostile(256))),
    ] {
        let output =
            run(in_role("keymaze").args(["solve", "--json", "--jobs", "1"]), &file_of(&levels));
        println!("peak memory with routes, {name}: {}", String::from_utf8_lossy(&output.stderr));
    }
    let (name, make) = FAMILIES[6];
    let grid = make(&mut Random::new(1), 256);
    let minutes = keymaze::solve(&Level::from_grid("", 1, grid.clone())).minutes().unwrap();
    for deadline in [minutes / 10, minutes / 2, minutes * 9 / 10, minutes] {
        let times = race(
            &mut [solve(&[]), solve(&["--explain"])],
            &[Level::from_grid("", deadline, grid.clone())],
        );
        let [plain, explained] = [0, 1].map(|nth| times[nth].0 * 1e3);
        println!(
            "{name}, 256x256, {minutes} minutes, t = {deadline}: solve {plain:.0} ms, --explain {explained:.0} ms, {:.1}x",
            explained / plain
        );
    }
}
