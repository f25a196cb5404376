const INVISIBLE = String.raw`[[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]--[\t\n]]`;

/** Whole emoji come first, because they hold joiners and selectors for an honest reason. */
const HIDDEN = new RegExp(String.raw`(\p{RGI_Emoji}|\r\n)|${INVISIBLE}`, 'gv');

/** Spells out each invisible or direction-changing character, as in `‹U+202E›`: for text that leaves the app, as pages do. */
export function revealHidden(text: string): string {
  return text.replace(
    HIDDEN,
    (character, honest?: string) =>
      honest ?? `‹U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}›`,
  );
}
