//! The time that a script has, as both its own thread and the host's see it.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

const ALLOWANCE: Duration = Duration::from_secs(1);

#[derive(Clone, Default)]
pub struct Watch(Arc<Mutex<Option<Instant>>>);

impl Watch {
    pub fn start(&self) {
        self.swap(Some(Instant::now() + ALLOWANCE));
    }

    pub fn stop(&self) {
        self.swap(None);
    }

    pub fn is_overdue_by(&self, margin: Duration) -> bool {
        let deadline = *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        deadline.is_some_and(|deadline| Instant::now() > deadline + margin)
    }

    pub fn is_overdue(&self) -> bool {
        self.is_overdue_by(Duration::ZERO)
    }

    /// Runs `work` without counting its time, so it must be bounded in some other way.
    pub fn excuse<T>(&self, work: impl FnOnce() -> T) -> T {
        let (deadline, started) = (self.swap(None), Instant::now());
        let result = work();
        self.swap(deadline.map(|deadline| deadline + started.elapsed()));
        result
    }

    fn swap(&self, deadline: Option<Instant>) -> Option<Instant> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), deadline)
    }
}
