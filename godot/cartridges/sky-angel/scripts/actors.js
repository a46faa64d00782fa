// How the plane, the birds and the pickups look. The flight and the instructions both draw with these.

/** @type {(x: number, y: number, tilt: number, time: number, size?: number) => void} */
const drawPlane = (x, y, tilt, time, size = 0.92) => {
  art.plane.setFrame(Math.floor(18 * time) % PLANE_FRAMES);
  drawSprite(art.plane, x, y + 2 * Math.sin(4 * time), size, tilt);
};

/** @type {(species: Species, x: number, y: number, time: number, size?: number, opacity?: number) => void} */
const drawBird = (species, x, y, time, size = 1, opacity = 1) => {
  const sprite = art.birds[species.name];
  const stroke = (time * species.flaps) % 1;
  sprite.setFrame(Math.floor(stroke * BIRD_FRAMES));
  // The body rises as the wings beat down.
  drawSprite(sprite, x, y + 2.5 * Math.cos(2 * Math.PI * stroke), size, 0, opacity);
};

/** @type {(kind: PickupKind, x: number, y: number, age: number, size?: number, opacity?: number) => void} */
const drawPickup = (kind, x, y, age, size = 1, opacity = 1) => {
  if (kind === "star") {
    drawSprite(art.glow, x, y, size * (1.4 + 0.2 * Math.sin(6 * age)), 0, opacity);
    drawSprite(art.star, x, y, size * 0.9, 1.6 * age, opacity);
  } else {
    drawSprite(art.parachute, x, y, size, 0.2 * Math.sin(2 * age), opacity);
  }
};

/** @param {Flight} flight */
function drawFlight({ plane, flock, airdrop, time, ending }) {
  for (const { kind, x, y, age } of airdrop.pickups) drawPickup(kind, x, y, age);
  drawPlane(plane.x, plane.y, plane.tilt, time);
  // Near the right edge a bird would arrive too suddenly to dodge, so there it is announced.
  const warning = ending ? 0 : clamp((plane.x - WIDTH / 2) / 120, 0, 1);
  for (const { species, x, y, phase } of flock.birds) {
    if (x < WIDTH + BIRD_MARGIN) drawBird(species, x, y, time + phase);
    if (x > WIDTH + 20 && warning > 0)
      drawSprite(art.warning, WIDTH - 24, y, 1 + 0.1 * Math.sin(14 * time), 0, warning);
  }
}
