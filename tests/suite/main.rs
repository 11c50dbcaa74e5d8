//! All integration tests, in one binary so that they are linked once.

#[path = "../support/families.rs"]
mod families;
#[path = "../support/oracle.rs"]
mod oracle;

mod cli;
mod explaining;
mod generating;
mod levels;
mod pictures;
mod reading;
mod solving;
mod stressing;
mod validating;
