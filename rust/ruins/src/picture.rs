//! A level as text: `#` wall, `.` floor, `@` hero, `>` exit, `:` story, and the signs of foes,
//! things and hazards.

use std::fmt;

use crate::{
    Breed, Direction, Foe, Hazard, Hero, Lying, Map, PlacedHazard, Rules, Run, Spot, StoryRoom,
    Thing,
};

impl Run {
    /// Reads a level that is drawn in text. An unknown sign is floor, and with no `>` the exit is
    /// off the map. The story is the first that the rules have.
    pub fn drawn(picture: &str, facing: Direction, hero: Hero, rules: &Rules) -> Self {
        let rows: Vec<_> = picture.split_whitespace().collect();
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let floor = Map::blank((width as i32, rows.len() as i32));
        let mut run = Self::on(floor, Spot::default(), Spot::new(-1, -1), hero);
        for (y, row) in (0..).zip(rows) {
            for (x, sign) in (0..).zip(row.chars()).filter(|&(_, sign)| sign != '#') {
                run.place(sign, Spot::new(x, y), rules);
            }
        }
        run.facing = facing;
        run.look(rules);
        run
    }

    fn place(&mut self, sign: char, at: Spot, rules: &Rules) {
        self.floor.mark(at);
        match sign {
            '@' => self.at = at,
            '>' => self.exit = at,
            ':' => {
                let first = rules.stories.keys().next();
                self.story = first.map(|id| StoryRoom { id: id.clone(), at, chosen: None });
            }
            _ => {}
        }
        if let Some(breed) = Breed::ALL.into_iter().find(|breed| breed.sign() == sign) {
            self.foes.push(Foe::new(self.foes.len() + 1, breed, at, rules));
        }
        let hazard = Hazard::ALL.into_iter().find(|hazard| hazard.sign() == sign);
        self.hazards.extend(hazard.map(|hazard| PlacedHazard { hazard, at }));
        let thing = Thing::ALL.into_iter().find(|thing| thing.sign() == sign);
        self.things.extend(thing.map(|thing| Lying { thing, at }));
    }

    fn sign(&self, spot: Spot) -> char {
        let foe = || self.foe_at(spot).map(|index| self.foes[index].breed.sign());
        let thing = || self.things.iter().find(|one| one.at == spot).map(|one| one.thing.sign());
        let hazard = || self.hazards.iter().find(|one| one.at == spot).map(|one| one.hazard.sign());
        let story = || self.story.as_ref().filter(|room| room.at == spot).map(|_| ':');
        match spot {
            _ if spot == self.at => '@',
            _ if !self.floor.has(spot) => '#',
            _ => foe()
                .or((spot == self.exit).then_some('>'))
                .or_else(thing)
                .or_else(hazard)
                .or_else(story)
                .unwrap_or('.'),
        }
    }
}

/// The whole level, seen or not, with no line break after the last row.
impl fmt::Display for Run {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.floor.spots().try_for_each(|spot| {
            let line_break = if spot.x == 0 && spot.y > 0 { "\n" } else { "" };
            write!(out, "{line_break}{}", self.sign(spot))
        })
    }
}
