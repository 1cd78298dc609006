import type { Entry } from "./useWording";

type Names = Pick<Entry, "referenced_names" | "iiko_names"> & { pictures: Record<string, string | null> };

export type Decision = "keep" | "overwrite";
/** By a conflict's id; or by a subject, which `keep` leaves out. */
export type Decisions = Record<string, Decision>;

export type Step = Names &
  Pick<Entry, "entity_type" | "entity_id" | "diff"> & {
    action: "CREATE" | "UPDATE" | "DELETE";
    entity_name: string | null;
    fields: Record<string, unknown>;
  };

export type Subject = {
  subject: string;
  entity_type: string;
  entity_id: string;
  name: string | null;
  picture: string | null;
  change_count: number;
  changes: Step[];
};

export type Conflict = Names & {
  id: string;
  kind: string;
  entity_type: string;
  subject_name: string | null;
  message: string;
  present: Record<string, unknown> | unknown[] | null;
  wanted: Record<string, unknown> | null;
  can_overwrite: boolean;
  decision: Decision | null;
  changed_by: string | null;
  changed_at: string | null;
};

/** What `catalog.show_changes` says of a set of changes. */
export type Review = {
  total: number;
  subjects: Subject[];
  undecided: number;
  conflicts: Conflict[];
  refusal: {
    message: string;
    details?: { product_id?: number; product?: string; message?: string }[];
  } | null;
  can_apply: boolean;
};

export const SUBJECTS_ON_A_PAGE = 25;
