/** True for a host name that means "this computer", and so leads a phone nowhere. */
export function isLoopback(hostname: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/i.test(hostname);
}
