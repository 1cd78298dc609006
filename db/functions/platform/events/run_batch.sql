create procedure platform.run_batch(
    function_call text, argument_rows text[], inout results text[] default null
)
language plpgsql
as $$
declare
    arguments text[];
    result text;
begin
    foreach arguments slice 1 in array argument_rows loop
        perform set_config('synchronous_commit', 'off', true), set_config('lock_timeout', '100ms', true);
        begin
            execute format('select to_json(c) from %s c', function_call) into result
            using arguments[1], arguments[2], arguments[3], arguments[4], arguments[5];
            set constraints all immediate;
            results := array_append(results, coalesce(result, 'null'));
        exception when others then
            results := array_append(results, null);
        end;
        commit;
        -- A lock that many need must not cost the rest of the batch its wait many times over.
        exit when cardinality(array_positions(results, null)) = 3;
    end loop;
    -- This write makes the last commit wait for the disk, and so for all before it. Only then may the
    -- worker act on a result.
    perform platform.add_to_counter('vitrina_worker_batches_total', '{}', 1);
end;
$$;

comment on procedure platform.run_batch is
'Calls a function with each row of arguments, each in a transaction of its own, and gives the results as JSON.
A call that fails or is kept waiting is undone and gives null. The worker makes it alone, as it does
any that the batch did not reach.';
