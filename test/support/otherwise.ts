import { cardOf } from "../../server/rules/deal.ts";
import { TWISTS } from "../../server/rules/twists/index.ts";
import { pick } from "../../server/rules/chance.ts";

const rotated = (items) => [...items.slice(1), ...items.slice(0, 1)];

/** Which kind of answer is wanted is no secret. */
const like = ({ asks }, word) => (asks ? { ...word, asks: { kind: asks.kind } } : word);

function recastBallots(match, seatId, chance) {
  const { stage } = match;
  for (const ballot of stage.phase === "vote" ? stage.ballots : []) {
    const others = stage.candidates.filter((id) => id !== ballot.voterId && id !== ballot.suspectId);
    if (ballot.voterId !== seatId && others.length > 0) ballot.suspectId = pick(others, chance);
  }
  const vote = match.votes.at(-1);
  if (["count", "decider", "draw"].includes(stage.moment))
    vote.accusedId = vote.leaders.find((id) => id !== vote.accusedId) ?? "";
  if (!match.settings.showVoters)
    for (const ballot of match.votes.flatMap(({ ballots }) => ballots)) ballot.voterId = "someone else";
}

function recastPowers({ players, twist }, me) {
  if (TWISTS[twist]?.hasOpenPower || me?.power) return;
  const strangers = players.filter((player) => player !== me && !player.shown);
  rotated(strangers.map(({ power }) => power)).forEach((power, index) => (strangers[index].power = power));
}

/** Nothing that this viewer has seen tells whether everyone was called the impostor. */
function mayBeParanoia({ settings, players, stage }, me) {
  if (
    settings.game !== "impostor" ||
    settings.voting === "open" ||
    !settings.twists.includes("paranoia") ||
    stage.phase === "result"
  )
    return false;
  return !players.some((player) => player.shown || player.left) && (!me || me.card.kind === "blank");
}

function recastParanoia(match, me, chance) {
  const { players, entry } = match;
  if (!match.paranoia) {
    match.paranoia = true;
    for (const player of players) Object.assign(player, { side: "table", role: "impostor", card: { kind: "blank" } });
    return;
  }
  delete match.paranoia;
  const impostor = me ?? pick(players, chance);
  impostor.side = "odd";
  for (const player of players.filter((other) => other !== impostor))
    Object.assign(player, { role: "civilian", card: cardOf("word", entry) });
}

/**
 * The same party with everything changed that this seat cannot know, or that the TV cannot if there is no seat.
 * `other` is the entry to take other words from.
 */
export function otherwise(party, seatId, other, chance) {
  const match = structuredClone(party.match);
  const { entry, players } = match;
  const me = players.find((player) => player.id === seatId);
  const kindOf = ({ card }) => (card.kind === "blank" ? "blank" : card.word.text === entry.word.text ? "word" : "twin");
  const parts = new Map(
    players.map((player) => [player, { side: player.side, role: player.role, kind: kindOf(player) }]),
  );

  const hidden = players.filter((player) => !player.shown && player !== me);
  // Someone who holds a word of a pair does not know which side it puts them on.
  const holdsWord = (player) => player.card.kind !== "blank";
  const isAsked = match.events.some(({ kind }) => kind === "question");
  const opposite =
    me &&
    !me.shown &&
    !isAsked &&
    me.power !== "jester" &&
    holdsWord(me) &&
    hidden.find((p) => holdsWord(p) && p.side !== me.side);
  if (opposite) {
    const mine = parts.get(me);
    parts.set(me, parts.get(opposite)).set(opposite, mine);
  }
  rotated(hidden.map((player) => parts.get(player))).forEach((part, index) => parts.set(hidden[index], part));

  const hinted = match.settings.categoryHint ? entry : other;
  match.entry = {
    word: isAsked ? entry.word : like(entry.word, other.word),
    twin: entry.twin && like(entry.twin, other.twin),
    category: hinted.category,
    categoryTranslations: hinted.categoryTranslations,
  };
  if (me && holdsWord(me)) match.entry[parts.get(me).kind] = me.card.word;
  for (const [player, { side, role, kind }] of parts)
    Object.assign(player, { side, role, card: cardOf(kind, match.entry) });

  const { written = [], faceDown = [], held } = match.stage;
  if (seatId !== party.hostId) for (const clue of [...written, ...faceDown, held]) if (clue?.text) clue.text = "unseen";
  for (const clue of match.stage.given ?? [])
    if (clue.seatId !== seatId) clue.answer = typeof clue.answer === "number" ? chance(100) : pick(players, chance).id;
  recastPowers(match, me);
  for (const tip of match.tips) if (tip.voterId !== seatId) tip.suspectId = pick(players, chance).id;
  if (mayBeParanoia(match, me)) recastParanoia(match, me, chance);

  recastBallots(match, seatId, chance);
  if (match.stage.moment === "guess") match.guess.right = !match.guess.right;
  return { ...party, match, lastOddIds: [] };
}
