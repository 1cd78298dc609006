create function catalog.require_same_set(field text, given bigint[], present bigint[])
returns void
language plpgsql stable
as $$
begin
    if (given @> present and given <@ present and cardinality(given) = cardinality(present)) is not true then
        raise sqlstate 'PT409' using message = 'STALE_LIST ' || field,
            detail = 'An order must list each item that is there now, once.';
    end if;
end;
$$;

comment on function catalog.require_same_set is 'Refuses an order made from an outdated list.';
