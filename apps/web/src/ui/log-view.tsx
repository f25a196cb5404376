import { VisibleText } from '../text/visible-text.tsx';

/**
 * A program's output. A reversed column starts at its end and stays there as it grows, unless the person has scrolled
 * back. Screen readers are not told of each line, which would drown out all else.
 */
export function LogView({ label, text }: { label: string; text: string }) {
  return (
    <div
      role="log"
      aria-label={label}
      aria-live="off"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must reach it.
      tabIndex={0}
      className="flex max-h-72 flex-col-reverse overflow-y-auto rounded-lg border bg-wash"
    >
      <pre className="p-3 font-mono text-xs/5 whitespace-pre-wrap wrap-anywhere">
        <VisibleText>{text}</VisibleText>
      </pre>
    </div>
  );
}
