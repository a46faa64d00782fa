// Joins a flight to the player: steering in, pictures and sounds out, and the pause.

class FlightScreen {
  flight = new Flight();
  controls = new Controls();
  effects = new Effects();
  /** @type {PausePanel | null} */
  pausePanel = null;
  sinceEnd = 0;
  newRecord = false;
  pauseButton = new Button(
    toolbarSlot(3),
    { icon: art.icons.pause },
    [KEY_SPACE, KEY_ENTER, KEY_ESCAPE],
    () => this.togglePause(),
  );

  constructor() {
    mixer.setMusic(true);
  }

  get paused() {
    return this.pausePanel !== null;
  }

  togglePause() {
    this.pausePanel = this.paused ? null : new PausePanel(this.flight.plane, () => this.togglePause());
    this.pauseButton.look.icon = this.paused ? art.icons.play : art.icons.pause;
    mixer.setPaused(this.paused);
  }

  /** @param {number} dt */
  update(dt) {
    this.pauseButton.update(dt);
    if (this.pausePanel) this.pausePanel.button.update(dt);
    else if (this.flight.ending) this.settle(dt);
    else this.fly(dt);
  }

  /** @param {number} dt */
  fly(dt) {
    const { flight, effects } = this;
    // The backdrop speeds up along with the birds.
    scenery.update(dt * mix(1, 1.7, flight.difficulty));
    effects.update(dt);
    for (const event of flight.update(dt, this.controls.stick(flight.plane, dt))) this.announce(event);
    effects.exhaust(flight.fuel > LOW_FUEL ? art.puff : art.smoke, flight.plane, dt);
    if (!flight.ending) return;
    mixer.setMusic(false);
    this.pauseButton.enabled = false;
    this.newRecord = system.reportScore(flight.stars);
  }

  /**
   * The world has stopped. The form waits for the feathers to clear, so that the player sees what happened.
   * @param {number} dt
   */
  settle(dt) {
    this.effects.update(dt);
    this.sinceEnd += dt;
    if (this.sinceEnd >= EFFECT_TIME) show(new NameScreen(this.flight, this.newRecord));
  }

  /** @param {FlightEvent} event */
  announce(event) {
    const { effects } = this;
    switch (event.kind) {
      case "star":
        mixer.play("star");
        effects.burst(art.spark, event, 7);
        effects.caption("+1", event, COLORS.hover);
        break;
      case "parachute":
        mixer.play("fuel");
        effects.burst(art.spark, event, 9);
        effects.caption(words.fullTank, event, COLORS.green);
        break;
      case "lowFuel":
        mixer.play("low");
        break;
      case "hitBird":
        mixer.play("hit");
        effects.burst(art.feather, event, 16);
        break;
      case "ranDry":
        mixer.play("finish");
        effects.burst(art.smoke, event, 12);
        break;
    }
  }

  draw() {
    const { flight, effects } = this;
    drawThrough(skyLens(), () => {
      scenery.draw(flight.time);
      effects.drawBehind();
      drawFlight(flight);
      effects.drawInFront();
      if (flight.ending === "hitBird") drawVeil(COLORS.white, 0.6 * (1 - easeOut(this.sinceEnd / 0.3)));
      if (this.paused) drawVeil(COLORS.ink, 0.45);
    });
    drawGauges(flight);
    this.pauseButton.draw();
    this.pausePanel?.draw();
  }
}
