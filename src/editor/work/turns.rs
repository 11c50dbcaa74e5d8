//! Work that is done in turns, so that more urgent work can run between two of them.

use std::any::Any;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::Sender;

use super::spec::Priority;
use super::task::{Interruption, Message, TaskState, Worker};
use crate::control::Cancelled;
use crate::solve::Solver;
use crate::translation::Locale;

pub trait Work: Send {
    /// Returns the work that is left, if there is any.
    fn take_turn(self: Box<Self>, solver: &mut Solver) -> Option<Box<dyn Work>>;
}

impl dyn Work {
    /// Takes all the turns, for work that has a thread to itself.
    pub fn finish(mut self: Box<Self>, solver: &mut Solver) {
        while let Some(rest) = self.take_turn(solver) {
            self = rest;
        }
    }
}

/// A value that takes long to free.
pub struct Garbage<T>(pub T);

impl<T: Send> Work for Garbage<T> {
    fn take_turn(self: Box<Self>, _: &mut Solver) -> Option<Box<dyn Work>> {
        drop(self.0);
        None
    }
}

/// The thread's side of a task.
pub struct TaskWork<T, F> {
    /// Called once per turn, until it returns `Break` with the last result.
    pub work: F,
    /// The language of the thread that started it.
    pub locale: Locale,
    pub priority: Priority,
    pub state: Arc<TaskState>,
    pub sender: Sender<Message<T>>,
    /// The count of tasks that have ended, if this one is counted.
    pub ended: Option<Arc<AtomicU64>>,
}

impl<T, F> Work for TaskWork<T, F>
where
    T: Send + 'static,
    F: FnMut(&mut Worker<'_, T>) -> Result<ControlFlow<T>, Cancelled> + Send + 'static,
{
    fn take_turn(mut self: Box<Self>, solver: &mut Solver) -> Option<Box<dyn Work>> {
        self.locale.use_on_this_thread();
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            // A write that was asked for is made, even if the editor closes before it begins.
            if self.priority != Priority::Writing {
                self.state.control.check()?;
            }
            (self.work)(&mut Worker::new(solver, &self.state, &self.sender))
        }));
        let last_message = match outcome {
            Ok(Ok(ControlFlow::Continue(()))) => return Some(self),
            Ok(Ok(ControlFlow::Break(result))) => Some(Message::Last(result)),
            Ok(Err(Cancelled)) => None,
            Err(panic) => {
                // The panic may have left the solver in the middle of a search.
                *solver = Solver::default();
                let _ = self.state.interruptions.send(Interruption::Panicked(panic_text(&*panic)));
                Some(Message::Panicked)
            }
        };
        self.end(last_message);
        None
    }
}

impl<T, F> TaskWork<T, F> {
    fn end(self, last_message: Option<Message<T>>) {
        if let Some(message) = last_message {
            // This fails only when nobody wants the result any more.
            let _ = self.sender.send(message);
        }
        // The owner learns from the closed channel that the task is over, so close it before
        // waking.
        drop(self.sender);
        let was_dropped = self.state.has_ended.swap(true, Ordering::Relaxed);
        if let Some(ended) = self.ended {
            ended.fetch_add(1, Ordering::Release);
        }
        if !was_dropped {
            (self.state.wake)();
        }
    }
}

fn panic_text(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied()).unwrap_or(tr!("editor-no-details")).into()
}
