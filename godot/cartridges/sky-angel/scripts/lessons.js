// The four looping cartoons of the instructions. Each is a function of the time alone, and keeps no state.

/** @typedef {(x: number, y: number, time: number) => void} Cartoon draws around the centre of its card */

const CARTOON_PLANE = 0.62;

/** The plane's round trip: right, down, left, up. `key` is where that arrow is on a keyboard. */
const STEERING_LEGS = [
  { from: { x: -44, y: -44 }, key: { x: 30, y: 62 } },
  { from: { x: 44, y: -44 }, key: { x: 0, y: 62 } },
  { from: { x: 44, y: -4 }, key: { x: -30, y: 62 } },
  { from: { x: -44, y: -4 }, key: { x: 0, y: 32 } },
];

/** @type {Cartoon} */
const steeringCartoon = (x, y, time) => {
  const leg = Math.floor(time) % STEERING_LEGS.length;
  const { from } = STEERING_LEGS[leg];
  const to = STEERING_LEGS[(leg + 1) % STEERING_LEGS.length].from;
  const share = easeOut(time % 1);
  const tilt = 0.25 * Math.sign(to.y - from.y) * Math.sin(Math.PI * share);
  drawPlane(x + mix(from.x, to.x, share), y + mix(from.y, to.y, share), tilt, time, CARTOON_PLANE);
  STEERING_LEGS.forEach(({ key }, index) => {
    const cap = { x: x + key.x - 13, y: y + key.y - 13, width: 26, height: 26 };
    drawBox(cap, index === leg ? COLORS.hover : COLORS.ink, 6);
    drawSprite(art.icons.arrow, x + key.x, y + key.y, 0.6, (index * Math.PI) / 2);
  });
};

/** @type {Cartoon} */
const birdCartoon = (x, y, time) => {
  const share = (time / 2.6) % 1;
  const opacity = clamp(8 * Math.min(share, 1 - share), 0, 1);
  const hop = Math.sin(Math.PI * clamp((share - 0.1) / 0.9, 0, 1));
  const tilt = -0.3 * Math.sin(2 * Math.PI * share) * hop;
  drawBird(SPECIES[1], x + mix(74, -74, share), y + 42, time, 0.66, opacity);
  drawPlane(x - 42, y + 36 - 72 * Math.min(1, 1.2 * hop), tilt, time, CARTOON_PLANE);
};

/** @type {Cartoon} */
const fuelCartoon = (x, y, time) => {
  const share = (time / 3) % 1;
  drawBox({ x: x - 97, y: y - 68, width: 30, height: 134 }, COLORS.ink, 8, 0.8);
  drawTank({ x: x - 91, y: y - 62, width: 18, height: 122 }, mix(FULL_TANK, 1.5, share));
  drawPlane(x + 6, y + 48, 0, time, CARTOON_PLANE);
  const falling = Math.max(0, (share - 0.25) / 0.75);
  drawPickup(
    "parachute",
    x + mix(66, 34, falling),
    y + mix(-48, 10, falling),
    time,
    0.62,
    Math.min(1, 5 * falling),
  );
  drawCatch(x + 34, y + 22, share * 3);
};

/** @type {Cartoon} */
const starCartoon = (x, y, time) => {
  const rounds = time / 1.5;
  const share = rounds % 1;
  drawSprite(art.star, x - 82, y - 58, 0.44);
  drawText(Math.floor(rounds) % 10, x - 64, y - 58, 22, COLORS.ink, "left");
  drawPlane(x - 16, y + 48, 0, time, CARTOON_PLANE);
  drawPickup("star", x + mix(66, 22, share), y + mix(-56, 26, share), time, 0.7, Math.min(1, 5 * share));
  drawCatch(x + 22, y + 26, share * 1.5);
};

/** @type {(x: number, y: number, age: number) => void} */
const drawCatch = (x, y, age) => {
  const spread = easeOut(2 * age);
  for (let spark = 0; spark < 6 && spread < 1; spark++) {
    const angle = (spark * Math.PI) / 3;
    drawSprite(
      art.spark,
      x + 40 * spread * Math.cos(angle),
      y + 40 * spread * Math.sin(angle),
      0.9,
      0,
      1 - spread ** 3,
    );
  }
};

/** @type {(box: Box, time: number) => void} */
const drawCartoonSky = (box, time) => {
  drawBox(box, COLORS.sky, 16);
  for (let index = 0; index < 2; index++) {
    // Nothing can be clipped, so a cloud fades out before it reaches the edge.
    const share = (time / 5 + index / 2) % 1;
    const x = box.x + mix(box.width - 44, 44, share);
    drawSprite(
      art.clouds[index],
      x,
      box.y + box.height * (0.2 + 0.62 * index),
      0.32,
      0,
      0.7 * Math.sin(Math.PI * share),
    );
  }
};

function listLessons() {
  const steerHow = game.getScreen().touch ? words.steerByTouch : words.steerHow;
  return [
    { title: words.steer, text: steerHow, cartoon: steeringCartoon },
    { title: words.birds, text: words.birdsHow, cartoon: birdCartoon },
    { title: words.fuel, text: words.fuelHow, cartoon: fuelCartoon },
    { title: words.stars, text: words.starsHow, cartoon: starCartoon },
  ];
}
