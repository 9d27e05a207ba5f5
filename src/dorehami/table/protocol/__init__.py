"""Every command and message, as plain JSON data in the standard library's types.

A host checks a command against its type before it hands it to a table. The client's types are generated
from these.
"""
