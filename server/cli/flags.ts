import { InvalidArgumentError, Option, type Command } from "commander";
import envPaths from "env-paths";

import { DEFAULT_QUOTAS, type Quotas } from "../../common/protocol/limits.ts";
import { CODE_LENGTH, LONGEST_CODE } from "../../common/protocol/room-code.ts";

export const DEFAULT_PORT = 2567;

export interface Flags extends Quotas {
  port?: number;
  host?: string;
  dataDir: string;
  open: boolean;
  demo?: boolean;
  share?: boolean;
  publicUrl?: string;
  packs?: string;
  trustProxy: number;
  codeLength: number;
  redis?: string;
  nodeAddress?: string;
  metricsPort?: number;
  metricsHost: string;
  logFormat: "text" | "json";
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

function parseCodeLength(value: string): number {
  if (!/^\d$/.test(value) || Number(value) < CODE_LENGTH || Number(value) > LONGEST_CODE)
    throw new InvalidArgumentError(`Give a number from ${CODE_LENGTH} to ${LONGEST_CODE}.`);
  return Number(value);
}

function parseNodeAddress(value: string): string {
  if (!/^(\[[\da-f:.]+\]|[\w.-]+)(:\d{1,5})?(\/[\w-]+)*\/?$/i.test(value))
    throw new InvalidArgumentError("Give a host with no scheme, such as 10.0.0.5:2567 or party.example.com/node/1.");
  return value.replace(/\/$/, "");
}

/** A flag that can also be set by a variable: --data-dir by ODD_WORD_OUT_DATA_DIR. */
function flag(usage: string, description: string): Option {
  const option = new Option(usage, description);
  return option.env(`ODD_WORD_OUT_${option.name().toUpperCase().replaceAll("-", "_")}`);
}

function count(name: string, description: string, fallback: number): Option {
  return flag(`--${name} <number>`, description).argParser(parseCount).default(fallback);
}

export function withFlags(command: Command): Command {
  return (
    command
      .addOption(
        flag("--port <number>", `the port (default: ${DEFAULT_PORT}, or the next free one)`).argParser(parsePort),
      )
      .addOption(flag("--host <address>", "the address to listen on (default: all of them)"))
      .addOption(
        flag("--data-dir <folder>", "where parties are saved").default(envPaths("odd-word-out", { suffix: "" }).data),
      )
      .addOption(flag("--no-open", "do not open the TV page in a browser"))
      // No variable: one that was forgotten, or set to 0, would put the game on the internet.
      .addOption(new Option("--share", "put the game on the internet, with a link from cloudflared"))
      .addOption(flag("--public-url <url>", "the address to put in the QR code").argParser(parseOrigin))
      .addOption(flag("--packs <folder>", "more word packs, for every party"))
      .addOption(flag("--demo", "open the TV on a party of computer players"))
      .addOption(count("trust-proxy", "how many proxies in front may say who is asking", 0))
      .addOption(count("max-parties", "parties kept at once", DEFAULT_QUOTAS.maxParties))
      .addOption(count("parties-per-minute", "new parties from one address", DEFAULT_QUOTAS.partiesPerMinute))
      .addOption(
        count("wrong-codes-per-minute", "wrong room codes from one address", DEFAULT_QUOTAS.wrongCodesPerMinute),
      )
      .addOption(count("packs-per-minute", "pack uploads from one address", DEFAULT_QUOTAS.packsPerMinute))
      .addOption(
        flag("--code-length <number>", "letters in a new room code").argParser(parseCodeLength).default(CODE_LENGTH),
      )
      .addOption(flag("--redis <url>", "share parties with other processes, and save them in this Redis"))
      .addOption(
        flag("--node-address <address>", "how screens reach this process of a cluster (default: host:port)").argParser(
          parseNodeAddress,
        ),
      )
      .addOption(flag("--metrics-port <number>", "serve Prometheus metrics on this port").argParser(parsePort))
      .addOption(flag("--metrics-host <address>", "the address to serve metrics on").default("127.0.0.1"))
      .addOption(flag("--log-format <format>", "how to write the log").choices(["text", "json"]).default("text"))
  );
}
