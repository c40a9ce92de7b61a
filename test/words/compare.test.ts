import assert from "node:assert/strict";
import { holdsWord, isRightGuess, spellingKey } from "../../server/words/compare.ts";

const word = (text, ...also) => ({ text, also });
const pairs = (text) => text.split(/,\s+/).map((pair) => pair.split("="));

const SAME = {
  en: `beach=BEACH!, beach=the beaches, apple=an apple, café=cafe, jalapeño=jalapeno, ice cream=ice-creams,
    ice cream=icecream, knife=knives, brownie=brownies, cactus=cacti, cactus=cactuses, mouse=mice, child=children,
    cherry=cherries, mango=mangos, mango=mangoes, octopus=octopi, mother-in-law=mothers-in-law, The Beatles=beatles,
    fish & chips=fish and chips, jack-o’-lantern=jack o'lantern, Łódź=lodz, ｐｉａｎｏ=piano, Ёлка=елка, ΚΑΦΈΣ=καφες,
    寿司=寿司。, ❤️=❤, 👍=👍🏽, :-)=:-), C++=c++`,
  fr: `école=l'école, école=L’ECOLE, eau=de l'eau, cheval=les chevaux, œuf=oeuf, œuf=des oeufs, gâteau=gateaux,
    hibou=hiboux, œil=les yeux, travail=travaux, pomme de terre=pommes de terre, arc-en-ciel=arcs-en-ciel,
    confiture=de la confiture, monsieur=messieurs`,
  es: `lápiz=los lápices, camión=camiones, árbol=el arbol, rey=reyes, rubí=rubíes, pingüino=pinguinos, niño=NIÑOS,
    oso polar=osos polares, robot=robots, autobús=autobuses, mes=meses, año=an\u0303o`,
  de: `Haus=die Häuser, Häuser=Haeuser, Straße=Strasse, Straße=STRAẞEN, Apfel=Äpfel, Baum=Bäume, Fuß=Füsse, Ei=Eier,
    Hund=ein Hund, Hund=Hunde, Auto=Autos, Museum=Museen, Lehrerin=Lehrerinnen, Bus=Busse, Kaktus=Kakteen, Saal=Säle,
    Krankenhaus=Krankenhäuser, Tier=Tiere, Bär=Bären, Vogel=Vögel, Pizza=Pizzen, Reise=Reisen, Kuh=Kühe`,
};

const DIFFERENT = {
  en: `beach=peach, beach=beach ball, car=carpet, car=cares, universe=university, prince=princess, new=news, cafe=caves,
    plan=planes, bear=the, C=C++, C#=C++, мой=мои, かき=かぎ, कल=काल, 🍕=🍔, 🇫🇷=🇩🇪, :-)=:-(, beach=?!`,
  fr: "poisson=poison, mai=maïs, moi=mois, cheval=cheveux, chat=the chat, lit=lait",
  es: "año=ano, caña=cana, pena=peña, dio=dios, casa=caza, gato=gata",
  de: "Bär=Bar, schön=schon, Kuchen=Küchen, Fisch=Fischer, Ei=Eis, Reis=Reise, Reis=Reisen, Lehre=Lehrer, Bau=Bauer, Hut=Hütte",
};

describe("a guess", () => {
  for (const [right, cases] of [
    [true, SAME],
    [false, DIFFERENT],
  ]) {
    for (const [language, text] of Object.entries(cases)) {
      it(`is ${right ? "right in another form" : "wrong if it is another word"}, in ${language}`, () => {
        for (const [one, other] of pairs(text)) {
          assert.equal(isRightGuess(other, word(one), language), right, `${other} for ${one}`);
          assert.equal(isRightGuess(one, word(other), language), right, `${one} for ${other}`);
        }
      });
    }
  }

  it("may be any spelling that the pack lists", () => {
    assert.equal(isRightGuess("the donuts", word("doughnut", "donut")), true);
    assert.equal(isRightGuess("the donuts", word("doughnut")), false);
  });

  it("is wrong when empty", () => {
    assert.equal(isRightGuess("", word("beach", "")), false);
  });
});

describe("the own-word check", () => {
  const cases = [
    ["en", "car", ["fast cars", "my CAR's wheel", "car-wash", "c a r", "#car"], ["carpet", "scar", "oscars", ""]],
    ["en", "ice cream", ["two icecreams", "ice-cream van"], ["ice", "cream on ice"]],
    ["en", "knives", ["a sharp knife"], ["fork"]],
    ["en", "The Beatles", ["beatles song"], ["the band"]],
    ["fr", "école", ["à l'école", "près d’écoles"], ["écolier"]],
    ["es", "año", ["¡feliz año!", "dos años"], ["ano", "baño"]],
    ["de", "Haus", ["in alten Häusern", "viele Haeuser"], ["Haustür", "Maus"]],
    ["en", "寿司", ["お寿司が好き"], ["寿命の司会"]],
    ["en", "แมว", ["ฉันรักแมวมาก"], ["หมา"]],
    ["en", "кот", ["мой Кот"], ["котлета"]],
    ["en", "🍕", ["hot🍕🍔"], ["🍔"]],
    ["en", "🇸🇪", ["🇳🇴🇸🇪"], ["🇺🇸🇪🇸"]],
    ["en", "?!", ["what?!"], ["what?"]],
  ];
  for (const [language, text, refused, allowed] of cases) {
    it(`finds "${String(text)}" whole, and only whole`, () => {
      assert.deepEqual(
        [refused, allowed].flat().filter((clue) => holdsWord(clue, word(text), language)),
        refused,
      );
    });
  }

  it("finds the other spellings too", () => {
    assert.equal(holdsWord("jam donuts", word("doughnut", "donut")), true);
  });
});

describe("a spelling key", () => {
  it("keeps the letters of its language, and drops other accents", () => {
    const keys = ["en", "es", "de"].map((language) => spellingKey("Pingüino-Añil", language));
    assert.deepEqual(keys, ["pinguinoanil", "pinguinoañil", "pingueinoanil"]);
  });

  it("tells apart words that have no letters", () => {
    const keys = ["🍕", "🍔", "€", "∞", ":-)", "?!"].map((text) => spellingKey(text));
    assert.equal(new Set(keys.filter(Boolean)).size, 6);
  });
});
