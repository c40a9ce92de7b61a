/** Every limit, in one place. Text lengths count Unicode code points. docs/protocol.md repeats this table. */
export const LIMITS = {
  nameLength: 20,
  clueLength: 40,
  guessLength: 40,
  questionLength: 100,
  largestAnswer: 9999,
  sheet: { width: 1000, height: 700 },
  /** Points, of two numbers each, in one line and in one `draw`. */
  linePoints: 500,
  drawPoints: 200,
  tokenLength: { min: 16, max: 64 },
  fewestPlayers: 3,
  seats: 20,
  /** People who have a name and points, but no seat at the table. */
  bench: 40,
  /** Deals that one match gives to "I don't know this word". */
  unknownWords: 2,
  /** Added to a timed wait for each player who has to be passed a phone. */
  handOverMs: 10_000,
  connectionsPerSeat: 4,
  /** TVs. The host's own always gets in. */
  screensPerParty: 32,
  audience: 200,
  laps: 2,
  infiltrators: 9,
  turnSeconds: { min: 10, max: 120 },
  talkSeconds: { min: 20, max: 180 },
  cases: { min: 3, max: 12 },
  actionsPerSecond: 20,
  /** Apart from the other actions. */
  drawsPerSecond: 35,
  reactionsPerSecond: 2,
  /** Of any kind, on one socket. Beyond it they are read later. */
  messagesPerSecond: 500,
  /** What a socket may have waiting to be sent to it: about twice the largest state. */
  backlogBytes: 512 * 1024,
  /** How long the host must have been away before a player can take the controls. */
  hostAwayMs: 20_000,
  /** A party that nobody has opened for this long is being opened for another evening. */
  anotherEveningMs: 3 * 60 * 60 * 1000,
  bodyBytes: 4096,
  messageBytes: 4096,
  packBytes: 2_000_000,
  packEntries: 20_000,
  packNameLength: 30,
  /** Enough for the largest workbook on a very busy machine, and less than a proxy waits. */
  packReadSeconds: 50,
  /** Uploads that one process reads at once, and that it holds, whether they are being read or waiting. */
  packReads: { running: 2, held: 24, heldPerAddress: 10 },
  ownPacks: 10,
  /** Of older matches a party keeps only the points and deeds, since every save holds all of its records. */
  records: 50,
  ownPacksTotal: { entries: 60_000, characters: 6_000_000 },
  keepPartyDays: 90,
  keepUnplayedPartyDays: 1,
} as const;

/** The limits that an operator can change, each with the flag of its name. Rates are for one address. */
export const DEFAULT_QUOTAS = { maxParties: 10_000, partiesPerMinute: 60, wrongCodesPerMinute: 60, packsPerMinute: 60 };
export type Quotas = typeof DEFAULT_QUOTAS;
