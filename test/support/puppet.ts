// @ts-nocheck -- The benchmarks borrow this, and tests have no types.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { NAMES } from "./names.ts";
import { until } from "./until.ts";

// The SDK warns of every join that is refused, and many are on purpose.
const { warn } = console;
console.warn = (message, ...rest) => String(message).startsWith("Room connection was closed") || warn(message, ...rest);

/** A screen without a page: a bare connection that speaks the documented protocol. */
export class Puppet {
  /** Every byte that the server sent, from the first frame on. */
  frames = [];
  closeCode = null;
  room;
  id = "";
  url;
  options;

  static async join(url, options) {
    const puppet = Object.assign(new Puppet(), { url, options: { as: "player", token: randomUUID(), ...options } });
    const client = new Client(url);
    const createRoom = client.createRoom.bind(client);
    client.createRoom = (...args) => {
      const room = createRoom(...args);
      const receive = room.onMessageCallback.bind(room);
      room.onMessageCallback = (event) => {
        puppet.frames.push(Buffer.from(new Uint8Array(event.data)));
        receive(event);
      };
      return room;
    };
    puppet.room = await client.joinOrCreate("party", puppet.options);
    puppet.room.reconnection.enabled = false;
    puppet.room.onLeave((code) => (puppet.closeCode = code));
    puppet.id = (await puppet.sync()).seatId;
    return puppet;
  }

  get view() {
    return this.room.state.toJSON();
  }

  get secret() {
    return this.view.seats[this.id].secret;
  }

  /** Once this is answered, every earlier patch has arrived. */
  sync() {
    return this.room.request("sync");
  }

  /** Sends an action at the present step, and gives the answer. */
  async try(name, fields = {}) {
    await this.sync();
    return this.room.request(name, { step: this.room.state.step, ...fields });
  }

  /** Sends an action that must be accepted. A script is quicker than any thumb, so it waits out the rate limit. */
  async act(name, fields) {
    let reply = await this.try(name, fields);
    for (let tries = 0; reply.reason === "too-fast" && tries < 30; tries += 1)
      reply = await sleep(100).then(() => this.try(name, fields));
    assert.deepEqual(reply, { ok: true }, `${name} was refused: ${reply.reason}`);
  }

  sees(condition) {
    return until(() => condition(this.view), String(condition));
  }

  async drop() {
    if (this.closeCode === null) await this.room.leave(false);
  }

  rejoin() {
    return Puppet.join(this.url, this.options);
  }
}

export async function newParty(url) {
  return (await fetch(`${url}/api/parties`, { method: "POST" })).json();
}

/** A table of puppets, and the moves that take it through a match. */
export class PuppetTable {
  url;
  code;
  tv;
  players: Puppet[] = [];

  static async gather(url, count, party?) {
    const { code, tvToken } = party ?? (await newParty(url));
    const table = Object.assign(new PuppetTable(), { url, code });
    table.tv = await Puppet.join(url, { code, as: "tv", token: tvToken });
    for (const name of typeof count === "number" ? NAMES.slice(0, count) : count) await table.seat(name);
    return table;
  }

  async seat(name, options?) {
    const player = await Puppet.join(this.url, { code: this.code, name, ...options });
    this.players.push(player);
    return player;
  }

  async look() {
    await Promise.all(
      [this.tv, ...this.players].filter((screen) => screen.closeCode === null).map((screen) => screen.sync()),
    );
    return this.tv.view;
  }

  byId(id) {
    return this.players.find((player) => player.id === id);
  }

  async deal(settings = {}) {
    await this.tv.act("configure", settings);
    await this.tv.act("start");
    return this.look();
  }

  /** The players who do not hold the most common word. */
  odd() {
    const dealt = this.tv.view.lineup.map((id) => this.byId(id));
    const holders = (word) => dealt.filter((player) => player.secret.word === word).length;
    return dealt.filter((player) => holders(player.secret.word) * 2 < dealt.length);
  }

  async everyoneReady() {
    await Promise.all((await this.look()).order.map((id) => this.byId(id).act("ready")));
  }

  async everyoneSpeaks(clueOf = (player) => `qq ${player.id}`) {
    for (let view = await this.look(); view.phase === "clues"; view = await this.look()) {
      const speaker = this.byId(view.speakerId);
      await speaker.act("clue", { text: clueOf(speaker) });
    }
  }

  /** Not those who have voted already: the others' ballots could close the vote before theirs arrived. */
  async everyoneAccuses(suspect) {
    const { order, candidates, seats } = await this.look();
    const voters = order.filter((id) => !seats[id].voted);
    const other = candidates.find((id) => id !== suspect.id);
    await Promise.all(
      voters.map((id) => this.byId(id).act("vote", { seatId: id === suspect.id ? other : suspect.id })),
    );
  }

  /** A moment can run out between looking and skipping, which is as good. */
  async skipReveal() {
    await until(async () => {
      if ((await this.look()).phase !== "reveal") return true;
      await this.tv.room.request("skip", { step: this.tv.view.phase === "reveal" ? this.tv.view.step : -1 });
      return false;
    });
    return this.tv.view;
  }

  async disperse() {
    await Promise.all([this.tv, ...this.players].map((screen) => screen.drop()));
  }
}
