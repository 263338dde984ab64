import { extname } from 'pathe';

/** Read chooses how to show a file by its extension alone. */
export function kindOfFile(path: string): 'notebook' | 'pdf' | 'image' | 'text' {
  const extension = extname(path).toLowerCase();
  if (extension === '.ipynb') return 'notebook';
  if (extension === '.pdf') return 'pdf';
  return /^\.(png|jpe?g|gif|webp)$/.test(extension) ? 'image' : 'text';
}
