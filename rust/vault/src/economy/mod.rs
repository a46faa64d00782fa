//! Resources: what is kept, made and used.

mod forecast;
mod production;
mod reserves;
mod rush;
mod spill;
pub mod stores;
