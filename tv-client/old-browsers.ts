// What this page and its libraries call that a TV from 2020 (Chromium 68) lacks.
import "core-js/modules/es.array.at.js";
import "core-js/modules/es.array.flat.js";
import "core-js/modules/es.array.flat-map.js";
import "core-js/modules/es.array.to-reversed.js";
import "core-js/modules/es.global-this.js";
import "core-js/modules/es.object.from-entries.js";
import "core-js/modules/es.object.has-own.js";
import "core-js/modules/es.promise.all-settled.js";
import "core-js/modules/web.queue-microtask.js";

// The Colyseus SDK makes one as it loads, and uses it only for debugging.
if (!("FinalizationRegistry" in window)) {
  Object.assign(window, {
    FinalizationRegistry: class {
      register(): void {}
      unregister(): void {}
    },
  });
}
