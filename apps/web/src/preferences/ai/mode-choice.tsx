import { useMutation } from '@tanstack/react-query';
import { trpc } from '../../api/trpc.ts';
import { t } from '../../i18n/t.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Section } from '../../ui/section.tsx';
import type { AiSettings } from './settings.ts';

export function ModeChoice({ settings: { mode, forge } }: { settings: AiSettings }) {
  const setMode = useMutation(trpc.ai.setMode.mutationOptions());
  const shown = setMode.isPending ? setMode.variables.mode : mode;
  const choices = [
    {
      value: 'forge',
      label: t('AI FORGE'),
      hint: forge
        ? t("This instance's {model}, at 1 Flux for every {tokens, number} tokens.", {
            model: forge.model,
            tokens: forge.tokensPerCredit,
          })
        : t('Not set up on this instance. The operator does that with HOLDPOINT_AI_PROVIDER.'),
    },
    { value: 'token', label: t('My API token'), hint: t('Your own account with a provider. It costs no Flux.') },
  ] as const;

  return (
    <Section title={t('Generation')} description={t('Who writes the MML when you describe a device.')}>
      <div role="radiogroup" aria-label={t('Generation')} className="grid gap-3 sm:grid-cols-2">
        {choices.map(({ value, label, hint }) => (
          <label
            key={value}
            className="flex cursor-pointer items-start gap-2.5 rounded-lg border bg-raised p-3 has-checked:border-accent-solid"
          >
            <input
              type="radio"
              name="mode"
              className="mt-[3px] size-3.5 shrink-0 accent-accent-solid"
              checked={shown === value}
              onChange={() => setMode.mutate({ mode: value })}
            />
            <span className="min-w-0 font-medium wrap-anywhere">
              {label}
              <span className="block text-xs font-normal text-muted">{hint}</span>
            </span>
          </label>
        ))}
      </div>
      <ErrorNotice error={setMode.error} />
    </Section>
  );
}
