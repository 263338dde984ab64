export const MISSING_WHEELS =
  "Python's packages (pytest, FastAPI and Pydantic) are missing from this copy of the course. " +
  'Install pip, run `npm run setup -- --python` in its folder, and start the course again.';
