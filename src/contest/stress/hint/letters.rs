//! The hint for a program that is wrong with some letters, and right with the others.

use super::cause::{Hint, LetterFault, Symptom};
use crate::contest::program::{Ending, TestingError};
use crate::contest::tester::{TestRun, Tester};
use crate::contest::traps::sketched;
use crate::maze::{KeySet, Letter, Level};

/// A door with no key, a door after its key, and a key that is fetched from behind the start.
const PROBES: [&str; 3] = ["@A^ *** ***", "@aA **^ ***", "a@A **^ ***"];

/// The hint is given only if the program is right on `level` once its wrong letters are renamed.
pub fn hint(tester: Tester<'_>, level: &Level) -> Result<Option<Hint>, TestingError> {
    let (keys, doors) = level.grid.letters();
    let used = keys.union(doors);
    if used.is_empty() {
        return Ok(None);
    }
    let all = tester.dialect.letters();
    let mut symptoms = Vec::new();
    for letter in all.iter() {
        symptoms.extend(symptom(tester, letter)?.map(|symptom| (letter, symptom)));
    }
    let wrong = KeySet::from_iter(symptoms.iter().map(|&(letter, _)| letter));
    let to_rename = used.intersection(wrong);
    let spare = all.minus(used).minus(wrong);
    let Some(&(letter, symptom)) = symptoms.iter().find(|&&(letter, _)| used.contains(letter))
    else {
        return Ok(None);
    };
    let renamed = to_rename
        .iter()
        .zip(spare.iter())
        .fold(level.grid.clone(), |grid, (old, new)| grid.with_letters_swapped(old, new));
    let is_cured =
        spare.len() >= to_rename.len() && tester.on(&[level.with_grid(renamed)])?.is_right();
    let is_at_end = all.minus(wrong).iter().last() < wrong.iter().next();
    Ok(is_cured.then_some(Hint::Letter(LetterFault { letter, symptom, is_at_end })))
}

/// `None` if the program is right with this letter.
fn symptom(tester: Tester<'_>, letter: Letter) -> Result<Option<Symptom>, TestingError> {
    let probe = |rows| {
        Level::from_grid("", 99, sketched(rows).with_letters_swapped(Letter::nth(0), letter))
    };
    let test_runs = tester.on_each(&PROBES.map(probe))?;
    let answers = |test_run: &TestRun, minutes| {
        test_run.run.ending == Ending::Finished
            && test_run.printed == [tester.dialect.answer(minutes)]
    };
    Ok(if test_runs.iter().all(TestRun::is_right) {
        None
    } else if answers(&test_runs[0], Some(2)) {
        Some(Symptom::PassesDoor)
    } else if answers(&test_runs[1], None) {
        Some(Symptom::StopsAtDoor)
    } else {
        Some(Symptom::Other)
    })
}
