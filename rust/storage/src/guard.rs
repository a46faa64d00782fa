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

/// A value that is given up for good if a change to it panics.
#[derive(Debug)]
pub struct Guarded<T>(Option<T>);

impl<T> Guarded<T> {
    pub fn new(value: T) -> Self {
        Self(Some(value))
    }

    pub fn read<R>(&self, look: impl FnOnce(&T) -> R) -> Result<R, Broken> {
        let value = self.0.as_ref().ok_or(Broken)?;
        catch(|| look(value))
    }

    pub fn change<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> Result<R, Broken> {
        let mut value = self.0.take().ok_or(Broken)?;
        let result = catch(|| change(&mut value))?;
        self.0 = Some(value);
        Ok(result)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_made_change_is_never_seen() {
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
    }
}
