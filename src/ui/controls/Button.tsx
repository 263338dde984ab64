import type { ComponentProps } from 'react';

type Props = ComponentProps<'button'> & { primary?: boolean; unavailable?: boolean };

/** An unavailable button keeps the focus, which a disabled one would drop. */
export function Button({ primary, unavailable, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      className={primary && !unavailable ? 'button primary' : 'button'}
      aria-disabled={unavailable || undefined}
      onClick={unavailable ? undefined : onClick}
      {...rest}
    />
  );
}
