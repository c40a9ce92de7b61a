import { changePlayer, type Match } from "../match.ts";
import { givePower, powerless, type Twist } from "./twist.ts";

function passedOn(match: Match): Match {
  const { players } = match;
  const after = players.findIndex(({ power }) => power === "mime") + 1;
  const next = [...players.slice(after), ...players.slice(0, after)].find(({ inPlay }) => inPlay);
  return changePlayer({ ...match, players: players.map(powerless) }, next?.id ?? "", { power: "mime" });
}

/** Each round, one announced player gives their clue by gesture: first one who is drawn, and then the next in play. */
export const mime: Twist = {
  minPlayers: 3,
  needs: ({ clues }) => clues === "spoken",
  hasOpenPower: true,
  deal: (match, chance) => givePower(match, "mime", match.players, chance),
  onStage(match) {
    const isStillUp = match.round === 1 && match.players.some(({ power, inPlay }) => power === "mime" && inPlay);
    return match.stage.phase === "clues" && !isStillUp ? passedOn(match) : match;
  },
};
