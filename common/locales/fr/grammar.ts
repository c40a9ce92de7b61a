/** Zero is singular in French. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count < 2 ? one : many}`;
}

/** "Ann, Bob et Cat", or past `most` names, "Ann, Bob et 4 autres". */
export function listed(names: string[], most = Infinity): string {
  const parts = names.length > most ? [...names.slice(0, most - 1), counted(names.length - most + 1, "autre")] : names;
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} et ${parts[parts.length - 1]}` : parts.join("");
}

/** "de Bob", but "d’Ann". An H or a Y keeps "de", since spelling does not tell how it sounds. */
export function ofName(name: string): string {
  return /^[aeiouæœ]/i.test(name.normalize("NFD")) ? `d’${name}` : `de ${name}`;
}
