"""What `/metrics` counts, for Prometheus. No label holds anything that a client chose."""

from prometheus_client import Counter, Gauge, Histogram

TABLES = Gauge("dorehami_tables_open", "Tables in this node's memory.")
CONNECTIONS = Gauge("dorehami_connections", "Open live channels.")
DROPPED = Counter("dorehami_connections_dropped", "Live channels closed because they did not read.")
TABLES_MADE = Counter("dorehami_tables_made", "Tables made on this node.")
ACTIONS = Counter("dorehami_actions", "Actions stored by this node, those of bots included.")
REFUSALS = Counter("dorehami_refusals", "Requests and commands refused.", ["code"])
REVISIONS = Counter("dorehami_revisions", "Changes to tables stored by this node.")
CONFLICTS = Counter("dorehami_conflicts", "Changes that another node came before, and that were tried again.")
STORE_FAILURES = Counter("dorehami_store_failures", "Reads and commits that the database failed.")
COMMIT_SECONDS = Histogram(
    "dorehami_commit_seconds",
    "The time to commit one group of changes.",
    buckets=(0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3),
)
