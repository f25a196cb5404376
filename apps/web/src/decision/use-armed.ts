import { useEffect, useState } from 'react';

/** Longer than a person takes to stop a hand that is already moving. */
const HOLD_MS = 600;

/** False for a moment after `subject` appears or changes, and after the person comes back to the tab. */
export function useArmed(subject: string): boolean {
  const [armedFor, setArmedFor] = useState<string>();

  useEffect(() => {
    let timer: number | undefined;
    function hold() {
      setArmedFor(undefined);
      window.clearTimeout(timer);
      if (document.visibilityState === 'visible') timer = window.setTimeout(() => setArmedFor(subject), HOLD_MS);
    }
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      window.clearTimeout(timer);
      document.removeEventListener('visibilitychange', hold);
    };
  }, [subject]);

  return armedFor === subject;
}
