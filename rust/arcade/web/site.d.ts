// What the site's other scripts define.

/** From cartridge.js. Files are Base64, by their keys, so that the page also plays from a disk. */
declare const CARTRIDGE: {
  id: string;
  title: Record<Language, string>;
  settings: Start["settings"];
  texts: Record<string, string>;
  images: Record<string, string>;
  sounds: Record<string, string>;
  fonts: Record<string, string>;
  refused: Record<string, Refused>;
};

/** From api.js. */
declare function bootGameStudy(host: Host, start: Start): Machine;
