//! A background thread that runs the newest task of each kind, the most urgent kind first.

use std::any::Any;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::Wake;
use crate::cancel::{Cancel, Cancelled};
use crate::solve::Solver;

/// What one turn of a task came to. Between turns a more urgent task gets its chance.
pub enum Turn<R> {
    Last(R),
    More(R),
}

type Task<R> = Box<dyn FnMut(&mut Solver, &Cancel) -> Result<Turn<R>, Cancelled> + Send>;

struct Queue<K, R> {
    /// The task is `None` while it is being run.
    tasks: BTreeMap<K, (Cancel, Option<Task<R>>)>,
    results: Vec<Result<R, String>>,
    is_closed: bool,
}

type Shared<K, R> = (Mutex<Queue<K, R>>, Condvar);

pub struct Lane<K: Ord, R> {
    shared: Arc<Shared<K, R>>,
}

fn lock<K, R>(shared: &Shared<K, R>) -> MutexGuard<'_, Queue<K, R>> {
    shared.0.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work`, and turns a panic into words for the user.
pub fn contained<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic: Box<dyn Any + Send>| {
        let text = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied());
        format!(
            "Background work failed with an internal error: {}. Your levels are unharmed.",
            text.unwrap_or("no details")
        )
    })
}

impl<K: Ord + Copy + Send + 'static, R: Send + 'static> Lane<K, R> {
    pub fn new(wake: &Wake) -> Self {
        let shared = Arc::new((
            Mutex::new(Queue { tasks: BTreeMap::new(), results: Vec::new(), is_closed: false }),
            Condvar::new(),
        ));

        let (theirs, wake) = (Arc::clone(&shared), Arc::clone(wake));
        std::thread::spawn(move || Self::work(&theirs, &wake));
        Self { shared }
    }

    /// Cancels any older task of this kind.
    pub fn submit(
        &self,
        kind: K,
        task: impl FnMut(&mut Solver, &Cancel) -> Result<Turn<R>, Cancelled> + Send + 'static,
    ) {
        self.cancel(kind);
        lock(&self.shared).tasks.insert(kind, (Cancel::default(), Some(Box::new(task))));
        self.shared.1.notify_one();
    }

    pub fn cancel(&self, kind: K) {
        if let Some((cancel, _)) = lock(&self.shared).tasks.remove(&kind) {
            cancel.cancel();
        }
    }

    /// With nothing to do and nothing to collect.
    pub fn is_idle(&self) -> bool {
        let queue = lock(&self.shared);
        queue.tasks.is_empty() && queue.results.is_empty()
    }

    /// An error is a task that panicked.
    pub fn results(&self) -> impl Iterator<Item = Result<R, String>> {
        std::mem::take(&mut lock(&self.shared).results).into_iter()
    }

    fn work(shared: &Shared<K, R>, wake: &Wake) {
        let mut solver = Solver::default();
        loop {
            let waiting = shared
                .1
                .wait_while(lock(shared), |queue| queue.tasks.is_empty() && !queue.is_closed);
            let mut queue = waiting.unwrap_or_else(PoisonError::into_inner);
            let first = queue
                .tasks
                .iter_mut()
                .find_map(|(&kind, (cancel, task))| Some((kind, cancel.clone(), task.take()?)));
            let Some((kind, cancel, mut task)) = first else { return };
            drop(queue);
            let (result, has_more) = match contained(|| task(&mut solver, &cancel)) {
                Ok(Ok(Turn::More(result))) => (Ok(result), true),
                Ok(Ok(Turn::Last(result))) => (Ok(result), false),
                Ok(Err(Cancelled)) => continue,
                Err(failure) => {
                    solver = Solver::default();
                    (Err(failure), false)
                }
            };
            // Under the lock, so that a task is either cancelled or heard from, never both.
            let mut queue = lock(shared);
            if cancel.check().is_ok() {
                queue.results.push(result);
                queue.tasks.remove(&kind);
                queue.tasks.extend(has_more.then(|| (kind, (cancel, Some(task)))));
                drop(queue);
                wake();
            }
        }
    }
}

impl<K: Ord, R> Drop for Lane<K, R> {
    fn drop(&mut self) {
        let mut queue = lock(&self.shared);
        queue.is_closed = true;
        std::mem::take(&mut queue.tasks).values().for_each(|(cancel, _)| cancel.cancel());
        self.shared.1.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lane() -> Lane<u8, &'static str> {
        Lane::new(&(Arc::new(|| {}) as Wake))
    }

    fn all_results(lane: &Lane<u8, &'static str>) -> Vec<Result<&'static str, String>> {
        let mut results = Vec::new();
        while !lane.is_idle() {
            results.extend(lane.results());
            std::thread::yield_now();
        }
        results
    }

    #[test]
    fn a_panic_is_reported_and_the_lane_goes_on() {
        let lane = lane();
        lane.submit(0, |_, _| panic!("a bug"));
        lane.submit(1, |_, _| Ok(Turn::Last("fine")));
        let results = all_results(&lane);
        assert!(results[0].as_ref().unwrap_err().contains("a bug"));
        assert_eq!(results[1], Ok("fine"));
    }

    #[test]
    fn the_newest_task_of_a_kind_cancels_the_one_running() {
        let (lane, (started, has_started)) = (lane(), std::sync::mpsc::channel());
        lane.submit(0, move |_, cancel| {
            started.send(()).unwrap();
            while cancel.check().is_ok() {
                std::thread::yield_now();
            }
            Ok(Turn::Last("stale"))
        });
        has_started.recv().unwrap();
        lane.submit(0, |_, _| Ok(Turn::Last("newest")));
        assert_eq!(all_results(&lane), [Ok("newest")]);
    }
}
