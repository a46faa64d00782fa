// The rules of one flight. Nothing here reads a key, draws or makes a sound.

/** @typedef {"hitBird" | "ranDry"} Ending */
/** @typedef {{ kind: PickupKind | Ending | "lowFuel", x: number, y: number }} FlightEvent */

/** A slow frame is cut into steps this short, so that a bird can't jump over the plane. */
const LONGEST_STEP = 1 / 50;

class Flight {
  plane = new Plane();
  flock = new Flock();
  airdrop = new Airdrop();
  time = 0;
  /** When the tank will be empty. Adding up the burnt fuel instead would add up rounding errors too. */
  dryAt = FULL_TANK;
  stars = 0;
  /** @type {Ending | null} */
  ending = null;

  get fuel() {
    return Math.min(FULL_TANK, this.dryAt - this.time);
  }

  get difficulty() {
    return Math.min(1, this.time / HARDEST_AFTER);
  }

  /**
   * @param {number} dt
   * @param {Point} stick
   * @returns {FlightEvent[]} what happened, for the screen to show and sound
   */
  update(dt, stick) {
    /** @type {FlightEvent[]} */
    const events = [];
    const steps = Math.ceil(dt / LONGEST_STEP);
    for (let step = 0; step < steps && !this.ending; step++) this.step(dt / steps, stick, events);
    return events;
  }

  /**
   * @param {number} dt
   * @param {Point} stick
   * @param {FlightEvent[]} events
   */
  step(dt, stick, events) {
    const { plane, flock, airdrop } = this;
    const unitsBefore = Math.ceil(this.fuel);
    this.time = Math.min(this.time + dt, this.dryAt);
    plane.move(stick, dt);
    flock.update(dt, this.difficulty);
    airdrop.update(dt, this.difficulty);

    for (const pickup of airdrop.collect(plane)) {
      if (pickup.kind === "star") this.stars++;
      else this.dryAt = this.time + FULL_TANK;
      events.push(pickup);
    }

    const bird = flock.birds.find((bird) => bird.hits(plane));
    const units = Math.ceil(this.fuel);
    if (bird || units === 0) {
      this.ending = bird ? "hitBird" : "ranDry";
      const { x, y } = bird ?? plane;
      events.push({ kind: this.ending, x, y });
    } else if (units < unitsBefore && units <= LOW_FUEL) {
      events.push({ kind: "lowFuel", x: plane.x, y: plane.y });
    }
  }
}
