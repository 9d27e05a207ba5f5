"""A PostgreSQL that stops answering, with its connections still open."""

from concurrent.futures import ThreadPoolExecutor

from tests.server.playing import Live, log_of, refusal
from tests.support.server import Server, wait_for
from tests.support.tables import OPENING

# This holds each commit up for as long as the test holds the lock.
SLOW_COMMIT = """
CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
CREATE CONSTRAINT TRIGGER hold AFTER INSERT ON log INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION hold();
SELECT pg_advisory_lock(1)
"""
WAITING = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'advisory' AND query = 'COMMIT'"


def test_a_move_whose_commit_went_unanswered_is_played_once(postgres, tmp_path):
    url = postgres.new_database()
    with Server(tmp_path, db=url) as node, postgres.driver.connect(url, autocommit=True) as db:
        table = node.seed(OPENING, dice=[1, 2])
        with Live(table, 0) as sara, ThreadPoolExecutor(1) as pool:
            db.execute(SLOW_COMMIT)
            moving = pool.submit(sara.order, "act", key="k", seat=0, action="roll")
            ((backend,),) = wait_for(lambda: db.execute(WAITING).fetchall())
            with postgres.frozen(backend):
                db.execute("SELECT pg_advisory_unlock(1)")
                assert moving.result()["code"] == "store_failed"
            wait_for(lambda: db.execute("SELECT 1 FROM log WHERE revision = 1").fetchall())
            wait_for(lambda: node.http.get("/healthz").is_success)
            assert sara.order("act", key="k", seat=0, action="roll") == {"seq": 1}
            assert [entry["action"] for entry in log_of(table)] == ["start", "roll"]
    assert "Traceback" not in node.output(), node.output()


def test_a_node_refuses_then_recovers_and_can_be_stopped(postgres, tmp_path):
    with Server(tmp_path, db=postgres.new_database()) as node, ThreadPoolExecutor(40) as pool:
        table = node.seed(OPENING, dice=[1, 2])
        table.act(0, "roll")
        with postgres.frozen():
            # If each of these waited in turn, the client's minute would run out.
            answers = pool.map(lambda _: table.post(0, "actions", {"action": "buy", "key": "k"}), range(40))
            assert set(map(refusal, answers)) == {(503, "store_failed")}
            assert refusal(node.http.get("/healthz")) == (503, "store_failed")
        wait_for(lambda: node.http.get("/healthz").is_success)
        assert table.act(0, "buy", key="k") == 2
        with Live(table, 0), postgres.frozen():
            node.stop()
    assert node.process.returncode == 0 and "Traceback" not in node.output(), node.output()
