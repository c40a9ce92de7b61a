import { signal } from "@preact/signals";
import { createParty } from "../common/link/api.ts";
import type { Link, LinkState } from "../common/link/link.ts";
import { newToken, recall, remember } from "../common/link/storage.ts";
import type { ActionFields, ActionName, JoinOptions } from "../common/protocol/actions.ts";
import type { NamedSeat } from "../common/protocol/read-view.ts";
import type { Problem } from "../common/protocol/refusals.ts";
import { normalCode } from "../common/protocol/room-code.ts";
import type { PartyView } from "../common/protocol/view.ts";
import { language } from "./language.ts";

/** What any screen of a party draws from. An onlooker's have no more. */
export interface Viewer {
  view: PartyView;
  isLive: boolean;
}

/** What a player's screens draw from. */
export interface Player extends Viewer {
  me: NamedSeat;
  isHost: boolean;
}

export type Guest = Partial<Pick<JoinOptions, "as" | "name" | "character" | "reclaim">>;

export const player = signal<Player | null>(null);
export const onlooker = signal<Viewer | null>(null);
export const problem = signal<Problem | null>(null);
/** `asking`: waiting for the host to give a seat back. */
export const joining = signal<"no" | "yes" | "asking">("no");

let link: Link | null = null;
let joinsBegun = 0;

const tokenKey = (code: string): string => `seat:${code}`;
const audienceKey = (code: string): string => `audience:${code}`;

export function tokenFor(code: string): string {
  return recall(tokenKey(code));
}

export function codeInAddress(): string {
  return normalCode(location.pathname.replaceAll("/", "")) ?? "";
}

function settle(reason: Problem | null): void {
  problem.value = reason;
  joining.value = "no";
}

function follow(code: string, guest: Guest, { status, endedBy, view, seatId }: LinkState): void {
  const before = player.value ?? onlooker.value;
  if (status === "ended") {
    player.value = onlooker.value = null;
    // A token with no seat: one that was lost while the phone was away, or that never had one.
    return settle(
      endedBy === "name-missing" && !guest.name && !before
        ? null
        : endedBy === "name-missing" && before
          ? "unseated"
          : endedBy,
    );
  }
  if (!view) return status === "lost" ? settle("offline") : undefined;

  if (!before) history.replaceState(null, "", `/${code}`);
  if (!before?.isLive || before.view.step !== view.step) settle(null);
  const [seat, isLive] = [view.seats[seatId], status === "live"];
  if (guest.as === "audience") onlooker.value = { view, isLive };
  else if (seat) player.value = { view, isLive, me: { ...seat, id: seatId }, isHost: view.hostId === seatId };
  else if (!seatId) joining.value = "asking";
}

export function hangUp(): void {
  joinsBegun += 1;
  link?.close();
  player.value = onlooker.value = null;
  settle(null);
}

export async function join(typedCode: string, guest: Guest): Promise<void> {
  const code = normalCode(typedCode);
  if (!code) return settle("bad-code");
  hangUp();
  const attempt = joinsBegun;
  joining.value = "yes";
  // Kept before it is sent: if the answer is lost, the next try finds the same seat.
  const token = tokenFor(code) || newToken();
  remember(tokenKey(code), token);
  remember(audienceKey(code), guest.as === "audience" ? "yes" : "");

  const loaded = await import("../common/link/link.ts").catch(() => null);
  if (attempt !== joinsBegun) return;
  if (loaded) link = new loaded.Link({ code, as: "player", token, ...guest }, (state) => follow(code, guest, state));
  else settle("offline");
}

/** Goes back to this browser's place in the party of the address, if it has one. */
export function resume(): void {
  const code = codeInAddress();
  if (code && tokenFor(code)) void join(code, recall(audienceKey(code)) ? { as: "audience" } : {});
}

export async function startParty(guest: Guest): Promise<void> {
  joining.value = "yes";
  const created = await createParty(language.value ?? "en");
  return typeof created === "string" ? settle(created) : join(created.code, guest);
}

/** True if it was done. If not, `problem` says why. */
export async function act<Name extends ActionName>(name: Name, fields: ActionFields[Name]): Promise<boolean> {
  const refusal = link ? await link.act(name, fields) : "offline";
  problem.value = refusal;
  return refusal === null;
}

export function serverNow(): number {
  return link?.now() ?? Date.now();
}
