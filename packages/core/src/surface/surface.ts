import type { Pack } from "../packs/pack.js";
import type { Tool } from "../tools/tool.js";

export interface QualifiedTool<Name extends string = string> extends Tool<string, unknown, string> {
  /** `<pack>__<tool>`: what a model calls. */
  readonly qualifiedName: Name;
  /** What people read: "Context7 · resolve library id". */
  readonly label: string;
  /** Its pack's `id` and `description`, where it has them. */
  readonly packId?: string;
  readonly packDescription?: string;
}

/** A qualified name, in which `*` stands for any run of characters. */
export type Pattern<Name extends string = string> = Name | (string & {});

export interface Selection<Name extends string = string> {
  /** Keeps only the tools that match. An empty list keeps none. */
  readonly include?: readonly Pattern<Name>[];
  /** Leaves these out, whatever `include` says. */
  readonly exclude?: readonly Pattern<Name>[];
  /** `true` keeps only read-only tools; `false` restricts nothing. */
  readonly readOnly?: boolean;
}

/** The one flat list that a model chooses from. It never changes. */
export interface Surface<Name extends string = string> {
  /** In the order given. */
  readonly tools: readonly QualifiedTool<Name>[];
  /** Splits the name, then finds the pack, then the tool. Throws an `unknown_tool` error for any near miss. */
  resolve(name: Pattern<Name>): QualifiedTool<Name>;
  /** A narrower surface. What it leaves out is not listed, searched, suggested or run. */
  select(selection: Selection<Name>): Surface<Name>;
  /** The best matches for keywords, `+term` (a pack's key, or a part of the name) or `select:name,name`. */
  search(query: string, options?: { readonly limit?: number }): QualifiedTool<Name>[];
}

/** What every adapter takes. */
export type ToolSource = Surface | Pack | Iterable<Pack | Tool>;

type Joined<Key, Name extends string> = string extends Key ? string : `${Key & string}__${Name}`;

type MemberName<Member> = Member extends { readonly qualifiedName: infer Name extends string }
  ? Name
  : Member extends Pack<infer Key, infer Name>
    ? Joined<Key, Name>
    : Member extends Tool<infer Name, unknown, infer Key>
      ? Joined<Key, Name>
      : never;

/** The qualified names of a source, as a union of literals wherever they are known. */
export type QualifiedName<Source extends ToolSource> =
  Source extends Iterable<infer Member>
    ? MemberName<Member>
    : Source extends Pack
      ? MemberName<Source>
      : Source extends { readonly tools: readonly (infer Member)[] }
        ? MemberName<Member>
        : never;

type MemberInputs<Member> =
  Member extends Pack<infer Key, string, infer Inputs>
    ? {
        [Name in keyof Inputs & string as string extends Key | Name
          ? never
          : `${Key}__${Name}`]: Inputs[Name];
      }
    : Member extends Tool<infer Name, unknown, infer Key extends string, infer Input>
      ? { [Each in string extends Key | Name ? never : `${Key}__${Name}`]: Input }
      : Member extends readonly (infer Item)[]
        ? MemberInputs<Item>
        : never;

type Merged<Union> = {
  [Name in Union extends unknown ? keyof Union : never]: Union extends Record<Name, infer Input>
    ? Input
    : never;
};

/** The input types of a source's packs and tools, by qualified name, wherever they are known. */
export type ToolInputs<Source> = Merged<MemberInputs<Source>>;

/** What the tool with this qualified name receives: `ToolInput<typeof packs, "stripe__refunds_create">`. */
export type ToolInput<Source, Name extends keyof ToolInputs<Source>> = ToolInputs<Source>[Name];

type UnknownMembers<Member> = Member extends readonly (infer Item)[]
  ? UnknownMembers<Item>
  : [keyof MemberInputs<Member> & string] extends [never]
    ? true
    : [MemberInputs<Member>] extends [never]
      ? true
      : never;

/** Whether the compiler knows the name of every tool of a source. */
export type AllKnown<Source> = [UnknownMembers<Source>] extends [never] ? true : false;
