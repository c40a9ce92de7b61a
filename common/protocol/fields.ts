import { Metadata } from "@colyseus/schema";

export type SchemaClass = new () => object;

/** A primitive's name, a nested schema, or a list or map of either. */
export type FieldType = string | SchemaClass | { array: string | SchemaClass } | { map: string | SchemaClass };

/** A schema's fields, as it declares them. */
export function fieldsOf(schema: SchemaClass): Record<string, FieldType> {
  return Metadata.getFields(schema);
}
