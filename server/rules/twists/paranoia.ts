import { ALL_OF_US, WINNER_BY_ENDING } from "../../../common/protocol/vocabulary.ts";
import type { Match, Player } from "../match.ts";
import type { Twist } from "./twist.ts";

const ONE_MATCH_IN = 10;

export function sawThroughIt({ votes }: Match, { id }: Player): boolean {
  return votes.some(({ ballots }) =>
    ballots.some(({ voterId, suspectId }) => voterId === id && suspectId === ALL_OF_US),
  );
}

/**
 * Now and then everyone is told that they are the impostor. Until the result they count as the table, so that the match
 * goes as one would in which the real impostor is never touched.
 */
export const paranoia: Twist = {
  minPlayers: 3,
  needs: ({ voting }) => voting === "secret",
  deal(match, chance) {
    if (chance(ONE_MATCH_IN) !== 0) return match;
    const told = { side: "table", role: "impostor", card: { kind: "blank" } } as const;
    return { ...match, paranoia: true, players: match.players.map((player) => ({ ...player, ...told })) };
  },
  onStage(match) {
    const { stage } = match;
    if (stage.phase !== "unmask" && stage.phase !== "result") return match;
    const isVoid = stage.phase === "result" && WINNER_BY_ENDING[stage.ending] === "void";
    return {
      ...match,
      stage: isVoid ? stage : { phase: "result", ending: "paranoia" },
      players: match.players.map((player) => ({ ...player, side: "odd" })),
    };
  },
};
