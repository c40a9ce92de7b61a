/** Where the server reports trouble. Callers name a party by its code, and never pass a word, role or token. */
export interface Log {
  warn(message: string): void;
  error(message: string, cause: unknown): void;
}

/** The stack alone: an error's other fields can hold the message or the join that caused it. */
export function stackOf(cause: unknown): string {
  return cause instanceof Error ? (cause.stack ?? "") : "";
}

export const consoleLog: Log = {
  warn: (message) => console.warn(message),
  error: (message, cause) => console.error(`${message} ${stackOf(cause)}`),
};

/** The `code` of a system error, such as "ENOENT". */
export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}
