import { LIMITS } from "../protocol/limits.ts";
import type { PackProblem, PackReport } from "../protocol/pack-problems.ts";
import { isJoinRefusal, type Problem } from "../protocol/refusals.ts";
import { patience } from "./api.ts";

export interface HostKey {
  code: string;
  token: string;
}

export type PackFailure = { problem: PackProblem } | { reason: Problem };

/** For the largest pack, on a slow network. */
const PATIENCE_MS = 120_000;

async function send({ code, token }: HostKey, path: string, body?: Blob): Promise<Response | PackFailure> {
  if (body && body.size > LIMITS.packBytes) return { problem: { kind: "too-large" } };
  try {
    const response = await fetch(`/api/parties/${code}/packs${path}`, {
      method: body ? "POST" : "GET",
      body,
      signal: patience(PATIENCE_MS),
      headers: { Authorization: `Bearer ${token}` },
    });
    if (response.ok) return response;
    const { problem, reason = "" }: { problem?: PackProblem; reason?: string } = await response.json();
    return problem ? { problem } : { reason: isJoinRefusal(reason) ? reason : "offline" };
  } catch {
    return { reason: "offline" };
  }
}

async function report(key: HostKey, path: string, body: Blob): Promise<PackReport | PackFailure> {
  const answer = await send(key, path, body);
  return answer instanceof Response ? answer.json() : answer;
}

export function checkPack(key: HostKey, body: Blob, withWords: boolean): Promise<PackReport | PackFailure> {
  return report(key, `/check?words=${withWords}`, body);
}

export function addPack(key: HostKey, body: Blob, name: string, alone: boolean): Promise<PackReport | PackFailure> {
  return report(key, `?name=${encodeURIComponent(name)}&alone=${alone}`, body);
}

export async function downloadPack(key: HostKey, id: string, name: string): Promise<PackFailure | null> {
  const answer = await send(key, `/${id}`);
  if (!(answer instanceof Response)) return answer;
  const href = URL.createObjectURL(await answer.blob());
  Object.assign(document.createElement("a"), { href, download: `${name}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return null;
}
