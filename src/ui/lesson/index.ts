// What a lesson imports, as '#lesson'. Anything that one page alone uses is imported by its path,
// so that other pages do not get its styles.
export { default as Diagram } from './Diagram.astro';
export { default as Exchange } from './Exchange.astro';
export { default as Exercise } from './Exercise.astro';
export { default as Figure } from './Figure.astro';
export { default as Json } from './Json.astro';
export { default as Published } from './Published.astro';
export { default as Quiz } from './Quiz.astro';
export { default as RealProduct } from './RealProduct.astro';
export { default as Source } from './Source.astro';
export { default as Term } from './Term.astro';
export { default as TryIt } from './TryIt.astro';
export { default as Workbench } from './Workbench.astro';
