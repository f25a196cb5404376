export function shortSha(sha: string): string {
  return sha.slice(0, 7);
}

export function Commit({ sha }: { sha: string }) {
  return (
    <code title={sha} className="rounded bg-wash-strong px-1 py-px font-mono text-xs font-normal text-ink">
      {shortSha(sha)}
    </code>
  );
}
