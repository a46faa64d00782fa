//! The data as scripts read it. Converting it is slow, so every grid on the same data shares one copy.

use std::cell::RefCell;
use std::sync::{Arc, Weak};

use godot::prelude::*;
use gworld_reports::catalogue;
use gworld_vault::{Catalogue, Vault};

use crate::convert::frozen;

/// The kinds, the resources and the rest.
type Dictionaries = [VarDictionary; 3];

thread_local! {
    static KNOWN: RefCell<Vec<(Weak<Catalogue>, Dictionaries)>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn of(vault: &Vault) -> Dictionaries {
    let key = Arc::downgrade(vault.catalogue());
    KNOWN.with_borrow_mut(|known| {
        known.retain(|(catalogue, _)| catalogue.strong_count() > 0);
        if let Some((_, found)) = known.iter().find(|(catalogue, _)| catalogue.ptr_eq(&key)) {
            return found.clone();
        }
        let made = [
            frozen(catalogue::kinds(vault)),
            frozen(catalogue::resources(vault)),
            frozen(catalogue::data(vault)),
        ];
        known.push((key, made.clone()));
        made
    })
}

/// They must be freed before the engine has gone.
pub fn forget() {
    KNOWN.take();
}
