const FENCED = /^(\s*)(`{3,}|~{3,})[\w -]*\r?(\n[^]*)$/;
const LEADING_COMMENTS = /^(?:\s|\/\/[^\n]*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*/;

/** @type {(code: string) => string} */
function unfenced(code) {
  const [, before = "", fence = "", rest = ""] = FENCED.exec(code.trimEnd()) ?? [];
  return fence && rest.endsWith(fence) ? before + rest.slice(0, -fence.length) : code;
}

/**
 * The ways to read a model's code as the body of an async function, of which the first that compiles is run.
 * Models also fence it, wrap it in a function, or call that function and drop its result. Line numbers stay.
 * @param {string} given
 * @returns {string[]}
 */
export function readings(given) {
  const code = unfenced(given);
  const comments = LEADING_COMMENTS.exec(code)?.[0] ?? "";
  const trimmed = code
    .slice(comments.length)
    .replace(/^export default /, "")
    .trimEnd();
  const text = trimmed.endsWith(";") ? trimmed.slice(0, -1) : trimmed;

  const [declares, name] = /^(?:async\s+)?function\b\s*(\w*)/.exec(text) ?? [];
  const lastLine = text.lastIndexOf("\n") + 1;
  if (name && [`${name}()`, `await ${name}()`].includes(text.slice(lastLine)))
    return [`${comments}${text.slice(0, lastLine)}return ${text.slice(lastLine)}`];

  // In parentheses, a declaration would be called with whatever follows it.
  const isExpression = declares ? text.endsWith("}") : /^(?:async\b|(?:await\s*)?\()/.test(text);
  if (!isExpression) return [code];
  return [`${comments}return ((it) => (typeof it === "function" ? it(tools) : it))((${text}\n))`, code];
}
