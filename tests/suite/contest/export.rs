//! The default tests are strong, and an export says truly what its tests miss.

use std::fs;

use keymaze::Level;
use keymaze::contest::export::{Coverage, ExportOptions, Leftover, TestLayout, Uncaught, export};
use keymaze::contest::judge::Test;
use keymaze::contest::stress::Mistake;
use keymaze::contest::{generate, whole_round};
use keymaze::control::Control;
use keymaze::design::generate::GenerateOptions;
use keymaze::format::Dialect;
use strum::VariantArray;

use super::{folder_with, keymaze_in};
use crate::levels::level;

fn exported(levels: &[Level], options: ExportOptions) -> (tempfile::TempDir, Coverage) {
    let folder = tempfile::tempdir().unwrap();
    let coverage = export(levels, folder.path(), options, &Control::default()).unwrap().coverage;
    (folder, coverage)
}

fn round(dialect: Dialect, seed: u64) -> Vec<Level> {
    generate(&GenerateOptions { seed, ..whole_round(dialect) }, &Control::default()).unwrap()
}

#[test]
fn a_round_misses_no_known_mistake_and_its_files_are_the_tests_that_judge_runs() {
    for (&dialect, seed) in
        Dialect::VARIANTS.iter().flat_map(|it| (1..4).map(move |seed| (it, seed)))
    {
        let levels = round(dialect, seed);
        let (folder, coverage) = exported(&levels, ExportOptions { dialect, ..Default::default() });
        assert_eq!(coverage.0, [], "{dialect}, seed {seed}");
        let tests = Test::each_of(&levels, dialect).unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2 * tests.len());
        for (number, test) in (1..).zip(&tests) {
            assert_eq!(fs::read(folder.path().join(format!("{number}.in"))).unwrap(), test.bytes);
        }
        let last = tests.last().unwrap().levels.len();
        assert_eq!(last, if dialect == Dialect::Baekjoon { 1 } else { levels.len() });
    }
}

#[test]
fn a_mistake_is_listed_until_a_test_catches_it() {
    let misses = |levels: &[Level], per_file, uncaught| {
        exported(levels, ExportOptions { per_file, ..Default::default() }).1.0.contains(&uncaught)
    };
    let easy = level(9, "@. .^");
    for (uncaught, catcher) in [
        (Uncaught::Search(Mistake::AllowsT), level(2, "@. .^")),
        (Uncaught::Search(Mistake::UsesKeysUp), level(9, "@aAA^ *****")),
        (Uncaught::Search(Mistake::NeverUp), level(9, "^. .@")),
        (Uncaught::SeveralLevels, easy.clone()),
        (Uncaught::NoMarks, level(99, "@.* ..* **^")),
        (Uncaught::NoWayOut, level(9, "@* *^")),
        (Uncaught::SizesSwapped, level(9, "@.. ..^")),
        (Uncaught::LastKey('j'), level(9, "@j J^")),
    ] {
        assert!(misses(std::slice::from_ref(&easy), None, uncaught), "{uncaught}");
        assert!(!misses(&[easy.clone(), catcher], None, uncaught), "{uncaught}");
    }
    let (stuck, fork) = (level(9, "@* *^"), level(9, "*.* .@. *^*"));
    for (leftover, caught) in
        [(Leftover::Marks, [easy.clone(), easy.clone()]), (Leftover::Queue, [fork, stuck.clone()])]
    {
        assert!(misses(&[stuck.clone(), easy.clone()], None, Uncaught::Keeps(leftover)));
        assert!(!misses(&caught, None, Uncaught::Keeps(leftover)), "{leftover:?}");
    }
    assert!(misses(&[easy.clone(), easy], Some(1), Uncaught::SeveralLevels));
}

#[test]
fn a_package_has_what_hydro_and_domjudge_look_for() {
    let named = Level::from_grid("Vault", 9, level(9, "@. .^").grid().clone());
    let options = ExportOptions { layout: TestLayout::Package, ..Default::default() };
    let (folder, _) = exported(&[named, level(9, "@* *^")], options);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    for entry in fs::read_dir(folder.path().join("data/secret")).unwrap() {
        assert!(
            entry.unwrap().path().file_stem().unwrap().to_str().unwrap().parse::<u32>().is_ok()
        );
    }
    assert_eq!(read("data/secret/004.ans"), "2\n-1\n");
    assert!(read("problem.md").contains("@A.B.") && read("problem.txt") == read("problem.md"));
    assert!(read("problem.yaml").contains("memory: 256"));
    assert_eq!(read("domjudge-problem.ini"), "timelimit = 2\n");
}

#[test]
fn mixed_levels_fill_the_judges_limits_unless_the_output_holds_only_one() {
    let folder = folder_with(&[]);
    let run = |arguments| keymaze_in(folder.path(), arguments);
    let (code, text, said) = run("generate --mixed --dialect baekjoon");
    assert!(code == 0 && text.contains('0') && said.contains("--output FILE.ron"), "{said}");
    assert_eq!(run("generate --mixed --dialect baekjoon --output a.ron").2, "");
    let pack = keymaze::read(&fs::read(folder.path().join("a.ron")).unwrap()).unwrap();
    assert_eq!(pack.levels().iter().map(Level::rows).max(), Some(50));
    let first = keymaze::read(run("generate --mixed --count 1").1.as_bytes()).unwrap();
    assert_eq!(keymaze::solve(&first.levels()[0]).minutes(), Some(first.levels()[0].deadline()));
}
