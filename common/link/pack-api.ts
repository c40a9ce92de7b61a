import { LIMITS } from "../protocol/limits.ts";
import type { PackChoices, PackPreview } from "../protocol/pack-choices.ts";
import type { PackProblem, PackReport } from "../protocol/pack-problems.ts";
import { isJoinRefusal, type Problem } from "../protocol/refusals.ts";
import { patience } from "./api.ts";

export interface HostKey {
  code: string;
  token: string;
}

export type PackFailure = { problem: PackProblem; preview?: PackPreview } | { reason: Problem };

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
    const {
      problem,
      preview,
      reason = "",
    }: { problem?: PackProblem; preview?: PackPreview; reason?: string } = await response.json();
    return problem ? { problem, preview } : { reason: isJoinRefusal(reason) ? reason : "offline" };
  } catch {
    return { reason: "offline" };
  }
}

type Answer = Promise<PackReport | PackFailure>;

async function report(
  key: HostKey,
  path: string,
  body: Blob,
  parameters: Record<string, string | string[] | number | boolean | undefined>,
): Answer {
  const query = Object.entries(parameters).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${encodeURIComponent(String(value))}`,
  );
  const answer = await send(key, `${path}?${query.join("&")}`, body);
  return answer instanceof Response ? answer.json().catch(() => ({ reason: "offline" })) : answer;
}

export function checkPack(key: HostKey, body: Blob, choices: PackChoices, words: boolean): Answer {
  return report(key, "/check", body, { ...choices, words, preview: true });
}

export function addPack(key: HostKey, body: Blob, choices: PackChoices, name: string, alone: boolean): Answer {
  return report(key, "", body, { ...choices, name, alone });
}

export async function downloadPack(key: HostKey, id: string, name: string): Promise<PackFailure | null> {
  const answer = await send(key, `/${id}`);
  if (!(answer instanceof Response)) return answer;
  const href = URL.createObjectURL(await answer.blob());
  Object.assign(document.createElement("a"), { href, download: `${name}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return null;
}
