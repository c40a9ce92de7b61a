import type { ToJSON } from "@colyseus/schema";
import { fieldsOf, type FieldType } from "./fields.ts";
import { mapFields } from "./records.ts";
import { PartyState, SeatState, SecretState } from "./state.ts";

// A field that does not apply is "", 0, false or empty. The server's view starts from these, and only adds.

function blankValue(type: FieldType | undefined): unknown {
  if (typeof type === "function") return blankOf(type);
  if (typeof type === "object") return "array" in type ? [] : {};
  return type === "string" ? "" : type === "boolean" ? false : 0;
}

function blankOf<State extends object>(schema: new () => State): ToJSON<State> {
  const fields = fieldsOf(schema);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- It is made from the same declaration as the type.
  return mapFields(fields, (name) => blankValue(fields[name])) as ToJSON<State>;
}

export const BLANK_VIEW = blankOf(PartyState);
export const BLANK_SECRET = blankOf(SecretState);
const { secret: _, ...publicFields } = blankOf(SeatState);
export const BLANK_SEAT = publicFields;
