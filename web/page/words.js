/** @file The page's own sentences, but for those in index.html, which are needed before any module has loaded. */

const en = {
  back: "Back to the game",
  fault: "Polder Age has hit a fault.",
  graphicsLost: "The browser has taken the graphics away from the game.",
  lookAnyway: "Look anyway",
  notLoaded:
    "The game could not be loaded. Check the connection. It needs a browser of 2023 or later, with WebAssembly turned on.",
  noWebGl:
    "The game needs WebGL, and this browser has none. Turn on hardware acceleration in its settings, or try another.",
  startAgain: "Start again",
  tooSmall:
    "This screen is too small for Polder Age: its text would be too tiny to read. Play on a tablet or a computer.",
};

/** @type {Record<string, typeof en>} */
const WORDS = {
  en,
  nl: {
    back: "Terug naar het spel",
    fault: "Polder Age is op een fout gestuit.",
    graphicsLost: "De browser heeft het spel de toegang tot de grafische kaart ontnomen.",
    lookAnyway: "Toch kijken",
    notLoaded:
      "Het spel kon niet worden geladen. Controleer de verbinding. Het heeft een browser van 2023 of later nodig, met WebAssembly ingeschakeld.",
    noWebGl:
      "Het spel heeft WebGL nodig, en dat heeft deze browser niet. Zet hardwareversnelling aan in de instellingen, of probeer een andere browser.",
    startAgain: "Opnieuw starten",
    tooSmall:
      "Dit scherm is te klein voor Polder Age: de tekst zou niet te lezen zijn. Speel op een tablet of een computer.",
  },
};

/**
 * A sentence in the page's language: the browser's at first, and the program's once that runs.
 * @param {keyof typeof en} id
 */
export function say(id) {
  return (WORDS[document.documentElement.lang] ?? en)[id];
}
