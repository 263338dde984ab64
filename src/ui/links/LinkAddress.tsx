import { useEffect, useRef, useState } from 'react';
import { writeFragment } from '../../storage/link/fragment.ts';
import type { Link } from '../../storage/link/schema.ts';
import { messageOf } from '../../text/error-message.ts';
import { Button } from '../controls/Button.tsx';
import { formatInteger } from '../text/numbers.ts';

/** Some chat apps take no more than this in a message. */
const LONG_ADDRESS = 2000;

const REFUSED = 'The browser refused the clipboard. The link is selected, for you to copy.';

interface Written {
  link: Link;
  address?: string;
  problem?: string;
  /** What came of pressing Copy. */
  outcome?: string;
}

/** A link's address, to copy with the button or by hand. */
export function LinkAddress({ link }: { link: Link }) {
  const input = useRef<HTMLInputElement>(null);
  const [written, setWritten] = useState<Written>();
  useEffect(() => {
    let isCurrent = true;
    const page = location.origin + location.pathname;
    void writeFragment(link)
      .then(
        (fragment) => ({ address: page + fragment }),
        (error) => ({ problem: messageOf(error) }),
      )
      .then((result) => isCurrent && setWritten({ link, ...result }));
    return () => void (isCurrent = false);
  }, [link]);
  // The last address is not offered meanwhile, since it may hold what has just been unticked.
  const { address = '', problem, outcome } = written?.link === link ? written : {};

  async function copy() {
    try {
      await navigator.clipboard.writeText(address);
      setWritten({ link, address, outcome: 'Copied.' });
    } catch {
      input.current?.focus();
      setWritten({ link, address, outcome: REFUSED });
    }
  }

  if (problem)
    return (
      <p className="alert" data-tone="deny" role="alert">
        This is too much for a link. {problem} Untick something above.
      </p>
    );
  return (
    <div className="link-address">
      <input
        className="field mono"
        aria-label="Link"
        ref={input}
        value={address}
        readOnly
        onFocus={({ target }) => target.select()}
      />
      <Button primary unavailable={!address} onClick={copy}>
        Copy
      </Button>
      <p className="muted">
        <strong role="status">{outcome}</strong> It is {formatInteger(address.length)} characters
        long{address.length > LONG_ADDRESS && ', so some chat apps may cut it off'}.
      </p>
    </div>
  );
}
