// What the API asks of a host, and what it gives back. docs/programmers/cartridge-runtime.md explains the exchange.

type Language = "ru" | "en";
/** A pair is `key = value`, and replaces the last one with that key if the host can do so. */
type LogKind = "message" | "hint" | "error" | "pair";

interface Refused {
  problem: "missing" | "damaged" | "oversized";
  detail: string;
}

/** Paths are in lower case and in NFC, with `/`, and start at the cartridge's folder. */
interface Host {
  read(path: string): { text: string } | Refused;
  /** A pixel font is a picture too. */
  image(path: string): { id: number; width: number; height: number } | Refused;
  /** The RGBA of a picture that `image` has given. */
  pixels(path: string): ArrayBuffer;
  /** Makes a picture from RGBA. */
  makeImage(width: number, pixels: ArrayBuffer): ReturnType<Host["image"]>;
  sound(path: string): { id: number; seconds: number } | Refused;
  /** The built-in font is 0. */
  font(path: string): { id: number } | Refused;
  measure(font: number, size: number, line: string): number;
  /** Reads a file of the data folder. */
  load(name: string): string | null | undefined;
  /** Writes one. False if that would pass the quota. */
  store(name: string, text: string): boolean;
  /** Whether what was stored before this call will be gone when the game closes. */
  isUnsaved(name: string): boolean;
  log(kind: LogKind, text: string): void;
  /** Runs a script as `cartridge-script`, and returns what evaluates code in its scope. */
  run(source: string, globals: Record<string, unknown>): (code: string) => any;
}

interface Insets {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** In the host's pixels, as pointers are. */
interface Viewport {
  width: number;
  height: number;
  safe: Insets;
  touch: boolean;
}

type Happening =
  // `key` names the key by its place, such as "A" or "LEFT"; `char` is what the layout types there.
  | { type: "key"; key: string; char: string; down: boolean; repeat: boolean }
  | { type: "text"; text: string }
  // The whole of a text field, from a host that has its own.
  | { type: "field"; text: string; caret: number }
  // The mouse is pointer 0.
  | { type: "pointer"; id: number; x: number; y: number; action: "move" | "down" | "up" | "right" }
  | ({ type: "viewport" } & Viewport)
  | { type: "blur" }
  // The player wants to leave. The status is then `stopped`, or its `next` is the close handler.
  | { type: "close" }
  // The player has left the full screen by the host's own means.
  | { type: "windowed" }
  // What the score server answered, or null.
  | { type: "reply"; body: string | null };

interface Choices {
  languages: string[];
  /** "" until the script names its languages. */
  language: string;
  isSoundOn: boolean;
  isFullScreen: boolean;
  difficulty: number;
  difficulties: number;
  closeHandler: string;
}

/** What outlives `goToScript`. */
interface Carried {
  script: string;
  argument?: string;
  held: [string, number[]][];
  mouse: { x: number; y: number };
  viewport: Viewport | null;
  cursor: boolean;
  lastVoice: number;
  hintedAngles: boolean;
  choices: Choices;
}

interface Start {
  settings: {
    width: number;
    height: number;
    upright: { width: number; height: number } | null;
    expand: boolean;
    angles: "radians" | "degrees";
    scripts: string[];
  };
  language: Language;
  /** Whether a score URL is set. */
  posts: boolean;
  /** Makes `Math.random` repeatable. */
  seed: number | null;
  carried: Carried | null;
}

interface Voice {
  id: number;
  sound: number;
  loops: boolean;
  volume: number;
  paused: boolean;
}

interface Status {
  width: number;
  height: number;
  background: number[];
  title: string | null;
  cursor: boolean;
  /** Whether the script wants the whole display. If not, the host shows it as the player had it. */
  fullScreen: boolean;
  hasCloseHandler: boolean;
  /** Whether the script's angles have looked like degrees. */
  hintedAngles: boolean;
  /** The lines that the draw list names by index. */
  texts: string[];
  typing: { text: string; caret: number } | null;
  /** All that should be heard now. A host starts what is new and stops what is gone. */
  voices: Voice[];
  /** A form to post to the score URL. */
  post: string | null;
  record: boolean;
  /** If set, the host boots the API afresh with it. */
  next: Carried | null;
  stopped: { error: string | null } | null;
}

interface Machine {
  /** Runs the script and its Init. Takes a list of `Happening` and returns a `Status`, both as JSON. */
  begin(happenings: string): string;
  /** Runs one Frame and Render. */
  tick(seconds: number, happenings: string): string;
  /** Takes the close handler's `next` as JSON, before this script goes on from where it waited. */
  resume(carried: string): void;
  drawn(): Float32Array;
  /** Whether the script has asked about this key. */
  isWatched(key: string): boolean;
  /** The "file:line: " of a stack trace, or "". */
  locate(stack: string): string;
}
