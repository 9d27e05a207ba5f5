"""Everything that crosses the wire. `web/src/transport/protocol.ts` is generated from it.

What comes in is a strict pydantic model; what goes out is a TypedDict.
"""
