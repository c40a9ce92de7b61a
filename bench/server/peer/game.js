import core from "boardgame.io/dist/cjs/core.js";

const { ActivePlayers, INVALID_MOVE } = core;
const WORDS = ["lighthouse", "pancake", "trombone", "glacier", "hammock", "volcano"];

function deal({ ctx, random }) {
  const impostor = String(random.Die(ctx.numPlayers) - 1);
  return { secret: { word: WORDS[random.Die(WORDS.length) - 1], impostor }, clues: [], ballots: {} };
}

function clue({ G, playerID }, text) {
  if (typeof text !== "string" || text.length > 40 || text.includes(G.secret.word)) return INVALID_MOVE;
  G.clues.push({ playerID, text });
}

function vote({ G, ctx, playerID }, suspect) {
  if (suspect === playerID || !ctx.playOrder.includes(suspect)) return INVALID_MOVE;
  G.ballots[playerID] = suspect;
}

/** A clue each, a ballot each, and a new word. It has no deal to confirm, no reveal and no clock. */
export const game = {
  name: "clues",
  deltaState: true,
  disableUndo: true,
  setup: (context) => ({ ...deal(context), scores: context.ctx.playOrder.map(() => 0) }),
  playerView: ({ G: { secret, clues, ballots, scores }, playerID }) => ({
    clues,
    scores,
    voted: Object.keys(ballots),
    word: playerID && playerID !== secret.impostor ? secret.word : "",
    vote: ballots[playerID] ?? "",
  }),
  phases: {
    clues: {
      start: true,
      next: "vote",
      moves: { clue: { move: clue, client: false } },
      turn: { maxMoves: 1, order: { first: () => 0, next: ({ ctx }) => (ctx.playOrderPos + 1) % ctx.numPlayers } },
      endIf: ({ G, ctx }) => G.clues.length === ctx.numPlayers,
    },
    vote: {
      next: "clues",
      moves: { vote: { move: vote, client: false, redact: true } },
      turn: { activePlayers: ActivePlayers.ALL },
      endIf: ({ G, ctx }) => Object.keys(G.ballots).length === ctx.numPlayers,
      onEnd(context) {
        const { G } = context;
        for (const [voter, suspect] of Object.entries(G.ballots)) if (suspect === G.secret.impostor) G.scores[voter]++;
        Object.assign(G, deal(context));
      },
    },
  },
};
