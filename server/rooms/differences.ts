import { fieldsOf, type FieldType, type SchemaClass } from "../../common/protocol/fields.ts";
import { keepingEach } from "../remembering.ts";

type Plain = Record<string, unknown>;
type Sameness = (a: unknown, b: unknown) => boolean;
type Differences = (a: Plain, b: Plain) => string[];

export const isObject = (value: unknown): value is Plain => typeof value === "object" && value !== null;

/**
 * Gives a function that names the fields in which two views of this schema differ. It is compiled, because reading
 * fields by a name that is held in a variable was most of the cost of mirroring.
 */
export const differencesIn = keepingEach((Made: SchemaClass): Differences => {
  const fields = Object.entries(fieldsOf(Made));
  const checks = fields.map(([field, type], at) => {
    const deeply = typeof type === "string" ? "" : `&& !same[${at}](a.${field}, b.${field})`;
    return `if (a.${field} !== b.${field} ${deeply}) differing.push("${field}");`;
  });
  const source = `return (a, b) => { const differing = []; ${checks.join("\n")} return differing; }`;
  // oxlint-disable-next-line typescript/no-implied-eval -- Nothing goes in but the names that the schema declares.
  return new Function("same", source)(fields.map(([, type]) => samenessOf(type)));
});

export function samenessOf(type: FieldType): Sameness {
  if (typeof type === "string") return Object.is;
  if (typeof type === "function") {
    const differences = differencesIn(type);
    return (a, b) => a === b || (isObject(a) && isObject(b) && differences(a, b).length === 0);
  }
  // Whoever writes a map compares its items anyway.
  if ("map" in type) return Object.is;
  const isSame = samenessOf(type.array);
  return (a, b) =>
    Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, at) => isSame(item, b[at]));
}
