import { useState } from 'react';

/** The same for as long as the message is, so that sending it again after a lost answer makes no second one. */
export function useIdempotencyKey(message: object): string {
  const text = JSON.stringify(message);
  const [latest, setLatest] = useState(() => ({ text, key: newKey() }));
  if (latest.text !== text) setLatest({ text, key: newKey() });
  return latest.key;
}

/** Not `randomUUID`, which a page served over plain HTTP does not have. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
