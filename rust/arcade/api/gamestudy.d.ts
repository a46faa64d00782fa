// What a cartridge sees. docs/designers/cartridge-api.md is the reference; "Extension" marks what GameStudy lacks.

declare namespace GameStudy {
  interface Point {
    x: number;
    y: number;
  }

  /** A finger, or the mouse with its left button down. Even the quickest tap lasts one Frame. */
  interface Touch extends Point {
    id: number;
    /** True in its first Frame. */
    began: boolean;
  }

  interface Screen {
    width: number;
    height: number;
    /** How far a phone's notch and corners reach in from each edge. */
    safe: { left: number; top: number; right: number; bottom: number };
    /** Whether the player has a touch screen. */
    touch: boolean;
  }

  /** Each part is from 0 to 255. */
  interface Pixel {
    r: number;
    g: number;
    b: number;
    a: number;
  }

  type Converter = (pixel: Pixel) => Pixel;

  interface Sprite {
    renderTo(x: number, y: number): void;
    render(): void;
    setXY(x: number, y: number): void;
    setX(x: number): void;
    setY(y: number): void;
    getX(): number;
    getY(): number;
    setScale(percent: number): void;
    setScaleX(percent: number): void;
    setScaleY(percent: number): void;
    /** Radians, clockwise. */
    setAngle(angle: number): void;
    /** 0 to 255. */
    setAlpha(alpha: number): void;
    /** Multiplies the picture's colours by this one. White changes nothing. */
    setColor(r: number, g: number, b: number): void;
    /** `false` keeps the pixels square when it is scaled. */
    setSmooth(smooth: boolean): void;
    /** Takes a function's name, or "sys_gray", or, as an extension, the function. */
    convertPixels(converter: string | Converter): void;
    /** In the picture's own pixels. It starts at the centre. */
    setHotSpot(x: number, y: number): void;
    /** Flips the picture about the hot spot. */
    mirrorHorz(mirror: boolean): void;
    mirrorVert(mirror: boolean): void;
    setBordered(bordered: boolean): void;
    setContactModelBox(): void;
    setContactModelCircle(): void;
    isContactWith(sprite: Sprite): boolean;
    isPointIn(x: number, y: number): boolean;
    setTag(name: string, value: unknown): void;
    getTag(name: string): any;
    /** Before scaling. */
    getWidth(): number;
    getHeight(): number;
  }

  interface Animation extends Sprite {
    play(): void;
    playOnce(): void;
    playOneTime(): void;
    stop(): void;
    isPlayed(): boolean;
    /** Extension. Counted from 0. */
    setFrame(frame: number): void;
  }

  interface Paint {
    setColor(r: number, g: number, b: number): void;
    /** Extension. 0 to 255. */
    setAlpha(alpha: number): void;
  }

  interface Text extends Paint {
    /** `y` is the top of the first line. A line is 1.36 sizes high, with its baseline 1.07 sizes down. */
    printTo(x: number, y: number): void;
    setXY(x: number, y: number): void;
    print(): void;
    /** Centres all of its lines, as one block, on `x`. */
    setAlignCenter(): void;
    /** In whole pixels. */
    getTextWidth(): number;
    isPointIn(x: number, y: number): boolean;
    setText(text: unknown): void;
    setSize(size: number): void;
    /** Extension. What `x` means for each line. */
    setAlign(align: "left" | "center" | "right"): void;
    /** Extension. The widest line. */
    getWidth(): number;
  }

  interface PixelText extends Text {
    /** 1 makes a letter 8 pixels high. */
    setScale(scale: number): void;
    setMonoWidth(even: boolean): void;
  }

  interface Line extends Paint {
    drawTo(x1: number, y1: number, x2: number, y2: number): void;
    /** Extension. */
    setWidth(width: number): void;
  }

  interface Rect extends Paint {
    drawTo(x: number, y: number, width: number, height: number): void;
    setFillColor(r: number, g: number, b: number, alpha?: number): void;
    setBorderColor(r: number, g: number, b: number, alpha?: number): void;
    /** The border lies outside the edge, or inside if this is negative. */
    setLineWidth(width: number): void;
    /** Extension. Half of the shorter side, or more, gives a pill or a circle. */
    setRadius(radius: number): void;
    /** Extension. Draws only a rim this wide, inside the edge; 0 fills again. */
    setOutline(width: number): void;
  }

  interface Sound {
    play(): void;
    stop(): void;
    isPlayed(): boolean;
    setLoop(loop: boolean): void;
    /** Extension. */
    pause(): void;
    /** Extension. */
    resume(): void;
    /** Extension. 0 to 100. */
    setVolume(percent: number): void;
  }

  type Score = Record<string, string | number>;

  interface Ranked<Entry> {
    /** From 1. Equal scores share a place, and the next one follows on: 1, 2, 2, 3. */
    place: number;
    /** Whether this is the entry just submitted. */
    mine: boolean;
    entry: Entry;
  }

  interface Ranking<Entry> {
    rows: Ranked<Entry>[];
    source: "local" | "server";
    /** Why the rows are local although a score URL is set. */
    problem: null | "unreachable" | "nonsense";
    /** Whether the entry is kept on this device. Its disk, or the browser's storage, may be full. */
    saved: boolean;
  }

  interface Game {
    loadSprite(file: string): Sprite;
    loadAnimationFromFiles(files: string[], fps: number): Animation;
    loadAnimation(file: string, width: number, height: number, frames: number, fps: number): Animation;
    /** The picture is one row of frames. */
    loadAnimation(file: string, frames: number, fps: number): Animation;
    /** @deprecated The terminal doesn't read PCX, and this only says so. */
    loadSpritePCX8bit(file: string): never;
    /** @deprecated The terminal doesn't read PCX, and this only says so. */
    loadAnimationPCX8bit(file: string): never;
    /** The font is 2,048 bytes: 256 glyphs of 8×8 bits, in CP866. */
    loadPixelText(font: string, text: unknown, scale?: number): PixelText;
    /** A missing font, or "", gives the built-in one. */
    loadText(font: string, text: unknown, size: number): Text;
    loadSound(file: string): Sound;
    createLine(r: number, g: number, b: number): Line;
    createRect(r: number, g: number, b: number, alpha?: number): Rect;
    /** It has a border of this colour, and no fill. */
    createTranspRect(r: number, g: number, b: number): Rect;
    /** Pauses each sound that is playing, and resumes each that is paused. */
    soundsPauseOrResume(): void;
    /** True for one Frame per press, and again on key repeat. */
    isKeyDown(key: number): boolean;
    isOneOfKeysDown(keys: number[]): boolean;
    /** The first key for which `isKeyDown` is true, or -1. */
    getKeyDown(): number;
    /** A click stays set until this reads it. A tap counts. */
    isLeftButtonClicked(): boolean;
    isRightButtonClicked(): boolean;
    /** Always the same object, which follows the mouse. */
    getMousePos(): Point;
    setGameTitle(title: string): void;
    getTotalTime(): number;
    resetTotalTime(): void;
    getFPS(): number;
    setBackgroundColor(r: number, g: number, b: number): void;
    goToScript(name: string, argument?: unknown): void;
    /** Extension. True for as long as the key is down, and for at least one Frame. */
    isKeyHeld(key: number): boolean;
    /** Extension. Like `isKeyDown`, without the repeats. */
    isKeyPressed(key: number): boolean;
    /** Extension. */
    getTouches(): Touch[];
    /** Extension. */
    getScreen(): Screen;
    /** Extension. Collects what is typed, in any alphabet, and opens a phone's keyboard. */
    startTextInput(text?: string, limit?: number): void;
    /** Extension. */
    getTextInput(): string;
    /** Extension. The caret's index in that text. Once a script has asked, the player can move it. */
    getTextCaret(): number;
    /** Extension. */
    stopTextInput(): void;
  }

  /** These outlive `goToScript`. */
  interface Choices {
    /** The first becomes the current one, for which `name.LANG.ext` is loaded in place of `name.ext`. */
    setUsedLanguages(languages: string[]): void;
    setCurrentLanguage(language: string): void;
    switchCurrentLanguage(): void;
    /** "" before `setUsedLanguages`. */
    getCurrentLanguage(): string;
    setSoundOn(on: boolean): void;
    isSoundOn(): boolean;
    setDifficultCount(count: number): void;
    /** Counted from 0. */
    setDifficult(level: number): void;
    switchDifficult(): void;
    getDifficult(): number;
    switchFullScreen(): void;
    isFullScreen(): boolean;
    /** It runs when the player ejects the game. Its `goToScript` goes back to the game, and `false` leaves. */
    setCloseHandlerScript(script: string): void;
    getCloseHandlerScript(): string;
  }

  interface System extends Choices {
    writeMessage(message: unknown): void;
    /** Shows a value in the log, in place of the last one with that key. */
    writePair(key: string, value: unknown): void;
    showCursor(show: boolean): void;
    saveObject(file: string, value: unknown): boolean;
    /** `null` if there is no such file. */
    loadObject(file: string): any;
    saveObjectToAppData(file: string, value: unknown): boolean;
    loadObjectFromAppData(file: string): any;
    setTimeout(code: string | (() => void), milliseconds: number): number;
    setInterval(code: string | (() => void), milliseconds: number): number;
    /** Extension. */
    clearTimer(timer: number): void;
    /** Extension. */
    getLanguage(): "ru" | "en";
    /** Extension. Keeps the best score, and tells whether this one beats it. A record cheers the dwellers. */
    reportScore(score: number): boolean;
    /** Extension. 0 until a score is reported. */
    getRecord(): number;
    /**
     * Extension. Keeps the entry, posts it if a score URL is set, and calls back in a later Frame.
     * `order` names the numbers to rank by, greatest first.
     */
    submitScore<Entry extends Score>(
      entry: Entry,
      order: string[],
      done: (ranking: Ranking<Entry>) => void,
    ): void;
    /** Extension. The entries kept on this machine. */
    getScores<Entry extends Score>(order: string[]): Ranked<Entry>[];
  }
}
