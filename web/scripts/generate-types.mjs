// Turns the JSON Schema on standard input into TypeScript on standard output.
import { text } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const schema = JSON.parse(await text(process.stdin));
const types = await compile(schema, "Wire", {
  bannerComment: "// Generated from the server's schema: python -m tests.test_wire_types",
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
});
process.stdout.write(types);
