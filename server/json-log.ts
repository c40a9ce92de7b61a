import { destination, pino, stdTimeFunctions } from "pino";
import { stackOf, type Log } from "./log.ts";

export interface JsonLog extends Log {
  ready(addresses: object): void;
}

/** One JSON object a line, on standard output. */
export function jsonLog(): JsonLog {
  const logger = pino(
    { timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    destination({ sync: true }),
  );
  return {
    ready: (addresses) => logger.info(addresses, "Odd Word Out is ready."),
    warn: (message) => logger.warn(message),
    error: (message, cause) => logger.error({ stack: stackOf(cause) }, message),
  };
}
