//! What a user should know about how a program was built and tested.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProgramNote {
    #[error("{}", tr!("contest-note-standard", name, flag))]
    Standard { name: &'static str, flag: &'static str },
    #[error("{}", tr!("contest-note-int64"))]
    Int64,
    #[error("{}", tr!("contest-note-prints-states"))]
    PrintsStates,
    #[error("{}", tr!("contest-note-no-sanitisers"))]
    NoSanitisers,
}
