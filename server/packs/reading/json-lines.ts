const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}\n]|[^\s"[\]{},:]+/g;

/** The line on which each item starts, for each list at the top of valid JSON. A list that is the whole file has the key "". */
export function itemLines(json: string): Map<string, number[]> {
  const itemDepth = json.trimStart().startsWith("[") ? 1 : 2;
  let lines: number[] = [];
  const linesByKey = new Map([["", lines]]);
  let [line, depth, previous] = [1, 0, '""'];
  for (const [token] of json.matchAll(TOKEN)) {
    if (token === "\n") line++;
    else if (token === "]" || token === "}") depth--;
    else {
      if (depth === itemDepth) lines.push(line);
      if (token === "[" || token === "{") {
        if (++depth === 2 && itemDepth === 2) linesByKey.set(String(JSON.parse(previous)), (lines = []));
      }
      previous = token;
    }
  }
  return linesByKey;
}
