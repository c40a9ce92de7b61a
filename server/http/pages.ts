import type { RequestHandler } from "express";
import sirv from "sirv";
import { normalCode } from "../../common/protocol/room-code.ts";

/** Points the addresses that people use at the two pages. Each page reads its code from the address itself. */
export const routeToPage: RequestHandler = (request, _response, next) => {
  const [first = "", ...rest] = request.path.split("/").filter(Boolean);
  const isTv = first.toLowerCase() === "tv";
  const [code = "", ...extra] = isTv ? rest : [first, ...rest];
  if (extra.length === 0 && (code === "" || normalCode(code))) {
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
    // Older browsers do not count a page's own socket as 'self'.
    const socket = `ws://${request.headers.host} wss://${request.headers.host}`;
    response.setHeader(
      "Content-Security-Policy",
      `default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; media-src data:; ` +
        `connect-src 'self' ${socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
    );
    files(request, response, next);
  };
}
