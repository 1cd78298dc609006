"""The worker's batches of calls, on a real database."""

import asyncio

import asyncpg
import psycopg
import pytest

from vitrina.database.calls import BatchedCalls

SHARE = "trial.share($1::integer, $2)"
BATCHES = "select sum(value) from platform.counter where name = 'vitrina_worker_batches_total'"


@pytest.fixture
def db(database):
    with psycopg.connect(database, autocommit=True) as connection:
        connection.execute("""
            create schema trial;
            create table trial.done (n integer unique deferrable initially deferred);
            create function trial.share(
                n integer, word text, out share integer, out said text, out xid text, out lsn pg_lsn
            ) language sql as $$
                select pg_advisory_xact_lock(n);
                insert into trial.done values (n);
                select 12 / n, word, pg_current_xact_id()::text, pg_current_wal_insert_lsn()
            $$;
            delete from platform.counter;
        """)
        yield connection
        connection.execute("drop schema trial cascade")


def run(database, scenario):
    async def within_pool():
        settings = {"synchronous_commit": "on"}
        async with (
            asyncpg.create_pool(database, min_size=0, server_settings=settings) as pool,
            asyncio.TaskGroup() as tasks,
        ):
            return await scenario(BatchedCalls(pool, tasks))

    return asyncio.run(within_pool())


def shares(calls, *numbers, word=None):
    return asyncio.gather(*(calls.make(SHARE, n, word) for n in numbers), return_exceptions=True)


def done(db):
    return [n for (n,) in db.execute("select n from trial.done order by n")]


def test_calls_go_in_one_batch_and_each_has_its_own_transaction_and_result(database, db):
    word = '"Ёж", {it\'s} \\ %s NULL'
    results = run(database, lambda calls: shares(calls, 1, 2, 3, word=word))
    assert [(r["share"], r["said"]) for r in results] == [(12, word), (6, word), (4, word)]
    assert len({r["xid"] for r in results}) == 3
    assert db.execute(BATCHES).fetchone() == (1,)


def test_a_result_is_on_disk_before_the_worker_has_it(database, db):
    async def scenario(calls):
        [result] = await shares(calls, 1)
        query = "select pg_current_wal_flush_lsn() > %s::pg_lsn"
        return db.execute(query, [result["lsn"]]).fetchone()

    assert run(database, scenario) == (True,)


def test_a_call_that_fails_gets_its_own_error_and_costs_the_others_nothing(database, db):
    first, by_zero, repeated, last = run(database, lambda calls: shares(calls, 1, 0, 1, 2))
    assert (first["share"], last["share"]) == (12, 6)
    assert isinstance(by_zero, asyncpg.DivisionByZeroError)
    assert isinstance(repeated, asyncpg.UniqueViolationError)
    assert done(db) == [1, 2]


def test_a_call_that_waits_for_a_lock_lets_the_others_go_on(database, db):
    async def scenario(calls):
        db.execute("select pg_advisory_lock(1)")
        blocked = shares(calls, 1, 1, 1)
        await asyncio.wait_for(shares(calls, 2), 60)
        await asyncio.wait_for(shares(calls, 3), 60)
        assert done(db) == [2, 3]
        db.execute("select pg_advisory_unlock(1)")
        return await blocked

    results = run(database, scenario)
    assert [result["share"] for result in results if isinstance(result, dict)] == [12]
    assert done(db) == [1, 2, 3]


def test_a_batch_whose_connection_is_lost_fails_its_calls_and_the_next_goes_through(database, db):
    async def scenario(calls):
        call = "pg_terminate_backend(pg_backend_pid() + $1::integer)"
        lost = await asyncio.gather(*(calls.make(call, n) for n in (0, 0)), return_exceptions=True)
        return lost, await shares(calls, 3)

    lost, [later] = run(database, scenario)
    assert all(isinstance(error, asyncpg.PostgresError) for error in lost)
    assert (later["share"], done(db)) == (4, [3])


def test_the_call_of_one_who_has_given_up_is_not_made(database, db):
    async def scenario(calls):
        impatient = asyncio.create_task(calls.make(SHARE, 1, None))
        others = shares(calls, 2)
        await asyncio.sleep(0)
        impatient.cancel()
        return await others

    assert run(database, scenario)[0]["share"] == 6
    assert done(db) == [2]
