// What a lesson imports, as '#lesson'.
export { default as Diagram } from './Diagram.astro';
export { default as Exercise } from './Exercise.astro';
export { default as Published } from './Published.astro';
export { default as RealProduct } from './RealProduct.astro';
export { default as Syllabus } from './Syllabus.astro';
