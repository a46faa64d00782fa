// An exhaustive search for traps. It knows nothing of zones: it only calls `Plane.move` and `Bird.hits`.

const RATE = 30;
const KEYS = [0, -1, 1];
/** The pilot does nothing for this many frames, and must still escape. */
const REACTION = Math.round(0.2 * RATE);
/** A spot counts only if no bird is due there within this many frames. */
const NOTICE = Math.round(0.45 * RATE);

/** Every height that the up and down keys can reach, and where each key leads from it. */
function mapMoves({ Plane, FIELD }) {
  const heights = [FIELD.top];
  const moves = [];
  for (const height of heights) {
    moves.push(
      KEYS.map((y) => {
        const plane = Object.assign(new Plane(), { y: height });
        plane.move({ x: 0, y }, 1 / RATE);
        const known = heights.findIndex((other) => Math.abs(other - plane.y) < 1e-6);
        return known >= 0 ? known : heights.push(plane.y) - 1;
      }),
    );
  }
  return { heights, moves };
}

/** Works back from the last frame, and counts the calm spots from which every sequence of keys hits a bird. */
function countTraps(hit, moves) {
  const count = moves.length;
  const frames = hit.length / count;
  const survives = new Uint8Array(hit.length + count).fill(1);
  const nextHit = new Array(count).fill(Infinity);
  const found = { spots: 0, traps: 0 };
  for (let frame = frames - 1; frame >= 0; frame--) {
    const next = (frame + 1) * count;
    for (let at = 0; at < count; at++) {
      const here = frame * count + at;
      const to = moves[at];
      survives[here] = hit[here]
        ? 0
        : survives[next + to[0]] | survives[next + to[1]] | survives[next + to[2]];
      if (hit[here]) nextHit[at] = frame;
      if (nextHit[at] - frame <= NOTICE || frame + REACTION >= frames) continue;
      found.spots++;
      if (!survives[here + REACTION * count]) found.traps++;
    }
  }
  return found;
}

/** Lets a flight's birds fly, and searches each of `columns`, the distances from the left edge. */
export function findTraps(rules, seconds, columns) {
  const { heights, moves } = mapMoves(rules);
  const frames = seconds * RATE;
  const hits = columns.map(() => new Uint8Array(frames * heights.length));
  const flight = new rules.Flight();
  for (let frame = 0; frame < frames; frame++) {
    flight.time = frame / RATE;
    flight.flock.update(1 / RATE, flight.difficulty);
    for (const bird of flight.flock.birds) {
      columns.forEach((x, column) => {
        if (Math.abs(bird.x - x) > 130) return;
        heights.forEach((y, at) => {
          if (Math.abs(bird.y - y) < 60 && bird.hits({ x, y })) hits[column][frame * heights.length + at] = 1;
        });
      });
    }
  }
  return hits.map((hit) => countTraps(hit, moves));
}
