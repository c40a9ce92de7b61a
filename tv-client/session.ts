import {
  ADDRESS_CHECK_MS,
  createParty,
  isLeftUnshared,
  joinAddresses,
  type JoinAddresses,
} from "../common/link/api.ts";
import { RequestsAtComputer } from "../common/link/computer.ts";
import { Link, type LinkState } from "../common/link/link.ts";
import { localSeat } from "../common/link/local-seat.ts";
import { downloadPack, type HostKey } from "../common/link/pack-api.ts";
import { languageOf } from "../common/locales/text.ts";
import { newToken, recall, remember } from "../common/link/storage.ts";
import { stillHolds } from "../common/present/refusals.ts";
import type { ActionFields, ActionName } from "../common/protocol/actions.ts";
import { LIMITS } from "../common/protocol/limits.ts";
import { isBetweenMatches, seatsOf } from "../common/protocol/read-view.ts";
import type { Problem } from "../common/protocol/refusals.ts";
import type { PackView, PartyView } from "../common/protocol/view.ts";
import { codeInAddress, isWatchLink } from "./address-bar.ts";
import type { Showing } from "./cast/messages.ts";

const REFUSAL_MS = 4000;
const LAST_PARTY = "tv:last";
const LAST_SEEN = "tv:seen";

export const IS_DEMO = new URLSearchParams(location.search).has("demo");

const tokenKey = (code: string): string => `tv:${code}`;
const hostToken = (code: string): string => (isWatchLink() ? "" : recall(tokenKey(code)));

/** A TV that is not the host's keeps a token too, by which a party that has since been locked knows it. */
function tokenFor(code: string): string {
  if (!hostToken(code) && !recall(`screen:${code}`)) remember(`screen:${code}`, newToken());
  return hostToken(code) || recall(`screen:${code}`);
}

/** This TV's place in a party: which party it is, the link to it, and where phones join it. */
export class Session {
  addresses = [location.origin];
  isInsideWsl = false;
  share: JoinAddresses["share"];
  /** Why there is no party to show. */
  failure: Problem | null = null;
  /** Why the last key did nothing, for a moment. */
  refusal: Problem | null = null;
  isAnotherEvening = false;
  /** For a page that is not the host's TV. It has requests only on the computer that runs the game. */
  atComputer: RequestsAtComputer | null = null;
  private code = "";
  /** It shows what another screen tells it to, and decides nothing. */
  private isMirror = false;
  private link: Link | null = null;
  private refusalTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
    setInterval(() => {
      if (!this.isLive || this.isMirror) return;
      if (this.code === recall(LAST_PARTY)) remember(LAST_SEEN, String(Date.now()));
      void this.checkAddresses(this.code);
    }, ADDRESS_CHECK_MS);
  }

  get view(): PartyView | null {
    return this.link?.state.view ?? null;
  }

  get isLive(): boolean {
    return this.link?.state.status === "live";
  }

  get isHost(): boolean {
    return !this.isMirror && (this.link?.state.hostTv ?? false);
  }

  get hostKey(): HostKey {
    return { code: this.code, token: hostToken(this.code) };
  }

  /** A party that this browser only remembered, and that nobody is in. */
  private get isUnused(): boolean {
    const { view } = this;
    if (!view || IS_DEMO || codeInAddress() || !isBetweenMatches(view)) return false;
    return seatsOf(view, view.seatOrder).every((seat) => seat.bot || !seat.connected);
  }

  get showing(): Showing | null {
    const { code, addresses, isInsideWsl, share } = this;
    return code && !this.isMirror
      ? { code, token: tokenFor(code), seatId: localSeat.read(code), addresses, isInsideWsl, share }
      : null;
  }

  now(): number {
    return this.link?.now() ?? Date.now();
  }

  /** Shows the party of the address, or else this browser's last one, or else a new one. */
  async open(): Promise<void> {
    await this.checkAddresses(codeInAddress() ?? "");
    const last = IS_DEMO || isLeftUnshared(recall(LAST_PARTY), this.share) ? "" : recall(LAST_PARTY);
    const code = codeInAddress() ?? last;
    this.isAnotherEvening = !codeInAddress() && Date.now() - Number(recall(LAST_SEEN)) > LIMITS.anotherEveningMs;
    if (code) this.join(code);
    else await this.startNew();
  }

  /** In place of `open`, for a page that has been cast. Any failure is the laptop's to explain. */
  mirror({ code, token, seatId, addresses, isInsideWsl, share }: Showing): void {
    localSeat.write(code, seatId);
    Object.assign(this, { isMirror: true, addresses, isInsideWsl, share });
    if (code !== this.code || this.link?.state.status === "ended") {
      this.code = code;
      this.link?.close();
      this.link = new Link({ code, as: "tv", token }, this.onChange);
    }
    this.onChange();
  }

  async startNew(): Promise<void> {
    const created = await createParty(languageOf(navigator.languages));
    if (typeof created === "string") return this.fail(created);
    this.isAnotherEvening = false;
    remember(tokenKey(created.code), created.tvToken);
    if (!IS_DEMO) {
      remember(LAST_PARTY, created.code);
      remember(LAST_SEEN, String(Date.now()));
      history.replaceState(null, "", "/tv");
    }
    this.join(created.code);
    // The party that was left may have had too short a code for the link.
    if (this.share) await this.checkAddresses(created.code);
  }

  async act<Name extends ActionName>(name: Name, fields: ActionFields[Name]): Promise<void> {
    this.refuse(this.link ? await this.link.act(name, fields) : "not-sent");
  }

  async answerAtComputer(requestId: string, approved: boolean): Promise<void> {
    if (this.atComputer) this.refuse(await this.atComputer.answer(requestId, approved));
  }

  async download({ id, name }: PackView): Promise<void> {
    const failure = await downloadPack(this.hostKey, id, name);
    this.refuse(failure && "reason" in failure ? failure.reason : null);
  }

  private refuse(refusal: Problem | null): void {
    this.refusal = refusal;
    clearTimeout(this.refusalTimer);
    this.refusalTimer = setTimeout(() => {
      this.refusal = null;
      this.onChange();
    }, REFUSAL_MS);
    this.onChange();
  }

  offerNextAddress(): void {
    this.addresses = [...this.addresses.slice(1), ...this.addresses.slice(0, 1)];
    this.onChange();
  }

  private join(code: string): void {
    this.code = code;
    this.link?.close();
    this.link = new Link({ code, as: "tv", token: tokenFor(code) }, (state) => this.follow(state));
    this.atComputer?.close();
    this.atComputer = hostToken(code) || isWatchLink() ? null : new RequestsAtComputer(code, this.onChange);
    this.fail(null);
  }

  private follow({ endedBy, trouble, view }: LinkState): void {
    if (this.refusal && view && !stillHolds(this.refusal, view)) this.refusal = null;
    // A party that this browser only remembered may have expired, which is no reason to stop the host.
    if (endedBy === "no-such-party" && !codeInAddress()) void this.startNew();
    else this.fail(endedBy ?? (!view || trouble === "sockets-blocked" ? trouble : null));
  }

  private fail(failure: Problem | null): void {
    this.failure = failure;
    this.onChange();
  }

  /** As a reload would. The tab that the server has just opened may already have the new party. */
  private async leaveUnshared(): Promise<void> {
    const last = recall(LAST_PARTY);
    if (!last || isLeftUnshared(last, this.share)) return this.startNew();
    this.join(last);
    await this.checkAddresses(last);
  }

  private async checkAddresses(code: string): Promise<void> {
    const found = await joinAddresses(code);
    if (!found) return;
    const { addresses, isInsideWsl, share } = found;
    const isLinkNew = share?.state === "open" && (this.share?.state ?? "coming") === "coming";
    const isShareSame = share?.state === this.share?.state;
    this.share = share;
    if (isLinkNew && isLeftUnshared(code, share) && this.isUnused) return this.leaveUnshared();
    // The same ones in another order are the host's own choice.
    const areSame =
      addresses.length === this.addresses.length && addresses.every((each) => this.addresses.includes(each));
    if (areSame && isShareSame) return;
    if (!areSame) this.addresses = addresses;
    this.isInsideWsl = isInsideWsl;
    this.onChange();
  }
}
