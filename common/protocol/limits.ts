/** Every limit, in one place. Text lengths count Unicode code points. docs/protocol.md repeats this table. */
export const LIMITS = {
  nameLength: 20,
  clueLength: 40,
  guessLength: 40,
  tokenLength: { min: 16, max: 64 },
  seats: 20,
  connectionsPerSeat: 4,
  /** TVs and onlookers: connections without a seat. */
  screensPerParty: 32,
  laps: 2,
  infiltrators: 9,
  turnSeconds: { min: 10, max: 120 },
  actionsPerSecond: 20,
  bodyBytes: 4096,
  messageBytes: 4096,
  packBytes: 2_000_000,
  packEntries: 20_000,
} as const;
