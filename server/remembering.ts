// A pure step shares all that it leaves alone, so inputs that are the very same things give the same answer.

interface Kept<Inputs, Answer> {
  inputs: Inputs;
  answer: Answer;
}

function isFor<Inputs extends unknown[], Answer>(
  kept: Kept<Inputs, Answer> | undefined,
  inputs: Inputs,
): kept is Kept<Inputs, Answer> {
  return kept?.inputs.length === inputs.length && kept.inputs.every((input, index) => input === inputs[index]);
}

/** Remembers its last answer. */
export function keepingLast<Inputs extends unknown[], Answer>(
  work: (...inputs: Inputs) => Answer,
): (...inputs: Inputs) => Answer {
  let last: Kept<Inputs, Answer> | undefined;
  return (...inputs) => {
    if (!isFor(last, inputs)) last = { inputs, answer: work(...inputs) };
    return last.answer;
  };
}

/** Remembers its last answer for each owner, and for as long as that lives, so that it can serve every party. */
export function keepingEach<Owner extends object, Inputs extends unknown[], Answer>(
  work: (owner: Owner, ...inputs: Inputs) => Answer,
): (owner: Owner, ...inputs: Inputs) => Answer {
  const byOwner = new WeakMap<Owner, Kept<Inputs, Answer>>();
  return (owner, ...inputs) => {
    const kept = byOwner.get(owner);
    if (isFor(kept, inputs)) return kept.answer;
    const answer = work(owner, ...inputs);
    byOwner.set(owner, { inputs, answer });
    return answer;
  };
}
