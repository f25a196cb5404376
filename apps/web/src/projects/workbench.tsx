import { check } from '@holdpoint/mml';
import { ChevronDown, Sparkles } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { DescribeDevice } from '../generate/describe-device.tsx';
import { t } from '../i18n/t.ts';
import { MmlEditor } from '../mml/editor/mml-editor.tsx';
import { SerialConsole } from '../serial/serial-console.tsx';
import { WithSidebars } from '../workspace/with-sidebars.tsx';
import { useLastDevice } from './use-last-device.ts';
import { Wiring } from './wiring/wiring.tsx';

type Props = {
  rawMml: string;
  onEdit: (rawMml: string) => void;
  onTitle?: (title: string) => void;
  /** The text is only a starting point, so a description is of a whole device, and is asked for at once. */
  isBlank?: boolean;
  header?: ReactNode;
  footer: ReactNode;
  builds: ReactNode;
  revisions: ReactNode;
};

/** The editor with all that follows its text, for a project that is saved and for one that is not yet. */
export function Workbench({ rawMml, onEdit, onTitle, isBlank, header, footer, builds, revisions }: Props) {
  const checked = useMemo(() => check(rawMml), [rawMml]);
  const device = useLastDevice(checked.device);
  const wiring = <Wiring device={device} isCurrent={checked.valid} />;
  const [startsOpen] = useState(isBlank);

  return (
    <WithSidebars sidebars={{ wiring, builds, revisions, serial: <SerialConsole device={device} /> }}>
      {header}
      <details open={startsOpen} className="shrink-0 border-b">
        <summary className="flex cursor-pointer items-center gap-2 px-4 py-2.5 font-medium -outline-offset-2 hover:bg-wash">
          <Sparkles className="text-accent" />
          {t('Write it with AI')}
          <ChevronDown className="ml-auto text-muted in-open:rotate-180" />
        </summary>
        <div className="px-4 pb-3">
          <DescribeDevice
            current={isBlank ? undefined : rawMml}
            onResult={(result) => {
              onEdit(result.rawMml);
              onTitle?.(result.title);
            }}
          />
        </div>
      </details>
      <MmlEditor value={rawMml} diagnostics={checked.diagnostics} onValueChange={onEdit} />
      <div className="sticky bottom-0 shrink-0 space-y-2 border-t bg-surface px-4 py-2.5">{footer}</div>
    </WithSidebars>
  );
}
