import { VisibleText } from '../text/visible-text.tsx';

/** A title or a snippet from `topic.search`. Every piece is plain text. */
export function MarkedText({ pieces }: { pieces: readonly { text: string; isMatch: boolean }[] }) {
  return pieces.map(({ text, isMatch }, index) =>
    isMatch ? (
      <mark key={index} className="rounded-sm bg-accent-soft font-semibold text-ink">
        <VisibleText>{text}</VisibleText>
      </mark>
    ) : (
      <VisibleText key={index}>{text}</VisibleText>
    ),
  );
}
