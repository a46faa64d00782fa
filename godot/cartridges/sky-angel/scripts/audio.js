// Every sound goes through here, so that the sound button and the pause can't miss one.

class Mixer {
  music = game.loadSound("background.ogg");
  effects = {
    hit: game.loadSound("hit.ogg"),
    star: game.loadSound("star.ogg"),
    finish: game.loadSound("finish.ogg"),
    fuel: game.loadSound("fuel.ogg"),
    low: game.loadSound("low.ogg"),
    button: game.loadSound("button.ogg"),
  };
  all = [this.music, ...Object.values(this.effects)];
  musicWanted = false;
  paused = false;

  constructor() {
    this.music.setLoop(true);
  }

  /** @param {keyof Mixer["effects"]} name */
  play(name) {
    if (settings.sound && !this.paused) this.effects[name].play();
  }

  /** @param {boolean} wanted */
  setMusic(wanted) {
    this.musicWanted = wanted;
    this.matchMusic();
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.paused = paused;
    for (const sound of this.all) {
      if (paused) sound.pause();
      else sound.resume();
    }
  }

  toggle() {
    changeSettings({ sound: !settings.sound });
    if (!settings.sound) for (const sound of Object.values(this.effects)) sound.stop();
    this.matchMusic();
  }

  matchMusic() {
    if (this.musicWanted && settings.sound) this.music.play();
    else this.music.stop();
  }
}

/** @type {Mixer} */
let mixer;
