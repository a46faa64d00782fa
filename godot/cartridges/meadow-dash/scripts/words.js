// Everything that the player reads.

const RUSSIAN = {
  title: "Луговой рывок",
  level: "Уровень",
  lost: "Ой! Луговой ветер сбил тебя.",
  restart: "Начать заново",
  won: "Ты прошёл все 50 уровней!",
  replay: "Играть снова",
  paused: "Пауза",
  resume: "Продолжить",
  score: "Счёт",
  record: "Рекорд",
  newRecord: "Новый рекорд!",
  keys: "Стрелки или A, D — бег\nПробел или W — прыжок\nShift или X — рывок\nP или Enter — пауза",
  leap: "Прыгни и сделай рывок!",
};

/** @type {typeof RUSSIAN} */
const ENGLISH = {
  title: "Meadow Dash",
  level: "Level",
  lost: "Oops! The meadow wind got you.",
  restart: "Start over",
  won: "You beat all 50 levels!",
  replay: "Play again",
  paused: "Paused",
  resume: "Continue",
  score: "Score",
  record: "Record",
  newRecord: "New record!",
  keys: "Arrows or A, D to run\nSpace or W to jump\nShift or X to dash\nP or Enter to pause",
  leap: "Jump, then dash!",
};

const words = () => (system.getLanguage() === "en" ? ENGLISH : RUSSIAN);
