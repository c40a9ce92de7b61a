// Pins the contract of release 2fb377d. It is never edited to fit a later change, and it allows additions.
// Nothing in this folder imports the project's code: it knows only the built command and the Colyseus SDK.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { Client } from "@colyseus/sdk";

const COMMAND = fileURLToPath(new URL("../../dist/server/odd-word-out.js", import.meta.url));
const NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"];
const root = mkdtempSync(join(tmpdir(), "odd-word-out-released-"));
const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  rmSync(root, { recursive: true, force: true, maxRetries: 3 });
});

export const scratch = () => mkdtempSync(join(root, "scratch-"));

export async function until(condition) {
  for (const end = Date.now() + 45_000; Date.now() < end; await sleep(5)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${String(condition)}`);
}

/** Like deepEqual, but any object may have more fields. String, Number and Boolean stand for any value of the type. */
export function has(actual, expected, path = "it") {
  if (typeof expected === "function") return assert.equal(typeof actual, expected.name.toLowerCase(), `${path}'s type`);
  const fail = () => assert.fail(`${path} is ${inspect(actual)}, not ${inspect(expected)}`);
  if (typeof expected !== "object") return actual === expected || fail();
  if (!actual || typeof actual !== "object" || (Array.isArray(expected) && actual.length !== expected.length)) fail();
  for (const [key, value] of Object.entries(expected)) has(actual[key], value, `${path}.${key}`);
}

export function command(args, env = {}) {
  const child = spawn(process.execPath, [COMMAND, ...args], { env: { ...process.env, ...env } });
  running.add(child);
  const run = { child, stdout: "", stderr: "", ended: once(child, "close").then(([status]) => status) };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (chunk) => (run[stream] += chunk));
  return run;
}

export async function finished(args, env) {
  const run = command(args, env);
  return { status: await run.ended, stdout: run.stdout, stderr: run.stderr };
}

export const local = (dataDir = scratch()) => ["--host=127.0.0.1", "--port=0", "--no-open", "--data-dir", dataDir];

export async function serve(args = local(), env = {}) {
  const run = command(args, env);
  const url = await until(() => {
    assert.equal(run.child.exitCode, null, run.stderr);
    return /(http:\/\/127\.0\.0\.1:\d+)\/tv/.exec(run.stdout)?.[1];
  });
  return { url, run, stop: (signal = "SIGTERM") => (run.child.kill(signal), run.ended) };
}

/** One server for a suite. */
export function useServer() {
  const server = { dataDir: scratch() };
  before(async () => Object.assign(server, await serve(local(server.dataDir))));
  after(() => server.stop("SIGKILL"));
  return server;
}

/** Answers with the status beside the fields of the JSON body. */
export async function ask(url, options) {
  const response = await fetch(url, options);
  return { status: response.status, ...(await response.json()) };
}

export class Party {
  players = [];
  /** Each phase and staged moment that the TV has shown, as the state at its start. */
  shown = [];

  static async open(url, players = 0, body) {
    const { code, tvToken } = await ask(`${url}/api/parties`, { method: "POST", body: JSON.stringify(body) });
    const party = Object.assign(new Party(), { url, code, tvToken });
    party.tv = await party.join({ as: "tv", token: tvToken });
    party.tv.room.onStateChange((state) => {
      const name = state.moment ? `${state.phase}:${state.moment}` : state.phase;
      if (name !== (party.shown.at(-1)?.name ?? "lobby")) party.shown.push({ ...state.toJSON(), name });
    });
    for (const name of NAMES.slice(0, players)) party.players.push(await party.join({ name }));
    return party;
  }

  /** As the screen that was last answered has it, since an answer comes after its change. */
  get state() {
    return this.answered.state;
  }

  async join(options) {
    const joined = { code: this.code, as: "player", token: randomUUID(), ...options };
    const room = await new Client(this.url).joinOrCreate("party", joined);
    room.reconnection.enabled = false;
    const screen = new Screen(this, room, joined.token);
    screen.id = (await room.request("sync")).seatId;
    await until(() => room.state?.code);
    return (this.answered = screen);
  }

  /** The status and the reason, as in "404 no-such-party". */
  refusal(options) {
    return this.join(options).then(
      () => "joined",
      (error) => `${error.code} ${error.message}`,
    );
  }

  upload(text, path = "packs?alone=true", token = this.tvToken) {
    const options = { method: "POST", body: text, headers: { Authorization: `Bearer ${token}` } };
    return ask(`${this.url}/api/parties/${this.code}/${path}`, options);
  }

  player(id) {
    return this.players.find((player) => player.id === id);
  }

  /** Starts a match, and tells the players apart by their cards. */
  async deal(settings = {}) {
    await this.tv.act("configure", settings);
    this.shown = [];
    await this.tv.act("start");
    const { step } = this.state;
    await until(() => this.players.every((player) => player.state.step >= step));
    const holding = (word) => this.players.filter((player) => player.secret.word === word);
    const [table] = this.players.map((player) => holding(player.secret.word)).toSorted((a, b) => b.length - a.length);
    return { table, odd: this.players.filter((player) => !table.includes(player)), word: table[0].secret.word };
  }

  async toVote() {
    if (this.state.phase === "deal") await this.tv.act("skip");
    await this.tv.act("openVote");
  }

  /** Everyone in play names the suspect, who names someone else. */
  async accuse(suspect) {
    const { order, candidates } = this.state;
    const other = candidates.find((id) => id !== suspect.id);
    for (const id of order) await this.player(id).act("vote", { seatId: id === suspect.id ? other : suspect.id });
  }

  /** Half of those in play name each of the two. */
  async tie(first, second) {
    const rest = this.state.order.filter((id) => id !== first.id && id !== second.id);
    for (const [index, id] of [first.id, second.id, ...rest].entries())
      await this.player(id).act("vote", { seatId: index % 2 ? first.id : second.id });
  }

  /** With `only`, the other moments take their own time. */
  async skipReveal(only) {
    await until(() => this.tv.state.step >= this.state.step);
    this.answered = this.tv;
    while (this.state.phase === "reveal") {
      const { step, moment } = this.state;
      // Stale if the moment has just run out.
      if (!only || only.includes(moment)) assert.match(await this.tv.attempt("skip", { step }), /^(ok|stale)$/);
      await until(() => this.state.step > step);
    }
  }

  async order() {
    await until(() => this.tv.state.step >= this.state.step);
    return this.shown.map(({ name }) => name).join(" ");
  }
}

class Screen {
  answeredAt = [];

  constructor(party, room, token) {
    Object.assign(this, { party, room, token, closed: new Promise((resolve) => room.onLeave(resolve)) });
  }

  get state() {
    return this.room.state.toJSON();
  }

  get secret() {
    return this.state.seats[this.id].secret;
  }

  /** Answers "ok" or the refusal, and keeps under 20 actions a second. */
  async attempt(name, fields = {}) {
    const wait = (this.answeredAt.at(-18) ?? 0) + 1000 - Date.now();
    if (wait > 0) await sleep(wait);
    const reply = await this.room.request(name, { step: this.party.state.step, ...fields });
    this.answeredAt.push(Date.now());
    this.party.answered = this;
    has(reply, reply.ok ? { ok: true } : { ok: false, reason: String });
    return reply.ok ? "ok" : reply.reason;
  }

  async act(name, fields) {
    await this.refused("ok", name, fields);
    return this.state;
  }

  async refused(reason, name, fields) {
    const answer = await this.attempt(name, fields);
    assert.equal(answer, reason, `${name} ${JSON.stringify(fields ?? {})} was answered ${answer}, not ${reason}`);
  }
}
