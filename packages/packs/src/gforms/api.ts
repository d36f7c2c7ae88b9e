import type { HttpCall } from "@namepack/http";
import type { Resource } from "../google/results.js";
import { scopes } from "../google/scopes.js";

export const FORM = "v1/forms/{form_id}";
export const READ = scopes("forms.body.readonly");
export const WRITE = scopes("forms.body");

export interface Option {
  readonly value?: string;
  readonly isOther?: boolean;
}

interface Choice {
  readonly type?: string;
  readonly options?: readonly Option[];
}

export interface Question {
  readonly questionId?: string;
  readonly required?: boolean;
  readonly choiceQuestion?: Choice;
  readonly textQuestion?: { readonly paragraph?: boolean };
  readonly scaleQuestion?: Resource;
  readonly rowQuestion?: { readonly title?: string };
  readonly grading?: {
    readonly pointValue?: number;
    readonly correctAnswers?: { readonly answers?: readonly { readonly value?: string }[] };
  };
}

export interface Item {
  readonly itemId?: string;
  readonly title?: string;
  readonly description?: string;
  readonly questionItem?: { readonly question?: Question };
  readonly questionGroupItem?: {
    readonly questions?: readonly Question[];
    readonly grid?: { readonly columns?: Choice };
  };
}

export interface Form {
  readonly formId: string;
  readonly revisionId?: string;
  readonly info?: Resource;
  readonly settings?: {
    readonly quizSettings?: { readonly isQuiz?: boolean };
    readonly emailCollectionType?: string;
  };
  readonly publishSettings?: {
    readonly publishState?: { readonly isPublished?: boolean; readonly isAcceptingResponses?: boolean };
  };
  readonly items?: readonly Item[];
}

export function getForm(call: HttpCall, form_id: string): Promise<Form> {
  return call.send({ method: "GET", path: FORM, params: { form_id } });
}
