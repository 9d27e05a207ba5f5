"""Runs tables inside the page, in a web worker on Pyodide. Like `table/`, it needs no package."""
