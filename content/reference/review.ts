import { ON_COST_AND_BUILDING } from './review-questions/cost.ts';
import { ON_YOUR_HARNESS } from './review-questions/harness.ts';
import { ON_PERMISSIONS } from './review-questions/permissions.ts';
import { ON_TOOLS } from './review-questions/tools.ts';

export const REVIEW = [...ON_TOOLS, ...ON_PERMISSIONS, ...ON_COST_AND_BUILDING, ...ON_YOUR_HARNESS];
