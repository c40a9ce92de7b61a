/** Any action that a screen might send, sensible or not, worked out from the public view alone. */
export function anyAction(view, chance) {
  const pick = (items) => items[chance(items.length)];
  const seatId = pick([...Object.keys(view.seats), "nobody"]);
  return pick([
    ["ready"],
    ["clue", { text: pick(["", "hmm", "x".repeat(50)]) }],
    ["vote", { seatId }],
    ["draw", { points: pick([[], [1, 2, 3], [0, 0, 1000, 700], [5, 701]]), restart: chance(2) === 0 }],
    ["answer", pick([{ number: pick([0, 9999, 10_000, 1.5, -1]) }, { seatId }, {}])],
    ["point", { seatId: pick([seatId, ""]) }],
    ["vote", { seatId: "all" }],
    ["tip", { seatId }],
    ["choose", { seatId }],
    ["standings", { shown: chance(2) === 0 }],
    ["skipTitle"],
    ["unknownWord"],
    ["approve", { struck: [seatId] }],
    ["strike", { seatId, round: 1, lap: 1 }],
    ["declare", { seatIds: [seatId] }],
    ["countDown"],
    ["guard", pick([{ approveClues: chance(2) === 0 }, { seatsClosed: chance(2) === 0 }])],
    pick([["sitOut", { out: chance(2) === 0 }], ["letIn", { seatId }], ["offerSeat"], ["mend"]]),
    ["guess", { text: pick(["", "wrong"]) }],
    ["skip"],
    ["reveal"],
    ["openVote"],
    ["acceptGuess"],
    ["dealAgain"],
    ["skipHowTo"],
    ["start"],
    ["pause", { paused: chance(3) === 0 }],
    ["configure", pick([{ laps: 1 + chance(2) }, { showVoters: chance(2) === 0 }])],
    ["makeHost", { seatId }],
    ["podium", { shown: chance(2) === 0 }],
    ["orderSeats", { seatIds: view.seatOrder.toReversed() }],
    ["pickCharacter", { character: "fox" }],
    ["takeHost"],
    ["setLanguage", { language: pick(["en", "fr", "es", "de"]) }],
    pick([["remove", { seatId }], ["leave"], ["ready"], ["ready"], pick([["abandon"], ["ready"], ["ready"]])]),
  ]);
}

/** Something that the match is waiting for: [seat id, or "" for the host, action, fields]. */
export function awaitedAction(view, chance) {
  const pick = (items) => items[chance(items.length)];
  if (view.paused) return ["", "pause", { paused: false }];
  const awaited = view.lineup.filter((seatId) => view.seats[seatId].awaited);
  const id = awaited.length > 0 ? pick(awaited) : "";
  switch (view.phase) {
    case "deal":
      return [id, "ready"];
    case "answers":
      // Only a secret says which kind of answer is wanted, and the other field is ignored.
      return [id, "answer", { number: chance(12), seatId: pick(view.order) }];
    case "clues":
    case "writing":
      if (view.strokes.length > 0 && chance(2) > 0) return [id, "draw", { points: [chance(1001), chance(701)] }];
      return id ? [id, "clue", { text: `qq ${view.step}` }] : ["", "approve", {}];
    case "turning":
    case "placards":
      return ["", "skip"];
    case "fingers":
      return ["", "declare", { seatIds: view.candidates.slice(chance(2), 2) }];
    case "talk":
      if (!id) return ["", "skip"];
      return chance(2) === 0
        ? [id, "ready"]
        : [id, "point", { seatId: pick(view.order.filter((other) => other !== id)) }];
    case "choice":
      return [id, "choose", { seatId: pick(view.candidates) }];
    case "vote":
      if (view.game === "impostor" && view.settings.twists.includes("paranoia") && chance(3) === 0)
        return [id, "vote", { seatId: "all" }];
      // Few suspects, so that ties are common.
      return [id, "vote", { seatId: pick(view.candidates.filter((other) => other !== id).slice(0, 2)) }];
    case "reveal":
      return ["", "skip"];
    case "guess":
      return [view.guesserId, "guess", { text: "qq" }];
    default:
      return ["", "start"];
  }
}
