// Excel runs a cell that starts like a formula, and rewrites one such as 007 or 9/11. An apostrophe in front stops both.
const AT_RISK = /^'*(?:[=+\-@＝＋－＠]|0\d+$|\d+[-/:.,][-/:.,\d]*$)/;

export function guarded(cell: string): string {
  return AT_RISK.test(cell) ? `'${cell}` : cell;
}

export function unguarded(cell: string): string {
  return cell.startsWith("'") && AT_RISK.test(cell) ? cell.slice(1) : cell;
}
