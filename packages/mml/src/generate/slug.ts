const LONGEST = 31;
const OTHER_SCRIPT = /(?!\p{Script=Latin})\p{L}/u;

/** A project's name, fit for a host name and an MQTT topic. */
export function slugOf(name: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = plain.match(/[a-z\d]+/g) ?? ['device'];
  // Or Теплица and Гараж would publish over each other, and an update over the air could reach the wrong one.
  const suffix = OTHER_SCRIPT.test(plain) ? `-${digestOf(plain)}` : '';
  const stem = words.join('-').slice(0, LONGEST - suffix.length);
  return stem.replace(/-$/, '') + suffix;
}

/** Four hexadecimal digits. A browser's own digests are asynchronous. */
function digestOf(text: string): string {
  const digest = new TextEncoder().encode(text).reduce((sum, byte) => (sum * 257 + byte) % 65_521, 0);
  return digest.toString(16).padStart(4, '0');
}
