import { NAMES } from "./names.ts";

// What the players of `everyScreen` are called, and what they type.

export const USUAL = { names: NAMES, clues: ["Monday", "stairs", "beacon"], word: "lighthouse", twin: "windmill" };

/** As long as the limits allow, and as people really write. */
export const LONG = {
  names: [
    "Uncle Bartholomew Sr",
    "Uncle Bartholomew Jr",
    "Wilhelmina Brockmann",
    "Mohammed Abdelrahman",
    "Grandmother Rosemary",
    "Marie-Ange Duchemont",
    "Konstantinos Makridi",
    "Oluwadamilare Bamgbo",
    "Guadalupe Montemayor",
    "Little Cousin Maxime",
    "Annamaria Wiśniewska",
    "Christabel Underwood",
    "Ramakrishnan Swamy",
    "Aunt Meg from Durham",
    "Maximiliane Hohmann",
    "Siobhán MacNamara",
    "Emmanuel Nwachukwu",
    "Great-Grandpa Edmund",
    "Magdalena Hämäläinen",
    "Zoe",
  ],
  clues: [
    "my grandmother had one on her windowsill",
    "somewhere windswept, with many steps too",
    "you would hardly want to live there long",
    "Weihnachtsbaumbeleuchtung im Hochsommer",
    "bright",
  ],
  word: "a lighthouse on a remote northern island",
  twin: "a windmill among the Dutch tulip meadows",
};

/** The widest that the limits allow. */
export const WIDEST = {
  names: NAMES.map((name, index) =>
    [
      `${name} ${"W".repeat(20)}`,
      `${name}donaudampfschifffahrt`,
      `${index}${"龍".repeat(20)}`,
      `${name} Wolfgang Amadeus Jr`,
    ][index % 4]
      .slice(0, 20)
      .trim(),
  ),
  clues: ["Donaudampfschifffahrtsgesellschaft WWWWW", "龍".repeat(40), "W".repeat(40)],
  word: "M".repeat(40),
  twin: "Rindfleischetikettierungsüberwachung WWW",
};

export const RIGHT_TO_LEFT = {
  names: ["דנה כהן", "ليلى حسن", "יוסי 2", "عمر", ...NAMES],
  clues: ["גבוה מאוד, ליד הים!", "ضوء في الليل (قرب البحر)؟", "יש שם GPS ומדרגות רבות, וגם נוף יפה."],
  word: "מגדלור",
  twin: "طاحونة",
};
