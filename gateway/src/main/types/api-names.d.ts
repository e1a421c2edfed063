// The page's names for the API's types, which scripts/check-page.sh generates from the OpenAPI description.
declare namespace Api {
  type Schemas = import("ninefold-api").components["schemas"];

  /** Without the user's own fields, under which a misspelt name would pass. */
  type Known<T> = { [Name in keyof T as string extends Name ? never : Name]: T[Name] };

  type Query = Record<string, string | number | boolean | null | undefined>;
  type Catalog = Schemas["Catalog"];
  type Layout = Schemas["Layout"];
  type Mark = Schemas["Mark"];
  type Rule = Schemas["LayoutRule"];
  type RuleForm = Schemas["RuleForm"];
  type Job = Schemas["Job"];
  type JobPage = Schemas["JobPage"];
  type Problem = Schemas["Problem"];
  type Candidate = Schemas["Candidate"];
  type Step = Schemas["Step"];
  type Written = Known<Schemas["Game"]> & { puzzle: string };

  type Answer<Name extends keyof Schemas> = Partial<Known<Schemas[Name]>>;

  /** A record of any operation. The page never asks for `no-spoilers`, so its steps are whole. */
  type Result = Known<Schemas["BaseRecord"]> &
    Answer<"SolveRecord"> &
    Answer<"CountRecord"> &
    Answer<"CheckRecord"> &
    Answer<"GenerateRecord"> &
    Answer<"TransformRecord"> &
    Omit<Schemas["Lesson"], "steps"> & { steps?: Step[] };
}
