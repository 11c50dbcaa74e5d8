//! Runs a program to its end.

use std::io::Write;
use std::process::{Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_keymaze");

/// A command that makes keymaze speak English, whatever the system's language is.
pub fn in_english(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("KEYMAZE_LANGUAGE", "en");
    command
}

/// The exit code, standard output and standard error.
pub fn feed(command: &mut Command, input: &[u8]) -> (i32, String, String) {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A program that fails early may not read its input.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

pub fn keymaze(arguments: &[&str], input: &str) -> (i32, String, String) {
    feed(in_english(PROGRAM).args(arguments), input.as_bytes())
}
