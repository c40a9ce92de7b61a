import { ArraySchema, MapSchema } from "@colyseus/schema";
import { fieldsOf, type FieldType, type SchemaClass } from "../../common/protocol/fields.ts";
import { PartyState, SecretState } from "../../common/protocol/state.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { differencesIn, isObject, samenessOf } from "./differences.ts";

/** Makes what the state has now equal `value`, given what it was last made to equal. Gives what to store in its place. */
type Writer = (present: unknown, value: unknown, shown: unknown) => unknown;

/**
 * A list in a secret is written `whole`. The first patch after a join repeats its items as additions, and a screen
 * would insert any that has changed since, beside the old one.
 */
function listWriter(item: FieldType, whole: boolean): Writer {
  const [writeItem, isSame] = [writerFor(item), samenessOf(item)];
  return (list, items, shown) => {
    if (!(list instanceof ArraySchema) || !Array.isArray(items)) throw new TypeError("A list was expected.");
    const kept: unknown[] = !whole && Array.isArray(shown) ? shown.slice(0, items.length) : [];
    if (kept.length === 0) list.clear();
    else while (list.length > kept.length) list.pop();
    kept.forEach((before, index) => {
      if (isSame(items[index], before)) return;
      const present: unknown = list.at(index);
      const written = writeItem(present, items[index], before);
      if (present !== written) list[index] = written;
    });
    if (items.length > kept.length)
      list.push(...items.slice(kept.length).map((added) => writeItem(undefined, added, undefined)));
    return list;
  };
}

function mapWriter(item: FieldType): Writer {
  const [writeItem, isSame] = [writerFor(item), samenessOf(item)];
  return (map, items, shown) => {
    if (!(map instanceof MapSchema) || !isObject(items)) throw new TypeError("A map was expected.");
    for (const key of Array.from(map.keys())) if (!(key in items)) map.delete(key);
    for (const key in items) {
      const before = isObject(shown) ? shown[key] : undefined;
      if (isSame(items[key], before)) {
        // The view is kept until the next. With the old one in its place, its equal is garbage while that is still cheap.
        items[key] = before;
        continue;
      }
      const present: unknown = map.get(key);
      const written = writeItem(present, items[key], before);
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
  const differing = differencesIn(Made);
  return (present, source, shown) => {
    const target: unknown = present ?? new Made();
    if (!isObject(target) || !isObject(source)) throw new TypeError("An object was expected.");
    const last = isObject(shown) ? shown : undefined;
    const fields = Object.keys(source);
    // `differing` knows only the schema's fields, so a view that has others, or lacks a secret, is written in full.
    for (const field of last && fields.length === writers.size ? differing(source, last) : fields) {
      const [value, before] = [source[field], last?.[field]];
      const write = writers.get(field);
      // Colyseus would drop it in silence, and the type checker misses what comes by a spread.
      if (!write) throw new TypeError(`The state's schema has no field "${field}".`);
      const held = isObject(value) ? target[field] : undefined;
      const written = write(held, value, before);
      if (written !== held) target[field] = written;
    }
    return target;
  };
}

function writerFor(type: FieldType, isSecret = false): Writer {
  if (typeof type === "string") return (_, value) => value;
  if (typeof type === "function") return schemaWriter(type);
  return "array" in type ? listWriter(type.array, isSecret) : mapWriter(type.map);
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
