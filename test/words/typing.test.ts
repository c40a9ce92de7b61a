import assert from "node:assert/strict";
import { builtInEntries } from "../../bench/simulation/packs.ts";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { playedKeysOf } from "../../server/packs/pile.ts";
import { holdsWord, isRightGuess } from "../../server/words/compare.ts";
import { namesClash } from "../../server/words/names.ts";

const word = (text) => ({ text, also: [] });
const pairs = (text) => text.split(/,\s+/).map((pair) => pair.split("="));

/** Each case is `word=typed`. */
function check(title, judge, expected, cases) {
  for (const [language, text] of Object.entries(cases)) {
    it(`${title}, in ${language}`, () => {
      const misjudged = pairs(text).filter(([secret, typed]) => judge(typed, word(secret), language) !== expected);
      assert.deepEqual(misjudged, []);
    });
  }
}

describe("a guess as people type it", () => {
  check("may have any form of 'and'", isRightGuess, true, {
    en: `fish and chips=fish&chips, fish and chips=fish n chips, fish and chips=fish + chips, fish&chips=fish and chips,
      rock 'n' roll=rock and roll, rock 'n' roll=rocknroll, M&M=m and m, M&M=mm, R&B=rnb`,
    fr: "Tom et Jerry=tom&jerry, Tom & Jerry=tom and jerry",
    es: "blanco y negro=blanco&negro",
    de: "Hänsel und Gretel=Hansel&Gretel",
  });

  check("may have digits for words, and short forms", isRightGuess, true, {
    en: `Three Little Pigs=3 little pigs, 3 Little Pigs=the three little pigs, 101 Dalmatians=a hundred and one dalmatians,
      seven=7, 7Up=seven up, 1984=nineteen eighty-four, first aid=1st aid, Henry VIII=henry 8, World War II=world war two,
      Mount Everest=Mt Everest, St. Louis=saint louis, Doctor Who=dr who, 20,000 Leagues=twenty thousand leagues`,
    fr: "Les Trois Mousquetaires=3 mousquetaires, Mille et une nuits=1001 nuits, Louis XIV=louis 14, premier mai=1er mai, mont Blanc=Mt Blanc",
    es: "Los tres cerditos=los 3 cerditos, Las mil y una noches=1001 noches, primer plato=1er plato",
    de: "Die sieben Zwerge=7 Zwerge, erster Advent=1. Advent, Dreirad=3rad, Sankt Martin=St. Martin",
  });

  check("may have emoji and signs round it", isRightGuess, true, {
    en: `pizza=pizza 🍕, pizza=🍕pizza🍕, pizza=#pizza, pizza=pizza :D, pizza=pizza <3, pizza=«pizza»?!, pizza=pizza™,
      pizza 🍕=pizza, France=France 🇫🇷, ice cream=ice 🍦 cream, C++=c++ 🙂, family=👨‍👩‍👧 family, 3=3️⃣`,
  });

  check("may be in the other kana or width, or lack marks that writers leave out", isRightGuess, true, {
    en: "きつね=キツネ, キツネ=きつね, パンダ=ﾊﾟﾝﾀﾞ, ज़मीन=जमीन, चाँद=चांद, أسد=اسد, phở=pho, résumé=resume",
  });

  check("may lack its accents", isRightGuess, true, {
    fr: "pâté=pate, pâtes=pates, forêt=foret, pêche=peche, crêpe=crèpe, ecole=école, pâte à modeler=pate a modeler, île=ile, boîte=boite, goût=gout",
    es: `montaña=montana, cumpleaños=cumpleanos, piña=pina, araña=aranas, río=rio, policía=policia, joven=jóvenes,
      Año Nuevo=ano nuevo, montana=montaña, cafés=cafe, ingle=ingles, inglés=ingles`,
    de: "Käse=Kase, Löwe=Lowen, Schildkröte=Schildkrote, Tür=Tur, Buch=Bucher",
  });

  check("is wrong if it spells another word", isRightGuess, false, {
    en: "rosé=rose, three=4, Apollo 11=apollo 13, pizza=🍕, pizza=pasta 🍕, 11=1+1, shorts=short, glasses=glass, Henry VIII=henry vii, C++=c 🙂, きつね=キヅネ",
    fr: "pâtes=pâté, pâté=pâte, pâte=pâté, pêche=péché, maïs=mais, marché=marche, serre=serré,  tapis=tapi, cour=cours, fil=fils, fils=fil, relais=relai, mûr=mur",
    es: "año=ano, papá=papa, papa=papá, campaña=campana, té=te, sábana=sabana, Japón=japonés, uña=una, inglés=ingle, ingle=inglés, cortés=corte",
    de: "Bär=Bar, Bär=Bars, Küche=Kuchen, Säge=Sage, Träne=Tran, Sekt=Sekte, Tablette=Tablett, Loch=Locher, Judo=Juden",
  });
});

describe("a clue", () => {
  check("is allowed if it only looks like the word", holdsWord, false, {
    en: "acorn=a corn field, can=can't open it, together=to get her, island=is land, リス=クリスマス, イカ=おいしいから, 사=사과",
    fr: "dé=jeu de société, dé=des points, maïs=jaune mais petit, larme=l'arme, dessert=des sert,  glace=café glacé, côte=à côté",
    es: "té=te despierta, ala=va a la derecha, contenedor=con tenedor, uña=una mano, bebé=bebe leche, papá=papa frita",
    de: "Bär=in der Bar, Einhorn=hat ein Horn, Säge=ich sage nichts, Schal=Apfel schälen, Koch=kochen",
  });

  check("is refused if it holds the word in any form", holdsWord, true, {
    en: `fish and chips=fish&chips, wing=two wings, rainbow=a rain bow, email=send e-mail, yoyo=yo yo, cat=my c a t,
      Three Little Pigs=the 3 little pigs, きつね=キツネ, リス=リスが好き, 수박=수박은 달아요, 물=물을 마셔요, pizza=pizza🍕time`,
    fr: "dé=deux dés, maïs=épi de maïs, école=a l'ecole, thé=un thé vert",
    es: "té=un té verde, ala=dos alas, montaña=montana alta, camión=dos camiones",
    de: "Bär=zwei Bären, Käse=mit Kase",
  });

  for (const language of LANGUAGES) {
    it(`is refused for each built-in word of ${language} in capitals, and allowed for its twin's clues @long`, async () => {
      const entries = await builtInEntries(language);
      const misjudged = entries.filter(
        ({ word: ours, twin }) =>
          ![ours, twin].every((side) => holdsWord(`${side.text.toUpperCase()}!`, side, language)) ||
          (twin.clues ?? []).some((clue) => holdsWord(clue, ours, language)),
      );
      assert.deepEqual(misjudged, []);
    });
  }
});

describe("the keys of played words", () => {
  it("are those that released parties have saved", () => {
    const saved = {
      en: `3 Little Pigs=3littlepigs, fish&chips=fishchips, fish & chips=fishandchips, キツネ=キツネ, pizza 🍕=pizza🍕,
        Mt Everest=mteverest, Henry VIII=henryviii, أسد=أسد`,
      fr: "pâté=pate, maïs=mais, l'œuf=loeuf",
      es: "montaña=montaña, papá=papa",
      de: "Käse=kaese, Straße=strasse",
    };
    for (const [language, cases] of Object.entries(saved)) {
      for (const [text, key] of pairs(cases))
        assert.deepEqual(playedKeysOf({ word: word(text), twin: null, category: "" }, language), [key]);
    }
  });
});

describe("two names", () => {
  const clashing = (text) => pairs(text).filter(([one, other]) => namesClash(one, other) || namesClash(other, one));

  it("differ if their own language tells them apart", () => {
    const names =
      "Thủy=Thúy, Thúy=Thùy, Hùng=Hưng, Hung=Hưng, Peña=Pena, Jörn=Jorn, Åsa=Asa, Şule=Sule, Майя=Маия, かな=がな, Renée=Renèe";
    assert.deepEqual(clashing(names), []);
  });

  it("are one name in another case, spacing or alphabet, or with unseen characters or a dropped accent", () => {
    const names = `Thúy=THÚY, Thúy=Thu\u0301y, Thủy=T h ủ y, Thúy=Th\u200dú\u034fy, Thúy=Thú\u0301y, Tim=Ti\u0307m, Sam=Sa\u0334m,
      José=Jose, Zoë=zoe, Hưng=Нưng, Bill=BiII, Вера=в ера, İpek=ipek`;
    assert.deepEqual(clashing(names), pairs(names));
  });
});

describe("forms that differ by more than an ending", () => {
  check("are right guesses", isRightGuess, true, {
    en: "Seven Dwarfs=7 dwarves, mangoes=mangos, Wall Street=wall st, שָׁלוֹם=שלום, 3 idiots=३ idiots, كتاب=الكتاب, 1905=nineteen oh five",
    de: "Fliege=Fliegen, Fliege=FLIEGEN, Katze=katzen, Pflanze=pflanzen, Hase=hasen, Spinne=spinnen, Essen=essen, fliegen=fliegen",
  });

  it("may be a verb that the pack lists as a spelling", () => {
    assert.equal(isRightGuess("fliegen", { text: "Fliege", also: ["fliegen"] }, "de"), true);
  });

  check("leave a year apart from a small number", isRightGuess, false, { en: "2001=21, 25=2005" });

  check("leave a number whole in a clue", holdsWord, false, { en: "hundred=180, one=21", fr: "quatre=80" });

  check("find a whole number in a clue", holdsWord, true, {
    en: "hundred=100 years, twenty-one=aged 21, 21=aged twenty one, three pigs=my 3 pigs",
  });

  check("are held by a clue", holdsWord, true, { en: "كتاب=هذا الكتاب", de: "Fliege=zwei Fliegen, Rose=rote rosen" });

  for (const judge of [isRightGuess, holdsWord])
    check(`leave a verb apart from a plural (${judge.name})`, judge, false, {
      de: "Fliege=fliegen, Fliege=kann fliegen, Wein=weinen, Bad=baden, Rauch=rauchen, Eis=Eisen, Schranke=Schrank",
    });
});
