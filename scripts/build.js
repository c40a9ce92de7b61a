import { ensureBuilt } from "./setup/prepare.js";

ensureBuilt();
