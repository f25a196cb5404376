import { check } from '@holdpoint/mml';
import { useMemo } from 'react';
import { MmlDiff } from '../mml/mml-diff.tsx';
import { MmlDiagnostics } from '../mml/mml-text.tsx';
import { CodeField } from '../ui/code-field.tsx';
import { ExternalLink } from '../ui/external-link.tsx';
import { useSettled } from '../ui/use-settled.ts';

type Props = { value: string; onValueChange: (value: string) => void; compareWith?: string };

/** A text area, and under it what the checker finds whenever the typing pauses. */
export function MmlField({ value, onValueChange, compareWith }: Props) {
  const mml = useSettled(value);
  const { diagnostics } = useMemo(() => check(mml), [mml]);
  const hint = (
    <>
      The <ExternalLink href="/agent_context.php">guide for agents</ExternalLink> describes the language, boards and
      modules.
    </>
  );

  return (
    <>
      <CodeField label="MML" rows={12} required hint={hint} value={value} onValueChange={onValueChange} />
      {compareWith === undefined ? (
        <MmlDiagnostics mml={mml} diagnostics={diagnostics} />
      ) : (
        <MmlDiff base={compareWith} mml={mml} diagnostics={diagnostics} />
      )}
    </>
  );
}
