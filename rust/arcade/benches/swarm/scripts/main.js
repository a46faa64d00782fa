// 2,000 sprites, each an object of its own, that bounce about the screen.

const bolts = Array.from({ length: 2000 }, () => ({
  sprite: game.loadSprite("bolt.png"),
  x: Math.random() * 800,
  y: Math.random() * 600,
  right: Math.random() * 200 - 100,
  down: Math.random() * 200 - 100,
}));

/** @param {number} dt */
function Frame(dt) {
  for (const bolt of bolts) {
    bolt.x += bolt.right * dt;
    bolt.y += bolt.down * dt;
    if (bolt.x < 0 || bolt.x > 800) bolt.right = -bolt.right;
    if (bolt.y < 0 || bolt.y > 600) bolt.down = -bolt.down;
  }
}

function Render() {
  for (const bolt of bolts) bolt.sprite.renderTo(bolt.x, bolt.y);
}
