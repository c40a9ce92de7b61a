import { signal } from "@preact/signals";
import { createParty } from "../common/link/api.ts";
import type { Link, LinkState } from "../common/link/link.ts";
import { newToken, recall, remember } from "../common/link/storage.ts";
import type { ActionFields, ActionName, JoinOptions } from "../common/protocol/actions.ts";
import type { NamedSeat } from "../common/protocol/read-view.ts";
import type { Problem } from "../common/protocol/refusals.ts";
import { normalCode } from "../common/protocol/room-code.ts";
import type { PartyView } from "../common/protocol/view.ts";
import type * as BehindTheForm from "./behind-the-form.ts";

/** What every screen of a party draws from. */
export interface Table {
  view: PartyView;
  me: NamedSeat;
  isHost: boolean;
  isLive: boolean;
}

export type Guest = Pick<JoinOptions, "name" | "character">;

export const behindTheForm = signal<typeof BehindTheForm | null>(null);
export const table = signal<Table | null>(null);
export const problem = signal<Problem | null>(null);
export const isJoining = signal(false);

let link: Link | null = null;
let joinsBegun = 0;

const tokenKey = (code: string): string => `seat:${code}`;

export function codeInAddress(): string {
  return normalCode(location.pathname.replaceAll("/", "")) ?? "";
}

export async function loadTheRest(): Promise<typeof BehindTheForm | null> {
  behindTheForm.value ??= await import("./behind-the-form.ts").catch(() => null);
  return behindTheForm.value;
}

function fail(reason: Problem | null): void {
  problem.value = reason;
  isJoining.value = false;
}

function follow(code: string, isResuming: boolean, { status, endedBy, view, seatId }: LinkState): void {
  if (status === "ended") {
    table.value = null;
    if (endedBy === "removed" || endedBy === "left") remember(tokenKey(code), "");
    // A token that holds no seat is no fault of the guest's: they only need to type their name.
    return fail(isResuming && endedBy === "name-missing" ? null : endedBy);
  }
  const seat = view?.seats[seatId];
  if (!view || !seat) return status === "lost" && !view ? fail("offline") : undefined;
  if (!table.value) history.replaceState(null, "", `/${code}`);
  if (!table.value?.isLive || table.value.view.step !== view.step) fail(null);
  table.value = { view, me: { ...seat, id: seatId }, isHost: view.hostId === seatId, isLive: status === "live" };
}

export async function join(typedCode: string, guest: Guest): Promise<void> {
  const code = normalCode(typedCode);
  if (!code) return fail("bad-code");
  const attempt = ++joinsBegun;
  problem.value = null;
  isJoining.value = true;
  // Kept before it is sent: if the answer is lost, the next try finds the same seat.
  const token = recall(tokenKey(code)) || newToken();
  remember(tokenKey(code), token);

  const rest = await loadTheRest();
  if (attempt !== joinsBegun) return;
  if (!rest) return fail("offline");
  link?.close();
  link = new rest.Link({ code, as: "player", token, ...guest }, (state) => follow(code, !guest.name, state));
}

/** Goes back to the seat that this browser holds in the party of the address, if it holds one. */
export function resume(): void {
  const code = codeInAddress();
  if (code && recall(tokenKey(code))) void join(code, {});
}

export async function startParty(guest: Guest): Promise<void> {
  isJoining.value = true;
  const created = await createParty();
  return typeof created === "string" ? fail(created) : join(created.code, guest);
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
