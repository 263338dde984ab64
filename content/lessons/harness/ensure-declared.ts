import { ensure, type ApiRequest } from '#workbench';

/** Fails the check unless the request declares this tool, with just these required strings. */
export function ensureDeclared({ tools }: ApiRequest, name: string, parameters: string[]): void {
  const tool = tools.find((candidate) => candidate.name === name);
  ensure(tool, `Your request’s \`tools\` has no tool named \`${name}\`.`);
  ensure(tool.description?.trim(), `Your request gives \`${name}\` no description.`);

  const { properties = {}, required = [] } = tool.input_schema;
  for (const parameter of parameters) {
    ensure(
      properties[parameter]?.type === 'string',
      `The schema of \`${name}\` has no property \`${parameter}\` whose type is \`string\`.`,
    );
    ensure(
      required.includes(parameter),
      `The schema of \`${name}\` does not list \`${parameter}\` in \`required\`.`,
    );
  }
  const extra = required.find((parameter) => !parameters.includes(parameter));
  ensure(
    extra === undefined,
    `The schema of \`${name}\` also requires \`${extra}\`, which the checks’ model never sends.`,
  );
}
