// Runs a cartridge's script apart from the page's own names.

/** @type {Record<string, any>} */
const page = window;
const PAGE_NAMES = Object.keys(window);

/**
 * Scripts use `name`, `top` or `status` as their own, often undeclared, so each name of the window is shadowed.
 * A script element, unlike `eval`, tells the line of a syntax error.
 * @type {Host["run"]}
 */
function runScript(source, globals) {
  // What the script before left behind by not declaring it.
  for (const name of Object.keys(window)) if (!PAGE_NAMES.includes(name)) delete page[name];
  const names = [...new Set([...Object.keys(globals), ...PAGE_NAMES])].filter((name) =>
    /^[a-z_]\w*$/i.test(name),
  );
  const element = document.createElement("script");
  element.textContent = `document.currentScript.wrapped = function (${names}) { return function () { ${source}
;return function () { return eval(arguments[0]); }; }; };
//# sourceURL=cartridge-script`;
  /** @type {Error | undefined} */
  let failure;
  const onError = (/** @type {ErrorEvent} */ event) => {
    failure = new SyntaxError(event.error?.message ?? event.message);
    failure.stack = `cartridge-script:${Math.min(event.lineno, source.split("\n").length)}`;
    event.preventDefault();
  };
  addEventListener("error", onError);
  document.body.append(element);
  removeEventListener("error", onError);
  element.remove();
  if (failure) throw failure;
  return /** @type {any} */ (element).wrapped(...Object.values(globals))();
}
