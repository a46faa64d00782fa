//! Resources: what is kept, made and used.

mod forecast;
mod production;
mod rush;
pub mod stores;
