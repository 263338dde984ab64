import * as Tabs from '@radix-ui/react-tabs';
import type { ComponentType } from 'react';
import type { Tab } from '../../../course/exercise/exercise.ts';
import { onDemand } from '../../controls/on-demand.tsx';
import { capitalised } from '../../text/Prose.tsx';
import { Sequence } from '../../timeline/Sequence.tsx';
import { useSandbox } from '../context.ts';
import { DecisionTab } from './DecisionTab.tsx';
import { FilesTab } from './FilesTab.tsx';
import { RequestTab } from './request/RequestTab.tsx';
import { useScrollToEnd } from './scroll-to-end.ts';
import { SettingsTab } from './SettingsTab.tsx';
import './inspector.css';

function SequenceTab() {
  const { rows } = useSandbox();
  const box = useScrollToEnd<HTMLDivElement>(rows);
  return (
    <div ref={box}>
      <Sequence rows={rows} />
    </div>
  );
}

const PANELS: Record<Tab, ComponentType> = {
  decision: DecisionTab,
  files: FilesTab,
  sequence: SequenceTab,
  request: RequestTab,
  settings: SettingsTab,
  terminal: onDemand(() => import('./TerminalTab.tsx')),
  tools: onDemand(() => import('./ToolsTab.tsx')),
};

export function Inspector() {
  const { store, outline, view, changed } = useSandbox();
  const tab = outline.tabs.find((tab) => tab === view.tab) ?? outline.tabs[0];
  const tabs = Object.entries(PANELS).filter(([name]) => outline.tabs.includes(name as Tab));
  return (
    <Tabs.Root
      className="inspector"
      value={tab}
      onValueChange={(tab) => store.setView({ tab: tab as Tab })}
    >
      <Tabs.List className="tabs" aria-label="Inspector">
        {tabs.map(([name]) => (
          <Tabs.Trigger key={name} value={name}>
            {capitalised(name)}{' '}
            {name === 'files' && changed.length > 0 && <b aria-hidden="true">{changed.length}</b>}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {tabs.map(([name, Panel]) => (
        <Tabs.Content className="inspector-panel" key={name} value={name} data-tab={name}>
          <Panel />
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
