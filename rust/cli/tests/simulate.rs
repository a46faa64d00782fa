#![cfg(test)]

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// The summary, or the cause.
fn gworld(folder: &Path, arguments: &str) -> Result<Value, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gworld"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    match output.status.code() {
        Some(0) => Ok(serde_json::from_slice(&output.stdout).unwrap()),
        Some(1 | 2) => Err(String::from_utf8(output.stderr).unwrap()),
        other => panic!("exit status {other:?}"),
    }
}

#[test]
fn sixty_minutes_equal_thirty_a_save_and_thirty() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| {
        let summary = gworld(folder.path(), &format!("simulate {arguments}")).unwrap();
        ["outcome", "minutes", "population", "state_hash"].map(|key| summary[key].clone())
    };
    let whole = run("--scenario standard --seed 5 --bot steward --minutes 60");
    assert_eq!((whole[0].as_str(), whole[1].as_f64()), (Some("playing"), Some(60.0)));
    for (first, second) in [(30.0, 30.0), (0.505, 59.495)] {
        run(&format!("--seed 5 --minutes {first} --out slot_1.json"));
        assert_eq!(
            run(&format!("--scenario deep --seed 9 --from slot_1.json --minutes {second}")),
            whole
        );
    }
    assert_ne!(run("--seed 6 --minutes 60")[3], whole[3]);
    assert_eq!(
        gworld(folder.path(), "check slot_1.json").unwrap()["vault"]["scenario"],
        "standard"
    );
}

#[test]
fn a_log_replays_to_the_same_hash_and_one_that_cannot_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| gworld(folder.path(), &format!("simulate {arguments}"));
    for bot in ["random", "explorer"] {
        let played = run(&format!("--seed 3 --bot {bot} --minutes 40.5 --log log.json")).unwrap();
        assert_eq!(run("--replay log.json").unwrap()["state_hash"], played["state_hash"]);
    }
    assert_eq!(run("--replay log.json --minutes 1").unwrap()["minutes"], 41.5);
    assert!(run("--replay log.json --out log.json").unwrap_err().contains("--out would overwrite"));

    let log: Value =
        serde_json::from_slice(&fs::read(folder.path().join("log.json")).unwrap()).unwrap();
    for (pointer, value, cause) in [
        (
            "/commands/0/command",
            serde_json::json!({"type": "redo"}),
            "commands.0 is refused at tick",
        ),
        ("/commands/0/command/type", "dance".into(), "unknown variant `dance`"),
        ("/start/scenario", "moon".into(), "start.scenario: unknown scenario `moon`"),
        ("/end", 0.into(), "tick 0 is never reached"),
        ("/end", 1_000_000_000.into(), "more than 10000 days"),
    ] {
        let mut edited = log.clone();
        *edited.pointer_mut(pointer).unwrap() = value;
        fs::write(folder.path().join("edited.json"), edited.to_string()).unwrap();
        let error = run("--replay edited.json").unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_lost_run_ends_early_and_its_table_has_a_row_an_hour() {
    let folder = tempfile::tempdir().unwrap();
    let summary = gworld(folder.path(), "simulate --bot idle --minutes 120 --csv run.csv").unwrap();
    assert_eq!(
        (summary["outcome"].as_str(), summary["population"].as_i64()),
        (Some("lost"), Some(0))
    );
    let table = fs::read_to_string(folder.path().join("run.csv")).unwrap();
    assert!(table.starts_with("minute,day,hour,population,") && table.contains(",net_food,"));
    assert_eq!(
        table.lines().count() as f64,
        (summary["minutes"].as_f64().unwrap() * 6.0 + 0.01).floor() + 2.0
    );
}

#[test]
fn bad_input_is_named_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.json"), "mine").unwrap();
    for (arguments, cause) in [
        ("--scenario moon --minutes 1", "unknown scenario `moon`; the known ones are standard,"),
        ("--bot genius --minutes 1", "the bots are steward, blind, passive,"),
        ("--minutes -1", "expected a number from 0 to"),
        ("--minutes NaN", "expected a number from 0 to"),
        ("--dwellers 50 --minutes 1", "`standard` has a fixed number of dwellers"),
        ("--scenario stress --dwellers 0 --minutes 1", "can be sized for 1 to"),
        ("--from old.json --minutes 1", "old.json: line 1, column 1: not valid JSON"),
        ("--csv ./old.json --minutes 1", "--csv would overwrite the save"),
    ] {
        let message =
            gworld(folder.path(), &format!("simulate --out old.json {arguments}")).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("old.json")).unwrap(), "mine");
}

#[test]
fn no_name_reaches_the_table_for_a_spreadsheet_to_run() {
    let folder = tempfile::tempdir().unwrap();
    let save = include_str!("../../storage/tests/fixtures/save_v1.json");
    let formula = "=1+1";
    let save = save.replace("Заря", formula).replace("Дядя Лёва", formula);
    fs::write(folder.path().join("in.json"), save).unwrap();
    gworld(folder.path(), "simulate --from in.json --minutes 1 --csv run.csv --out out.json")
        .unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("out.json").matches(formula).count(), 4);
    let table = read("run.csv");
    let cells: Vec<_> = table.lines().skip(1).flat_map(|row| row.split(',')).collect();
    assert!(cells.len() > 100 && cells.iter().all(|cell| cell.parse::<f64>().is_ok()), "{table}");
}
