#![cfg_attr(fuzzing, no_main)]

gworld_fuzz::target!(gworld_fuzz::save);
