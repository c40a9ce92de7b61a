import { useEffect, useState } from "preact/hooks";
import { serverNow } from "../session.ts";

/** Whether a time on the server's clock has come. The component is drawn again when it does. */
export function useHasPassed(time: number): boolean {
  const [lastPassed, setLastPassed] = useState(0);
  const left = time - serverNow();
  useEffect(() => {
    const timer = left > 0 && left < Infinity ? setTimeout(() => setLastPassed(time), left) : undefined;
    return () => clearTimeout(timer);
  }, [time]);
  return left <= 0 || lastPassed === time;
}
