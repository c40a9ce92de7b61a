const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const COMMENT_OR_STRING = new RegExp(
  String.raw`(${STRING})|\x60([^\x60\n]+)\x60|(?:\/\/|#|\x60{3}).*|\/\*[^]{0,2000}?\*\/`,
  "g",
);
const TOKEN = new RegExp(String.raw`${STRING}|(?:new |const )?[\w.]{0,40}\(|=>?|\w+|\s+|[^]`, "g");
const KEY = new RegExp(String.raw`\s*(?:${STRING}|[\p{L}\w]+)\s*[:=]`, "yu");
const OPENS_AS_JSON = /^\s*(?:\{|\[\s*(?:["'[\]{]|-?\d+\s*[,.]|\d+\]\s*$|null|true|false|$))/;
const HOLDS_ROWS =
  /^(?:[ \t]*[\w.]*|[^"\n]{0,200}(?:=|default|return|new|const) ?[\w.<>[\] ]{0,60})[[({][\s[({]{0,200}(?:[\w.]+\(\s*)?(?:\w+ ?[:=]\s*(?:\d+, \w+: )?[[({]?\s*)*["']|[{[]\s*"\w+": ?["[]/m;
const OUTLINE_OF_A_LIST = /^(?![^]*[;|])[^]*?(?:"[^"]*"|: ?")/;
const VARIABLE = /(\w+)(?::[^=\n]*)? ?= ?$/;
const IN_JSON: Record<string, string> = { "=": ":", "=>": ":", None: "null", True: "true", False: "false" };

/** `name` is the variable that it is given to. */
export type Literal = { json: string; line: number; name: string };

/** The bracketed parts of JSON or source code, spelled as JSON5 and with their lines kept. None for any other text. */
export function literalsIn(text: string): Literal[] {
  const code = text.replace(COMMENT_OR_STRING, (comment, quoted?: string, ticked?: string) =>
    ticked ? JSON.stringify(ticked) : (quoted ?? comment.replace(/.+/g, "")),
  );
  const isJson = OPENS_AS_JSON.test(code);
  if (!isJson && !HOLDS_ROWS.test(code.slice(0, 20_000))) return [];
  const [literals, closers]: [Literal[], string[]] = [[], []];
  let [line, literal] = [1, { json: "", line: 1, name: "" }];
  for (const { 0: token, index } of code.matchAll(TOKEN)) {
    const isBlock = token === "{" && closers.length === 0 && /^\{\s*\w+ \w/.test(code.slice(index, index + 80));
    if (/[[({]$/.test(token) && !isBlock) {
      const before = closers.length === 0 && code.slice(Math.max(0, index - 80), index);
      if (before !== false) literals.push((literal = { json: "", line, name: VARIABLE.exec(before)?.[1] ?? "" }));
      // What follows tells a record from a row: a tuple, a call and C's braces may each be either.
      KEY.lastIndex = index + token.length;
      closers.push(KEY.test(code) ? "}" : "]");
      literal.json += closers.at(-1) === "}" ? "{" : "[";
    } else if (closers.length > 0) {
      literal.json += /^[\])}]$/.test(token) ? closers.pop() : Object.hasOwn(IN_JSON, token) ? IN_JSON[token] : token;
    }
    line += token.split("\n").length - 1;
  }
  // Calls, types and functions stand beside the lists.
  return literals.filter(({ json }) => isJson || OUTLINE_OF_A_LIST.test(json.replace(RegExp(STRING, "g"), '"')));
}
