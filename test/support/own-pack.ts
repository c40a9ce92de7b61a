/** Gives an evening a pack of its own, as an upload would. */
export function withOwnPack(evening, pack) {
  return evening.keep({ ...evening.party, ownPacks: [...evening.party.ownPacks, pack] });
}
