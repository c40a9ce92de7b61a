import { createHash, randomBytes } from "node:crypto";

export function newToken(): string {
  return randomBytes(24).toString("base64url");
}

/** Only hashes are kept, so a saved party cannot be used to take a seat. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
