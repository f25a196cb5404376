import type { Device } from '@holdpoint/mml';
import { useDeferredValue, useState } from 'react';

/** A text is invalid for most of the time that a line is typed, so what is drawn from it keeps the last valid one. */
export function useLastDevice(device: Device | null): Device | null {
  const [last, setLast] = useState(device);
  if (device && device !== last) setLast(device);
  // The keystroke and its diagnostics are drawn first.
  return useDeferredValue(last);
}
