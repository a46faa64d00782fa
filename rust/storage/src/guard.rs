//! Keeps a state that a bug may have left half changed from being used or saved.

use std::panic::{AssertUnwindSafe, catch_unwind};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("an internal error interrupted the game; the log has the details")]
pub struct Broken;

impl Broken {
    pub const CODE: &str = "internal_error";
}

/// Turns a panic into an error. Left alone, it would reach a script as `""`, which means success.
pub fn catch<R>(work: impl FnOnce() -> R) -> Result<R, Broken> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| Broken)
}

/// A value that can no longer be read or changed once a change to it has panicked.
#[derive(Debug)]
pub struct Guarded<T> {
    value: T,
    is_broken: bool,
}

impl<T> Guarded<T> {
    pub fn new(value: T) -> Self {
        Self { value, is_broken: false }
    }

    pub fn is_broken(&self) -> bool {
        self.is_broken
    }

    pub fn read<R>(&self, look: impl FnOnce(&T) -> R) -> Result<R, Broken> {
        if self.is_broken { Err(Broken) } else { self.glance(look) }
    }

    /// Reads the value even if it is broken. This is only for display, since the frame has to be
    /// finished.
    pub fn glance<R>(&self, look: impl FnOnce(&T) -> R) -> Result<R, Broken> {
        catch(|| look(&self.value))
    }

    pub fn change<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> Result<R, Broken> {
        let result = if self.is_broken { Err(Broken) } else { catch(|| change(&mut self.value)) };
        self.is_broken = result.is_err();
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_made_change_is_never_trusted() {
        let mut numbers = Guarded::new(vec![1]);
        assert_eq!(numbers.change(|numbers| numbers.push(2)), Ok(()));
        assert_eq!(numbers.read(|numbers| numbers[9]), Err(Broken));
        assert_eq!(numbers.read(Vec::clone), Ok(vec![1, 2]));

        let interrupted = numbers.change(|numbers| {
            numbers.clear();
            numbers.remove(0)
        });
        assert_eq!(interrupted, Err(Broken));
        assert_eq!(numbers.read(Vec::clone), Err(Broken));
        assert_eq!(numbers.change(|numbers| numbers.push(3)), Err(Broken));
        assert_eq!(numbers.glance(Vec::len), Ok(0));
    }
}
