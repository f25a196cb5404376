import { useDraft } from '../drafts/use-draft.ts';

/** A text, and the revision that it started from. */
export interface Edit {
  revision: number;
  rawMml: string;
}

/** The person's unsaved text if they have one, or else `saved`. It is kept as a draft: `3:PROJECT { … }`. */
export function useEdit(name: string, saved: Edit) {
  const draft = useDraft(name);
  const [, revision, rawMml] = /^(\d+):(.*)$/s.exec(draft.text) ?? [];
  const isChanged = rawMml !== undefined && rawMml !== saved.rawMml;
  const edit: Edit = isChanged
    ? { revision: Number(revision), rawMml }
    : { revision: saved.revision, rawMml: saved.rawMml };

  return {
    edit,
    isChanged,
    change: (next: Partial<Edit>) => draft.set(`${next.revision ?? edit.revision}:${next.rawMml ?? edit.rawMml}`),
    discard: () => draft.set(''),
    /** What was typed while the save was on its way goes on from the new revision. */
    markSaved: (sent: Edit) =>
      draft.set(rawMml === undefined || rawMml === sent.rawMml ? '' : `${sent.revision}:${rawMml}`),
  };
}
