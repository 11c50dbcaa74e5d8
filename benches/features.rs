//! Repairs, the generator and the readers.

#[path = "../tests/support/families.rs"]
mod families;

use std::hint::black_box;
use std::time::Instant;

use keymaze::contest::generate;
use keymaze::control::Control;
use keymaze::design::generate::GenerateOptions;
use keymaze::design::{Requirements, Style};
use keymaze::explain::{REPAIR_BUDGET, repairs};
use keymaze::random::Random;
use keymaze::solve::Solver;
use keymaze::{Format, Level, read, solve, write};
use strum::VariantArray;

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    black_box(work());
    started.elapsed().as_secs_f64() * 1e3
}

fn main() {
    let (mut solver, control) = (Solver::default(), Control::default());
    let (mut random, mut slowest) = (Random::new(1), 0.0f64);
    for (_, family) in families::FAMILIES.repeat(5) {
        let grid = family(&mut random, 20);
        let minutes = solve(&Level::from_grid("", 1, grid.clone())).minutes();
        let level = Level::from_grid("", minutes.map_or(999, |minutes| minutes * 3 / 4), grid);
        let solution = solve(&level);
        slowest = slowest.max(milliseconds(|| {
            repairs(&mut solver, &level, &solution, &control.with_budget(REPAIR_BUDGET))
        }));
    }
    println!("\nall repairs at 20x20, worst: {slowest:.1} ms\n");
    let options = GenerateOptions {
        count: 1000,
        requirements: Requirements { keys: Some(10), ..Default::default() },
        ..GenerateOptions::default()
    };
    for &style in Style::VARIANTS {
        let taken = milliseconds(|| {
            generate(&GenerateOptions { style, ..options.clone() }, &control).unwrap()
        });
        println!("1,000 levels, 20x20, ten keys, {style}: {taken:.0} ms");
    }
    println!();
    let levels = generate(&options, &control).unwrap();
    for (name, format, indent) in [
        ("clean judge text", Format::Judge, ""),
        ("lenient judge text", Format::Judge, " "),
        ("RON", Format::Ron, ""),
    ] {
        let [few, many] = [10_000, 100_000].map(|count| {
            // Without their indents, so that 100,000 levels of RON fit the size limit.
            let one = write(&levels, format).unwrap().replace("    ", "");
            let text = match one.split_once("levels: [\n") {
                Some((head, body)) => format!(
                    "{head}levels: [{}])",
                    body.trim_end_matches("],\n)\n").repeat(count / 1000)
                ),
                None => format!("{indent}{}", one.repeat(count / 1000)),
            };
            milliseconds(|| assert_eq!(read(text.as_bytes()).unwrap().levels().len(), count))
        });
        println!(
            "reading {name}: 10,000 levels {few:.0} ms, 100,000 levels {many:.0} ms, ratio {:.1}",
            many / few
        );
    }
}
