//! A tested program's memory and processes.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use keymaze::contest::program::Ending;
use serde_json::Value;

use crate::running::{PROGRAM, keymaze};
use crate::{ACT_AS, stress_as, this_program};

/// The JSON and the messages of `keymaze stress`.
fn stress(flags: &[&str], mistake: &str) -> (Value, String) {
    let program = this_program().into_os_string().into_string().unwrap();
    let arguments =
        [&["stress", "--json", "--timeout", "60"], flags, &["--", &program, ACT_AS, mistake]];
    let (_, output, said) = keymaze(&arguments.concat(), "");
    (serde_json::from_str(&output).expect(&said), said)
}

pub fn memory_is_reported_warned_of_and_capped() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let [modest, hog] = ["program", "hog"].map(|name| {
        let path = folder.path().join(name).with_extension(std::env::consts::EXE_EXTENSION);
        crate::stand_ins::copy_to(&path);
        path.into_os_string().into_string().unwrap()
    });
    let judge = |megabytes, program: &str| {
        let (_, output, said) = keymaze(
            &["judge", "--json", "--timeout", "60", "--memory", megabytes, "-", program],
            crate::LEVEL,
        );
        let json: Value = serde_json::from_str(&output).expect(&said);
        (json["result"].as_str().unwrap().to_owned(), json["megabytes"].as_f64().unwrap(), said)
    };
    let (result, megabytes, said) = judge("1024", &modest);
    assert!(
        result == "passed" && megabytes < 32.0 && !said.contains("warning"),
        "{megabytes} {said}"
    );
    let (result, megabytes, said) = judge("1024", &hog);
    assert!(result == "passed" && (150.0..182.0).contains(&megabytes), "{megabytes}");
    assert!(said.contains("the limit of HDU 1429 is 32 MB"), "{said}");
    assert_eq!(judge("64", &hog).0, "crashed");
}

pub fn memory_is_reported_by_stress_and_named_as_the_cause() {
    let megabytes = |json: &Value| json["megabytes"].as_f64().unwrap();
    let (json, said) = stress(&[], "none");
    assert!((1.0..32.0).contains(&megabytes(&json)) && !said.contains("warning"), "{json} {said}");

    let (json, said) = stress(&[], "hog");
    assert!(json["result"] == "passed" && (150.0..182.0).contains(&megabytes(&json)), "{json}");
    assert!(said.contains("the limit of HDU 1429 is 32 MB"), "{said}");

    for (mistake, words) in
        [("hog", "each time it runs on this input.\n"), ("no-marks-no-end", "Mark each state")]
    {
        let (json, said) = stress(&["--memory", "64"], mistake);
        assert!(json["result"] == "crashed" && json["cause"] == "memory", "{json}");
        assert!(said.contains("more than 64 MB") && said.contains(words), "{said}");
    }
}

/// Ends only once its child runs.
pub fn leave_a_child_behind(lock: &str) {
    let mut child = Command::new(this_program());
    let child = child.args([ACT_AS, "child", lock]).stdout(Stdio::piped()).spawn();
    std::io::Read::read_exact(&mut child.unwrap().stdout.unwrap(), &mut [0]).unwrap();
}

pub fn hold(lock: &str) {
    let file = open_lock(Path::new(lock));
    file.lock_shared().unwrap();
    println!("holding");
    std::thread::sleep(Duration::from_secs(120));
}

fn open_lock(path: &Path) -> File {
    File::options().read(true).write(true).open(path).unwrap()
}

/// Waits up to ten seconds for some program to hold the lock, or for none to.
fn becomes(lock: &Path, is_held: bool) -> bool {
    (0..1000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        open_lock(lock).try_lock().is_err() == is_held
    })
}

pub fn a_programs_children_do_not_outlive_it() {
    let lock = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let failure = stress_as(&["parent", lock.to_str().unwrap()], 60.0, &[]);
    assert_eq!(failure.test_run.run.ending, Ending::Finished);
    assert!(becomes(&lock, false), "a child still holds the lock");
}

pub fn a_program_does_not_outlive_a_keymaze_that_is_killed() {
    let lock = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let mut command = crate::running::in_english(PROGRAM);
    command.args(["stress", "--timeout", "60", "--"]).arg(this_program()).args([ACT_AS, "child"]);
    let mut keymaze = command.arg(&lock).spawn().unwrap();
    let has_started = becomes(&lock, true);
    keymaze.kill().unwrap();
    keymaze.wait().unwrap();
    assert!(has_started && becomes(&lock, false));
}

/// A limit on the size of files has the same effect as a folder with only that much room.
#[cfg(unix)]
pub fn a_full_temporary_folder_is_not_the_programs_fault() {
    let mut shell = crate::running::in_english("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 8; exec \"$@\"", "sh", PROGRAM, "stress", "--"]);
    let (code, _, said) =
        crate::running::feed(shell.arg(this_program()).args([ACT_AS, "chatty"]), b"");
    assert!(code == 2 && said.contains("cannot write in the temporary folder"), "{said}");
}
