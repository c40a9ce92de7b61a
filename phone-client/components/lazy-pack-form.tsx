import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadPackFormLocale, useLocale } from "../../common/locales/text.ts";
import type * as Module from "../../common/pack-form/pack-form.tsx";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { language } from "../language.ts";

async function load(wanted: Language): Promise<typeof Module> {
  const [module, sentences] = await Promise.all([
    import("../../common/pack-form/pack-form.tsx"),
    loadPackFormLocale(wanted),
  ]);
  if (wanted === language.value) useLocale(sentences);
  return module;
}

/** Only a host who opens the form fetches it and its sentences. */
export function LazyPackForm(props: Module.PackFormProps): JSX.Element | null {
  const [loaded, setLoaded] = useState<typeof Module | null>(null);
  const wanted = language.value ?? "en";
  // If it fails, the page reloads once the server can be reached.
  useEffect(
    () =>
      void load(wanted).then(
        (module) => setLoaded({ ...module }),
        () => undefined,
      ),
    [wanted],
  );
  return loaded && <loaded.PackForm {...props} />;
}
