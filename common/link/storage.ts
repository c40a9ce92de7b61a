const PREFIX = "odd-word-out:";

/** Stands in where the browser forbids storage, so that at least this visit works. */
const thisVisit = new Map<string, string>();

export function recall(key: string): string {
  try {
    return localStorage.getItem(PREFIX + key) ?? thisVisit.get(key) ?? "";
  } catch {
    return thisVisit.get(key) ?? "";
  }
}

/** "" forgets. */
export function remember(key: string, value: string): void {
  try {
    if (value) localStorage.setItem(PREFIX + key, value);
    else localStorage.removeItem(PREFIX + key);
    thisVisit.delete(key);
  } catch {
    thisVisit.set(key, value);
  }
}

/** Not `crypto.randomUUID`, which a page on plain HTTP lacks. */
export function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
