import { t } from '../i18n/t.ts';
import { TextField } from '../ui/field.tsx';
import type { BindField } from '../ui/use-fields.ts';

type Props = { field: BindField<'repo' | 'defaultBranch' | 'token'>; required?: boolean; hasToken?: boolean };

const verbatim = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false };

export function RepositoryFields({ field, required, hasToken }: Props) {
  return (
    <>
      <TextField
        label={t('Repository')}
        placeholder="owner/name"
        hint={t('owner/name on GitHub, or any HTTPS or SSH Git address.')}
        required={required}
        {...verbatim}
        {...field('repo')}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label={t('Default branch')}
          hint={t('Holdpoint reads only the commit at its tip.')}
          required
          {...verbatim}
          {...field('defaultBranch')}
        />
        <TextField
          label={t('Read-only token')}
          type="password"
          autoComplete="new-password"
          hint={
            hasToken
              ? t('Leave it empty to keep the saved one, for the same repository.')
              : t('Only for a private repository.')
          }
          {...field('token')}
        />
      </div>
    </>
  );
}
