//! The value of `--timeout`.

use std::time::Duration;

pub const USUAL_TIMEOUT: &str = "2";

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("cli-not-seconds"))]
pub struct NotSeconds;

pub fn seconds(text: &str) -> Result<Duration, NotSeconds> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or(NotSeconds)
}
