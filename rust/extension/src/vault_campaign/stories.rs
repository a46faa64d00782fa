//! What `VaultCampaign` tells of decisions, the project and the ending.

use gworld_vault::data::{Answer, Deed, When};
use gworld_vault::{Cast, Entry, Vault, What};
use indexmap::IndexMap;
use serde_json::{Value, json};

fn needs(vault: &Vault, when: &When) -> Value {
    let needs = when.0.iter().map(|(measure, bounds)| {
        let value = vault.measure(measure);
        json!({
            "measure": measure,
            "least": bounds.least(),
            "most": bounds.most(),
            "value": value,
            "is_met": bounds.contain(value),
        })
    });
    needs.collect()
}

/// The data's answer, at the scale and with the people of one telling.
fn answer(vault: &Vault, answer: &Answer, cast: &Cast, scale: i64) -> Value {
    let mut outcome = json!(answer.outcome);
    outcome["stocks"] = json!(answer.outcome.gains(scale));
    json!({
        "text": vault.narrate(&answer.text, cast),
        "price": gworld_vault::bill(&answer.price, scale),
        "outcome": outcome,
        "has_sequel": !answer.then.is_empty(),
    })
}

pub fn question(vault: &Vault) -> Option<Value> {
    let (question, dilemma) = vault.question()?;
    let cast = &question.cast;
    let answers = dilemma.answers.iter().map(|(id, entry)| {
        let mut report = answer(vault, entry, cast, *question.scale);
        report["needs"] = needs(vault, &entry.when);
        (id, report)
    });
    Some(json!({
        "event": question.event,
        "title": vault.narrate(&dilemma.title, cast),
        "recollection": vault.recollection(),
        "text": vault.narrate(&dilemma.text, cast),
        "picture": dilemma.picture,
        "faction": dilemma.faction,
        "cast": cast,
        "cause": question.cause,
        "hours_left": vault.hours_until(*question.expires),
        "answers": answers.collect::<IndexMap<_, _>>(),
    }))
}

pub fn entry(vault: &Vault, entry: &Entry) -> Value {
    let mut report = json!({
        "number": entry.number,
        "date": vault.rules().time.date(*entry.tick),
        "cause": entry.cause,
    });
    for (kind, fields) in json!(entry.what).as_object().into_iter().flatten() {
        report["type"] = json!(kind);
        for (key, value) in fields.as_object().into_iter().flatten() {
            report[key] = value.clone();
        }
    }
    if let What::Decision { event, answer: id, cast, scale, .. } = &entry.what {
        let dilemma = &vault.catalogue().events[event];
        report["title"] = json!(vault.narrate(&dilemma.title, cast));
        report["text"] = json!(vault.narrate(&dilemma.text, cast));
        report["picture"] = json!(dilemma.picture);
        report["chosen"] = answer(vault, &dilemma.answers[id], cast, **scale);
        report["result"] = json!(vault.narrate(&dilemma.answers[id].result, cast));
    }
    report
}

pub fn project(vault: &Vault) -> Value {
    let (rules, project) = (&vault.catalogue().campaign, &vault.campaign().project);
    let stages = rules.project.stages.iter();
    let stages =
        stages.map(|one| json!({"price": vault.load_price(one), "needs": needs(vault, &one.when)}));
    let endings = rules.endings.iter().map(|(id, ending)| (id, needs(vault, &ending.when)));
    json!({
        "built": project.built,
        "loads": project.loads,
        "hours_to_load": project.arrives.map(|tick| vault.hours_until(*tick)),
        "is_automatic": project.automatic,
        "waits_for": project.automatic.then(|| vault.delivery_waits_for()),
        "stages": stages.collect::<Value>(),
        "endings": endings.collect::<IndexMap<_, _>>(),
        "likely_ending": vault.likely_ending(),
        "ending": project.ending,
        "long_winter": vault.long_winter(),
    })
}

pub fn ending(vault: &Vault) -> Option<Value> {
    let (ending, victory) = (vault.ending()?, vault.campaign().project.victory.as_ref()?);
    let deeds = Deed::ALL.map(|deed| (deed, victory.deeds.get(&deed).map_or(0, |count| **count)));
    Some(json!({
        "id": vault.campaign().project.ending,
        "name": ending.name,
        "text": vault.narrate(&ending.text, &Cast::new()),
        "date": vault.rules().time.date(vault.won_at().unwrap_or(vault.tick())),
        "epilogues": vault.epilogues(),
        "founders": victory.founders,
        "deaths": victory.deaths,
        "deeds": IndexMap::from(deeds),
        "decisions": victory.decisions,
        "population": victory.population,
        "discoveries": victory.discoveries,
    }))
}
