import type { Language } from "../../common/protocol/vocabulary.ts";
import { list } from "./languages/language.ts";

// Where the packages' lists are wrong for a family game.

interface Corrections {
  /** Mild words, and words whose everyday sense is harmless. In lower case, with their accents. */
  ordinary: Set<string>;
  missing: string[];
  /** What a rude word can take and stay rude. */
  endings: string[];
  /** The short words that join a rude one to a phrase. */
  links: string[];
}

const setOf = (words: string): Set<string> => new Set(list(words));

export const CORRECTIONS: Record<Language, Corrections> = {
  en: {
    ordinary:
      setOf(`barf, beanbag, beanbags, bong, booty, bung, butt, chug, chugs, chunky, cockfight, cocky, cumin, cumquat,
      kumquat, diddle, dink, dipstick, dix, dong, doodoo, dope, dumb, faeces, fecal, farty, fatah, flange, fu, gables, geez,
      geezer, jeez, hillbilly, hillbillies, hobo, hoes, idiot, jig, jigs, jigger, jiggers, jiggy, limy, looser, loser,
      moron, moslem, muff, niggle, niggled, niggles, niggling, nip, pansy, pansies, pollock, poo, poof, poop, pooping,
      pooper, pom, poms, pud, puke, puss, rigger, scallywag, scat, sissy, slave, sooty, spit, spunky, stringer, stupid, suck,
      sucks, sucker, tang, tinker, tinkers, vomit, weenie, welfare, whacker, whiz, whop, wuss, yank, yanks, gypsy, gypsies,
      bareback, domination, escort, eunuch, fingering, hardcore, hard core, pegging, shrimping, skeet, snatch, snowballing,
      swinger, undressing, panties, panty, tushy, big black, girl on, girl on top, tied up, tight white, tongue in a,
      taste my, jelly donut, how to kill, how to murder, huge fat, strap on, dog style, tainted love, mr hands, xx, xxx,
      spread legs, baby juice, ball kicking, athletesfoot, floo, gummer, cocker, cockers, cocked, cocking, titer, titter,
      titters, pricked, pricking, dicker, dickers, dickey, assess, craps, chinked, chinking, reefer, retarding, testes, teste, travesties,
 twinkie, twinkies, fagin, squarest, scum, stroking, nip, nips, hoser, sloper, swalow, tortur, boche, bosche, boschs`),
    missing: list(
      "thot, btch, shyt, azzhole, niqqa, bellend, knobhead, fcuk, fuk, fux, douchebag, gaylord, minge, nutsack, shag, stfu, gtfo",
    ),
    endings: ["s", "z"],
    links: list(
      "ihate, ilove, my, me, ur, suck, lick, hate, is, isa, isan, ima, iama, ura, area, youre, yourea, hesa, shesa",
    ),
  },
  fr: {
    ordinary:
      setOf(`baiser, bourré, bourrée, caca, pipi, folle, gerbe, gueule, jouir, meuf, pédale, péter, ramoner, suce,
      tanche, tapette, trique, chatte, bander, zizi, râpe, râpé, râpes, râpés, râpée, râpées, râper, pelote, pelotes, grouille, grouillé, bordelaise, bordelaises, gasconne, rape, rapes, raper, retard,
      retards, retarde, retardé, retarder, fagot, fagots, cône, cônes, faciale, faciales, crisse, crissé, crisses, bûcha, asse, asses`),
    missing: list(
      "porno, bamboula, niktamere, niquer, nique, fdp, ntm, couille, couillon, bâtard, pétasse, bougnoule, youpin, bicot, tarlouze, chiant, cons, conard, conasse, chieur, chinetoque, tafiole, pd, ta gueule",
    ),
    endings: ["s", "e", "es"],
    links: list("ma, ta, suce, estun, estune, tuesun, tuesune"),
  },
  es: {
    ordinary:
      setOf(`asesinato, asno, caca, concha, drogas, heroína, idiota, infierno, maciza, maldito, martillo, nazi, orina,
      pedo, pis, racista, trio, pinche, chupada, cono, conos, negro, negra, negros, negras, panal, panales, pañal, pañales,
      rape, rapes, rapé, acabada, andá, bombín, retazo, pitañoso, transar, pinchauvas, charrán, sobo, bestial, filiberto, chacón`),
    missing:
      list(`porno, putita, ojete, conchatumadre, mamahuevo, puto, consolador, clítoris, felación, gilipolla, coño, joder, jodido, jódete, cojones, polla, tetas, chingar, chinga, chingada, cagar, cabrona,
      pendeja, culero, zorra, sudaca, negrata, hdp, chúpamela`),
    endings: ["s", "es"],
    links: list("mi, tu, chupa, come, esun, esuna"),
  },
  de: {
    ordinary:
      setOf(`bonze, fratze, kimme, lümmel, möpse, mufti, nackt, pinkeln, popel, rosette, schiesser, vögeln, mose,
      dick, dicke, dicker, dickes, dicken, dickste, dicksten, dickstes, ass, asse, asses, äße, ische, moses, pute, puten, abo, abos, kummer, kummers, bellend, rappe, wanke, spick, bimbo`),
    missing: list(
      "wixer, wixxer, votze, hurenkind, zigeuner, fickt, gefickt, ficker, fettarsch, transe, spast, spasti, kanacke, missgeburt, drecksau, pisse, verpiss",
    ),
    endings: ["n", "en", "s"],
    links: list("du, am, leck"),
  },
};

/** Rude inside any word, in any of the languages. */
export const UNMISTAKABLE = new RegExp(
  list(`f[uv]+c+k, phuck, (?<!s)nigg(?:er|a(?!rd)), faggot, b+i+t+c+h, asshole, arsehole, cocksuck, (?<!s)cunt(?!ir), blowjob, (?:my|your)ass$, ^shit[^aeiouy],
    ^encul(?!t|p|at), ^connard, ^connass, ^salop(?!et|p), putain, ^(?:em)?merd(?:e|ier), mierd, gilipoll, maricon, hij[oau](?:de|e)?puta, ^pendej,
    ^cabron, scheiss, ^arsch(?!in), arschloch, wichser, hurensohn, fotze, schwuchtel, (?:ver|ge)fick, ^fick(?:dich|en$|er$)`).join(
    "|",
  ),
);

/** The English patterns are loose enough to find these. */
export const HARMLESS_WORDS = /^(?:[b-z]anal|annal|añal|kanäl)e?s?$|^(?:bích|mộng)$/;

export const HARMLESS_PHRASES = new RegExp(
  `\\b(?:${list(`cock a doodle doo?, cock a leekie, cock and bull, cock robin, cock crows?, jackass penguins?, honky tonk, booby (?:trap|prize)\\w*, footed boob(?:y|ies),
    (?:blue|great|coal|marsh|willow|crested|tailed) tits?, tit for tat, moby dick, spotted dick,
    dick (?:whittington|tracy|van dyke|turpin), van dyke, pussy (?:cat|willow)s?, maine coons?, cum laude,
    chink (?:of light|in the armou?r), (?:pin|finger) pricks?, pricks? (?:your|my|a|the) fingers?, homo (?:sapiens|erectus),
    rape seed, oilseed rape, spick? and span, culs? de (?:sac|jatte), pique niqu\\w+, chill?i con carne, comic con`)
    .join("|")
    .replaceAll(" ", "[ -]?")})\\b`,
  "gi",
);

/** Names that are, letter for letter, also on a list. */
export const REAL_NAMES =
  setOf(`dick, dicky, dickie, cumming, cummings, cummin, cummins, fuku, titu, titi, dyke, kike, willie,
  lolita, marica, haji, hadji, hajji, usama, hebe, gora, hori, noonan, shota, geni, sambo, poon, gaylord, bich, mong, nigar, seppo, abbos, mosè`);
