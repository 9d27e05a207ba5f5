"""The tables that this node holds in memory, and how it keeps them stored, awake and in step."""
