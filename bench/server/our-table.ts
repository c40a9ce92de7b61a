import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { PULSE } from "../../common/protocol/pulse.ts";
import { NAMES } from "../../test/support/names.ts";
import { newParty } from "../../test/support/puppet.ts";
import { PLAYERS, Table } from "./table.ts";

/** Impostor with typed clues, match after match. The TV has the host's controls. */
export class OurTable extends Table {
  party;
  url;

  static async gather(url) {
    const table = Object.assign(new OurTable(), { url, party: await newParty(url) });
    await table.join({ as: "tv", token: table.party.tvToken });
    for (const name of NAMES.slice(0, PLAYERS)) await table.join({ as: "player", token: randomUUID(), name });
    // The longest turn, so that none runs out while the other server is being measured.
    await table.request(table.tv, "configure", { clues: "typed", turnSeconds: 120 });
    return table;
  }

  get tv() {
    return this.screens[0];
  }

  async join(options) {
    const room = await new Client(this.url).joinOrCreate("party", { code: this.party.code, ...options });
    room.reconnection.enabled = false;
    const socket = room.connection.transport.ws["_socket"];
    // As a page does.
    room.onMessage(PULSE.type, () => undefined);
    const screen = {
      room,
      id: (await room.request("sync", { pulse: true })).seatId,
      bytesRead: () => socket.bytesRead,
    };
    room.onStateChange(() => this.heard(screen));
    this.screens.push(screen);
  }

  async addPack(csv) {
    const response = await fetch(`${this.url}/api/parties/${this.party.code}/packs?name=Large&alone=true`, {
      method: "POST",
      headers: { authorization: `Bearer ${this.party.tvToken}` },
      body: csv,
    });
    if (!response.ok) throw new Error(`The pack was refused: ${await response.text()}`);
    return response.json();
  }

  async request({ room }, name, fields = {}, step = room.state.step) {
    for (let tries = 0; tries < 50; tries += 1) {
      const { ok, reason } = await room.request(name, { step, ...fields }, { timeout: 30_000 });
      // Under strain, a staged moment can run out before it is skipped.
      if (ok || (name === "skip" && reason === "stale")) return;
      if (reason !== "too-fast") throw new Error(`${name} was refused: ${reason}`);
      await sleep(50);
    }
    throw new Error(`${name} was refused as too fast, again and again.`);
  }

  send(screen, name, fields, isShown) {
    return this.move(
      screen,
      () => this.request(screen, name, fields),
      ({ room }) => isShown(room.state),
    );
  }

  seat(id) {
    return this.screens.find((screen) => screen.id === id);
  }

  /** All that our game needs between one match's last ballot and the next one's first clue. */
  async prepare() {
    const { state } = this.tv.room;
    while (state.phase !== "clues" && state.phase !== "vote") {
      const { phase, step } = state;
      const id = phase === "deal" && state.order.find((id) => !state.seats.get(id).ready);
      const hostsMove = phase === "lobby" || phase === "result" ? "start" : "skip";
      if (id) await this.send(this.seat(id), "ready", {}, (seen) => seen.step > step || seen.seats.get(id).ready);
      else await this.send(this.tv, hostsMove, {}, (seen) => seen.step > step);
    }
  }

  tap() {
    const { place, text, suspect } = this.nextAction();
    const { order } = this.tv.room.state;
    const player = this.seat(order[place]);
    return text
      ? this.send(player, "clue", { text }, (seen) => seen.clues[place]?.text === text)
      : this.send(player, "vote", { seatId: order[suspect] }, (seen) => seen.ballotsCast === place + 1);
  }
}
