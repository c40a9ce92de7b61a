export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "Ann, Bob and Cat", or past `most` names, "Ann, Bob and 4 more". */
export function listed(names: string[], most = Infinity): string {
  const parts = names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts[parts.length - 1]}` : parts.join("");
}
