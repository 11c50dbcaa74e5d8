//! [`Control`] is passed to long work, to cancel it, report its progress and limit it to a budget.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

/// By default there is no listener and no budget. Cancelling one clone cancels them all.
#[derive(Clone, Default)]
pub struct Control {
    is_cancelled: Arc<AtomicBool>,
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    /// What is left of the budget, if there is one.
    work_left: Option<Arc<AtomicU64>>,
}

/// The work was stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("common-cancelled"))]
pub struct Cancelled;

/// How many steps of the work are done, and how many are planned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

/// An amount of work, in the units of `Solver::work`. It is not a time, so that a
/// result is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u64);

impl Budget {
    pub const UNLIMITED: Self = Self(u64::MAX);
}

impl Control {
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// A clone that passes each report of progress to `listener`.
    #[must_use]
    pub fn reporting_to(&self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self.clone() }
    }

    pub fn report(&self, done: usize, total: usize) {
        if let Some(listener) = &self.listener {
            listener(Progress { done, total });
        }
    }

    /// A clone that has this budget in place of any other.
    #[must_use]
    pub fn with_budget(&self, budget: Budget) -> Self {
        let work_left = (budget != Budget::UNLIMITED).then(|| Arc::new(AtomicU64::new(budget.0)));
        Self { work_left, ..self.clone() }
    }

    pub fn budget_left(&self) -> Budget {
        self.work_left
            .as_ref()
            .map_or(Budget::UNLIMITED, |left| Budget(left.load(Ordering::Relaxed)))
    }

    /// Takes `work` from the budget. Returns `Cancelled` if too little is left.
    pub fn spend(&self, work: u64) -> Result<(), Cancelled> {
        self.check()?;
        let Some(left) = &self.work_left else { return Ok(()) };
        let spent =
            left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(work));
        spent.map(drop).map_err(|_| Cancelled)
    }

    /// Runs `work` with a budget. The answer is `None` if the budget ran out.
    pub fn within<T>(
        &self,
        budget: Budget,
        work: impl FnOnce(&Self) -> Result<T, Cancelled>,
    ) -> Result<Option<T>, Cancelled> {
        match work(&self.with_budget(budget)) {
            Ok(answer) => Ok(Some(answer)),
            Err(Cancelled) => self.check().map(|()| None),
        }
    }
}

/// Runs work that nobody can cancel.
pub fn to_the_end<T>(work: impl FnOnce(&Control) -> Result<T, Cancelled>) -> T {
    thread_local!(static NEVER: Control = Control::default());
    NEVER.with(work).expect("nobody else holds this flag")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spent_budget_is_told_apart_from_a_cancel() {
        let control = Control::default();
        let spend_twice = |control: &Control| control.spend(6).and_then(|()| control.spend(6));
        assert_eq!(control.within(Budget(12), spend_twice), Ok(Some(())));
        assert_eq!(control.within(Budget(11), spend_twice), Ok(None));
        control.cancel();
        assert_eq!(control.within(Budget(12), spend_twice), Err(Cancelled));
    }
}
