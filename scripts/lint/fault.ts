export interface Fault {
  path: string;
  line: number;
  message: string;
}

export const RULE_SET_NAMES = new Set(["fantasy", "simple", "persona"]);

export const lineAt = (text: string, index: number): number => text.slice(0, index).split("\n").length;
