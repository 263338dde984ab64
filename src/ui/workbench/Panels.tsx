import * as Tabs from '@radix-ui/react-tabs';
import type { ComponentType, ReactNode } from 'react';
import { onDemand } from '../controls/on-demand.tsx';
import { ChecksPanel, ChecksTitle } from './checks/ChecksPanel.tsx';
import { useWorkbench } from './context.ts';
import { shownRunIn } from './run/shown-run.tsx';

const TABS: { name: string; title: ReactNode; Panel: ComponentType }[] = [
  { name: 'checks', title: <ChecksTitle />, Panel: ChecksPanel },
  { name: 'try-it', title: 'Try it', Panel: onDemand(() => import('./run/TryItPanel.tsx')) },
  {
    name: 'requests',
    title: 'Requests',
    Panel: shownRunIn(() => import('./run/RequestsPanel.tsx')),
  },
  { name: 'files', title: 'Files', Panel: shownRunIn(() => import('./run/FilesPanel.tsx')) },
  { name: 'console', title: 'Console', Panel: shownRunIn(() => import('./run/ConsolePanel.tsx')) },
];

export function Panels() {
  const { store, tab } = useWorkbench();
  return (
    <Tabs.Root className="workbench-tabs" value={tab} onValueChange={(tab) => store.set({ tab })}>
      <Tabs.List className="tabs" aria-label="Results">
        {TABS.map(({ name, title }) => (
          <Tabs.Trigger key={name} value={name}>
            {title}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {TABS.map(({ name, Panel }) => (
        <Tabs.Content className="workbench-panel" key={name} value={name} data-tab={name}>
          <Panel />
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
