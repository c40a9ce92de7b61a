import { viewFor } from "../../server/party/view/party-view.ts";

/** Whether a remark is true. It is judged from the TV's whole views, of now and of earlier results, and not as he judges. */
export function isTrue({ remark, party }, results, world) {
  const view = viewFor(party, [], world);
  const idOf = (name) => view.seatOrder.find((id) => view.seats[id].name === name);
  const [id, otherId] = [idOf(remark.name), idOf(remark.other)];
  const [seat, other] = [view.seats[id], view.seats[otherId]];
  const { phase, night, clues, round, ending, winner, guess } = view;
  const earlier = results.filter((one) => one.matchNumber < view.matchNumber && one.winner !== "void");
  const previous = earlier.at(-1);
  const dealtIn = view.lineup.map((one) => view.seats[one]);
  const awaited = dealtIn.filter((one) => one.awaited);
  const votedOut = (side) => (one) => one.seats[id].side === side && !one.seats[id].inPlay;
  const accused = (side) => (one) => votedOut(side)(one) && one.pastBallots.some((cast) => cast.suspectId === id);
  const escaped = (one) => one.winner === "impostors" && one.seats[id].side === "odd" && one.seats[id].inPlay;
  const soleAwaited = (wanted) => phase === wanted && awaited.length === 1 && seat.awaited;
  const fingers = (on) => dealtIn.filter((one) => one.pointsAt === on).length;
  const mostPointedAt = () => view.order.every((one) => one === id || fingers(one) < fingers(id));
  const byAll = () =>
    view.order.every((one) =>
      party.match.votes.at(-1).ballots.some((cast) => cast.voterId === one && cast.suspectId === id),
    );
  const tops = (of) =>
    view.seatOrder.filter((one) => view.seatOrder.every((rival) => of(view.seats[rival]) <= of(view.seats[one])));
  const [leaders, ledBefore] = [tops((one) => one.score), tops((one) => one.score - one.gained)];
  const isOnly = (ids) => ids.length === 1 && ids[0] === id;
  const run = (side, views, length) =>
    views.length >= length && views.slice(-length).every((one) => one.winner === side);
  const thisRound = clues.filter((clue) => clue.round === round);
  const answer = clues.find((clue) => clue.seatId === id);
  const isLoneAnswer = (beats) =>
    answer.text === String(remark.count) && clues.every((one) => one === answer || one.passed || beats(+one.text));
  const span = (points) => Math.abs(points[0] - points.at(-2));
  const atStandings = night.standingsAt > 0 && !night.over;

  if (remark.topic.startsWith("twist-"))
    return `twist-${view.twist}` === remark.topic && (view.twist !== "judge" || seat.power === "judge");
  if (remark.topic.startsWith("rules-")) return [`rules-${view.game}`, `rules-${phase}`].includes(remark.topic);
  return {
    "first-in": () => isOnly(view.seatOrder),
    arrival: () => phase === "lobby" && !seat.bot,
    "bot-arrival": () => phase === "lobby" && seat.bot,
    "too-few": () => view.cannotStart === "too-few-players",
    "lobby-wait": () => phase === "lobby" && view.seatOrder.length >= 3,
    latecomer: () => phase !== "lobby" && seat && !view.lineup.includes(id),
    "first-case": () => phase === "deal" && earlier.length === 0,
    "new-case": () => phase === "deal",
    halfway: () => night.played.length * 2 === night.cases,
    "last-case": () => night.double && phase !== "result",
    "last-odd": () => isOnly(previous.lineup.filter((one) => previous.seats[one].side === "odd")),
    "cold-streak": () => run("impostors", earlier, 2),
    mime: () => seat.power === "mime" && !thisRound.some((clue) => clue.seatId === id),
    "hurry-card": () => soleAwaited("deal"),
    "first-speaker": () => view.speakerId === id && clues.length === 0,
    passed: () => clues.at(-1).seatId === id && clues.at(-1).passed,
    "same-clue": () =>
      clues.at(-1).seatId === otherId && clues.some((clue) => clue.seatId === id && clue.text === clues.at(-1).text),
    "long-clue": () => clues.at(-1).seatId === id && clues.at(-1).text.length > 20,
    "new-round": () => round > 1 && thisRound.length === 0 && view.order.length < view.lineup.length,
    "hurry-clue": () => soleAwaited("clues") && remark.at < view.deadline,
    "first-line": () => view.speakerId === id && clues.length === 0,
    "tiny-line": () => view.strokes.at(-2).seatId === id && span(view.strokes.at(-2).points) <= 60,
    "long-line": () => view.strokes.at(-2).seatId === id && view.strokes.at(-2).points.length > 4,
    "second-lap": () => phase === "clues" && view.lap === 2,
    "hurry-line": () => soleAwaited("clues") && view.strokes.length > 0,
    "hurry-answer": () => soleAwaited("answers"),
    "high-answer": () => isLoneAnswer((rival) => rival < remark.count),
    "low-answer": () => isLoneAnswer((rival) => rival > remark.count),
    "named-most": () => clues.filter(({ answerId }) => answerId === id).length === remark.count && remark.count > 1,
    "named-self": () => answer.answerId === id,
    "blank-answer": () => view.question !== "" && answer.passed,
    "answers-shown": () => view.question !== "",
    "no-pointing": () => phase === "talk" && fingers("") === dealtIn.length,
    "pile-on": () => mostPointedAt() && fingers(id) === remark.count && remark.count > 1,
    "pointed-again": () => mostPointedAt() && earlier.some(accused("table")),
    mutual: () => seat.pointsAt === otherId && other.pointsAt === id,
    "hurry-vote": () => soleAwaited("vote"),
    "hurry-votes": () => phase === "vote" && awaited.length > 1,
    tie: () => view.moment === "tie" || view.revote,
    "second-tie": () => ending === "second-tie",
    judge: () => soleAwaited("choice") && seat.power === "judge",
    avenger: () => soleAwaited("choice") && seat.power === "avenger",
    wronged: () => votedOut("table")(view) && !seat.jested,
    "wronged-again": () => votedOut("table")(view) && earlier.some(accused("table")),
    "wronged-by-all": () => votedOut("table")(view) && byAll(),
    caught: () => votedOut("odd")(view),
    "caught-again": () => votedOut("odd")(view) && earlier.some(accused("odd")),
    "caught-by-all": () => votedOut("odd")(view) && byAll(),
    jester: () => seat.jested,
    lover: () => seat.outBy === "lover",
    avenged: () => seat.outBy === "avenger",
    "hurry-guess": () => soleAwaited("guess"),
    stolen: () => phase === "result" && guess.seatId === id && guess.verdict === "right",
    "wrong-guess": () => winner === "table" && guess.seatId === id && guess.verdict === "wrong" && guess.text !== "",
    escaped: () => escaped(view),
    "escaped-again": () => escaped(view) && earlier.some(escaped),
    unsuspected: () => escaped(view) && view.pastBallots.every((cast) => cast.suspectId !== id),
    "lone-eye": () =>
      isOnly([
        ...new Set(
          view.pastBallots.filter((cast) => view.seats[cast.suspectId]?.side === "odd").map((cast) => cast.voterId),
        ),
      ]),
    "odd-again": () => seat.side === "odd" && previous.seats[id].side === "odd",
    "table-wins": () => winner === "table",
    "table-streak": () => run("table", [...earlier, view], 3) && !run("table", earlier, 3),
    "odd-wins": () => winner === "impostors" && ending !== "paranoia",
    void: () => winner === "void",
    paranoia: () => ending === "paranoia",
    "nobody-accused": () => ending === "nobody-accused",
    "new-leader": () => atStandings && isOnly(leaders) && !isOnly(ledBefore),
    "still-leads": () => atStandings && isOnly(leaders) && isOnly(ledBefore),
    "level-top": () => atStandings && leaders.length > 1,
    trailing: () => atStandings && isOnly(tops((one) => -one.score)),
    "before-last": () => night.next === night.cases,
    champion: () => view.podium && isOnly(leaders),
    champions: () => view.podium && leaders.length > 1,
    "most-wronged": () => view.podium && [...earlier, view].filter(accused("table")).length > 1,
    goodnight: () => view.podium,
  }[remark.topic]();
}
