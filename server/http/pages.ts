import type { RequestHandler } from "express";
import sirv from "sirv";
import { CODE_LENGTH, CODE_LETTERS, readCode } from "../../common/protocol/room-code.ts";

const FILE_OR_API = /^\.|\.[a-z]|^api$/i;

/** A code, or a slip at typing one. A file's name, or a longer word such as "metrics", is a missing page. */
function isMeantAsCode(segment: string): boolean {
  const code = readCode(segment);
  const strays = code.split("").filter((letter) => !CODE_LETTERS.includes(letter)).length;
  if (FILE_OR_API.test(segment)) return code.length >= CODE_LENGTH && strays === 0;
  return code.length <= CODE_LENGTH || strays <= 1;
}

/** Any port of a node's host, so that a page which is already open can follow its party to a process added later. */
function hostSource(nodeAddress: string): string {
  return nodeAddress.replace(/\/.*/, "").replace(/:\d+$/, ":*");
}

/** Works out where a page may open its socket, for the policy that `builtPages` sends. */
export function socketSources(nodeAddresses: () => string[]): RequestHandler {
  return (request, response, next) => {
    // Older browsers do not count a page's own socket as 'self'.
    const hosts = new Set([request.headers.host, ...nodeAddresses().map(hostSource)]);
    response.locals.socketSources = [...hosts].map((host) => `ws://${host} wss://${host}`).join(" ");
    next();
  };
}

/** Points the addresses that people use at the two pages. Each page reads its code from the address itself. */
export const routeToPage: RequestHandler = (request, _response, next) => {
  const [first = "", ...rest] = request.path.split("/").filter(Boolean);
  const isTv = readCode(first) === "TV" && !FILE_OR_API.test(first);
  const [code = "", ...extra] = isTv ? rest : [first, ...rest];
  if (extra.length === 0 && isMeantAsCode(code)) {
    request.url = isTv ? "/tv-client/index.html" : "/phone-client/index.html";
  }
  next();
};

export function builtPages(folder: string): RequestHandler {
  const files = sirv(folder, {
    etag: true,
    gzip: true,
    extensions: [],
    setHeaders(response, path) {
      const isHashed = path.startsWith("/assets/");
      response.setHeader("Cache-Control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
  return (request, response, next) => {
    // A policy governs only a page. On every script and font it would add 3 kB to a phone's first load.
    if (!/^\/assets\/[\w.-]+$/.test(request.url))
      response.setHeader(
        "Content-Security-Policy",
        `default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; media-src data:; ` +
          `connect-src 'self' ${response.locals.socketSources}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
      );
    files(request, response, next);
  };
}
