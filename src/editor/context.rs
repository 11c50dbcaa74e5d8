//! What a part of the editor receives when it acts, instead of the whole editor.

use super::document::Document;
use super::feedback::{Feedback, Notice, Report};
use super::work::Workers;
use crate::format::WriteError;
use crate::maze::Level;
use crate::translation::Phrase;

pub struct Context<'a> {
    pub document: &'a mut Document,
    pub feedback: &'a mut Feedback,
    pub workers: &'a mut Workers,
}

impl Context<'_> {
    pub fn replace_document(&mut self, document: Document) {
        self.workers.discard(std::mem::replace(self.document, document));
    }

    /// Appends levels to the pack as one undo step, and tells the user. Returns whether they
    /// fitted.
    pub fn append(&mut self, label: Phrase, levels: Vec<Level>, opens_first: bool) -> bool {
        let added = levels.len();
        let open = self.document.current();
        if let Err(why) = self.document.append(label, levels) {
            self.feedback.queue(could_not_add(why));
            return false;
        }
        if !opens_first {
            self.document.select(open);
        }
        self.feedback.tell(Notice::Added { levels: added });
        true
    }
}

pub fn could_not_add(why: WriteError) -> Report {
    Report::of_error(tr!("editor-could-not-add"), why)
}
