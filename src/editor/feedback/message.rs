//! What the status line and the warning banner can say.

use std::any::Any;
use std::fmt::{Debug, Display};

use crate::editor::work::Activity;

/// Anything that can be put into words. A plain string will do.
pub trait Message: Any + Debug + Display + Send {}

impl<T: Any + Debug + Display + Send> Message for T {}

impl dyn Message {
    pub fn get<M: Message>(&self) -> Option<&M> {
        (self as &dyn Any).downcast_ref()
    }
}

/// The notices that any feature may cause.
#[derive(Debug, thiserror::Error)]
pub enum Notice {
    #[error("{}", tr!("editor-added", levels))]
    Added { levels: usize },
    #[error("{}", tr!("editor-cancelled", work = .0))]
    Cancelled(Activity),
}

/// The warnings that any feature may cause.
#[derive(Debug, thiserror::Error)]
pub enum Warning {
    #[error("{}", tr!("editor-paste-too-long"))]
    PasteTooLong,
    #[error("{}", tr!("editor-internal-error", cause = .0))]
    InternalError(String),
}

/// A sentence in which the window draws keys and doors as pictures.
#[derive(Debug)]
pub struct WithIcons(pub String);

impl Display for WithIcons {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        crate::maze::write_icons(out, &self.0)
    }
}
