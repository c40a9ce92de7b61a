import { spawnSync } from "node:child_process";
import { installDebianPackage, isRootOnDebian } from "./debian.js";
import { run } from "./run.js";

/** Each program that is needed, with the Debian packages that make it work. */
const PROGRAMS = {
  "firefox-esr": ["firefox-esr"],
  WebKitWebDriver: [
    "webkit2gtk-driver",
    "libgl1-mesa-dri",
    "libegl1",
    "libgles2",
    "gstreamer1.0-plugins-good",
    "dbus-x11",
  ],
  Xvfb: ["xvfb", "xauth"],
  nft: ["nftables"],
  ip: ["iproute2"],
  unshare: ["util-linux"],
};

/** Debian keeps `nft` and `ip` off an ordinary user's path. */
const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;

/**
 * @param {string} message
 * @returns {never}
 */
function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Installs Firefox, WebKit and nftables if we are root on Debian, and otherwise says what is missing.
 * @returns {void}
 */
export function ensureEngines() {
  if (process.platform !== "linux") stop("This needs Linux, for WebKitGTK, nftables and network namespaces.");
  const missing = Object.entries(PROGRAMS).filter(
    ([program]) => spawnSync("sh", ["-c", `command -v ${program}`], { env: { PATH } }).status !== 0,
  );
  if (missing.length === 0) return;
  const [programs, packages] = [missing.map(([program]) => program).join(", "), missing.flatMap(([, names]) => names)];
  if (!isRootOnDebian()) stop(`Missing: ${programs}. On Debian, run: sudo apt-get install ${packages.join(" ")}`);
  console.log(`Installing ${programs}.`);
  installDebianPackage("--no-install-recommends", ...packages);
}

/**
 * Runs Node with a network of its own, which has only loopback, and its own mounts and processes, so that
 * no browser outlives it.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @returns {void}
 */
export function runNodeApart(args, env) {
  const apart = ["--net", "--pid", "--kill-child", "--mount-proc"];
  if (process.getuid?.() !== 0) apart.push("--map-root-user");
  const tried = spawnSync("unshare", [...apart, "true"], { encoding: "utf8" });
  if (tried.status !== 0) stop(`No network namespace can be made here. Run this as root. ${tried.stderr}`);
  // Under a shell, because the first process in such a namespace is deaf to Ctrl+C.
  run("unshare", [...apart, "sh", "-c", '"$@"; exit $?', "sh", process.execPath, ...args], { ...env, PATH });
}
