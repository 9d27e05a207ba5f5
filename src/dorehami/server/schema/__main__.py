"""Prints the wire's JSON Schema, which `web/scripts/generate-types.mjs` turns into TypeScript."""

import json
from typing import Literal

from pydantic import ConfigDict, TypeAdapter, with_config
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypedDict

from dorehami.game.shapes import Odds
from dorehami.lab.review.shapes import Moment, Reviewing
from dorehami.server.errors import REFUSALS
from dorehami.server.schema.commands import ClientMessage, NewTable
from dorehami.server.schema.messages import Catalog, Created, ServerMessage, Standing, Uploaded


@with_config(ConfigDict(extra="forbid"))
class Wire(TypedDict):
    """Every type that crosses the wire is reached from here."""

    client: ClientMessage
    server: ServerMessage
    new_table: NewTable
    created: Created
    standing: Standing
    catalog: Catalog
    uploaded: Uploaded
    odds: Odds
    reviewing: Reviewing
    moment: Moment
    server_code: Literal[tuple(REFUSALS)]  # type: ignore[valid-type]


class _Untitled(GenerateJsonSchema):
    """A title on a field would become a TypeScript type of its own."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


if __name__ == "__main__":
    print(json.dumps(TypeAdapter(Wire).json_schema(schema_generator=_Untitled)))
