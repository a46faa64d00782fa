//! One person's numbers in `VaultPeople.figures()`.

use gworld_vault::Activity::{Eat, Fight, Heal, Mourn, Rest, Sleep, Strike, Train, Work};
use gworld_vault::{Dweller, Motion, Sex, Vault};

use super::VaultPeople;

pub fn figure(
    vault: &Vault,
    one: &Dweller,
    is_visitor: bool,
    fraction: f64,
) -> [f64; VaultPeople::STRIDE as usize] {
    let (now, next, leg) =
        (vault.people().position(one, 0), vault.people().position(one, 1), vault.people().leg(one));
    let between = |from: i64, to: i64| (from as f64 + (to - from) as f64 * fraction) / 100.0;
    let flags = [
        (VaultPeople::FEMALE, one.sex == Sex::Female),
        (VaultPeople::CHILD, one.is_child()),
        (VaultPeople::ILL, one.is_ill()),
        (VaultPeople::RIDING, now.motion == Motion::Riding),
        (VaultPeople::IDLE, one.is_idle() && !is_visitor),
        (VaultPeople::VISITOR, is_visitor),
        (VaultPeople::ON_LAST_LEG, leg.is_last),
        (VaultPeople::FOR_DUTY, matches!(one.activity, Work | Train)),
        (VaultPeople::FOR_BED, matches!(one.activity, Sleep | Heal)),
        (VaultPeople::FOR_MEAL, one.activity == Eat),
        (VaultPeople::FOR_REST, one.activity == Rest),
        (VaultPeople::FOR_FIGHT, one.activity == Fight),
        (VaultPeople::FOR_STRIKE, one.activity == Strike),
        (VaultPeople::FOR_FUNERAL, one.activity == Mourn),
        (VaultPeople::STRAINED, one.is_strained(vault.world())),
        (VaultPeople::WISHING, one.wish.is_some()),
        (VaultPeople::RUNNING, one.runs() && now.motion != Motion::Still),
    ];
    let flags: i32 = flags.iter().filter(|flag| flag.1).map(|flag| flag.0).sum();
    [
        one.id.0.into(),
        between(now.x, next.x),
        between(now.depth, next.depth),
        one.look.into(),
        flags.into(),
        one.mood.whole() as f64,
        one.room.map_or(-1.0, |room| room.get().into()),
        leg.to as f64 / 100.0,
        (leg.ticks_left as f64 - fraction).max(0.0),
    ]
}
