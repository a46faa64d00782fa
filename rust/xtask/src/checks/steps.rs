//! Runs the checks' steps on all cores, and tells what took the time.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::error::{Error, Result};

const SLOWEST_SHOWN: usize = 10;

/// What a step that passed has to say. A linter has no tests.
#[derive(Default)]
pub struct Passed {
    pub tests: usize,
    pub times: Vec<(Duration, String)>,
}

pub struct Step<'a> {
    name: String,
    run: Box<dyn FnOnce() -> Result<Passed> + Send + 'a>,
}

impl<'a> Step<'a> {
    pub fn new(name: impl Into<String>, run: impl FnOnce() -> Result<Passed> + Send + 'a) -> Self {
        Self { name: name.into(), run: Box::new(run) }
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Runs `work`, and prints how it went and how long it took.
pub fn timed<T>(name: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let started = Instant::now();
    let result = work();
    let verdict = if result.is_ok() { "ok  " } else { "FAIL" };
    println!("{verdict} {:6.1} s  {name}", started.elapsed().as_secs_f64());
    result
}

/// Begins the steps in order, `at_once` at a time. After a failure, no more are begun.
pub fn run_all(steps: Vec<Step>, at_once: usize) -> Result<Passed> {
    let waiting = Mutex::new(VecDeque::from(steps));
    let results = Mutex::new(Vec::new());
    let queue = || waiting.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || queue().pop_front();
    thread::scope(|scope| {
        for _ in 0..at_once {
            scope.spawn(|| {
                while let Some(Step { name, run }) = next() {
                    let result = timed(&name, run).map_err(|error| format!("{name}: {error}"));
                    if result.is_err() {
                        queue().clear();
                    }
                    results.lock().unwrap_or_else(PoisonError::into_inner).push(result);
                }
            });
        }
    });
    let (mut all, mut failures) = (Passed::default(), Vec::new());
    for result in results.into_inner().unwrap_or_else(PoisonError::into_inner) {
        match result {
            Ok(passed) => {
                all.tests += passed.tests;
                all.times.extend(passed.times);
            }
            Err(failure) => failures.push(failure),
        }
    }
    if failures.is_empty() { Ok(all) } else { Err(Error::Check(failures.join("\n"))) }
}

pub fn print_slowest(mut times: Vec<(Duration, String)>) {
    times.sort_by(|a, b| b.cmp(a));
    println!("\nThe slowest:");
    for (time, name) in times.iter().take(SLOWEST_SHOWN) {
        println!("     {:6.1} s  {name}", time.as_secs_f64());
    }
}

/// Reads `NAME (12 ms)` and `NAME (12.5ms)`, as the scene tests and Node end a test's line.
pub fn time_of(line: &str) -> Option<(Duration, String)> {
    let (name, time) = line.strip_suffix("ms)")?.rsplit_once(" (")?;
    let seconds = time.trim().parse::<f64>().ok()? / 1000.0;
    Some((Duration::try_from_secs_f64(seconds).ok()?, name.trim().into()))
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    fn passing(tests: usize) -> Step<'static> {
        Step::new("good", move || Ok(Passed { tests, times: Vec::new() }))
    }

    #[test]
    fn steps_run_side_by_side_and_their_tests_add_up() {
        let both = Barrier::new(2);
        let meet = || {
            both.wait();
            Ok(Passed { tests: 1, times: Vec::new() })
        };
        let steps = vec![Step::new("one", meet), Step::new("two", meet), passing(5)];
        assert_eq!(run_all(steps, 2).unwrap().tests, 7);
    }

    #[test]
    fn a_failure_fails_the_run_by_name_and_ends_it() {
        let failing = |name| Step::new(name, || Err(Error::Check("broke".into())));
        let failure = run_all(vec![passing(1), failing("first"), failing("second")], 1).err();
        assert_eq!(failure.unwrap().to_string(), "first: broke");
    }

    #[test]
    fn a_test_s_time_is_read_from_its_line() {
        let time =
            |milliseconds, name: &str| Some((Duration::from_millis(milliseconds), name.into()));
        assert_eq!(time_of("a::b (1500 ms)"), time(1500, "a::b"));
        assert_eq!(time_of("flies (twice) (250.0ms)"), time(250, "flies (twice)"));
        assert_eq!(time_of("flies (twice)"), None);
    }
}
