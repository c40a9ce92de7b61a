import { LIMITS } from "../../common/protocol/limits.ts";
import type { Outcome } from "../../common/protocol/refusals.ts";
import { QUESTIONS_PACK } from "../../common/protocol/vocabulary.ts";
import type { Pack } from "../packs/pack.ts";
import { cleanText, cutTo } from "../words/text.ts";
import type { Entry, Word } from "../words/word.ts";
import { isHost, seatIdsOf } from "./devices.ts";
import { liveMatch, type Party, type PartyWithoutPacks } from "./party.ts";
import { settingsOf } from "./settings.ts";

const OWN = "own/";

export interface Upload {
  name: string;
  entries: Entry[];
  /** Play with this pack only, rather than mixing it in. */
  alone: boolean;
}

/** The party's own packs are the host's, and are shut during a match, when their words would be a help. */
export function whyNoPacks(party: Party, deviceId: string): "not-host" | "wrong-phase" | null {
  if (!isHost(party, { hostTv: deviceId === party.tvDeviceId, seatIds: seatIdsOf(party, deviceId) })) return "not-host";
  return liveMatch(party) ? "wrong-phase" : null;
}

function sum<Item>(items: Item[], sizeOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + sizeOf(item), 0);
}

/** With one between each spelling or clue and the next, as in a file. */
function charactersIn({ word, twin, category }: Entry): number {
  const inList = (texts: string[] = []): number => sum(texts, ({ length }) => length + 1);
  const inWord = ({ text, also, clues, meaning = "" }: Word): number =>
    text.length + meaning.length + inList(also) + inList(clues);
  return inWord(word) + (twin ? inWord(twin) : 0) + category.length;
}

/** Only an upload is measured against this, so a party that was saved with more keeps it all. One pack always fits. */
function hasRoomFor(packs: Pack[], entries: Entry[]): boolean {
  if (packs.length === 0) return true;
  const lists = [...packs.map((pack) => pack.entries), entries];
  if (sum(lists, ({ length }) => length) > LIMITS.ownPacksTotal.entries) return false;
  return sum(lists, (list) => sum(list, charactersIn)) <= LIMITS.ownPacksTotal.characters;
}

const isOfQuestions = ({ entries }: Pack): boolean => entries.every(({ word }) => word.asks);

/** Words and questions never take each other's place, so "alone" and "mixed in" go only for packs of this one's kind. */
function ticksWith(party: Party, pack: Pack, alone: boolean): string[] {
  const ofQuestions = [QUESTIONS_PACK, ...party.ownPacks.filter(isOfQuestions).map(({ id }) => id)];
  const chosen = settingsOf(party).packs;
  const asks = isOfQuestions(pack);
  const ofOtherKind = chosen.filter((id) => ofQuestions.includes(id) !== asks);
  if (alone) return [...ofOtherKind, pack.id];
  // With none of its kind ticked, all of them serve.
  return ofOtherKind.length === chosen.length ? chosen : [...chosen, pack.id];
}

export function addOwnPack(party: Party, upload: Upload): Party | "too-many-packs" | "packs-too-large" {
  const { packsLostAt: _madeGood, ownPacks, ...rest } = party;
  if (ownPacks.length >= LIMITS.ownPacks) return "too-many-packs";
  if (!hasRoomFor(ownPacks, upload.entries)) return "packs-too-large";
  // Past the packs too: a crash between the two saves can leave a pack that the party has not counted.
  const idsMade = Math.max(party.idsMade, ...ownPacks.map(({ id }) => Number(id.slice(OWN.length)))) + 1;
  const name = cutTo(cleanText(upload.name), LIMITS.packNameLength) || `#${ownPacks.length + 1}`;
  const pack = { id: OWN + idsMade, name, language: null, entries: upload.entries };
  const packs = ticksWith(party, pack, upload.alone);
  return { ...rest, idsMade, ownPacks: [...ownPacks, pack], choices: { ...party.choices, packs } };
}

export function removeOwnPack(party: Party, packId: string): Outcome<Party> {
  if (party.packsShut) return "packs-shut";
  const ownPacks = party.ownPacks.filter(({ id }) => id !== packId);
  if (ownPacks.length === party.ownPacks.length) return "no-such-pack";
  const packs = settingsOf(party).packs.filter((id) => id !== packId);
  return { ...party, ownPacks, choices: { ...party.choices, packs } };
}

/** A party whose saved packs were damaged opens without them, and its screens say so. */
export function withPacksLost(party: PartyWithoutPacks): Party {
  const packs = party.choices.packs?.filter((id) => !id.startsWith(OWN)) ?? [];
  return { ...party, ownPacks: [], packsLostAt: party.matchNumber, choices: { ...party.choices, packs } };
}
