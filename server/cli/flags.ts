import { InvalidArgumentError, Option, type Command } from "commander";
import envPaths from "env-paths";

import { DEFAULT_QUOTAS, type Quotas } from "../../common/protocol/limits.ts";

export const DEFAULT_PORT = 2567;

export interface Flags extends Quotas {
  port?: number;
  host?: string;
  dataDir: string;
  open: boolean;
  demo?: boolean;
  publicUrl?: string;
  packs?: string;
  trustProxy: number;
}

function parsePort(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65_535) throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(value);
}

function parseCount(value: string): number {
  if (!/^\d{1,9}$/.test(value)) throw new InvalidArgumentError("Give a whole number.");
  return Number(value);
}

function parseOrigin(value: string): string {
  const url = URL.canParse(value) ? new URL(value) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw new InvalidArgumentError("Give an address with no path, such as https://party.example.com.");
  }
  return url.origin;
}

/** Every flag can also be set by a variable: --data-dir by ODD_WORD_OUT_DATA_DIR. */
function flag(usage: string, description: string): Option {
  const option = new Option(usage, description);
  return option.env(`ODD_WORD_OUT_${option.name().toUpperCase().replaceAll("-", "_")}`);
}

function count(name: string, description: string, fallback: number): Option {
  return flag(`--${name} <number>`, description).argParser(parseCount).default(fallback);
}

export function withFlags(command: Command): Command {
  return command
    .addOption(
      flag("--port <number>", `the port (default: ${DEFAULT_PORT}, or the next free one)`).argParser(parsePort),
    )
    .addOption(flag("--host <address>", "the address to listen on (default: all of them)"))
    .addOption(
      flag("--data-dir <folder>", "where parties are saved").default(envPaths("odd-word-out", { suffix: "" }).data),
    )
    .addOption(flag("--no-open", "do not open the TV page in a browser"))
    .addOption(flag("--public-url <url>", "the address to put in the QR code").argParser(parseOrigin))
    .addOption(flag("--packs <folder>", "more word packs, for every party"))
    .addOption(flag("--demo", "open the TV on a party of computer players"))
    .addOption(count("trust-proxy", "how many proxies in front may say who is asking", 0))
    .addOption(count("max-parties", "parties kept at once", DEFAULT_QUOTAS.maxParties))
    .addOption(count("parties-per-minute", "new parties from one address", DEFAULT_QUOTAS.partiesPerMinute))
    .addOption(count("wrong-codes-per-minute", "wrong room codes from one address", DEFAULT_QUOTAS.wrongCodesPerMinute))
    .addOption(count("packs-per-minute", "pack uploads from one address", DEFAULT_QUOTAS.packsPerMinute));
}
