import { CODE_LENGTH, CODE_LETTERS } from "../../common/protocol/room-code.ts";
import type { Settings } from "../../common/protocol/settings.ts";
import { newParty } from "../party/party.ts";
import { pick, type Chance } from "../rules/chance.ts";
import type { PartyStore } from "../store/store.ts";
import { hashToken, newToken } from "../tokens.ts";

/** Without vowels a code spells nothing, but these still read as something. */
const RUDE = /FC?K|SHT|DC?K|CC?K|KKK|XXX|SS|SX|BJ|STD|KZ|BDSM|JRK|JZ|RTRD|TTS|MF|HH|FFS|BBC|BTCH/;
const TRIES = 50;

export function randomCode(chance: Chance, length: number = CODE_LENGTH): string {
  const code = Array.from({ length }, () => pick(CODE_LETTERS.split(""), chance)).join("");
  return RUDE.test(code) ? randomCode(chance, length) : code;
}

export async function createParty(
  store: PartyStore,
  chance: Chance,
  choices: Partial<Settings>,
  codeLength?: number,
): Promise<{ code: string; tvToken: string } | "server-full"> {
  const tvToken = newToken();
  for (let tries = 0; tries < TRIES; tries += 1) {
    const code = randomCode(chance, codeLength);
    if (await store.create(newParty(code, hashToken(tvToken), choices))) return { code, tvToken };
  }
  return "server-full";
}
