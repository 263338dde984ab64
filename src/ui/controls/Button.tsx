import type { ComponentProps } from 'react';

type Props = ComponentProps<'button'> & { primary?: boolean; unavailable?: boolean };

/**
 * `unavailable` is used in place of `disabled`, because a disabled button loses the keyboard focus.
 */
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
