// What the API says to a learner: Russian, then English.

const MESSAGES = {
  missing: ["нет файла {0}", "there is no file {0}"],
  damaged: ["файл {0} не читается ({1})", "the file {0} can't be read ({1})"],
  oversized: ["файл {0} слишком велик ({1})", "the file {0} is too large ({1})"],
  outside: ["путь {0} ведёт за пределы картриджа", "the path {0} leads out of the cartridge"],
  badJson: ["в файле {0} ошибка JSON ({1})", "the file {0} is not valid JSON ({1})"],
  quota: [
    "файл {0} не сохранён: у картриджа кончилось место",
    "the file {0} was not saved: the cartridge has used up its space",
  ],
  reserved: ["имя {0} занято терминалом", "the name {0} is the terminal's own"],
  circle: ["файл {0} включает сам себя", "the file {0} includes itself"],
  noFont: [
    "Шрифт {0} не загружен, вместо него взят встроенный.",
    "The font {0} was not loaded, so the built-in one stands in.",
  ],
  noPicture: [
    "Нет файла {0}, поэтому спрайт будет пустым.",
    "There is no file {0}, so the sprite will be blank.",
  ],
  noSound: ["Нет файла {0}, поэтому звука не будет.", "There is no file {0}, so the sound will be silent."],
  noInclude: [
    "Нет файла {0}, поэтому $include пропущен.",
    "There is no file {0}, so the $include is passed over.",
  ],
  noPcx: [
    "функции {0} в терминале нет: он не читает картинки PCX. Сохраните {1} как PNG и вызовите {2}",
    "the terminal has no {0}, since it doesn't read PCX pictures. Save {1} as a PNG, and call {2}",
  ],
  notFunction: [
    "convertPixels ждёт функцию или её имя, а получил {0}. Имя можно передавать начиная с Init",
    "convertPixels takes a function or its name, not {0}. A name works only from Init on",
  ],
  noHooks: [
    "в {0} нет ни одной из функций Init, Frame и Render",
    "{0} has none of the functions Init, Frame and Render",
  ],
  noFrames: ["в анимации нет ни одного кадра", "the animation has no frames"],
  notSprite: ["isContactWith ждёт спрайт, а получил {0}", "isContactWith takes a sprite, not {0}"],
  badScore: ["в результате должны быть числа: {0}", "a score must have these numbers: {0}"],
  degrees: [
    'Угол {0} похож на градусы, а setAngle ждёт радианы. Чтобы задавать градусы, добавьте "angles": "degrees" в cartridge.json.',
    'The angle {0} looks like degrees, but setAngle takes radians. For degrees, put "angles": "degrees" in cartridge.json.',
  ],
  tooManyDraws: [
    "за один кадр нарисовано больше {0} объектов",
    "more than {0} things were drawn in one frame",
  ],
  tooMuchText: [
    "за один кадр выведено больше {0} знаков",
    "more than {0} characters were printed in one frame",
  ],
  recursion: [
    "бесконечная рекурсия: функции вызывают друг друга слишком глубоко",
    "runaway recursion: functions call each other too deeply",
  ],
  memory: ["картриджу не хватило памяти (128 МиБ)", "the cartridge ran out of memory (128 MiB)"],
};

/** @param {keyof typeof MESSAGES} id @param {...unknown} details */
function say(id, ...details) {
  const pattern = MESSAGES[id][start.language === "ru" ? 0 : 1];
  return pattern.replace(/\{(\d)\}/g, (_, index) => asText(details[index]));
}
