//! Puts to sleep for good a thread that is stuck where QuickJS can't be interrupted.
//!
//! A thread that is frozen at any moment may hold a lock that others need, such as the heap's. So
//! a [`Gate`] is closed first, at which the thread sleeps when it next leaves QuickJS, to allocate
//! or to call the host. A thread that has not come to the gate a second later is only computing,
//! and is frozen where it is. Its memory is not given back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rquickjs::allocator::{Allocator, RustAllocator};

const TIME_TO_REACH_THE_GATE: Duration = Duration::from_secs(1);

#[derive(Clone, Default)]
pub struct Gate {
    is_closed: Arc<AtomicBool>,
}

impl Gate {
    /// Never returns once the gate is closed.
    pub fn pass(&self) {
        while self.is_closed.load(Ordering::Relaxed) {
            thread::park();
        }
    }

    /// Returns at once.
    pub fn halt(&self, stuck: JoinHandle<()>) {
        self.is_closed.store(true, Ordering::Relaxed);
        // If no thread can be started, the gate alone still stops most scripts.
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(TIME_TO_REACH_THE_GATE);
            if !stuck.is_finished() {
                freeze(&stuck);
            }
        });
    }
}

// SAFETY: each call is handed on to `RustAllocator` as it is.
unsafe impl Allocator for Gate {
    fn alloc(&mut self, size: usize) -> *mut u8 {
        self.pass();
        RustAllocator.alloc(size)
    }

    fn calloc(&mut self, count: usize, size: usize) -> *mut u8 {
        self.pass();
        RustAllocator.calloc(count, size)
    }

    unsafe fn dealloc(&mut self, block: *mut u8) {
        self.pass();
        unsafe { RustAllocator.dealloc(block) }
    }

    unsafe fn realloc(&mut self, block: *mut u8, size: usize) -> *mut u8 {
        self.pass();
        unsafe { RustAllocator.realloc(block, size) }
    }

    unsafe fn usable_size(block: *mut u8) -> usize {
        unsafe { RustAllocator::usable_size(block) }
    }
}

#[cfg(unix)]
fn freeze(stuck: &JoinHandle<()>) {
    use std::os::unix::thread::JoinHandleExt;

    extern "C" fn sleep(_signal: libc::c_int) {
        loop {
            // SAFETY: a signal's handler may call `pause`.
            unsafe { libc::pause() };
        }
    }

    // SAFETY: the handle keeps the thread's id valid, and only that thread is sent the signal.
    unsafe {
        libc::signal(libc::SIGUSR1, sleep as extern "C" fn(libc::c_int) as libc::sighandler_t);
        libc::pthread_kill(stuck.as_pthread_t() as libc::pthread_t, libc::SIGUSR1);
    }
}

#[cfg(windows)]
fn freeze(stuck: &JoinHandle<()>) {
    use std::os::windows::io::AsRawHandle;

    // SAFETY: the handle is open for as long as it is borrowed.
    unsafe { windows_sys::Win32::System::Threading::SuspendThread(stuck.as_raw_handle()) };
}
