import { Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { t } from '../../i18n/t.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';

type Props = { hasSaved: boolean; value: string; onValueChange: (value: string) => void };

export function TokenField({ hasSaved, ...control }: Props) {
  const [isShown, setShown] = useState(false);

  return (
    <div className="grid grid-cols-[1fr_auto] items-end gap-2">
      <TextField
        label={t('API token')}
        type={isShown ? 'text' : 'password'}
        placeholder={hasSaved ? t('Leave it empty to keep the saved one') : undefined}
        // With "off", browsers fill in the person's Holdpoint password, which would then go to the provider.
        autoComplete="new-password"
        spellCheck={false}
        {...control}
      />
      <Button
        size="lg"
        icon={isShown ? EyeOff : Eye}
        aria-label={isShown ? t('Hide what you typed') : t('Show what you typed')}
        onClick={() => setShown(!isShown)}
      />
    </div>
  );
}
