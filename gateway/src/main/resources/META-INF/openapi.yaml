# What no Java record describes: the streams, the bodies of requests, and the result records, whose fields vary.
# Job, Layout, Catalog and Problem come from their records. OpenApiCompleter adds the operations, options and enums.
openapi: 3.1.0
info:
  title: Ninefold
  version: "1"
  description: >-
    Solves, counts, grades, explains and generates Sudoku. An unknown option is an error. HEAD works wherever GET does.
    Later releases may add fields and names.
security:
  - key: []
  - {}
paths:
  /v1/layout:
    post:
      operationId: layoutWithRules
      tags: [reference]
      summary: Describe a layout whose rules are too many for a URL.
      requestBody:
        description: Rules as `name:value:cells`, with semicolons between them. Up to 1 MiB.
        content:
          text/plain:
            schema: {type: string}
            example: cage:15:r1c1,r1c2;thermo::r2c1,r2c2,r2c3
      responses:
        "200":
          description: The layout, as `GET` gives it.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Layout"}
  /v1/jobs/{id}/results:
    parameters: [{$ref: "#/components/parameters/Id"}]
    get:
      operationId: jobResults
      tags: [jobs]
      summary: Stream a job's results in input order, following the job until it ends.
      responses:
        "200": {description: The results.}
  /v1/jobs/{id}/events:
    parameters: [{$ref: "#/components/parameters/Id"}]
    get:
      operationId: jobEvents
      tags: [jobs]
      summary: Follow a job's progress.
      responses:
        "200":
          description: Server-sent events, each with the job as its data. The last shows how it ended.
          content:
            text/event-stream: {schema: {$ref: "#/components/schemas/Job"}}
components:
  securitySchemes:
    key: {type: http, scheme: bearer, description: Needed when the gateway has keys.}
  parameters:
    Id: {name: id, in: path, required: true, schema: {type: string}}
    Prefer:
      name: Prefer
      in: header
      description: Reply 202 with the job instead of waiting for the results.
      schema: {type: string, enum: [respond-async]}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: A retry with the same key, options and body returns the first job.
      schema: {type: string}
  headers:
    Location:
      description: The path of the job, unless the request was small enough to leave none.
      schema: {type: string}
    Ninefold-Job-State:
      description: The job's state as the reply began. With `failed` or `cancelled`, the results are only a part.
      schema: {$ref: "#/components/schemas/JobState"}
    Ninefold-Seed:
      description: The seed, where one was used.
      schema: {type: integer, format: int64}
  requestBodies:
    Puzzles:
      required: true
      description: Any file that the command line reads, gzipped or not, under any Content-Type but a multipart one.
      content:
        text/plain:
          schema: {type: string}
          example: "..4..723...2.....8..3.12.4....6...2....45...18....3.6.2....1.......3..85..9......"
        application/json:
          schema:
            anyOf:
              - $ref: "#/components/schemas/PuzzleList"
              - $ref: "#/components/schemas/Game"
              - $ref: "#/components/schemas/RulesAlone"
              - $ref: "#/components/schemas/Fpuzzles"
          example: {puzzles: ["1......2.4....3.", {puzzle: "1......2.4....3.", entries: ".2.............."}]}
        application/octet-stream:
          schema: {type: string, format: binary}
  responses:
    Accepted:
      description: "The job, after `Prefer: respond-async`."
      headers:
        Location: {description: The path of the job., required: true, schema: {type: string}}
        Preference-Applied: {required: true, schema: {type: string, enum: [respond-async]}}
      content:
        application/json: {schema: {$ref: "#/components/schemas/Job"}}
    Problem:
      description: A refusal or a failure.
      headers:
        Allow: {description: "With 405, the methods that the route takes.", schema: {type: string}}
        Location: {description: "The path of the job, if the request made one.", schema: {type: string}}
        Ninefold-Job-State: {$ref: "#/components/headers/Ninefold-Job-State"}
        Ninefold-Seed: {$ref: "#/components/headers/Ninefold-Seed"}
        Retry-After: {description: "With 429 and 503, the seconds to wait.", schema: {type: integer}}
        WWW-Authenticate: {description: With 401., schema: {type: string}}
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
  schemas:
    PuzzleList:
      type: object
      required: [puzzles]
      properties:
        puzzles:
          type: array
          items:
            anyOf:
              - {type: string, description: "One character a cell, or an f-puzzles or SudokuPad link."}
              - $ref: "#/components/schemas/Rows"
              - $ref: "#/components/schemas/Game"
              - $ref: "#/components/schemas/RulesAlone"
              - $ref: "#/components/schemas/Fpuzzles"
    Rows:
      description: The digits of each row, with 0 for a blank.
      type: array
      items: {type: array, items: {type: integer}}
    Game:
      description: A puzzle, with a player's entries and marks if it has any. Other fields come back in its record.
      type: object
      required: [puzzle]
      additionalProperties: true
      properties:
        puzzle: {anyOf: [{type: string}, {$ref: "#/components/schemas/Rows"}]}
        label: {type: string}
        variant: {type: string, description: Names of variants with commas between them.}
        box: {type: string, description: "Rows by columns, such as `2x3`."}
        regions: {type: string, description: "A jigsaw's regions, one symbol a cell."}
        rules:
          anyOf:
            - $ref: "#/components/schemas/Rules"
            - {type: string, description: "Such as `cage:15:r1c1,r1c2;thermo::r2c1,r2c2`."}
        symbols: {type: string, description: The characters of the digits from 1 up.}
        entries: {type: string, description: "The player's digits, written like `puzzle`."}
        candidates: {$ref: "#/components/schemas/PencilMarks"}
    RulesAlone:
      description: A puzzle with no givens. It is 9x9, unless `size`, `box` or `regions` says otherwise.
      type: object
      required: [rules]
      additionalProperties: true
      properties:
        rules: {anyOf: [{$ref: "#/components/schemas/Rules"}, {type: string}]}
        label: {type: string}
        size: {type: integer}
        variant: {type: string}
        box: {type: string}
        regions: {type: string}
    Fpuzzles:
      description: An object of f-puzzles JSON, with its rules under their own keys.
      type: object
      required: [size, grid]
      additionalProperties: true
      properties:
        size: {type: integer}
        grid: {type: array, items: {type: array, items: {type: object, additionalProperties: true}}}
    Rules:
      description: Rules beyond the houses, such as killer cages.
      type: array
      items:
        type: object
        required: [rule, cells]
        properties:
          rule: {type: string, description: "Such as `cage` or `thermo`."}
          cells: {$ref: "#/components/schemas/Cells"}
          value:
            description: A number, or the digits of a `quad`. An input may also have `X` or `V`.
            anyOf: [{type: integer}, {type: array, items: {type: integer}}, {type: string}]
    PencilMarks:
      description: For each cell, its candidates, from 1.
      type: array
      items: {type: array, items: {type: integer}}
    Cells:
      description: Names such as `r3c5`, or `l2r3c5` in a cube.
      type: array
      items: {type: string}
    Candidate:
      type: object
      required: [cell, digit]
      properties:
        cell: {type: string}
        digit: {type: integer, description: "From 1, whatever the symbols."}
    Candidates: {type: array, items: {$ref: "#/components/schemas/Candidate"}}
    LargeNumber:
      description: A whole number; above 2^53, its digits as text.
      anyOf: [{type: integer, format: int64}, {type: string, pattern: "^[0-9]+$"}]

    BaseRecord:
      description: >-
        What every result has. With the status `invalid` or `limit` it has `error`, and mostly no answer. Other fields
        are the input's own, and what still holds of earlier runs.
      type: object
      required: [index, puzzle]
      additionalProperties: true
      properties:
        index: {type: integer, format: int64, description: "The puzzle's place in the input or the series, from 1."}
        label: {type: string}
        puzzle: {type: string, description: "One character a cell, or the text that could not be read."}
        variant: {type: string, description: Names of variants with commas between them. Absent for `classic`.}
        box: {type: string, description: Absent for the squarest.}
        regions: {type: string, description: "A jigsaw's regions, one symbol a cell."}
        rules:
          description: A puzzle without rules keeps its input's text here.
          anyOf: [{$ref: "#/components/schemas/Rules"}, {type: string}]
        symbols: {type: string, description: Absent where the cells show them.}
        entries: {type: string, description: "A player's digits, written like `puzzle`."}
        candidates: {$ref: "#/components/schemas/PencilMarks"}
        source: {description: "The file, in a job that the command line made of several; else the input's own field."}
        status: {$ref: "#/components/schemas/Status"}
        error: {type: string, description: The place and cause of `invalid` or `limit`.}
        unread_parts: {type: string, description: "The prose and drawings of an f-puzzles input that may hold more rules."}
        caveat: {type: string, description: "With `unread_parts` and a status other than `unique`: that they may be why."}
    JudgedRecord:
      description: A record that always has a status.
      allOf:
        - $ref: "#/components/schemas/BaseRecord"
        - {type: object, required: [status], properties: {status: {$ref: "#/components/schemas/Status"}}}
    Grade:
      description: Absent unless the puzzle has one solution that the techniques reach.
      type: object
      required: []
      properties:
        rating: {type: number, format: double, description: The hardest step.}
        pearl: {type: number, format: double, description: The hardest step up to the first placement.}
        diamond: {type: number, format: double, description: The first step.}
        level: {$ref: "#/components/schemas/Level"}
        hardest: {$ref: "#/components/schemas/Technique"}
        techniques:
          description: How often each technique was used.
          type: object
          propertyNames: {$ref: "#/components/schemas/Technique"}
          additionalProperties: {type: integer}
        effort: {type: number, format: double, description: Roughly the minutes that a practised player takes.}
        clues: {type: integer}
        scale: {type: string, description: The scale and its version. Puzzles with rules have one of their own.}

    SolveRecord:
      allOf:
        - $ref: "#/components/schemas/BaseRecord"
        - type: object
          properties:
            solution: {type: string}
            ordinal: {type: integer, format: int64, description: "With `all`, the solution's number, from 1."}
            guesses: {type: integer, format: int64, description: With `strategy` or `inference`.}
            regex: {type: string, description: "With `print-regex`, which gives no status."}
            subject: {type: string, description: The text that `regex` matches.}
    CountRecord:
      allOf:
        - $ref: "#/components/schemas/JudgedRecord"
        - type: object
          properties:
            count: {$ref: "#/components/schemas/LargeNumber"}
            exact: {type: boolean, description: "False if `limit` was reached, or for an estimate."}
            estimate: {$ref: "#/components/schemas/LargeNumber"}
            low: {$ref: "#/components/schemas/LargeNumber"}
            high: {$ref: "#/components/schemas/LargeNumber"}
            seed: {type: integer, format: int64, description: With `estimate`.}
    CheckRecord:
      allOf:
        - $ref: "#/components/schemas/JudgedRecord"
        - type: object
          properties:
            clues: {type: integer}
            symmetry: {$ref: "#/components/schemas/Symmetry"}
            correct: {type: boolean, description: "With `answer`, which gives only this and the next three."}
            cells_right: {type: integer, description: Of the blanks.}
            blanks: {type: integer}
            fault: {type: string, description: "`missing`, `malformed`, `changed-given`, `unfinished` or `digits`."}
            minimal: {type: boolean}
            spare: {$ref: "#/components/schemas/Cells"}
            conflicts: {$ref: "#/components/schemas/Cells"}
            suspects: {$ref: "#/components/schemas/Cells"}
            conflicting_rules:
              description: The rules that the givens break, or that have no solution together with `conflicts`.
              type: array
              items: {type: string, description: "A rule as `name:value:cells`, or the name of a variant."}
            suspect_rules:
              description: Those of them without any one of which there is a solution, the likeliest slip first.
              type: array
              items: {type: string}
            ambiguous: {$ref: "#/components/schemas/Cells"}
            swaps: {type: array, items: {$ref: "#/components/schemas/Swap"}}
            additions: {$ref: "#/components/schemas/Candidates"}
            text: {type: string, description: "What is right or wrong, in sentences."}
    GradeRecord:
      allOf:
        - $ref: "#/components/schemas/JudgedRecord"
        - $ref: "#/components/schemas/Grade"
    ExplainRecord:
      allOf:
        - $ref: "#/components/schemas/JudgedRecord"
        - $ref: "#/components/schemas/Lesson"
    HintRecord:
      allOf:
        - $ref: "#/components/schemas/JudgedRecord"
        - $ref: "#/components/schemas/Lesson"
    GenerateRecord:
      allOf:
        - $ref: "#/components/schemas/JudgedRecord"
        - $ref: "#/components/schemas/Grade"
        - type: object
          required: [solution, clues, seed, generator]
          properties:
            solution: {type: string}
            clues: {type: integer}
            requires: {$ref: "#/components/schemas/Technique"}
            choices: {type: number, format: double, description: The mean number of cells that a single could fill.}
            seed: {type: integer, format: int64}
            generator: {type: integer, description: The version of the generator.}
    TransformRecord:
      allOf:
        - $ref: "#/components/schemas/BaseRecord"
        - type: object
          properties:
            result: {type: string, description: The rewritten puzzle.}
            result_regions: {type: string}
            result_rules: {$ref: "#/components/schemas/Rules"}
            result_candidates: {$ref: "#/components/schemas/PencilMarks"}
            result_solution: {type: string}
            copy: {type: integer, description: "With `copies`, the disguise's number, from 1."}
            seed: {type: integer, format: int64, description: With `shuffle`.}
            form: {type: integer, description: The version of the canonical form.}
    RenderRecord:
      allOf:
        - $ref: "#/components/schemas/BaseRecord"
        - type: object
          properties:
            solution:
              description: With `solutions`. Without it, the input's own, as it was written.
              anyOf: [{type: string}, {type: array, items: {}}]

    Swap:
      description: Digits that can change places.
      type: object
      required: [kind, cells, digits]
      properties:
        kind: {type: string, enum: [pair, triple, cycle]}
        cells: {$ref: "#/components/schemas/Cells"}
        digits: {type: array, items: {type: integer}}
    Lesson:
      type: object
      required: []
      properties:
        mistakes: {type: array, items: {$ref: "#/components/schemas/Mistake"}}
        solved: {type: boolean, description: Whether the game was finished already.}
        start_candidates: {$ref: "#/components/schemas/PencilMarks"}
        steps:
          description: Each is a `Step` or, with `no-spoilers`, a `Cue`.
          type: array
          items: {anyOf: [{$ref: "#/components/schemas/Step"}, {$ref: "#/components/schemas/Cue"}]}
    Mistake:
      type: object
      required: [cell, kind, text]
      properties:
        cell: {type: string}
        digit: {type: integer, description: Absent with `no-spoilers`.}
        kind: {type: string, enum: [wrong-entry, removed-candidate]}
        text: {type: string}
    StepOutline:
      description: What a step and a cue share.
      type: object
      required: [technique, title, rating, text, cells, houses]
      properties:
        technique: {$ref: "#/components/schemas/Technique"}
        title: {type: string}
        rating: {type: number, format: double}
        text: {type: string}
        cells: {$ref: "#/components/schemas/Cells"}
        houses:
          type: array
          items:
            type: object
            required: [name, cells]
            properties: {name: {type: string}, cells: {$ref: "#/components/schemas/Cells"}}
        rules:
          type: array
          items: {type: string}
          description: The puzzle's rules that the step uses, as a line of input has them. Absent if it uses none.
    Step:
      allOf:
        - $ref: "#/components/schemas/StepOutline"
        - type: object
          required: [placements, eliminations, stages, candidates, groups, cleared, links]
          properties:
            placements: {$ref: "#/components/schemas/Candidates"}
            eliminations: {$ref: "#/components/schemas/Candidates"}
            stages:
              type: object
              required: [where, how, what]
              properties: {where: {type: string}, how: {type: string}, what: {type: string}}
            candidates: {$ref: "#/components/schemas/Candidates"}
            groups: {type: array, items: {$ref: "#/components/schemas/Cells"}}
            cleared: {$ref: "#/components/schemas/Candidates"}
            links:
              type: array
              items:
                type: object
                required: [from, to, strong]
                properties:
                  from: {$ref: "#/components/schemas/Candidate"}
                  to: {$ref: "#/components/schemas/Candidate"}
                  strong: {type: boolean}
                  from_group: {$ref: "#/components/schemas/Candidates"}
                  to_group: {$ref: "#/components/schemas/Candidates"}
            eureka: {type: string, description: A chain in Eureka notation.}
            proof: {type: array, items: {type: string}, description: One deduction a line.}
    Cue:
      description: A step that names no digit.
      allOf:
        - $ref: "#/components/schemas/StepOutline"
        - type: object
          required: [placements, eliminations, stages]
          properties:
            placements: {$ref: "#/components/schemas/CuedCells"}
            eliminations: {$ref: "#/components/schemas/CuedCells"}
            stages:
              type: object
              required: [where, how]
              properties: {where: {type: string}, how: {type: string}}
    CuedCells:
      type: array
      items: {type: object, required: [cell], properties: {cell: {type: string}}}
