import { useEffect, useState, type RefObject } from 'react';

/** Returns true once the learner has scrolled, and the element is in view. Loading alone is not enough. */
export function useSeen(element: RefObject<Element | null>): boolean {
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const target = element.current;
    if (seen || !target) return;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    const watch = () => observer.observe(target);
    // The scrolling may be over before this code has loaded, as it is after a reload.
    if (scrollY > 0) watch();
    else addEventListener('scroll', watch, { once: true });
    return () => {
      removeEventListener('scroll', watch);
      observer.disconnect();
    };
  }, [element, seen]);
  return seen;
}
