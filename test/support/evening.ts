import assert from "node:assert/strict";
import { act } from "../../server/party/actions.ts";
import { tick } from "../../server/party/clock.ts";
import { seatIdsOf } from "../../server/party/devices.ts";
import { newParty } from "../../server/party/party.ts";
import { takeSeat } from "../../server/party/joining.ts";
import { viewFor } from "../../server/party/view/party-view.ts";
import { cardOf, partsFor } from "../../server/rules/deal.ts";
import { decodeParty, encodeParty } from "../../server/store/format.ts";
import { seededChance } from "./chance.ts";
import { NAMES } from "./names.ts";
import { deckOf, MARKED_PACK } from "./packs.ts";

/** A party played by name, with no server. Every step goes through a save and a load, as a restart would. */
export class Evening {
  party = newParty("KRTZ", "tv");
  ids = {};
  world;

  constructor(players = 6, { seed = 1, packs = [MARKED_PACK] } = {}) {
    this.world = {
      now: 1_000_000,
      chance: seededChance(seed),
      deck: deckOf(packs),
      online: new Set(),
      awaySince: new Map(),
    };
    for (const name of typeof players === "number" ? NAMES.slice(0, players) : players) this.joins(name);
  }

  get view() {
    return this.viewOf();
  }

  viewOf(name) {
    return viewFor(this.party, name ? [this.ids[name]] : [], this.world, { hasTv: true });
  }

  seat(name) {
    return this.view.seats[this.ids[name]];
  }

  cardOf(name) {
    return this.viewOf(name).seats[this.ids[name]].secret.word;
  }

  nameOf(id) {
    return Object.keys(this.ids).find((name) => this.ids[name] === id) ?? "";
  }

  namesOf(ids) {
    return ids.map((id) => this.nameOf(id));
  }

  get speaker() {
    return this.nameOf(this.view.speakerId);
  }

  get inPlay() {
    return this.namesOf(this.view.order);
  }

  get winners() {
    return Object.values(this.view.seats)
      .filter((seat) => seat.gained > 0)
      .map((seat) => seat.name);
  }

  get scores() {
    return Object.fromEntries(Object.values(this.view.seats).map((seat) => [seat.name, seat.score]));
  }

  /** Who really has this role, which no view would tell. */
  holders(role) {
    return this.namesOf(this.party.match.players.filter((player) => player.role === role).map((player) => player.id));
  }

  keep(party) {
    this.party = { ...decodeParty(encodeParty(party, 0)).party, ownPacks: party.ownPacks };
    assert.deepEqual(this.party, party, "the party does not survive a save");
    return this;
  }

  tryJoin(name, guest = {}) {
    return takeSeat(this.party, { deviceId: `token of ${name}`, name, ...guest }, this.world.online);
  }

  joins(name, guest) {
    const joined = this.tryJoin(name, guest);
    assert.notEqual(typeof joined, "string", `${name} was refused: ${typeof joined === "string" && joined}`);
    this.ids[name] = seatIdsOf(joined, guest?.deviceId ?? `token of ${name}`)[0] ?? "";
    this.world.online.add(this.ids[name]);
    this.world.awaySince.delete(this.ids[name]);
    return this.keep(joined);
  }

  /** The guest then acts by their own name, as any player does. */
  addsGuest(carrier, name) {
    this.does(carrier, "addGuest", { name });
    this.ids[name] = this.party.seats.at(-1).id;
    this.world.online.add(this.ids[name]);
    return this;
  }

  /** What would come of an action. "TV" is the host's TV. */
  try(who, name, fields = {}, step = this.party.step) {
    return act(
      this.party,
      { seatIds: this.ids[who] ? [this.ids[who]] : [], hostTv: who === "TV" },
      { name, step, fields },
      this.world,
    );
  }

  refusal(who, name, fields) {
    const outcome = this.try(who, name, fields);
    return typeof outcome === "string" ? outcome : null;
  }

  does(who, name, fields) {
    const outcome = this.try(who, name, fields);
    assert.notEqual(
      typeof outcome,
      "string",
      `${who}’s ${name} was refused: ${typeof outcome === "string" && outcome}`,
    );
    return this.keep(outcome);
  }

  host(name, fields) {
    return this.does(this.nameOf(this.party.hostId), name, fields);
  }

  isAway(name) {
    this.world.online.delete(this.ids[name]);
    this.world.awaySince.set(this.ids[name], this.world.now);
    return this;
  }

  removes(name) {
    return this.does("TV", "remove", { seatId: this.ids[name] });
  }

  waits(ms) {
    this.world.now += ms;
    return this.keep(tick(this.party, this.world.now));
  }

  waitsOut() {
    return this.waits(this.view.deadline - this.world.now);
  }

  /** Deals, and then puts the words and any named roles where the test wants them. */
  deals(game, { word = "beach", twin = "pool", also = [], roles, ...settings } = {}) {
    this.host("configure", { game, ...settings }).host("start");
    const { match } = this.party;
    const roleOf = (name) => Object.keys(roles).find((role) => [roles[role]].flat().includes(name)) ?? "civilian";
    const entry = {
      word: { text: word, also },
      twin: match.entry.twin && { text: twin, also: [] },
      category: "Places",
    };
    const parts = partsFor(20, { ...match.settings, infiltrators: 1, amnesiac: true });
    const players = match.players.map((player) => {
      const role = roles ? roleOf(this.nameOf(player.id)) : player.role;
      const { side, card } = parts.find((part) => part.role === role);
      return { ...player, role, side, card: cardOf(card, entry) };
    });
    return this.keep({ ...this.party, match: { ...match, entry, players } });
  }

  /** Moves the twist's power to these players. */
  empowers(power, ...names) {
    const { match } = this.party;
    const players = match.players.map(({ power: _drawn, ...player }) =>
      names.includes(this.nameOf(player.id)) ? { ...player, power } : player,
    );
    return this.keep({ ...this.party, match: { ...match, players } });
  }

  everyoneIsReady() {
    if (this.view.phase !== "deal") return this;
    for (const name of this.inPlay.filter((player) => !this.seat(player).ready)) this.does(name, "ready");
    return this;
  }

  says(text) {
    return this.everyoneIsReady().does(this.speaker, "clue", { text });
  }

  everyoneSpeaks(clues = []) {
    this.everyoneIsReady();
    for (let turn = 0; this.view.phase === "clues"; turn += 1) this.says(clues[turn] ?? "hmm");
    return this;
  }

  accuses(voter, suspect) {
    return this.does(voter, "vote", { seatId: this.ids[suspect] });
  }

  /** Casts ballots that add up to these counts, with nobody voting for themselves. */
  casts(counts) {
    this.everyoneSpeaks();
    if (this.view.phase === "talk") this.waitsOut();
    const suspects = Object.entries(counts).flatMap(([name, count]) => Array(count).fill(name));
    const assign = ([suspect, ...rest], voters) => {
      if (!suspect) return [];
      for (const voter of voters.filter((name) => name !== suspect)) {
        const others = assign(
          rest,
          voters.filter((name) => name !== voter),
        );
        if (others) return [[voter, suspect], ...others];
      }
      return null;
    };
    const suspectsFirst = this.inPlay.toSorted((a, b) => Number(b in counts) - Number(a in counts));
    for (const [voter, suspect] of assign(suspects, suspectsFirst)) this.accuses(voter, suspect);
    return this;
  }

  watchesReveal() {
    while (this.view.phase === "reveal") this.waitsOut();
    return this;
  }

  votes(counts) {
    return this.casts(counts).watchesReveal();
  }

  votesOut(name) {
    const { inPlay } = this;
    return this.votes({ [name]: inPlay.length - 1, [inPlay.find((other) => other !== name)]: 1 });
  }

  guesses(name, text) {
    return this.does(name, "guess", { text }).watchesReveal();
  }
}

export function dealt(game, { players, seed, ...deal } = {}) {
  return new Evening(players, { seed }).deals(game, deal);
}
