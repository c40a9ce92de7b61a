import { defineConfig } from "vite";
import { completeLocales } from "./scripts/vite/complete-locales.ts";
import { artLicences } from "./scripts/vite/art-licences.ts";
import { heads } from "./scripts/vite/heads.ts";
import { pictures } from "./scripts/vite/pictures.ts";
import { precompress } from "./scripts/vite/precompress.ts";

const BASICS =
  /preload-helper|logo\.svg|common[\\/](link[\\/](api|storage)|locales[\\/](emphasis|grammar|text)|protocol[\\/](limits|refusals|room-code|vocabulary))\./;

export default defineConfig({
  appType: "mpa",
  publicDir: false,
  plugins: [completeLocales(), heads(), pictures(), artLicences(), precompress()],
  // The default build of the SDK's packer tries `new Function`, which the pages' security policy forbids.
  resolve: { alias: { msgpackr: "msgpackr/index-no-eval" } },
  environments: {
    client: {
      build: {
        outDir: "dist/pages",
        // TVs from 2020.
        target: ["chrome68", "safari15", "firefox100"],
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        chunkSizeWarningLimit: 2000,
        license: { fileName: "licences/code.txt" },
        rolldownOptions: {
          checks: { bundlerTimings: false },
          input: { phone: "phone-client/index.html", tv: "tv-client/index.html" },
          // One request, not five, for the small parts that both pages need at once: each costs more in headers than it holds.
          output: { codeSplitting: { groups: [{ name: "basics", test: BASICS }] } },
        },
      },
    },
    ssr: {
      build: {
        outDir: "dist/server",
        target: "node20",
        rolldownOptions: {
          checks: { bundlerTimings: false },
          input: { "odd-word-out": "server/cli/main.ts", "reader-process": "server/packs/reader-process.ts" },
          output: { chunkFileNames: "[name].js" },
        },
      },
    },
  },
  builder: {},
});
