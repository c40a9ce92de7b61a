import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, type Room } from "@colyseus/sdk";
import type { ActionName, JoinOptions } from "../../common/protocol/actions.ts";
import type { PackReport } from "../../common/protocol/pack-problems.ts";
import { PULSE } from "../../common/protocol/pulse.ts";
import type { PartyState } from "../../common/protocol/state.ts";
import { NAMES } from "../../test/support/names.ts";
import { newParty } from "../../test/support/puppet.ts";
import { PLAYERS, Table, type Screen } from "./table.ts";

interface OurScreen extends Screen {
  room: Room<unknown, PartyState>;
  id: string;
}

/** Impostor with typed clues, match after match. The TV has the host's controls. */
export class OurTable extends Table<OurScreen> {
  party = { code: "", tvToken: "" };
  url = "";

  static async gather(url: string): Promise<OurTable> {
    const table = Object.assign(new OurTable(), { url, party: await newParty(url) });
    await table.join({ as: "tv", token: table.party.tvToken });
    for (const name of NAMES.slice(0, PLAYERS)) await table.join({ as: "player", token: randomUUID(), name });
    // The longest turn, so that none runs out while the other server is being measured.
    await table.request(table.tv, "configure", { clues: "typed", turnSeconds: 120 });
    return table;
  }

  get tv(): OurScreen {
    return this.screenAt(0);
  }

  async join(options: Omit<JoinOptions, "code">): Promise<void> {
    const room: OurScreen["room"] = await new Client(this.url).joinOrCreate("party", {
      code: this.party.code,
      ...options,
    });
    room.reconnection.enabled = false;
    const socket = Reflect.get(room.connection.transport, "ws")["_socket"];
    // As a page does.
    room.onMessage(PULSE.type, () => undefined);
    const screen: OurScreen = {
      room,
      id: (await room.request("sync", { pulse: true })).seatId,
      bytesRead: () => socket.bytesRead,
    };
    room.onStateChange(() => this.heard(screen));
    this.screens.push(screen);
  }

  async addPack(csv: string): Promise<PackReport> {
    const response = await fetch(`${this.url}/api/parties/${this.party.code}/packs?name=Large&alone=true`, {
      method: "POST",
      headers: { authorization: `Bearer ${this.party.tvToken}` },
      body: csv,
    });
    if (!response.ok) throw new Error(`The pack was refused: ${await response.text()}`);
    return response.json();
  }

  async request({ room }: OurScreen, name: string, fields = {}, step = room.state.step): Promise<void> {
    for (let tries = 0; tries < 50; tries += 1) {
      const { ok, reason } = await room.request(name, { step, ...fields }, { timeout: 30_000 });
      // Under strain, a staged moment can run out before it is skipped.
      if (ok || (name === "skip" && reason === "stale")) return;
      if (reason !== "too-fast") throw new Error(`${name} was refused: ${reason}`);
      await sleep(50);
    }
    throw new Error(`${name} was refused as too fast, again and again.`);
  }

  send(
    screen: OurScreen,
    name: ActionName,
    fields: object,
    isShown: (state: PartyState) => boolean,
  ): Promise<number[]> {
    return this.move(
      screen,
      () => this.request(screen, name, fields),
      ({ room }) => isShown(room.state),
    );
  }

  seat(id: string | undefined): OurScreen {
    return this.screenAt(this.screens.findIndex((screen) => screen.id === id));
  }

  /** All that our game needs between one match's last ballot and the next one's first clue. */
  async prepare(): Promise<void> {
    const { state } = this.tv.room;
    while (state.phase !== "clues" && state.phase !== "vote") {
      const { phase, step } = state;
      const id = phase === "deal" && state.order.find((id) => !state.seats.get(id)?.ready);
      const hostsMove = phase === "lobby" || phase === "result" ? "start" : "skip";
      if (id)
        await this.send(this.seat(id), "ready", {}, (seen) => seen.step > step || seen.seats.get(id)?.ready === true);
      else await this.send(this.tv, hostsMove, {}, (seen) => seen.step > step);
    }
  }

  tap(): Promise<number[]> {
    const { place, text, suspect } = this.nextAction();
    const { order } = this.tv.room.state;
    const player = this.seat(order[place]);
    return text
      ? this.send(player, "clue", { text }, (seen) => seen.clues[place]?.text === text)
      : this.send(player, "vote", { seatId: order[suspect] }, (seen) => seen.ballotsCast === place + 1);
  }
}
