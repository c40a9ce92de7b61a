// The part of the Presentation API that we use. TypeScript's own library has none of it.

export interface Connection {
  readonly id: string;
  readonly state: "connecting" | "connected" | "closed" | "terminated";
  send(message: string): void;
  terminate(): void;
  addEventListener(type: "connect" | "close" | "terminate", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
}

export interface CastRequest {
  start(): Promise<Connection>;
  reconnect(id: string): Promise<Connection>;
  getAvailability(): Promise<{ readonly value: boolean; addEventListener(type: "change", listener: () => void): void }>;
}

export interface Receiver {
  readonly connectionList: Promise<{
    readonly connections: readonly Connection[];
    addEventListener(type: "connectionavailable", listener: (event: { connection: Connection }) => void): void;
  }>;
}

declare global {
  interface Window {
    PresentationRequest?: new (urls: string[]) => CastRequest;
  }
  interface Navigator {
    presentation?: { receiver?: Receiver | null };
  }
}

/** It names no party: a presented page that navigates is ended, and a reload finds a cast only by the same address. */
const CAST_PAGE = "/tv?cast";

/** Null where the browser cannot cast. It is not made the default request, so the browser's own menu still casts the tab. */
export function castRequest(): CastRequest | null {
  try {
    return window.PresentationRequest ? new window.PresentationRequest([CAST_PAGE]) : null;
  } catch {
    // Older browsers have it on plain HTTP too, and refuse only now.
    return null;
  }
}

/** Null unless this page is the one that a laptop has cast. */
export function castReceiver(): Receiver | null {
  return (location.pathname + location.search === CAST_PAGE && navigator.presentation?.receiver) || null;
}
