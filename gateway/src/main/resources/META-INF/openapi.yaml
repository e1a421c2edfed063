# ApiDescription adds the operations and every query parameter.
openapi: 3.1.0
info:
  title: Ninefold
  version: "1"
  description: Solves, counts, grades, explains and generates Sudoku. An unknown option is an error.
security:
  - key: []
  - {}
paths:
  /v1/jobs:
    get:
      operationId: listJobs
      tags: [jobs]
      summary: List your jobs, newest first.
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                type: object
                properties:
                  jobs: {type: array, items: {$ref: "#/components/schemas/Job"}}
                  next: {type: [string, "null"], description: The `after` of the next page.}
                  backlog: {type: object, additionalProperties: {type: integer}, description: Puzzles waiting for each service.}
        default: {$ref: "#/components/responses/Problem"}
  /v1/jobs/{id}:
    parameters: [{$ref: "#/components/parameters/Id"}]
    get:
      operationId: showJob
      tags: [jobs]
      summary: Show a job.
      responses:
        "200": {$ref: "#/components/responses/Job"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: cancelJob
      tags: [jobs]
      summary: Cancel a job. Finished results stay readable, unless it is also erased.
      responses:
        "200": {$ref: "#/components/responses/Job"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/jobs/{id}/results:
    parameters: [{$ref: "#/components/parameters/Id"}]
    get:
      operationId: jobResults
      tags: [jobs]
      summary: Stream a job's results in input order, following the job until it ends.
      responses:
        "200": {$ref: "#/components/responses/Results"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/jobs/{id}/events:
    parameters: [{$ref: "#/components/parameters/Id"}]
    get:
      operationId: jobEvents
      tags: [jobs]
      summary: Follow a job's progress.
      responses:
        "200":
          description: Server-sent events, each holding the job. The last shows how it ended.
          content:
            text/event-stream: {}
        default: {$ref: "#/components/responses/Problem"}
  /v1/layout:
    get:
      operationId: layout
      tags: [reference]
      summary: Describe a shape of Sudoku, with what it takes to draw it.
      responses:
        "200":
          description: The layout that the options name, or that the puzzle has.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Layout"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/catalog:
    get:
      operationId: catalog
      tags: [reference]
      summary: List the values that options can take.
      responses:
        "200":
          description: The lists. Levels and techniques come easiest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Catalog"}
        default: {$ref: "#/components/responses/Problem"}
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
            type: object
            properties:
              puzzles:
                type: array
                items:
                  oneOf:
                    - {type: string}
                    - {type: array, items: {type: array, items: {type: integer}}}
  responses:
    Results:
      description: The results in input order. If the job fails on the way, the connection is broken off.
      headers:
        Location: {description: "The job, unless the request was small enough to leave none.", schema: {type: string}}
        Ninefold-Job-State:
          description: The job's state as the reply began. With `failed` or `cancelled`, the results are only a part.
          schema: {type: string}
    Job:
      description: The job.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Job"}
    Problem:
      description: What is wrong (RFC 9457).
      content:
        application/problem+json:
          schema:
            type: object
            properties:
              type: {type: string}
              title: {type: string}
              status: {type: integer}
              detail: {type: string}
  schemas:
    Layout:
      type: object
      properties:
        variant: {type: string}
        box: {type: string}
        regions: {type: [string, "null"]}
        size: {type: integer, description: The number of digits.}
        symbols: {type: string, description: The characters of the digits from 1 up.}
        layers: {type: integer, description: More than one only for a cube.}
        side: {type: integer, description: "The height and width of a layer, in cells."}
        marks:
          type: object
          description: How pencil marks stand in a cell.
          properties: {rows: {type: integer}, columns: {type: integer}}
        cells:
          type: array
          description: In the order of a puzzle's characters. Places count from 0.
          items:
            type: object
            properties:
              name: {type: string}
              layer: {type: integer}
              row: {type: integer}
              column: {type: integer}
              shade: {type: string, enum: [none, light, dark]}
              walls: {type: array, items: {type: string, enum: [top, right, bottom, left]}}
        houses:
          type: array
          description: Sets of cells whose digits all differ.
          items:
            type: object
            properties:
              name: {type: string}
              kind: {type: string, enum: [row, column, pillar, box, diagonal, window]}
              cells: {type: array, items: {type: string}}
    Catalog:
      type: object
      properties:
        operations:
          type: array
          items:
            type: object
            properties:
              name: {type: string}
              summary: {type: string}
              service: {type: string}
              input: {type: boolean, description: Whether it takes puzzles.}
        variants: {type: array, items: {type: string}}
        sizes:
          type: array
          description: The usual sizes. Any other box of up to 25 cells works too.
          items: {type: object, properties: {size: {type: integer}, box: {type: string}}}
        levels:
          type: array
          items: {type: object, properties: {name: {type: string}, lowest: {type: number}, highest: {type: number}}}
        techniques:
          type: array
          items: {type: object, properties: {name: {type: string}, title: {type: string}, rating: {type: number}}}
        symmetries: {type: array, items: {type: string}}
        formats:
          type: array
          items: {type: object, properties: {name: {type: string}, extension: {type: string}}}
        papers: {type: array, items: {type: string}}
        perPage: {type: array, items: {type: integer}}
    Job:
      type: object
      properties:
        id: {type: string}
        operation: {type: string}
        options: {type: object, additionalProperties: {type: string}}
        state: {type: string, enum: [running, done, failed, cancelled]}
        total: {type: integer}
        completed: {type: integer}
        chunks: {type: integer}
        chunks_done: {type: integer, description: Shows progress where one large count is split into many chunks.}
        tallies: {type: object, additionalProperties: {type: integer}, description: Puzzles by status.}
        created: {type: string, format: date-time}
        finished: {type: [string, "null"], format: date-time}
        expires: {type: [string, "null"], format: date-time}
        error: {type: [string, "null"], description: Why it failed.}
        partial: {type: boolean, description: "It was cancelled or fell short of its order, and what it made can be fetched."}
        waiting: {type: [string, "null"], description: Why a running job is making no progress.}
