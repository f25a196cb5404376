/** A character that takes no room or that reorders its neighbours. A model reads it and a person does not. */
export const HIDDEN_CHARACTER = /[[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]--[\t\n]]/v;

/** Whole emoji come first, because they hold joiners and selectors for an honest reason. */
const HIDDEN = new RegExp(String.raw`(\p{RGI_Emoji}|\r\n)|${HIDDEN_CHARACTER.source}`, 'gv');

const RUN_OF_MARKERS = /((?:‹U\+[0-9A-F]{4,6}›)+)/;

export function markerFor(character: string): string {
  return `‹U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}›`;
}

/** Spells out each invisible or direction-changing character, as in `‹U+202E›`. */
export function revealHidden(text: string): string {
  return text.replace(HIDDEN, (character, honest?: string) => honest ?? markerFor(character));
}

/** Splits revealed text so that the odd parts are its markers. */
export function splitAtMarkers(revealed: string): string[] {
  return revealed.split(RUN_OF_MARKERS);
}
