import assert from "node:assert/strict";
import { isRude, isRudeName } from "../../server/words/filter.ts";

describe("the family filter", () => {
  it("lets real names through", () => {
    const names =
      "Anushka Anusha Cassandra Hancock Dick Dickson Titus Analise Shital Dikshit Yoshito Fukuda Fanny Cummings Cumhur Kuntal Assad Wankel Cockburn Penistone Witherspoon Titsworth".split(
        " ",
      );
    assert.deepEqual(
      names.filter((name) => isRudeName(name, "en")),
      [],
    );
  });

  it("lets ordinary words through", () => {
    assert.deepEqual(
      [
        "Scunthorpe",
        "cocktail",
        "pussycat",
        "therapist",
        "analysis",
        "a pass",
        "shiitake",
        "classic",
        "Marsch",
        "computer",
      ].filter((word) => isRude(word, "en")),
      [],
    );
  });

  it("knows that a word can be rude in one language and not in another", () => {
    const verdicts = [
      ["négro", "fr"],
      ["negro", "es"],
      ["dick", "en"],
      ["dick", "de"],
    ].map(([word, language]) => isRude(word, language));
    assert.deepEqual(verdicts, [true, false, true, false]);
  });

  it("stops spellings by ear and regional insults that the lists lack", () => {
    const rude = { en: "btch azzhole", fr: "porno niktamere", es: "porno hijueputa putita", de: "Wixxer Votze" };
    for (const [language, words] of Object.entries(rude))
      for (const word of words.split(" ")) assert.ok(isRude(word, language), word);
  });

  it("stops rude words, however they are dressed up", () => {
    const rude = [
      "fuck",
      "FUCKING hell",
      "sh1t",
      "fuuuuck",
      "f u c k",
      "f.u.c.k",
      "bullshit",
      "motherfucker",
      "dickhead",
      "assholes",
      "putain",
      "Scheiße",
      "cabrón",
    ];
    assert.deepEqual(
      rude.filter((text) => !isRude(text, "en") || !isRudeName(text, "en")),
      [],
    );
  });

  const list = (text) => text.split(/,\s+/);
  const RUDE = {
    en: `Fucker69, shit123, bitch69, xXfuckXx, shitshow, shitload, BigDick, cockmonkey, Dumbass, sh!t, s**t, f*ck, b1tch, a$$,
      fu ck, f-u-c-k off, ѕhіt, ｆｕｃｋ, fu\u200bck, fück, n1gger, wetback, raghead, paki, spic, gook, blow job, 🖕, merde, puta,
      hijodeputa, Arschloch, cock-a-doodle-shit, f_ck, kissmyass, fagboy, tits`,
    fr: "gros con, c0nnard, enculé, fils de pute, nique ta mère, FDP, bougnoule, m*rde, Salope93, ta bite, fuck, pédé",
    es: "coño, j0der, hijo de puta, gilipollas, maricón, p.u.t.a, Cabron99, sudaca, polla, bullshit",
    de: "Arschgeige, Hurensohn, Sch3iße, s.c.h.e.i.ß.e, fick dich, Kanake, Neger, Wichser88, Schlampen, shit",
  };
  const ORDINARY = {
    en: `cumin, cock-a-doodle-doo, booby trap, blue tit, Moby Dick, pussy willow, cocker spaniel, pen is blue, it's hit,
      magic wand, kumquat, peacock, assassin, grape, Essex, annals, pros and cons, bite, tied up, poop, 455, B52, C#m, Uranus`,
    fr: "pique-nique, cul-de-sac, fromage râpé, en retard, chat, pédale, salopette, concombre, culotte, baiser, façonnasse, phoque",
    es: "con leche, cono, gato negro, concha, martillo, computadora, disputa, pollo, pañal, cuchara, cálculo, heroína",
    de: "Kanal, Pute, dick, Ass, Barsch, Marsch, Moses, Kummer, salopp, typische, Mau-Mau, sechs, Rosette, mit den Vögeln",
  };
  for (const language of Object.keys(RUDE)) {
    it(`stops joined and disguised words in ${language}, as clues and as names`, () => {
      assert.deepEqual(
        list(RUDE[language]).filter((text) => !isRude(text, language) || !isRudeName(text, language)),
        [],
      );
    });

    it(`passes harmless words and phrases in ${language}`, () => {
      assert.deepEqual(
        list(ORDINARY[language]).filter((text) => isRude(text, language)),
        [],
      );
    });
  }

  const JOINED = {
    en: "ihatefags, ihatepakis, suckmycock, ilovecock, mypenis, rapeme, killjews, kill all jews, gasthejews, heil hitler, nazi scum, JewScum, muslim filth, cumlord, yourmomisawhore, urawhore, mydickisbig",
    fr: "grossebite, salejuif, mort aux juifs, mortauxarabes, tuesunepute",
    es: "tuputamadre, comepollas, muerte a los judíos",
    de: "duhure, leckmichamarsch, Juden raus, judensau, Sieg Heil",
  };
  for (const [language, texts] of Object.entries(JOINED))
    it(`stops whole phrases run together, and hatred in harmless words, in ${language}`, () => {
      assert.deepEqual(
        list(texts).filter((text) => !isRude(text, language) || !isRudeName(text, language)),
        [],
      );
    });

  it("passes peoples' names, and harmless words that are run together", () => {
    const texts = {
      en: "jews, gay, skill jewel, ihatemondays, killer whale, egg whites, saleswomen, pond scum, black trash bag, Pakistanis, cumulus",
      de: "Dickmilch, Dickhäuter, Therapeuten, Pakistans, Ansporn, anspornend, Gesichtspunkten",
    };
    const refused = Object.entries(texts).flatMap(([language, all]) =>
      list(all).filter((text) => isRude(text, language)),
    );
    assert.deepEqual(refused, []);
  });

  it("excuses a real name only when it is written as one", () => {
    const names = list("Dick Smith, Ngọc Bích, Willie, Kike, Matsushita, Big Dick, Dick69, D1ck, Nazira, H1tler");
    assert.deepEqual(
      names.filter((name) => isRudeName(name, "en")),
      ["Big Dick", "Dick69", "D1ck", "H1tler"],
    );
  });
});
