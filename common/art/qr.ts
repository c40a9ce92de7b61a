import { encode } from "uqr";

/** The dark squares of a QR code as one path, in a square of `size` that includes its quiet border. */
export function qrPath(address: string, border: number): { d: string; size: number } {
  const { data, size } = encode(address, { border });
  return { d: data.map((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")).join("")).join(""), size };
}
