import Handlebars from "handlebars";
import { manifest, type SourceFile } from "../project.ts";
import { type Fault, lineAt, RULE_SET_NAMES } from "./fault.ts";

/** Handlebars' own helpers, and those that Foundry registers in both v13 and v14. */
const HELPERS = new Set(
  `if unless each with lookup
  localize checked disabled concat ifThen object numberFormat numberInput selectOptions radioBoxes formInput formGroup
  editor timeSince eq ne lt gt lte gte not and or`.split(/\s+/),
);

const MARKUP_RULES: [RegExp, string][] = [
  [/<form[\s>]/g, "A window is already a form, and a nested <form> loses the edits."],
  [/<button(?![^<]*?\stype=)[\s>]/g, 'Give the button a type, or it submits the form: type="button".'],
  [/<[a-z][^<>]*\s[\w-]+=\{\{/g, "Quote the attribute's value."],
  [/\son[a-z]+="/g, "Use data-action, not an inline handler."],
  [
    /\sdata-tooltip(-html)?="[^"]*?\{\{(?!localize ['"][\w.]+['"]\s*\}\}|[#/]|else)/g,
    "Foundry shows data-tooltip as HTML. Use data-tooltip-text for anything but a fixed key.",
  ],
];

type Call = hbs.AST.MustacheStatement | hbs.AST.BlockStatement | hbs.AST.SubExpression;

const nameOf = (node: object): string => ("original" in node ? String(node.original) : "");

function callFaults(call: Call): string[] {
  const name = nameOf(call.path);
  const faults: string[] = [];
  const isHelper = call.type !== "MustacheStatement" || call.params.length > 0 || call.hash !== undefined;
  if (isHelper && !HELPERS.has(name)) faults.push(`Foundry has no helper "${name}".`);
  if (call.type === "MustacheStatement" && "escaped" in call) {
    if (!call.escaped && !/enriched|Html$/i.test(name)) {
      faults.push(`{{{${name}}}} is not escaped. Only a value named enriched… or …Html, made safe in code, may be.`);
    }
    if (name === "concat") faults.push("What concat returns may go unescaped. Write its parts one after another.");
  }
  const literals = call.params.filter(({ type }) => type === "StringLiteral").map(nameOf);
  if ((name === "eq" || name === "ne") && literals.some((text) => RULE_SET_NAMES.has(text))) {
    faults.push("Only src/rulesets/ asks which rule set is on.");
  }
  return faults;
}

const typeOf = (node: object): string => ("type" in node ? String(node.type) : "");
const isCall = (node: object): node is Call => /^(MustacheStatement|BlockStatement|SubExpression)$/.test(typeOf(node));
const isPartial = (node: object): node is hbs.AST.PartialStatement => typeOf(node).startsWith("Partial");

/** What would break, or let a user's text through as markup, when Foundry renders a template. */
export function lintTemplate({ path, text }: SourceFile, templatePaths: Set<string>): Fault[] {
  const faults: Fault[] = [];
  const visit = (node: unknown): void => {
    if (typeof node !== "object" || node === null) return;
    if (isCall(node)) {
      for (const message of callFaults(node)) faults.push({ path, line: node.loc.start.line, message });
    } else if (isPartial(node)) {
      const name = nameOf(node.name);
      const own = `systems/${manifest.id}/`;
      if (name.startsWith(own) && !templatePaths.has(name.slice(own.length))) {
        faults.push({ path, line: node.loc.start.line, message: `There is no partial ${name}.` });
      }
    }
    Object.values(node).forEach(visit);
  };
  try {
    visit(Handlebars.parse(text));
  } catch (error) {
    return [{ path, line: 1, message: String(error) }];
  }
  const markup = text.replace(/\{\{!--[^]*?--\}\}|\{\{![^]*?\}\}/g, (comment) => comment.replace(/[^\n]/g, " "));
  for (const [pattern, message] of MARKUP_RULES) {
    for (const { index } of markup.matchAll(pattern)) faults.push({ path, line: lineAt(markup, index), message });
  }
  return faults;
}
