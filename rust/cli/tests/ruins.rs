#![cfg(test)]

use std::process::Command;

/// The exit status, the output and the complaint.
fn ruins(arguments: &str) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gworld"));
    let output = command.arg("ruins").args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn it_prints_a_map_and_nothing_else() {
    let (status, map, complaint) = ruins("--depth 10 --seed 5");
    assert_eq!((status, complaint.as_str()), (Some(0), ""));
    let width = map.find('\n').unwrap();
    assert!(
        map.lines().all(|row| row.len() == width && row.starts_with('#') && row.ends_with('#'))
    );
    assert!(map.chars().all(|sign| "#.@>CBOGRSLFA/[!*=;^~%:\n".contains(sign)));
    assert!("@>CBOGRSLFA".chars().all(|sign| map.contains(sign)));
    assert_eq!(ruins("--depth 10 --seed 5").1, map);
    assert_ne!(ruins("--depth 10 --seed 6").1, map);
}

#[test]
fn a_level_that_there_is_not_is_named() {
    for depth in [0, -1, 101, i64::MIN] {
        let (status, map, complaint) = ruins(&format!("--depth {depth} --seed 1"));
        assert_eq!((status, map.as_str()), (Some(1), ""));
        assert!(
            complaint.starts_with(&format!("there is no level {depth}; they are numbered 1 to"))
        );
    }
}
