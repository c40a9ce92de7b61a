import { recall, remember } from "../../common/link/storage.ts";
import { PATIENCE_MS, type Orders } from "./messages.ts";
import type { CastRequest, Connection } from "./presentation.ts";

const NEWS_MS = 6000;
/** The party's code and the presentation's id. A tab with another party leaves that cast alone. */
const LAST_CAST = "cast";

export type CastNews = "noneFound" | "failed" | "ended";

const nameOf = (error: unknown): string => (error instanceof Error ? error.name : "");

function newsOf(error: unknown): CastNews | null {
  // Whoever closed the browser's list needs no telling.
  if (["NotAllowedError", "AbortError"].includes(nameOf(error))) return null;
  return nameOf(error) === "NotFoundError" ? "noneFound" : "failed";
}

/** Chrome ignores `terminate` until the connection is made. */
function terminate(connection: Connection): void {
  if (connection.state === "connecting") connection.addEventListener("connect", () => connection.terminate());
  else connection.terminate();
}

/** The laptop's end of a cast. It knows no page. */
export class Caster {
  /** It is `casting` only once the television has said that it shows the party. */
  status: "idle" | "choosing" | "connecting" | "casting" = "idle";
  /** The browser sees a television, or cannot tell without being asked to cast. */
  isOffered = false;
  /** Why the show is not on the television, for a moment. */
  news: CastNews | null = null;
  onChange: () => void = () => undefined;
  private readonly request: CastRequest | null;
  private connection: Connection | null = null;
  /** Counts the times that it gave up, so that an answer which comes after one is not taken up. */
  private attempt = 0;
  private orders: Orders | null = null;
  private sent = "";
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(request: CastRequest | null) {
    this.request = request;
    request?.getAvailability().then(
      (availability) => {
        availability.addEventListener("change", () => this.offer(availability.value));
        this.offer(availability.value);
      },
      (error: unknown) => this.offer(nameOf(error) === "NotSupportedError"),
    );
  }

  get isPossible(): boolean {
    return this.request !== null;
  }

  /** The show and its sound have left this screen. */
  get isAway(): boolean {
    return this.status === "connecting" || this.status === "casting";
  }

  /** Call it with what the television should show, whenever that may have changed. The first call finds a cast again. */
  direct(orders: Orders): void {
    const isFirst = !this.orders;
    this.orders = orders;
    const [code, id] = isFirst ? recall(LAST_CAST).split(" ") : [];
    if (id && code === orders.party.code) this.find(id, null);
    else this.send();
  }

  /** Only straight from a key or a click. */
  start(): void {
    if (!this.request || this.status !== "idle") return;
    const starting = this.request.start();
    this.become("choosing");
    this.awaitConnection(starting, newsOf);
  }

  stop(news: CastNews | null = null): void {
    const { connection } = this;
    this.end(news);
    if (connection) terminate(connection);
  }

  private offer(isOffered: boolean): void {
    this.isOffered = isOffered;
    this.onChange();
  }

  private find(id: string, ifGone: CastNews | null): void {
    if (!this.request) return;
    this.connection = null;
    this.become("connecting");
    this.awaitConnection(this.request.reconnect(id), () => ifGone);
  }

  private awaitConnection(coming: Promise<Connection>, explain: (error: unknown) => CastNews | null): void {
    const { attempt } = this;
    coming.then(
      (connection) => (attempt === this.attempt ? this.adopt(connection) : terminate(connection)),
      (error: unknown) => attempt === this.attempt && this.end(explain(error)),
    );
  }

  private adopt(connection: Connection): void {
    this.connection = connection;
    // A reconnection may give the same object again, which then has these listeners twice. None minds that.
    const on = (type: "connect" | "close" | "terminate", handle: () => void): void =>
      connection.addEventListener(type, () => connection === this.connection && handle());
    on("connect", () => this.sendAgain());
    on("terminate", () => this.end("ended"));
    // Only the line has closed, and the show may be playing on.
    on("close", () => (this.status === "casting" ? this.find(connection.id, "ended") : this.stop("failed")));
    connection.addEventListener("message", ({ data }) => {
      if (connection !== this.connection) return;
      if (data === "listening") this.sendAgain();
      else if (data === "showing") this.become("casting");
    });
    this.sendAgain();
    this.become("connecting");
  }

  private sendAgain(): void {
    this.sent = "";
    this.send();
  }

  private send(): void {
    const { connection, orders } = this;
    if (connection?.state !== "connected" || !orders) return;
    const message = JSON.stringify(orders);
    if (message === this.sent) return;
    this.sent = message;
    remember(LAST_CAST, `${orders.party.code} ${connection.id}`);
    connection.send(message);
  }

  private end(news: CastNews | null): void {
    if (this.isAway) remember(LAST_CAST, "");
    this.attempt += 1;
    this.connection = null;
    this.become("idle", news);
  }

  private become(status: Caster["status"], news: CastNews | null = null): void {
    this.status = status;
    this.news = news;
    clearTimeout(this.timer);
    if (status === "connecting") this.timer = setTimeout(() => this.stop("failed"), PATIENCE_MS);
    else if (news) this.timer = setTimeout(() => this.become(status), NEWS_MS);
    this.onChange();
  }
}
