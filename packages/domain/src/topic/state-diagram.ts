import { TRANSITIONS, type Transition } from './transitions.ts';

/** An arrow from nearly every state would bury the main path, so such a row becomes a note on its target. */
const isFromAnywhere = (row: Transition) => row.from.length > 3;

/** The transition table as a Mermaid diagram. */
export function stateDiagram(): string {
  const rows: readonly Transition[] = TRANSITIONS;
  const arrows = rows
    .filter((row) => !isFromAnywhere(row))
    .flatMap(({ from, to, label }) => (from.length ? from : ['[*]']).map((status) => `${status} --> ${to}: ${label}`));
  const notes = rows
    .filter(isFromAnywhere)
    .map(({ to, label }) => `note right of ${to}: from any open state, when ${label}`);
  return ['stateDiagram-v2', ...arrows, ...notes].join('\n  ');
}
