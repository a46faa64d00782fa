//! The cache of who works, sleeps and stands where, and of what each second needs to know of a dweller.

use index_vec::{IndexVec, index_vec};
use smallvec::SmallVec;

use super::{Dweller, People};
use super::{body, effort, mood};
use crate::amount::Amount;
use crate::data::Activity;
use crate::id::DwellerId;
use crate::index::{Amounts, DwellerIndex, RoomIndex};
use crate::rooms::{RoomState, RoomsView};

/// Who uses one room.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Crew {
    /// Those who work or study here, of both shifts.
    pub members: SmallVec<[DwellerId; 6]>,
    /// The members' efforts, added up.
    pub(crate) effort: i64,
    /// Those who have one of its beds, or are using one of its seats.
    pub guests: usize,
    /// The standing spots that are taken, in order. After rooms merge, two people may share one.
    spots: SmallVec<[u8; 16]>,
}

/// What each second needs to know of a dweller, and is too slow to work out that often.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Figures {
    /// The room of their job, and their effort there.
    pub job: Option<(RoomIndex, i64)>,
    /// The room that has their bed.
    pub home: Option<RoomIndex>,
    /// The part of their mood's target that seldom changes.
    pub mood: Amount,
    /// The chance that they fall ill in a second, in percent.
    pub illness_chance: Amount,
    /// A field, such as warmth, is harming them.
    pub is_exposed: bool,
    /// The tick from which they are at work. It is never for those who are doing something else.
    pub works_from: i64,
    /// A copy of the dweller's `ends`. Scanning this compact list is quicker than scanning the dwellers.
    pub ends: i64,
}

impl Figures {
    pub(super) fn follow_activity(&mut self, dweller: &Dweller) {
        let is_at_work = dweller.activity == Activity::Work && dweller.room == dweller.job;
        self.works_from = if is_at_work { dweller.starts } else { i64::MAX };
        self.ends = dweller.ends;
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Crews {
    pub rooms: IndexVec<RoomIndex, Crew>,
    pub figures: IndexVec<DwellerIndex, Figures>,
    /// What the dwellers need of each resource in a day.
    pub rations: Amounts,
}

impl Crews {
    pub fn new(people: &People, rooms: RoomsView) -> Self {
        let (world, mut appetites) = (rooms.world, 0);
        let mut crews = Self {
            rooms: index_vec![Crew::default(); rooms.all().len()],
            figures: index_vec![Figures::default(); people.count()],
            rations: Amounts::new(),
        };
        for dweller in &people.dwellers {
            appetites += body::appetite(world, dweller);
            if let Some(job) = dweller.workplace(rooms) {
                crews.rooms[job.index].members.push(dweller.id);
            }
            if let Some(home) = dweller.home.and_then(|home| rooms.index_of(home)) {
                crews.rooms[home].guests += 1;
            }
            crews.enter_room(dweller, rooms);
        }
        // This comes second, since a dweller's mood depends on the whole crew.
        people.dwellers.indices().for_each(|index| crews.refresh_dweller(index, people, rooms));

        let ration = |(_, id)| {
            let plain = world
                .rules()
                .needs
                .get(id)
                .map_or(Amount::ZERO, |need| need.ration.percent(appetites));
            plain.percent(rooms.modifiers.percent(|perks| perks.usage_of(id)))
        };
        crews.rations = world.resources().map(ration).collect();
        crews
    }

    /// Catches up with a change to one dweller whose job, bed and room have stayed as they were.
    pub fn refresh_dweller(&mut self, index: DwellerIndex, people: &People, rooms: RoomsView) {
        let (world, dweller) = (rooms.world, &people.dwellers[index]);
        let job = dweller.workplace(rooms).map(|job| {
            (job.index, effort::effort_at(world, dweller, job, &self.rooms[job.index].members))
        });
        if let Some((room, effort)) = job {
            self.rooms[room].effort += effort - self.figures[index].job.map_or(0, |old| old.1);
        }
        self.figures[index] = Figures {
            job,
            home: dweller.home.and_then(|home| rooms.index_of(home)),
            mood: mood::settled(dweller, rooms, self),
            illness_chance: body::illness_chance(world, dweller, people.count()),
            is_exposed: super::worst_harm(dweller, rooms).is_some(),
            ..Figures::default()
        };
        self.figures[index].follow_activity(dweller);
    }

    pub fn is_wanted(&self, state: &RoomState) -> bool {
        let crew = &self.rooms[state.index];
        state.unattended > 0 || !crew.members.is_empty() || crew.guests > 0
    }

    /// The number of the first standing spot that nobody has.
    pub(super) fn free_spot(&self, state: &RoomState) -> i64 {
        let taken = &self.rooms[state.index].spots;
        (0..SPOTS).find(|spot| !taken.contains(spot)).unwrap_or(SPOTS).into()
    }

    pub(super) fn enter_room(&mut self, dweller: &Dweller, rooms: RoomsView) {
        if let Some(state) = dweller.room.and_then(|room| rooms.get(room)) {
            let (crew, spot) = (&mut self.rooms[state.index], *dweller.spot as u8);
            crew.spots.insert(crew.spots.partition_point(|&other| other < spot), spot);
            crew.guests += usize::from(dweller.takes_a_seat_in(state));
        }
    }

    pub(super) fn leave_room(&mut self, dweller: &Dweller, rooms: RoomsView) {
        if let Some(state) = dweller.room.and_then(|room| rooms.get(room)) {
            let crew = &mut self.rooms[state.index];
            if let Ok(index) = crew.spots.binary_search(&(*dweller.spot as u8)) {
                crew.spots.remove(index);
            }
            crew.guests -= usize::from(dweller.takes_a_seat_in(state));
        }
    }
}

/// How many standing spots a room has.
const SPOTS: u8 = 64;
