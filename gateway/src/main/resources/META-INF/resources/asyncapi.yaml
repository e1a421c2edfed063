# The references to q/openapi resolve against the gateway that serves this file.
asyncapi: 3.0.0
info:
  title: Ninefold
  version: "1"
  description: >-
    Solves, counts, grades, explains and generates Sudoku for any Kafka client. Delivery is at least once. The addresses
    begin with NINEFOLD_TOPICS_PREFIX, if that is set, in place of "ninefold".
defaultContentType: application/json
servers:
  kafka: {host: "127.0.0.1:9092", protocol: kafka, description: An example. Use the brokers of your gateways.}
channels:
  requests:
    address: ninefold.requests
    messages:
      request: {$ref: "#/components/messages/Request"}
  replies:
    address: ninefold.replies
    description: Each record has its request's key and headers. A request's replies share a partition.
    messages:
      result: {$ref: "#/components/messages/Result"}
      problem: {$ref: "#/components/messages/Problem"}
  events:
    address: ninefold.events
    messages:
      jobEnded: {$ref: "#/components/messages/JobEnded"}
operations:
  answerRequests:
    action: receive
    channel: {$ref: "#/channels/requests"}
    reply:
      channel: {$ref: "#/channels/replies"}
  announceEnds:
    action: send
    channel: {$ref: "#/channels/events"}
components:
  messages:
    Request:
      summary: An operation with its options and puzzles. The key and headers are yours, up to 16 KB together.
      payload:
        type: object
        required: [operation]
        additionalProperties: false
        properties:
          operation: {$ref: "q/openapi#/components/schemas/Operation"}
          options:
            type: object
            description: The query parameters of the operation's route, which are named like the long flags.
            additionalProperties:
              type: [string, number, boolean, array]
              items: {type: [string, number]}
          puzzles: {$ref: "q/openapi#/components/schemas/PuzzleList/properties/puzzles"}
    Result:
      summary: One result, as a line of jsonl has it.
      headers: {$ref: "#/components/schemas/ReplyHeaders"}
      payload: {$ref: "q/openapi#/components/schemas/AnyRecord"}
    Problem:
      summary: Why a request cannot be run or ended early, or where to fetch a result that is too large (RFC 9457).
      contentType: application/problem+json
      headers:
        allOf:
          - $ref: "#/components/schemas/ReplyHeaders"
          - {type: object, required: [ninefold-problem]}
      payload:
        allOf:
          - $ref: "q/openapi#/components/schemas/Problem"
          - type: object
            properties:
              location: {type: string, description: The path on a gateway at which the result comes first.}
    JobEnded:
      summary: A job that has ended.
      bindings:
        kafka:
          key: {type: string, description: The job's id.}
      payload: {$ref: "q/openapi#/components/schemas/Job"}
  schemas:
    ReplyHeaders:
      type: object
      description: A reply whose ninefold-request and ninefold-record have been seen together is a repeat.
      required: [ninefold-request, ninefold-record]
      properties:
        ninefold-request: {type: string, description: Names the request's message.}
        ninefold-record:
          type: string
          pattern: "^[0-9]+$"
          description: The result's number in the request, from 1; 0 for a problem of the whole request.
        ninefold-last: {type: string, enum: ["true"], description: On the request's last reply.}
        ninefold-problem: {type: string, description: "The status, if the value is a problem document."}
        ninefold-job: {type: string, description: "The id, if the request became a job."}
