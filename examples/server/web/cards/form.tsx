import { type SubmitEvent, useState } from "react";
import { Alert } from "../notices.js";
import { type Field, fromText, toText } from "./fields.js";

function Input({ field, autoFocus }: { field: Field; autoFocus: boolean }) {
  const { name, kind, choices, required } = field;
  const shared = { name, required, autoFocus, defaultValue: toText(field) };
  if (choices) {
    return (
      <select {...shared}>
        <option value="">Choose…</option>
        {choices.map((choice) => (
          <option key={choice.const} value={choice.const}>
            {choice.title ?? choice.const}
          </option>
        ))}
      </select>
    );
  }
  if (kind === "boolean") {
    return <input type="checkbox" name={name} autoFocus={autoFocus} defaultChecked={field.value === true} />;
  }
  if (kind === "number") return <input type="number" step="any" {...shared} />;
  return kind === "integer" ? <input type="number" {...shared} /> : <textarea rows={1} {...shared} />;
}

interface Props {
  fields: Field[];
  submit: string;
  cancel: string;
  autoFocus?: boolean;
  onSubmit: (values: Record<string, unknown>) => void;
  onCancel: () => void;
}

export function Form({ fields, submit, cancel, autoFocus = false, onSubmit, onCancel }: Props) {
  const [problem, setProblem] = useState<string>();

  function read(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    const values = new Map<string, unknown>();
    for (const field of fields) {
      const text = data.get(field.name);
      try {
        values.set(field.name, fromText(field, typeof text === "string" ? text : ""));
      } catch {
        return setProblem(`“${field.label}” is not valid JSON.`);
      }
    }
    setProblem(undefined);
    onSubmit(Object.fromEntries(values));
  }

  return (
    <form onSubmit={read}>
      {fields.map((field, index) => (
        <label key={field.name}>
          <span>{field.label}</span>
          <Input field={field} autoFocus={autoFocus && index === 0} />
          {field.hint && <small>{field.hint}</small>}
        </label>
      ))}
      {problem && <Alert>{problem}</Alert>}
      <div className="actions">
        <button type="submit" className="primary">
          {submit}
        </button>
        <button type="button" onClick={onCancel}>
          {cancel}
        </button>
      </div>
    </form>
  );
}
