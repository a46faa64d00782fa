// A player for the tests. It knows only what is on the screen, and answers with the arrow keys to hold.

/** An expression for the game's scope: what a player can see of `flight`. */
export const sight = (flight) => `((flight) => ({
  plane: { x: flight.plane.x, y: flight.plane.y },
  birds: flight.flock.birds.filter((bird) => bird.x < 1024).map(({ x, y, speed }) => ({ x, y, speed })),
  pickups: flight.airdrop.pickups.filter(({ y }) => y > 72 && y < 768).map(({ kind, x, y }) => ({ kind, x, y })),
  fuel: flight.fuel,
  time: flight.time,
  ending: flight.ending,
}))(${flight})`;

const SPEED = 380;
const STEP = 0.05;
const STEPS_AHEAD = 14;
const STICKS = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));

const within = (value, low, high) => Math.max(low, Math.min(high, value));

function chooseGoal({ plane, pickups, fuel }) {
  const parachute = pickups.find(({ kind }) => kind === "parachute");
  if (parachute && (fuel < 8 || parachute.y > 300)) return parachute;
  const distance = ({ x, y }) => Math.hypot(x - plane.x, y - plane.y);
  const stars = pickups.filter(({ kind }) => kind === "star");
  return stars.sort((a, b) => distance(a) - distance(b))[0] ?? { x: 420, y: 380 };
}

/** How bad it is to hold `stick` for `held` steps and then let go. */
function cost({ plane, birds }, goal, stick, held) {
  let { x, y } = plane;
  let total = 0;
  for (let step = 1; step <= STEPS_AHEAD; step++) {
    if (step <= held) {
      x = within(x + stick.x * SPEED * STEP, 136, 960);
      y = within(y + stick.y * SPEED * STEP, 118, 734);
    }
    for (const bird of birds) {
      const near = Math.abs(bird.y - y) < 40 && Math.abs(bird.x - bird.speed * step * STEP - x) < 110;
      if (near) total += 1e6 / step ** 2;
    }
    total += Math.sqrt((Math.min(goal.x, 820) - x) ** 2 + (goal.y + 20 - y) ** 2);
  }
  return total;
}

/** The push along each axis, -1, 0 or 1, for the next tenth of a second. */
export function steer(seen) {
  const goal = chooseGoal(seen);
  const { plane } = seen;
  const birds = seen.birds.filter(({ x, y }) => x > plane.x - 270 && Math.abs(y - plane.y) < 200);
  const plans = STICKS.flatMap((stick) =>
    [2, 4, 8].map((held) => ({ stick, cost: cost({ plane, birds }, goal, stick, held) })),
  );
  return plans.reduce((best, plan) => (plan.cost < best.cost ? plan : best)).stick;
}

/** For each arrow, whether the stick holds it down. */
export const arrows = ({ x, y }) => ({ Left: x < 0, Right: x > 0, Up: y < 0, Down: y > 0 });
