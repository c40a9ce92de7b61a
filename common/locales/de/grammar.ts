export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "Ann, Bob und Cat", or past `most` names, "Ann, Bob und 4 weitere". */
export function listed(names: string[], most = Infinity): string {
  const parts = names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} weitere`] : names;
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} und ${parts[parts.length - 1]}` : parts.join("");
}
