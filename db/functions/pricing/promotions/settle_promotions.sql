create function pricing.settle_promotions(steps catalog.change[])
returns void
language plpgsql
as $$
declare
    recoded bigint[] := array(
        select s.entity_id::bigint from unnest(steps) s
        where s.before -> 'code' is distinct from s.after -> 'code'
    );
begin
    -- All let go first, since one may take over another's code.
    perform pricing.set_shared_code(id, null) from unnest(recoded) id;
    perform pricing.set_shared_code(p.id, p.code) from pricing.promotion p where p.id = any(recoded);
end;
$$;

comment on function pricing.settle_promotions is
'Gives promotions that a set of changes wrote their shared codes.';
