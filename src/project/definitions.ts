const NAME = '([A-Za-z_$][\\w$]{3,79})';
export const MAX_CODE_LINE = 300;

/** Each finds the name that a line of code defines. */
const DECLARATIONS: readonly RegExp[] = [
  // After a keyword.
  `\\b(?:function\\*?|class|interface|enum|struct|trait|type|record|object|module|defp?|defmodule|fn|fun|func(?: \\([^()]*\\))?|const|let|var|val|static|define)\\s+(?:mut |self\\.)?${NAME}\\s*(?:[(<{:=;[]|extends|implements|struct|interface|do\\b|\\d|$)`,
  // A member with a modifier.
  `\\b(?:public|private|protected|internal|static)\\s[\\w<>[\\],.?*& ]{0,120}?\\b${NAME}\\s*[(=;{]`,
  // A method or function with no keyword.
  `^\\s*(?:async |[\\w:<>*&]+ [*&]?(?:\\w+::)?)?${NAME}\\([^()]*\\)(?:(?:: [^={]+| const)? ?\\{|: [^={]+;)\\s*$`,
  // A constant or a setting at the margin.
  `^(?:export )?${NAME}(?:: [^=]+)? ?=[^=]`,
].map((source) => new RegExp(source));

/** A field, a key of a settings file, or a case of an enum. */
const MEMBER = new RegExp(
  `^\\s*(?:pub(?:\\(\\w+\\))? |readonly |case |self\\.)?${NAME}(?:\\??:(?!:)| ?=[^=>]|(?<=[A-Z]\\w*)(?:\\([\\w, <>]*\\),| \\{.*|,)$)`,
);

/** A variable inside a function, unless it holds a function. No note means that one. */
const LOCAL = /^\s+(?:(?:const|let|var)\s+(?:mut )?[a-z_][\w$]*|[a-z_]\w*(?=\s*=))(?!.*(?:=>|function|Callback\())/;

export const isLocal = (line: string): boolean => LOCAL.test(line);

/** Whether what follows these characters of its line is a comment. */
export const opensComment = (before: string): boolean =>
  /^\s*(?:\/\/|\/\*|\*(?:\s|$)|#(?:\s|#|$)|--\s|<!--)|\s(?:\/\/|#)\s[^"'`]*$/.test(before);

/** The function, type or constant that a line declares. */
export function declaredBy(line: string): string | undefined {
  if (line.length > MAX_CODE_LINE || opensComment(line.slice(0, line.search(/\S|$/) + 4))) return undefined;
  if (/\b(?:require|import)\b|^\s*(?:return|await|new)\b/.test(line)) return undefined;
  for (const pattern of DECLARATIONS) {
    const name = pattern.exec(line)?.[1];
    if (name) return name;
  }
  return undefined;
}

/** The same, or else the field or setting that it gives. */
export const definedBy = (line: string): string | undefined =>
  declaredBy(line) ?? (line.length > MAX_CODE_LINE ? undefined : MEMBER.exec(line.trimEnd())?.[1]);

const OPENS_TYPE = /\b(?:struct|enum|interface|class|type|record|trait|object)\s+[A-Z_]/;

/** Whether a member is the project's own. A key outside a type may as well be an option of a library, or an import. */
export const isOwnMember = (line: string, enclosing: string): boolean =>
  /^\s*(?:pub\b|readonly |self\.)/.test(line) || OPENS_TYPE.test(enclosing);

/** The number that a line gives to `name`, if it is a bare literal. */
export function numberGivenBy(line: string, name: string): string | undefined {
  const rest = line.slice(line.indexOf(name) + name.length);
  const literal =
    /^(?:\s*:\s*[\w.]+\s*=|\s*:?=|\s*:|)\s*(-?\d[\d_]*(?:\.\d+)?)(?:_?[fiu]\d*|L)?\s*[,;]?\s*(?:(?:\/\/|#).*)?$/;
  return literal.exec(rest.trimEnd())?.[1]?.replaceAll('_', '');
}
