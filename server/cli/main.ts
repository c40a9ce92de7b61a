#!/usr/bin/env node
import { builtPages } from "../http/pages.ts";
import { runCommand } from "./command.ts";
import { packagePath } from "./paths.ts";

await runCommand(() => Promise.resolve(builtPages(packagePath("dist/pages"))));
