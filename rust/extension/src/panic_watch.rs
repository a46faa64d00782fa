//! `PanicWatch`: tells scripts of a panic, on whichever thread it was.

use std::sync::mpsc::{self, Receiver};
use std::{panic, thread};

use godot::prelude::*;

/// Logs each panic in the Rust code and signals it, so that the player can be told.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct PanicWatch {
    /// Each panic's message, with whether the engine's log has it already.
    panics: Option<Receiver<(String, bool)>>,
    base: Base<Node>,
}

#[godot_api]
impl INode for PanicWatch {
    fn enter_tree(&mut self) {
        let (sender, panics) = mpsc::channel();
        let (earlier, main) = (panic::take_hook(), thread::current().id());
        panic::set_hook(Box::new(move |panic| {
            // A cartridge's host reports that panic itself, and the vault is unharmed.
            if thread::current().name() == Some(gworld_arcade::THREAD_NAME) {
                return;
            }
            // The bindings' hook writes to the engine's log, which other threads must leave alone.
            let is_on_main = thread::current().id() == main;
            if is_on_main {
                earlier(panic);
            }
            sender.send((panic.to_string().replace('\n', " "), is_on_main)).ok();
        }));
        self.panics = Some(panics);
    }

    fn process(&mut self, _delta: f64) {
        for (message, is_logged) in self.panics.iter().flat_map(Receiver::try_iter) {
            if !is_logged {
                godot_error!("{message}");
            }
            self.to_gd().run_deferred_gd(move |this| this.signals().panicked().emit(&message));
        }
    }
}

#[godot_api]
impl PanicWatch {
    /// `message` has the place in the source, and the cause.
    #[signal]
    fn panicked(message: GString);
}
