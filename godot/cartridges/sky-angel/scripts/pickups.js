// The stars and parachutes that fall from the sky.

/** @typedef {"star" | "parachute"} PickupKind */

/** `reach` is how near the plane's centre must come. It is generous: any visible touch counts. */
const PICKUPS = {
  star: { slowest: 130, fastest: 190, sway: 10, reach: { x: 80, y: 58 } },
  parachute: { slowest: 115, fastest: 135, sway: 22, reach: { x: 88, y: 78 } },
};

const PICKUP_DRIFT = 24;
const PICKUP_MARGIN = 50;
/** With the drift, this keeps all of a fall within the plane's field. */
const DROP_ZONE = { left: 300, right: 900 };

class Pickup {
  age = 0;

  /**
   * @param {PickupKind} kind
   * @param {number} x
   * @param {number} y
   */
  constructor(kind, x, y = -PICKUP_MARGIN) {
    this.kind = kind;
    this.startX = x;
    this.x = x;
    this.y = y;
    this.speed = randomBetween(PICKUPS[kind].slowest, PICKUPS[kind].fastest);
  }

  /** @param {number} dt */
  fall(dt) {
    this.age += dt;
    this.x = this.startX - PICKUP_DRIFT * this.age + PICKUPS[this.kind].sway * Math.sin(2 * this.age);
    this.y += this.speed * dt;
  }

  /** @param {Point} plane */
  touches(plane) {
    const { reach } = PICKUPS[this.kind];
    return inEllipse(plane, this, reach.x, reach.y);
  }
}

class Airdrop {
  /** @type {Pickup[]} */
  pickups = [];
  starIn = 0.3;
  parachuteIn = 1.5;

  /**
   * @param {number} dt
   * @param {number} difficulty from 0 to 1
   */
  update(dt, difficulty) {
    for (const pickup of this.pickups) pickup.fall(dt);

    this.starIn -= dt;
    if (this.starIn <= 0) {
      this.drop("star");
      // Now and then they come in a cluster.
      this.starIn = Math.random() < 0.25 ? 0.25 : randomBetween(0.9, 1.9);
    }

    // Parachutes come by the clock, not by chance. The longest wait is under 6 seconds of the tank's 10,
    // and the rest is enough to cross the whole field with time to spare.
    this.parachuteIn -= dt;
    if (this.parachuteIn <= 0) {
      this.drop("parachute");
      this.parachuteIn = mix(3.4, 5.2, difficulty) + randomBetween(-0.6, 0.6);
    }
  }

  /** @param {PickupKind} kind */
  drop(kind) {
    this.pickups = this.pickups.filter((pickup) => pickup.y < HEIGHT + PICKUP_MARGIN);
    this.pickups.push(new Pickup(kind, randomBetween(DROP_ZONE.left, DROP_ZONE.right)));
  }

  /**
   * Takes away what the plane touches, and returns it.
   * @param {Point} plane
   */
  collect(plane) {
    const caught = this.pickups.filter((pickup) => pickup.touches(plane));
    if (caught.length > 0) this.pickups = this.pickups.filter((pickup) => !caught.includes(pickup));
    return caught;
  }
}
