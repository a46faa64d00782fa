// What a game's menu switches: the language, the sound, the difficulty and the window. They outlive `goToScript`.

/** @type {Choices} */
const choices = start.carried?.choices ?? {
  languages: [],
  language: "",
  isSoundOn: true,
  isFullScreen: false,
  difficulty: 0,
  difficulties: 1,
  closeHandler: "",
};

/** @type {GameStudy.Choices} */
const choiceCalls = {
  setUsedLanguages(languages) {
    choices.languages = Array.from(languages ?? [], asText);
    choices.language = choices.languages[0] ?? choices.language;
  },
  setCurrentLanguage(language) {
    if (choices.languages.includes(asText(language))) choices.language = asText(language);
  },
  switchCurrentLanguage() {
    const { languages, language } = choices;
    choices.language = languages[(languages.indexOf(language) + 1) % languages.length] ?? language;
  },
  getCurrentLanguage: () => choices.language,
  setSoundOn: (on) => void (choices.isSoundOn = Boolean(on)),
  isSoundOn: () => choices.isSoundOn,
  setDifficultCount: (count) => void (choices.difficulties = Math.floor(within(count, 1, 1e9))),
  setDifficult: (level) => void (choices.difficulty = Math.floor(within(level, 0, choices.difficulties - 1))),
  switchDifficult() {
    if (++choices.difficulty >= choices.difficulties) choices.difficulty = 0;
  },
  getDifficult: () => choices.difficulty,
  switchFullScreen: () => void (choices.isFullScreen = !choices.isFullScreen),
  isFullScreen: () => choices.isFullScreen,
  setCloseHandlerScript: (script) => void (choices.closeHandler = asText(script)),
  getCloseHandlerScript: () => choices.closeHandler,
};
