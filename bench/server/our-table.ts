import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { ActionName, JoinOptions } from "../../common/protocol/actions.ts";
import type { PackReport } from "../../common/protocol/pack-problems.ts";
import type { PartyState } from "../../common/protocol/state.ts";
import { NAMES } from "../../test/support/names.ts";
import { newParty } from "../../test/support/puppet.ts";
import { OurScreen } from "./our-screen.ts";
import type { Server } from "./servers.ts";
import { PLAYERS, Table } from "./table.ts";

/** Impostor with typed clues, match after match. The TV has the host's controls. */
export class OurTable extends Table<OurScreen> {
  readonly party: { code: string; tvToken: string };
  private readonly server: Server;

  constructor(server: Server, party: OurTable["party"]) {
    super();
    this.server = server;
    this.party = party;
  }

  /** Phones that decode nothing leave the cores to the server. They take any patch for the one that was awaited. */
  static async gather(server: Server, phonesDecode = true): Promise<OurTable> {
    const table = new OurTable(server, await newParty(server.url));
    await table.join({ as: "tv", token: table.party.tvToken }, true);
    for (const name of NAMES.slice(0, PLAYERS))
      await table.join({ as: "player", token: randomUUID(), name }, phonesDecode);
    // The longest turn, so that none runs out while the other server is being measured.
    await table.request(table.tv, "configure", { clues: "typed", turnSeconds: 120 });
    return table;
  }

  get tv(): OurScreen {
    return this.screenAt(0);
  }

  async join(options: Omit<JoinOptions, "code">, decodes: boolean): Promise<void> {
    const join = { code: this.party.code, ...options };
    const screen: OurScreen = new OurScreen(this.server, join, decodes, () => this.heard(screen));
    await screen.joined;
    this.screens.push(screen);
  }

  async addPack(csv: string): Promise<PackReport> {
    const response = await fetch(`${this.server.url}/api/parties/${this.party.code}/packs?name=Large&alone=true`, {
      method: "POST",
      headers: { authorization: `Bearer ${this.party.tvToken}` },
      body: csv,
    });
    if (!response.ok) throw new Error(`The pack was refused: ${await response.text()}`);
    return response.json();
  }

  async request(screen: OurScreen, name: string, fields = {}, step = this.tv.state.step): Promise<void> {
    for (let tries = 0, mayHaveArrived = false; tries < 50; tries += 1) {
      const reply = await screen.request(name, { step, ...fields });
      mayHaveArrived ||= !reply;
      if (!reply) continue;
      // Under strain, a staged moment can run out before it is skipped.
      if (reply.ok || (reply.reason === "stale" && (name === "skip" || mayHaveArrived))) return;
      if (reply.reason !== "too-fast") throw new Error(`${name} was refused: ${reply.reason}`);
      await sleep(50);
    }
    throw new Error(`${name} did not get through in 50 tries.`);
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
      ({ decodes, state }) => !decodes || isShown(state),
    );
  }

  seat(id: string | undefined): OurScreen {
    return this.screenAt(this.screens.findIndex((screen) => screen.id === id));
  }

  /** All that our game needs between one match's last ballot and the next one's first clue. */
  async prepare(): Promise<void> {
    while (this.tv.state.phase !== "clues" && this.tv.state.phase !== "vote") {
      const { phase, step, order, seats } = this.tv.state;
      const id = phase === "deal" && order.find((id) => !seats.get(id)?.ready);
      const hostsMove = phase === "lobby" || phase === "result" ? "start" : "skip";
      if (id)
        await this.send(this.seat(id), "ready", {}, (seen) => seen.step > step || seen.seats.get(id)?.ready === true);
      else await this.send(this.tv, hostsMove, {}, (seen) => seen.step > step);
    }
  }

  tap(): Promise<number[]> {
    const { place, text, suspect } = this.nextAction();
    const { order } = this.tv.state;
    const player = this.seat(order[place]);
    return text
      ? this.send(player, "clue", { text }, (seen) => seen.clues[place]?.text === text)
      : this.send(player, "vote", { seatId: order[suspect] }, (seen) => seen.ballotsCast === place + 1);
  }
}
