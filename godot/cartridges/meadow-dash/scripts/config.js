// The numbers that decide how the game feels, in pixels and seconds.
// In the world, x grows to the right and y grows downwards from the grass of the meadows.

/** Physics always advances by this much, so a jump is the same at any frame rate. */
const STEP = 1 / 60;

const LEVEL_COUNT = 50;
const START_LIVES = 3;
const START_X = 130;
const START_Y = -70;
/** A duckling this low has fallen out of the level. */
const FALL_Y = 400;

const DUCK_WIDTH = 42;
const DUCK_HEIGHT = 54;

const RUN_SPEED = 300;
const GROUND_ACCELERATION = 2200;
const GROUND_BRAKING = 2000;
const AIR_ACCELERATION = 1800;
const AIR_BRAKING = 1100;

const GRAVITY = 1300;
const MAX_FALL_SPEED = 900;
const JUMP_SPEED = 570;
/** Gravity is this much stronger once the jump key is let go, so a tap gives a hop. */
const HOP_GRAVITY = 1.6;
/** A jump still works this long after running off an edge. */
const COYOTE_TIME = 0.1;
/** A jump pressed this long before landing is remembered. */
const JUMP_BUFFER = 0.12;
/** Feet that miss a platform's top by this little are lifted onto it. */
const LEDGE_HELP = 10;

const DASH_SPEED = 700;
const DASH_TIME = 0.17;
const DASH_COOLDOWN = 1.2;

const BOUNCE_SPEED = 400;
/** How long the picture holds still after a hit, so the player sees what happened. */
const HURT_PAUSE = 0.5;
const INVULNERABLE_TIME = 2;

const SLIME_WIDTH = 36;
const SLIME_HEIGHT = 26;
const TOOTH_WIDTH = 26;
const TOOTH_HEIGHT = 28;
const PICKUP_RADIUS = 16;

const POINTS = { coin: 10, firefly: 15, stomp: 25 };

/** Where on the screen the camera keeps the duckling. */
const CAMERA_ANCHOR = 0.35;
