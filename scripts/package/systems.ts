import { Failure } from "../../server/cli/failure.ts";

export interface System {
  name: string;
  /** What the system unpacks with a double click. Outside Windows it must also keep a launcher's right to run. */
  format: "zip" | "tar.gz";
  node: string;
  newline: string;
  /** By its name in the download, a file of launchers/. */
  launchers: Record<string, string>;
  /** For README.txt. */
  toStart: string;
}

const SYSTEMS: Partial<Record<NodeJS.Platform, System>> = {
  win32: {
    name: "windows",
    format: "zip",
    node: "node.exe",
    newline: "\r\n",
    launchers: { "odd-word-out.cmd": "odd-word-out.cmd", "share-online.cmd": "share-online.cmd" },
    toStart:
      "Right-click the download, and choose Extract All. In the new folder, double-click odd-word-out.\n" +
      "   If Windows asks, choose More info and Run anyway, and let Node.js through the firewall.",
  },
  darwin: {
    name: "macos",
    format: "tar.gz",
    node: "node",
    newline: "\n",
    launchers: { "odd-word-out.command": "odd-word-out", "share-online.command": "odd-word-out" },
    toStart:
      "Double-click odd-word-out.command.\n" +
      "   If macOS refuses, open System Settings, then Privacy & Security, and choose Open Anyway.",
  },
  linux: {
    name: "linux",
    format: "tar.gz",
    node: "node",
    newline: "\n",
    launchers: {
      "odd-word-out": "odd-word-out",
      "share-online": "odd-word-out",
      "odd-word-out.desktop": "odd-word-out.desktop",
      "share-online.desktop": "share-online.desktop",
    },
    toStart:
      "Double-click odd-word-out.desktop, and allow it to run.\n" +
      "   If it opens as text, right-click odd-word-out and choose Run as a Program.",
  },
};

export function systemFor(platform: NodeJS.Platform): System {
  const system = SYSTEMS[platform];
  if (!system) throw new Failure(`A download can be made on Windows, macOS or Linux, and this is ${platform}.`);
  return system;
}
