//! The integration tests, in one binary so that they are linked once. Each file is named after the
//! part of `src/` that it tests, and what they share is in `../support/`.

#[path = "../support/brute.rs"]
mod brute;
#[cfg(feature = "gui")]
#[path = "../support/driver.rs"]
mod driver;
#[path = "../support/families.rs"]
mod families;
#[path = "../support/levels.rs"]
mod levels;
#[path = "../support/oracle.rs"]
mod oracle;
#[path = "../support/running.rs"]
mod running;

mod cli;
mod contest;
mod design;
#[cfg(feature = "gui")]
mod editor;
mod explain;
mod format;
mod goal;
// The examples are run by `sh`.
#[cfg(unix)]
mod manual;
mod maze;
mod measure;
mod picture;
mod publish;
mod solve;
mod storage;
mod structure;
mod trace;
mod translation;
#[cfg(feature = "gui")]
mod ui;
