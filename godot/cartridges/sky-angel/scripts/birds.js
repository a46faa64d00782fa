// The birds, and the rule that lets the plane always get past them.
//
// Each bird owns a zone: a box that flies with it and holds every spot where the plane would hit it,
// a free lane above and below, and a run-up ahead. A bird is let in only if its zone will never
// overlap another. So the plane meets one bird at a time, and can reach a lane before that bird arrives.
//
//    +---------------------------+
//    |            lane           |
//    |   run-up     <- (bird)    |
//    |            lane           |
//    +---------------------------+

/**
 * @typedef {object} Species
 * @property {"swallow" | "duck" | "eagle"} name
 * @property {Point} body half the width and height of what can be hit, which leaves out the wings
 * @property {number} speed
 * @property {number} flaps in a second
 */

/**
 * Larger birds fly faster, as if they were nearer.
 * @type {Species[]}
 */
const SPECIES = [
  { name: "swallow", body: { x: 22, y: 9 }, speed: 150, flaps: 3 },
  { name: "duck", body: { x: 34, y: 12 }, speed: 215, flaps: 2.2 },
  { name: "eagle", body: { x: 48, y: 16 }, speed: 290, flaps: 1.4 },
];

const LANE = 32;
/** The run-up allows this long for noticing the bird, on top of the dodge itself. */
const REACTION_TIME = 0.3;
/** Every bird starts this long before it shows, which gives time to warn of it. */
const WARNING_TIME = 1;
/** A bird whose centre is this far beyond an edge is out of sight. */
const BIRD_MARGIN = 70;
const PLACES_TO_TRY = 4;

class Bird {
  /**
   * @param {Species} species
   * @param {number} y
   * @param {number} pace multiplies the speed
   */
  constructor(species, y, pace) {
    this.species = species;
    this.speed = species.speed * pace;
    this.x = WIDTH + BIRD_MARGIN + this.speed * WARNING_TIME;
    this.y = y;
    this.phase = Math.random();
    /** How near the plane's centre may come. */
    this.reach = { x: species.body.x + PLANE_BODY.x, y: species.body.y + PLANE_BODY.y };
    // A bird flies right along an edge or leaves room there, so the nearer lane is never out of bounds.
    if (y < FIELD.top + this.reach.y + LANE / 2) this.y = FIELD.top;
    if (y > FIELD.bottom - this.reach.y - LANE / 2) this.y = FIELD.bottom;
    const dodgeTime = this.reach.y / PLANE_SPEED;
    this.zone = {
      ahead: this.reach.x + this.speed * (REACTION_TIME + dodgeTime),
      behind: this.reach.x,
      aside: this.reach.y + LANE,
    };
  }

  /** @param {Point} plane */
  hits(plane) {
    return inEllipse(plane, this, this.reach.x, this.reach.y);
  }

  /**
   * Whether this new bird's zone would ever overlap that of a bird already flying.
   * @param {Bird} other
   */
  wouldCrowd(other) {
    if (Math.abs(this.y - other.y) >= this.zone.aside + other.zone.aside) return false;
    // Speeds are steady, so it is enough to compare the two now and when the first of them leaves.
    const until = Math.min((this.x + BIRD_MARGIN) / this.speed, (other.x + BIRD_MARGIN) / other.speed);
    const gapNow = this.x - other.x;
    const gapThen = gapNow - (this.speed - other.speed) * until;
    const staysBehind = Math.min(gapNow, gapThen) >= this.zone.ahead + other.zone.behind;
    const staysAhead = Math.max(gapNow, gapThen) <= -(other.zone.ahead + this.zone.behind);
    return !staysBehind && !staysAhead;
  }
}

class Flock {
  /** @type {Bird[]} */
  birds = [];
  nextIn = 0;

  /**
   * @param {number} dt
   * @param {number} difficulty from 0 to 1
   */
  update(dt, difficulty) {
    for (const bird of this.birds) bird.x -= bird.speed * dt;
    this.nextIn -= dt;
    if (this.nextIn > 0) return;
    this.birds = this.birds.filter((bird) => bird.x > -BIRD_MARGIN);
    this.letOneIn(mix(1, 1.7, difficulty));
    this.nextIn = randomBetween(0.6, 1.4) / mix(0.75, 3.6, difficulty);
  }

  /**
   * If the sky has no room, no bird comes.
   * @param {number} pace
   */
  letOneIn(pace) {
    const species = randomItem(SPECIES);
    for (let tries = 0; tries < PLACES_TO_TRY; tries++) {
      const bird = new Bird(species, randomBetween(FIELD.top, FIELD.bottom), pace);
      if (this.birds.some((other) => bird.wouldCrowd(other))) continue;
      this.birds.push(bird);
      return;
    }
  }
}
