/** A tool's name as words: `resolve_library_id` reads "resolve library id". */
export function nameInWords(name: string): string {
  return name.replace(/[_-]+/g, " ").trim() || name;
}

export function joinLabel(packTitle: string, toolTitle: string): string {
  return `${packTitle} · ${toolTitle}`;
}
