export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "Inés" and "Hilda" start on an i sound. "Hierro" and "Iago" start on a y sound. */
const STARTS_ON_I = /^h?(?:í|i(?![aeouáéóú])|y(?![aeiouáéíóú]))/i;

/** "Ana, Leo e Inés", or past `most` names, "Ana, Leo y 4 más". */
export function listed(names: string[], most = Infinity): string {
  const parts = names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} más`] : names;
  const last = parts[parts.length - 1] ?? "";
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} ${STARTS_ON_I.test(last) ? "e" : "y"} ${last}` : last;
}
