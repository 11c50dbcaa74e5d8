//! What the editor can be waiting for the user to answer.

use super::{Action, Mend, Purpose, StressForm, TestsForm};
use crate::generate;
use crate::maze::{Anchor, Letter};
use crate::picture::PictureFormat;

pub enum Dialog {
    Question(Question),
    /// The desktop's file dialog is open.
    Picking(Purpose),
    Path {
        purpose: Purpose,
        text: String,
        hint: Option<&'static str>,
    },
    Mend(Mend),
    Resize {
        size: [usize; 2],
        anchor: (Anchor, Anchor),
    },
    SwapLetters([Letter; 2]),
    Picture {
        kind: PictureFormat,
        with_route: bool,
        is_dark: bool,
    },
    Generate(generate::Request),
    Tests(TestsForm),
    Stress(StressForm),
    Help,
}

pub struct Question {
    pub title: String,
    pub body: String,
    /// The first is the default.
    pub choices: Vec<(&'static str, Action)>,
    /// The button that does nothing.
    pub dismissal: &'static str,
}

impl Dialog {
    pub fn message(title: &str, body: impl ToString) -> Self {
        Self::question(title, body, Vec::new(), "OK")
    }

    pub fn question(
        title: &str,
        body: impl ToString,
        choices: Vec<(&'static str, Action)>,
        dismissal: &'static str,
    ) -> Self {
        Self::Question(Question { title: title.into(), body: body.to_string(), choices, dismissal })
    }
}
