//! The one way to run something off the window's thread, and the only place that starts a thread.
//!
//! A part gives [`Workers`] a [`TaskSpec`] and a closure, keeps the [`Task`] that comes back, and
//! takes results from it when it is ready. Nothing is pushed into the editor from outside.

mod queue;
mod spec;
mod task;
#[cfg(test)]
mod tests;
mod turns;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use queue::Queue;
pub use spec::{Activity, Priority, Subject, TaskSpec};
use task::TaskState;
pub use task::{Interruption, Task, Wake, Worker, lock};
use turns::{Garbage, TaskWork, Work};

use crate::control::{Cancelled, Progress};
use crate::solve::Solver;
use crate::translation::Locale;

pub struct Workers {
    verdicts: Arc<Queue>,
    searches: Arc<Queue>,
    writers: Vec<JoinHandle<()>>,
    shown: Vec<Weak<TaskState>>,
    started: u64,
    ended: Arc<AtomicU64>,
    interruptions: (Sender<Interruption>, Receiver<Interruption>),
    wake: Wake,
}

/// Work that the status line shows.
#[derive(Clone, Copy, Debug)]
pub struct TaskProgress {
    pub activity: Activity,
    /// Its total is 0 if the work reports no progress.
    pub steps: Progress,
    pub elapsed: Duration,
    /// Whether the work has ended, and its result is waiting for the user to finish something.
    pub is_ready: bool,
}

impl Workers {
    pub fn new(wake: Wake) -> Self {
        let [verdicts, searches] = [(); 2].map(|()| {
            let queue = Arc::new(Queue::default());
            let served = Arc::clone(&queue);
            thread::spawn(move || served.serve());
            queue
        });
        Self {
            verdicts,
            searches,
            writers: Vec::new(),
            shown: Vec::new(),
            started: 0,
            ended: Arc::default(),
            interruptions: mpsc::channel(),
            wake,
        }
    }

    pub fn run<T: Send + 'static>(
        &mut self,
        spec: TaskSpec,
        work: impl FnOnce(&mut Worker<'_, T>) -> Result<T, Cancelled> + Send + 'static,
    ) -> Task<T> {
        let mut work = Some(work);
        self.run_in_turns(spec, move |worker| {
            work.take().ok_or(Cancelled)?(worker).map(ControlFlow::Break)
        })
    }

    /// Calls `work` repeatedly until it breaks. More urgent work can run between the calls.
    pub fn run_in_turns<T: Send + 'static>(
        &mut self,
        TaskSpec { priority, subject, activity }: TaskSpec,
        work: impl FnMut(&mut Worker<'_, T>) -> Result<ControlFlow<T>, Cancelled> + Send + 'static,
    ) -> Task<T> {
        let state = self.state(activity);
        let (sender, receiver) = mpsc::channel();
        let task = Task::new(subject, Arc::clone(&state), receiver);
        // Watching never ends, so it is left out of the counts of started and ended tasks.
        let ended = (priority != Priority::Watching).then(|| Arc::clone(&self.ended));
        self.started += u64::from(ended.is_some());
        let locale = Locale::current();
        self.dispatch(
            priority,
            Box::new(TaskWork { work, locale, priority, state, sender, ended }),
        );
        task
    }

    fn state(&mut self, activity: Option<Activity>) -> Arc<TaskState> {
        let state = Arc::new(TaskState::new(
            activity,
            self.interruptions.0.clone(),
            Arc::clone(&self.wake),
        ));
        self.shown.retain(|shown| shown.strong_count() > 0);
        self.shown.extend(activity.map(|_| Arc::downgrade(&state)));
        state
    }

    fn dispatch(&mut self, priority: Priority, work: Box<dyn Work>) {
        if priority <= Priority::WayOnward {
            self.verdicts.push(priority, work);
        } else if priority <= Priority::Tidying {
            self.searches.push(priority, work);
        } else {
            let thread = thread::spawn(move || work.finish(&mut Solver::default()));
            self.writers.retain(|writer| !writer.is_finished());
            self.writers.extend((priority == Priority::Writing).then_some(thread));
        }
    }

    /// Drops a value in the background, because freeing a million levels would stall the window.
    pub fn discard(&mut self, garbage: impl Send + 'static) {
        self.dispatch(Priority::Tidying, Box::new(Garbage(garbage)));
    }

    fn uncancelled(&self) -> impl Iterator<Item = Arc<TaskState>> {
        self.shown.iter().filter_map(Weak::upgrade).filter(|shown| shown.control.check().is_ok())
    }

    pub fn progress(&self) -> impl Iterator<Item = TaskProgress> {
        self.uncancelled().filter_map(|state| {
            Some(TaskProgress {
                activity: state.activity?,
                steps: *lock(&state.progress),
                elapsed: state.started.elapsed(),
                is_ready: state.has_ended.load(Ordering::Relaxed),
            })
        })
    }

    fn cancellable(&self) -> impl Iterator<Item = Arc<TaskState>> {
        self.uncancelled()
            .filter(|state| state.activity.is_some_and(|activity| activity.can_be_cancelled))
    }

    pub fn can_cancel(&self) -> bool {
        self.cancellable().next().is_some()
    }

    /// Cancels the work that the status line shows.
    pub fn cancel(&self) {
        self.cancellable().for_each(|state| state.cancel());
    }

    pub fn interruptions(&self) -> impl Iterator<Item = Interruption> {
        self.interruptions.1.try_iter()
    }

    /// How many tasks have started, except watchers. All work is done when `ended` equals this.
    pub fn started(&self) -> u64 {
        self.started
    }

    pub fn ended(&self) -> u64 {
        self.ended.load(Ordering::Acquire)
    }
}

/// Waits, so that no tested program and no half-written file outlives the editor. Drop the tasks
/// first, which tells them to stop.
impl Drop for Workers {
    fn drop(&mut self) {
        self.verdicts.close();
        self.searches.close();
        self.writers.drain(..).for_each(|writer| drop(writer.join()));
    }
}
