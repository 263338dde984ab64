import { createElement, lazy, Suspense, type ComponentType } from 'react';
import { Recoverable } from './Recoverable.tsx';

/** A component whose code downloads when it is first shown. If that fails, it offers Retry. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  // `lazy` remembers a failure for ever, so each retry needs a new one.
  let attempt = lazy(load);
  const retry = () => void (attempt = lazy(load));
  const Attempt = (props: Props) => createElement(attempt, props);
  return function OnDemand(props) {
    return (
      <Recoverable onRetry={retry}>
        <Suspense>
          <Attempt {...props} />
        </Suspense>
      </Recoverable>
    );
  };
}
