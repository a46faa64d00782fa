//! What makes each kind of incident likely, and where.

use super::Incidents;
use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::{IncidentKind, Text};
use crate::grid::Room;
use crate::id::{IncidentId, ResourceId};
use crate::index::RoomIndex;
use crate::production::ProductionView;
use crate::rooms::{RoomState, RoomsView};
use crate::sum::{Sum, Tally, Why};

const MOST_DETERRENCE: i64 = 75;

/// The cache of where each kind of incident can start, in the catalogue's order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Exposures(Vec<Exposure>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Exposure {
    /// Each room at risk, and its weight.
    rooms: Vec<(RoomIndex, i64)>,
    total_weight: i64,
    /// What their neighbours and their ground add to the meter in a day.
    layout: Sum,
}

/// Something that makes a room riskier than a plain one, and by what percentage.
type Cause<'a> = (Why, Option<&'a Text>, i64);

impl Exposures {
    pub fn new(rooms: RoomsView) -> Self {
        let exposure = |(id, kind): (_, &IncidentKind)| {
            let weights = rooms.all().iter().map(|state| (state.index, weight(state, id, rooms)));
            let exposed: Vec<_> = weights.filter(|room| room.1 > 0).collect();
            let (total_weight, mut layout) =
                (exposed.iter().map(|room| room.1).sum(), Sum::default());
            for &(room, own) in &exposed {
                for (why, name, percent) in layout_causes(&rooms.state(room).room, id, kind, rooms)
                {
                    layout.note(
                        why,
                        name,
                        Amount::of(*kind.risk).percent(percent) * own / total_weight,
                    );
                }
            }
            Exposure { rooms: exposed, total_weight, layout }
        };
        Self(rooms.world.catalogue.incidents.kinds.iter().map(exposure).collect())
    }
}

/// How likely a kind of incident is to start in this room and not in another.
pub(super) fn weight(state: &RoomState, id: &IncidentId, rooms: RoomsView) -> i64 {
    rooms.kind(state).risks.get(id).map_or(0, |weight| **weight) * i64::from(state.room.width)
}

/// The causes that come of where a room stands.
fn layout_causes<'a>(
    room: &Room,
    id: &IncidentId,
    kind: &IncidentKind,
    rooms: RoomsView<'a>,
) -> Vec<Cause<'a>> {
    let (catalogue, causes, mut terms) = (&rooms.world.catalogue, &kind.causes, Vec::new());
    if *causes.neighbours > 0 {
        let neighbours =
            rooms.grid().neighbours(room).into_iter().map(|other| &catalogue.kinds[&other.kind]);
        let risky = neighbours.filter(|kind| kind.risks.contains_key(id));
        terms.extend(risky.map(|kind| (Why::Neighbour, Some(&kind.name), *causes.neighbours)));
    }
    for (deposit, percent) in &causes.sites {
        let share = **percent * rooms.geology().cells_under(room, deposit) / i64::from(room.width);
        terms.push((Why::Site, Some(&catalogue.deposits[deposit].name), share));
    }
    for map in rooms.fields().felt() {
        let (id, field) = map.entry(rooms.world);
        if let Some(cause) = causes.fields.get(id) {
            let excess = cause.band.excess(map.in_room(room));
            terms.push((Why::Named, Some(field.trouble(excess)), excess.abs() * *cause.per_unit));
        }
    }
    terms
}

/// All that the risks follow from.
#[derive(Clone, Copy)]
pub(super) struct Risks<'a> {
    pub production: ProductionView<'a>,
    exposures: &'a Exposures,
    pub door_strength: Amount,
}

impl<'a> Risks<'a> {
    pub fn new(
        production: ProductionView<'a>,
        exposures: &'a Exposures,
        incidents: &Incidents,
    ) -> Self {
        Self { production, exposures, door_strength: incidents.door_strength(production.rooms) }
    }

    /// How soon incidents come, and how strong they are, in percent. It grows with the vault's wealth.
    pub fn pressure<T: Tally>(self) -> T {
        let ProductionView { world, rooms, stores, people, .. } = self.production;
        let (rules, mut sum) = (&world.catalogue.incidents.pressure, T::default());
        let worth = |state: &RoomState| {
            let level = world.rules().building.level(state.room.level);
            *rooms.kind(state).cost * i64::from(state.room.width) * (100 + *level.cost) / 100
        };
        let wealth = rooms.all().iter().map(worth).sum::<i64>()
            + people.all().len() as i64 * *rules.dweller_worth
            + stores.stock(world.currency()).whole();
        sum.add(Why::Base, *rules.base);
        sum.add(Why::Wealth, wealth / *rules.wealth_per_point);
        sum.keep_within(0, *rules.most);
        sum.scale(Why::Difficulty, *world.dials().pressure);
        sum
    }

    pub fn is_brewing(self, kind: &IncidentKind) -> bool {
        let (world, population) =
            (self.production.world, self.production.people.all().len() as i64);
        let is_large = population >= *world.catalogue.incidents.pressure.least_dwellers;
        world.has_campaign() && is_large && world.date().day >= *kind.from_day
    }

    /// What the meter of the kind with this index gains in a day. A cause counts by the share of the rooms
    /// at risk that it touches, so size alone adds nothing.
    pub fn daily_rise<T: Tally>(self, index: usize, pressure: i64) -> T {
        let ProductionView { world, rooms, people, .. } = self.production;
        let (mut sum, exposure) = (T::default(), &self.exposures.0[index]);
        let Some((id, kind)) = world.catalogue.incidents.kinds.get_index(index) else { return sum };
        if exposure.rooms.is_empty() && !kind.is_raid() {
            return sum;
        }
        let base = Amount::of(*kind.risk);
        sum.add(Why::Base, base);
        for (why, name, percent) in self.vault_causes(kind).filter(|_| exposure.total_weight > 0) {
            sum.note(why, name, base.percent(percent));
        }
        for &(room, weight) in &exposure.rooms {
            for (why, name, percent) in self.usage_causes(rooms.state(room), kind) {
                sum.note(why, name, base.percent(percent) * weight / exposure.total_weight);
            }
        }
        for term in &exposure.layout.terms {
            sum.note(term.why, term.name.as_ref(), term.value);
        }
        for (faction, standing) in world.catalogue.factions.values().zip(&rooms.modifiers.standings)
        {
            sum.add_for(
                Why::Enmity,
                &faction.name,
                base.percent((-standing).max(0) * *kind.causes.enmity / 10),
            );
        }
        rooms.modifiers.scale(&mut sum, |perks| perks.risks.get(id).map_or(0, |change| **change));
        if kind.is_raid() {
            let defences = people.guards().count() as i64 + self.door_strength.whole() / 100 - 1;
            let deterrence = defences * *world.catalogue.incidents.door.deterrence;
            sum.scale(Why::Deterrence, 100 - deterrence.clamp(0, MOST_DETERRENCE));
        }
        sum.scale(Why::Pressure, pressure);
        sum
    }

    /// The rooms where an incident can start, each with its weight.
    pub fn likely_rooms(self, id: &IncidentId) -> Vec<(Cell, i64)> {
        let rooms = self.production.rooms;
        let Some((index, _, kind)) = rooms.world.catalogue.incidents.kinds.get_full(id) else {
            return Vec::new();
        };
        let everywhere: i64 = self.vault_causes(kind).map(|cause| cause.2).sum();
        let weigh = |&(room, weight): &(RoomIndex, i64)| {
            let state = rooms.state(room);
            let own =
                self.usage_causes(state, kind).chain(layout_causes(&state.room, id, kind, rooms));
            (state.room.cell, weight * (100 + everywhere + own.map(|cause| cause.2).sum::<i64>()))
        };
        self.exposures.0[index].rooms.iter().map(weigh).filter(|room| room.1 > 0).collect()
    }

    /// The causes that touch every room alike.
    fn vault_causes(self, kind: &'a IncidentKind) -> impl Iterator<Item = Cause<'a>> {
        let ProductionView { world, production, .. } = self.production;
        let unstored = kind.causes.unstored.iter().map(move |(id, percent)| {
            (
                Why::Unstored,
                Some(&world.catalogue.resources[id].name),
                **percent * self.unstored(id) / 100,
            )
        });
        [(Why::Strain, None, *kind.causes.strain * production.strain().whole() / 100)]
            .into_iter()
            .chain(unstored)
    }

    /// How full the space outside the storerooms is, in percent. The storerooms fill first.
    fn unstored(self, id: &ResourceId) -> i64 {
        let ProductionView { world, rooms, stores, .. } = self.production;
        let Some(resource) = world.resource_index(id) else { return 0 };
        let (account, shelves) = (&stores[resource], rooms.storeroom_space(resource));
        (account.stock - shelves).share_of(account.limit - shelves, 100).clamp(0, 100)
    }

    /// The causes that come of how a room is used.
    fn usage_causes(
        self,
        state: &RoomState,
        kind: &IncidentKind,
    ) -> impl Iterator<Item = Cause<'a>> {
        let (ProductionView { rooms, people, .. }, causes) = (self.production, &kind.causes);
        let worn = (*causes.wear > 0)
            .then(|| (Why::Worn, None, *causes.wear * rooms.wear(state.room.id).whole() / 100));
        let crowded = (*causes.crowding > 0).then(|| {
            // A room that is half empty is not crowded at all.
            let crowding = (people.crew(state).guests * 200)
                .checked_div(state.gives.seats)
                .unwrap_or(0) as i64
                - 100;
            (Why::Crowding, None, *causes.crowding * crowding.max(0) / 100)
        });
        worn.into_iter().chain(crowded)
    }
}
