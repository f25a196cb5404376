import { t } from '../i18n/t.ts';
import { MmlDiff } from '../mml/mml-diff.tsx';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { useSettled } from '../ui/use-settled.ts';
import type { Project } from './project.ts';

type Props = { project: Project; mine: string; onKeepMine: () => void };

/** Someone saved while the person was editing. Nothing is overwritten until they have seen what would be. */
export function Conflict({ project: { revision, rawMml }, mine, onKeepMine }: Props) {
  const settled = useSettled(mine);
  return (
    <>
      <Notice tone="warning" action={<Button onClick={onKeepMine}>{t('Keep my text')}</Button>}>
        {t(
          'The project moved on to revision {revision} while you were editing. Your text is not saved; below is what it would change there.',
          { revision },
        )}
      </Notice>
      <div className="max-h-[30dvh] space-y-2 overflow-y-auto">
        <MmlDiff base={rawMml} mml={settled} />
      </div>
    </>
  );
}
