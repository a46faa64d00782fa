#![cfg(test)]

mod careers;
mod foes;
mod hero;
mod levels;
mod saves;
mod support;
mod tactics;
mod walking;
