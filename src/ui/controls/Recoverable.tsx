import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';

interface Props {
  children: ReactNode;
  onRetry?(): void;
  /** It tries again by itself when this changes. */
  resetKey?: unknown;
}

export function Failure({ onRetry }: { onRetry(): void }) {
  return (
    <div className="failure">
      <p className="alert" data-tone="deny" role="alert">
        This part could not be loaded or shown. Your work is unchanged. Check your connection, then{' '}
        <button className="link-button" onClick={onRetry}>
          Retry
        </button>
      </p>
    </div>
  );
}

/** If its children throw, this shows a message and Retry. React would otherwise blank them all. */
export function Recoverable({ children, onRetry, resetKey }: Props) {
  return (
    <ErrorBoundary
      fallbackRender={({ resetErrorBoundary }) => <Failure onRetry={resetErrorBoundary} />}
      onReset={onRetry}
      resetKeys={[resetKey]}
    >
      {children}
    </ErrorBoundary>
  );
}
