import { useState } from 'react';
import { Segmented } from '../controls/Segmented.tsx';
import { KeyForm } from './KeyForm.tsx';
import { lastAddress } from './last-address.ts';
import { LocalForm } from './LocalForm.tsx';

const SOURCES = [
  { value: 'api', label: 'Anthropic’s API' },
  { value: 'local', label: 'A model on this computer' },
] as const;

/** Asks where the model is, and for what it takes to connect to it there. */
export function ConnectPanel({ drives }: { drives: string }) {
  const [source, setSource] = useState(lastAddress.state.source);
  return (
    <>
      <div>
        <Segmented label="Where it runs" options={SOURCES} value={source} onChange={setSource} />
      </div>
      {source === 'api' ? (
        <>
          <p>
            A real model drives {drives}, at your expense.{' '}
            <strong>
              Every file that it reads is sent to the API, as is all that its commands print.
            </strong>
          </p>
          <KeyForm />
        </>
      ) : (
        <>
          <p>
            A real model drives {drives}, with no key and no charge. Expect it to be slow, and a
            small one to use tools badly.
          </p>
          <LocalForm />
        </>
      )}
    </>
  );
}
