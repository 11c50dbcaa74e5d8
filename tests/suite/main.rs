//! The integration tests, in one binary so that they are linked once.

#[path = "../support/families.rs"]
mod families;
#[path = "../support/oracle.rs"]
mod oracle;
#[path = "../support/running.rs"]
mod running;

mod brute;
mod cli;
#[cfg(feature = "gui")]
mod designing;
mod dialects;
#[cfg(feature = "gui")]
mod driver;
#[cfg(feature = "gui")]
mod editing;
mod explaining;
mod generating;
mod goals;
#[cfg(feature = "gui")]
mod interleaving;
#[cfg(feature = "gui")]
mod interrupting;
#[cfg(feature = "gui")]
mod keeping;
mod levels;
mod measuring;
mod pictures;
mod posted;
mod publishing;
mod reading;
mod sentences;
mod solving;
mod sources;
mod structure;
mod tuning;
mod validating;
#[cfg(feature = "gui")]
mod window;
