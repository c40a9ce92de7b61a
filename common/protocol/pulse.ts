/** A screen that has sent `sync` with `pulse: true` gets a message of this type, as a sign of life. */
export const PULSE = { type: "~", everyMs: 3000 } as const;
