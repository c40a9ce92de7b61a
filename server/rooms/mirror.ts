import { ArraySchema, MapSchema } from "@colyseus/schema";
import { fieldsOf, type FieldType, type SchemaClass } from "../../common/protocol/fields.ts";
import { PartyState, SecretState } from "../../common/protocol/state.ts";
import type { PartyView } from "../../common/protocol/view.ts";

type Plain = Record<string, unknown>;

const isObject = (value: unknown): value is Plain => typeof value === "object" && value !== null;

/** For two values of one field, which have the same shape. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  if (!isObject(a) || !isObject(b)) return false;
  for (const field in a) if (!isSame(a[field], b[field])) return false;
  return true;
}

/** Makes what the state has now equal `value`, given what it was last made to equal. Gives what to store in its place. */
type Writer = (present: unknown, value: unknown, shown: unknown) => unknown;

/**
 * A list in a secret is written `whole`. The first patch after a join repeats its items as additions, and a screen
 * would insert any that has changed since, beside the old one.
 */
function listWriter(writeItem: Writer, whole: boolean): Writer {
  return (list, items, shown) => {
    if (!(list instanceof ArraySchema) || !Array.isArray(items)) throw new TypeError("A list was expected.");
    const kept: unknown[] = !whole && Array.isArray(shown) && shown.length <= items.length ? shown : [];
    if (kept.length === 0) list.clear();
    kept.forEach((before, index) => {
      if (isSame(items[index], before)) return;
      const present: unknown = list.at(index);
      const written = writeItem(present, items[index], before);
      if (present !== written) list[index] = written;
    });
    if (items.length > kept.length)
      list.push(...items.slice(kept.length).map((item) => writeItem(undefined, item, undefined)));
    return list;
  };
}

function mapWriter(writeItem: Writer): Writer {
  return (map, items, shown) => {
    if (!(map instanceof MapSchema) || !isObject(items)) throw new TypeError("A map was expected.");
    for (const key of Array.from(map.keys())) if (!(key in items)) map.delete(key);
    for (const key in items) {
      const present: unknown = map.get(key);
      const written = writeItem(present, items[key], present && isObject(shown) ? shown[key] : undefined);
      if (present !== written) map.set(key, written);
    }
    return map;
  };
}

/** Writes in place and only what differs, so patches stay small and each view keeps the instances that it was granted. */
function schemaWriter(Made: SchemaClass): Writer {
  const writers = new Map(
    Object.entries(fieldsOf(Made)).map(([field, type]) => [field, writerFor(type, Made === SecretState)]),
  );
  return (present, source, shown) => {
    const target = isObject(present) ? present : new Made();
    if (!isObject(source)) throw new TypeError("An object was expected.");
    for (const field in source) {
      const [value, before] = [source[field], isObject(shown) ? shown[field] : undefined];
      // A map can lose a key, which `isSame` would not see.
      if (value === before || (field !== "seats" && isSame(value, before))) continue;
      const write = writers.get(field);
      // Colyseus would drop it in silence, and the type checker misses what comes by a spread.
      if (!write) throw new TypeError(`The state's schema has no field "${field}".`);
      const held: unknown = isObject(value) ? Reflect.get(target, field) : undefined;
      const written = write(held, value, before);
      if (written !== held) Reflect.set(target, field, written);
    }
    return target;
  };
}

function writerFor(type: FieldType, isSecret = false): Writer {
  if (typeof type === "string") return (_, value) => value;
  if (typeof type === "function") return schemaWriter(type);
  return "array" in type ? listWriter(writerFor(type.array), isSecret) : mapWriter(writerFor(type.map));
}

const writeParty = writerFor(PartyState);

/** The only code that writes a room's schema state. */
export class Mirror {
  /** Comparing with the last view is far cheaper than reading the schema, through its getters and proxies. */
  private shown: PartyView | undefined;

  write(state: PartyState, view: PartyView): void {
    const { shown } = this;
    // So that a write which fails halfway is followed by a full one.
    this.shown = undefined;
    writeParty(state, view, shown);
    this.shown = view;
  }
}
