import { signal } from "@preact/signals";
import { createParty } from "../common/link/api.ts";
import type { Link, LinkState } from "../common/link/link.ts";
import { localSeat } from "../common/link/local-seat.ts";
import { newToken } from "../common/link/storage.ts";
import type { ActionFields, ActionName, JoinOptions } from "../common/protocol/actions.ts";
import type { NamedSeat } from "../common/protocol/read-view.ts";
import type { Problem } from "../common/protocol/refusals.ts";
import { normalCode, readCode } from "../common/protocol/room-code.ts";
import type { PartyView } from "../common/protocol/view.ts";
import { codeInAddress, IS_BESIDE_TV, keepInAddress } from "./address-bar.ts";
import { kept } from "./kept.ts";
import { language, preferred } from "./language.ts";
import { ownSeats } from "./own-seats.ts";

/** What any screen of a party draws from. An onlooker's have no more. */
export interface Viewer {
  view: PartyView;
  isLive: boolean;
  /** The server can be reached, and its socket cannot. */
  isBlocked: boolean;
}

/** What a player's screens draw from. */
export interface Player extends Viewer {
  me: NamedSeat;
  /** One of this phone's seats is the host. */
  isHost: boolean;
  /** Everyone who plays on this phone, its owner first. */
  people: NamedSeat[];
  /** On a shared phone: whether `me` is holding it alone, or the whole room may be looking. */
  sharedAs?: "private" | "public";
}

export type Guest = Partial<Pick<JoinOptions, "as" | "name" | "character" | "reclaim" | "moveCode">>;

export const player = signal<Player | null>(null);
export const onlooker = signal<Viewer | null>(null);
/** Someone who is waiting to be given their seat back. */
export const asker = signal<Viewer | null>(null);
export const problem = signal<Problem | null>(null);
export const joining = signal(false);

const LOSSES: Record<string, Problem> = { seat: "unseated", request: "declined" };

let link: Link | null = null;
let joinsBegun = 0;
/** The step at which the last tap was lost with the link, if it was. */
let lostTapAt: number | undefined;
/** The last action that the server took, with its step. */
let lastTaken = "";
/** On a shared phone, whom a tap is for. */
let actingId: string | undefined;
let handOvers = 0;

/** The code that moves a guest follows this. A fragment is never sent, so it reaches no server's log. */
export const MOVE_FRAGMENT = "#move=";

export function tokenFor(code: string): string {
  return kept.token.read(code);
}

function settle(reason: Problem | null): void {
  problem.value = reason;
  joining.value = false;
}

function end(code: string, guest: Guest, { endedBy, view }: LinkState): void {
  const hasNothing = endedBy === "name-missing" && (view || !guest.name);
  if (hasNothing && !view && kept.watching.read(code)) return void join(code, { as: "audience" });
  if (endedBy === "left") kept.held.write(code, "");
  player.value = onlooker.value = asker.value = null;
  settle(hasNothing ? (LOSSES[kept.held.read(code)] ?? null) : endedBy);
}

/** A lost tap stays on show, even if the screen that said so has gone meanwhile. */
function comeBack({ step }: PartyView): void {
  const isTooLate = lostTapAt !== undefined && lostTapAt !== step;
  settle(isTooLate || problem.value === "not-sent" ? "not-sent" : null);
  lostTapAt = undefined;
}

function follow(code: string, guest: Guest, state: LinkState): void {
  const { status, trouble, view, seatId } = state;
  if (status === "ended") return end(code, guest, state);
  if (!view) return trouble ? settle(trouble) : undefined;

  const before = player.value ?? onlooker.value ?? asker.value;
  const viewer = { view, isLive: status === "live", isBlocked: trouble === "sockets-blocked" };
  const isWatching = guest.as === "audience";
  if (!before) keepInAddress(code);
  if (viewer.isLive && !before?.isLive) {
    comeBack(view);
    kept.watching.write(code, isWatching ? "yes" : "");
    kept.held.write(code, isWatching ? "" : seatId ? "seat" : "request");
    localSeat.write(code, seatId);
  } else if (before?.view.step !== view.step) settle(null);

  const people = ownSeats(view, seatId);
  const [me] = people;
  if (isWatching) onlooker.value = viewer;
  else if (me) player.value = { ...viewer, me, people, isHost: people.some(({ id }) => id === view.hostId) };
  asker.value = isWatching || seatId ? null : viewer;
  if (asker.value) settle(trouble);
}

function hangUp(): void {
  joinsBegun += 1;
  link?.close();
  lostTapAt = undefined;
  player.value = onlooker.value = asker.value = null;
  settle(null);
}

export async function join(typedCode: string, guest: Guest): Promise<void> {
  const code = normalCode(readCode(typedCode));
  if (!code) return settle("bad-code");
  hangUp();
  const attempt = joinsBegun;
  joining.value = true;
  // Kept before it is sent: if the answer is lost, the next try finds the same seat.
  const token = tokenFor(code) || newToken();
  kept.token.write(code, token);

  const loaded = await import("../common/link/link.ts").catch(() => null);
  if (attempt !== joinsBegun) return;
  const options: JoinOptions = { code, as: "player", token, language: preferred(), wait: true, ...guest };
  if (loaded) link = new loaded.Link(options, (state) => follow(code, guest, state));
  else settle("offline");
}

/** A browser that holds a seat goes to the seat, and only one that does not joins the audience. */
export function watch(typedCode: string): Promise<void> {
  const code = readCode(typedCode);
  kept.watching.write(code, "yes");
  return join(code, tokenFor(code) ? {} : { as: "audience" });
}

export function stopWatching(): void {
  kept.watching.write(codeInAddress(), "");
  hangUp();
}

async function withdrawCancelled(code: string): Promise<void> {
  const token = kept.cancelled.read(code);
  const loaded = token ? await import("../common/link/withdrawal.ts").catch(() => null) : null;
  await loaded?.withdrawRequest(code, token);
  if (loaded && kept.cancelled.read(code) === token) kept.cancelled.write(code, "");
}

/** The token goes with the request, so that no approval, however late, can lead this browser to that seat. */
export function cancelRequest(): void {
  const code = codeInAddress();
  hangUp();
  kept.cancelled.write(code, tokenFor(code));
  kept.token.write(code, "");
  kept.held.write(code, "");
  void withdrawCancelled(code);
}

/** Takes the seat that a shared phone offers in the address, if it does, and keeps the code out of the history. */
export function takeOfferedSeat(): boolean {
  if (!location.hash.startsWith(MOVE_FRAGMENT)) return false;
  const moveCode = location.hash.slice(MOVE_FRAGMENT.length);
  history.replaceState(null, "", location.pathname);
  void join(codeInAddress(), { moveCode });
  return true;
}

/** Goes back to this browser's place in the party of the address, if it has one. */
export function resume(): void {
  const code = codeInAddress();
  void withdrawCancelled(code);
  if (!takeOfferedSeat() && tokenFor(code)) void join(code, {});
  if (IS_BESIDE_TV) keepInAddress(code);
}

export async function startParty(guest: Guest): Promise<void> {
  joining.value = true;
  const created = await createParty(language.value ?? "en");
  return typeof created === "string" ? settle(created) : join(created.code, guest);
}

export function actFor(seatId: string | undefined): void {
  actingId = seatId;
}

/** A refusal can give a word away, so the next holder sees none of the last one's, even one that is still to come. */
export function forgetTaps(): void {
  handOvers += 1;
  problem.value = null;
  lostTapAt = undefined;
}

/** Gives the refusal, and shows nothing. */
export async function send<Name extends ActionName>(
  name: Name,
  fields: ActionFields[Name],
  seatId?: string,
): Promise<Problem | null> {
  return link ? link.act(name, { ...fields, ...(seatId && { for: seatId }) }) : "not-sent";
}

/** True if it was done. If not, `problem` says why. */
export async function act<Name extends ActionName>(
  name: Name,
  fields: ActionFields[Name],
  seatId = actingId,
): Promise<boolean> {
  const [sender, step, sentAfter] = [link, link?.state.view?.step, handOvers];
  const refusal = await send(name, fields, seatId);
  const tap = JSON.stringify([name, fields, step, seatId]);
  if (refusal === null) lastTaken = tap;
  // The second of two quick taps, when the first has moved the game on.
  if (refusal === "stale" && tap === lastTaken) return true;
  // The link has ended meanwhile, and its reason is on show.
  if (sender?.state.status === "ended") return refusal === null;
  if (sentAfter !== handOvers) return refusal === null;
  problem.value = refusal;
  lostTapAt = refusal === "not-sent" ? step : undefined;
  return refusal === null;
}

export function serverNow(): number {
  return link?.now() ?? Date.now();
}
