create function catalog.restore_aliases(owner_id bigint, earlier jsonb)
returns void
language sql
as $$
    -- Each is brought back once, so that an alias removed afterwards stays removed.
    with former as (
        delete from catalog.former_source f using catalog.match_revision_variants(owner_id, earlier) m
        where f.variant_id = m.earlier_id and f.alias_id is not null
        returning f.*, m.variant_id as heir_id
    )
    insert into catalog.variant_alias (variant_id, iiko_dish_id, iiko_size_id)
    select f.heir_id, f.dish_id, f.size_id
    from former f
    where not exists (
        select from catalog.variant_source s
        where s.dish_id = f.dish_id and s.size_id is not distinct from f.size_id
            and (s.variant_id = f.heir_id or s.variant_id <> all(f.shared_with))
    )
    -- Newer aliases outrank older ones.
    order by f.alias_id;
$$;

comment on function catalog.restore_aliases is
'Gives restored variants the aliases they were deleted with, but for those bound elsewhere since.';

grant execute on function catalog.restore_aliases to vitrina_admin;
