//! The solver beside a plain breadth-first search, and how soon it obeys a cancel.

#[path = "../tests/support/families.rs"]
mod families;
#[path = "../tests/support/oracle.rs"]
mod oracle;

use std::time::{Duration, Instant};

use keymaze::Level;
use keymaze::cancel::Cancel;
use keymaze::random::Random;
use keymaze::solve::{Method, Simd, Solver};

/// Microseconds a level, and the answers.
fn time(
    levels: &[Level],
    mut answer: impl FnMut(&Level) -> Option<u32>,
) -> (f64, Vec<Option<u32>>) {
    let started = Instant::now();
    let answers = levels.iter().map(&mut answer).collect();
    (started.elapsed().as_secs_f64() * 1e6 / levels.len() as f64, answers)
}

fn main() {
    for (side, count) in [(20, 300), (256, 2)] {
        println!(
            "\n{side}x{side}, µs a level {:>20} {:>10} {:>8} {:>12}",
            "plain", "solver", "gain", "from AVX2"
        );
        let mut log_sum = 0.0;
        for (name, family) in families::FAMILIES {
            let mut random = Random::new(1);
            let levels: Vec<Level> = (0..count)
                .map(|_| Level::from_grid("", u32::MAX, family(&mut random, side)))
                .collect();
            let (plain, expected) = time(&levels, |level| oracle::minutes(level.grid()));
            let mut solvers = [Simd::detect(), Simd::PORTABLE]
                .map(|simd| (Solver::with(Method::Best, simd), f64::MAX));
            for _ in 0..3 {
                for (solver, best) in &mut solvers {
                    let (micros, answers) = time(&levels, |level| solver.answer(level));
                    assert_eq!(answers, expected, "{name}");
                    *best = best.min(micros);
                }
            }
            let [fast, portable] = solvers.map(|(_, best)| best);
            println!(
                "{name:<26} {plain:>12.1} {fast:>10.1} {:>7.1}x {:>11.2}x",
                plain / fast,
                portable / fast
            );
            log_sum += (plain / fast).ln();
        }
        println!("geometric mean {:>42.1}x", (log_sum / families::FAMILIES.len() as f64).exp());
    }
    println!("\nlongest wait for a cancel at 256x256: {:.1?}", longest_cancel());
}

/// Cancels each family's search, route included, at many moments.
fn longest_cancel() -> Duration {
    let mut longest = Duration::ZERO;
    for (_, family) in families::FAMILIES {
        let level = Level::from_grid("", 1, family(&mut Random::new(2), 256));
        for delay in (0..40).step_by(2) {
            let (cancel, mut solver) = (Cancel::default(), Solver::default());
            std::thread::scope(|scope| {
                let search = scope.spawn(|| {
                    let _ = solver.solve(&level, &cancel);
                    Instant::now()
                });
                std::thread::sleep(Duration::from_millis(delay));
                let asked = Instant::now();
                cancel.cancel();
                longest = longest.max(search.join().unwrap().saturating_duration_since(asked));
            });
        }
    }
    longest
}
