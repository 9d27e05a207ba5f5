"""Prints the wire's JSON Schema, which `web/scripts/generate-types.mjs` turns into TypeScript."""

import json
from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypeAliasType, TypedDict, is_typeddict

from dorehami.editions.shapes import GameName, Words
from dorehami.game.shapes import Odds
from dorehami.lab.review.shapes import Moment, Reviewing
from dorehami.server.errors import REFUSALS
from dorehami.server.schema.commands import ClientMessage, NewTable
from dorehami.server.schema.messages import Catalog, Created, ServerMessage, Standing, Uploaded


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


# Each of these gets a name of its own in the schema.
_ALIASES: dict[Any, str] = {Words: "Words", GameName: "GameName"}


@cache
def for_pydantic(hint: Any) -> Any:
    """The same type, with each TypedDict rebuilt: on Python 3.11 pydantic refuses the standard library's."""
    origin, arguments = get_origin(hint), get_args(hint)
    if isinstance(hint, TypeAliasType):
        return TypeAliasType(hint.__name__, for_pydantic(hint.__value__))
    if is_typeddict(hint):
        fields = {
            key: for_pydantic(value) for key, value in get_type_hints(hint, include_extras=True).items()
        }
        rebuilt = TypedDict(hint.__name__, fields, total=hint.__total__)  # type: ignore[misc]
        rebuilt.__doc__ = hint.__doc__
        return rebuilt
    if origin in (Union, UnionType):
        converted = reduce(or_, map(for_pydantic, arguments))
    elif origin in (None, Literal, Annotated):
        converted = hint
    else:
        converted = origin[
            tuple(map(for_pydantic, arguments)) if arguments[1:] else for_pydantic(arguments[0])
        ]
    return TypeAliasType(_ALIASES[hint], converted) if hint in _ALIASES else converted


class _Untitled(GenerateJsonSchema):
    """A title on a field would become a TypeScript type of its own."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


if __name__ == "__main__":
    print(json.dumps(TypeAdapter(for_pydantic(Wire)).json_schema(schema_generator=_Untitled)))
