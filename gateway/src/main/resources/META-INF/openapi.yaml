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
      summary: Cancel a job. Finished results stay readable.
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
      description: Any file that the command line reads, whatever its Content-Type, gzipped or not.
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
        expires: {type: string, format: date-time}
        error: {type: [string, "null"]}
        waiting: {type: [string, "null"], description: Why a running job is making no progress.}
