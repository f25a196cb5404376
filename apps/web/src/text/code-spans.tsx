import { VisibleText } from './visible-text.tsx';

/** A plain sentence that puts backticks round a command or a key. */
export function CodeSpans({ children }: { children: string }) {
  return children.split('`').map((part, index) =>
    index % 2 === 0 ? (
      <VisibleText key={index}>{part}</VisibleText>
    ) : (
      <code key={index} className="rounded bg-wash-strong px-1 py-px font-mono text-xs select-all">
        <VisibleText>{part}</VisibleText>
      </code>
    ),
  );
}
