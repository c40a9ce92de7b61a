import type { Server } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";

export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

export interface Listening {
  /** The address that the server is bound to, if not all of them. */
  host?: string | undefined;
  port: number;
  publicUrl?: string | undefined;
}

const VIRTUAL_NAME =
  /^(docker|br-|bridge|veth|virbr|vboxnet|vmnet|vnic|lx[cd]|podman|cni|tun|tap|utun|ppp|ipsec|wg|zt|awdl|llw)|virtual|vmware|hyper-v|wsl|vpn|tailscale|zerotier|wireguard|nordlynx|bluetooth/i;
/** VirtualBox, VMware, Hyper-V, Parallels and Docker, and the zeros of a tunnel. Windows calls them all "Ethernet 2". */
const VIRTUAL_MAC = /^(0a:00:27|08:00:27|00:50:56|00:15:5d|00:1c:42|02:42|00:00:00:00)/i;
const HYPER_V_MAC = /^00:15:5d/i;
/** The switches that Windows makes for its own virtual machines. Nothing outside the computer can reach them. */
const INNER_SWITCH = /^vEthernet \((default switch|wsl|dockernat|nat\))/i;
const WIRELESS_NAME = /^(wl|wi-?fi|wireless|en0$)/i;

function likelihood(name: string, { address, mac }: NetworkInterfaceInfo): number {
  if (INNER_SWITCH.test(name)) return -200;
  if (address.startsWith("169.254.")) return -100;
  // An external Hyper-V switch takes over the real adapter, with its address and its MAC.
  const hasVirtualName = VIRTUAL_NAME.test(name) && !name.startsWith("vEthernet");
  const range = address.startsWith("192.168.") ? 2 : Number(/^(10|172\.(1[6-9]|2\d|3[01]))\./.test(address));
  return range + (WIRELESS_NAME.test(name) ? 3 : 0) - (hasVirtualName ? 20 : 0) - (VIRTUAL_MAC.test(mac) ? 10 : 0);
}

/** This computer's IPv4 addresses, with the one that a phone on its Wi-Fi most likely reaches first. */
function lanAddresses(interfaces: Interfaces): string[] {
  const found = Object.entries(interfaces)
    .flatMap(([name, infos = []]) => infos.map((info) => ({ ...info, name })))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .toSorted((a, b) => likelihood(b.name, b) - likelihood(a.name, a));
  return found.every(({ name }) => INNER_SWITCH.test(name)) ? [] : found.map(({ address }) => address);
}

/** What to tell a host whose address for phones is WSL's own. With mirrored networking it is the computer's. */
export function wslWarning(joinUrl: string, interfaces: Interfaces, isWsl: boolean): string | undefined {
  const { hostname } = new URL(joinUrl);
  const adapter = Object.values(interfaces)
    .flatMap((infos = []) => infos)
    .find(({ address }) => address === hostname);
  if (!isWsl || !HYPER_V_MAC.test(adapter?.mac ?? "")) return undefined;
  return (
    `Phones cannot reach ${hostname}, which is inside WSL. Start the game in Windows itself. ` +
    "Or put networkingMode=mirrored under [wsl2] in %UserProfile%\\.wslconfig, run wsl --shutdown, " +
    "and let the port through the Hyper-V firewall."
  );
}

export function isEveryAddress(host: string | undefined): host is undefined | "0.0.0.0" | "::" {
  return host === undefined || host === "0.0.0.0" || host === "::";
}

export function portOf(server: Server): number {
  const address = server.address();
  return typeof address === "object" && address ? address.port : 0;
}

export function httpUrl(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** Where phones can join, best first. A computer with no network has only its loopback address to offer. */
export function joinAddresses({ host, port, publicUrl }: Listening, interfaces: Interfaces): string[] {
  if (publicUrl) return [publicUrl];
  const hosts = isEveryAddress(host) ? lanAddresses(interfaces) : [host];
  return (hosts.length > 0 ? hosts : ["127.0.0.1"]).map((name) => httpUrl(name, port));
}

/** How screens reach this process of a cluster, when the operator has not said. */
export function defaultNodeAddress({ host, port }: Listening, interfaces: Interfaces): string {
  const [best = ""] = joinAddresses({ host, port }, interfaces);
  return best.replace("http://", "");
}
