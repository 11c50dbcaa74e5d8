//! What a user should know about how a program was built and tested.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProgramNote {
    #[error(
        "the program was built as {name} ({flag}), because it does not compile with the compiler's default standard"
    )]
    Standard { name: &'static str, flag: &'static str },
    #[error(
        "`__int64` and `%I64d` work only on Windows, so they were read as `long long` and `%lld`"
    )]
    Int64,
    #[error(
        "the program prints its states, so it was given more time; remove that line before you submit it"
    )]
    PrintsStates,
    #[error(
        "the program was not checked for undefined behaviour, because this compiler has no sanitisers"
    )]
    NoSanitisers,
}
