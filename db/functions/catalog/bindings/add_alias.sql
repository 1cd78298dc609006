create function catalog.add_alias(owner_id bigint, dish_id uuid, size_id uuid)
returns void
language sql
as $$
    select catalog.require_dish(dish_id, size_id);
    insert into catalog.variant_alias (variant_id, iiko_dish_id, iiko_size_id)
    select owner_id, dish_id, size_id
    where not exists (
        select from catalog.variant_source s
        where (s.variant_id, s.dish_id) = (owner_id, add_alias.dish_id)
            and s.size_id is not distinct from add_alias.size_id
    );
    select catalog.excuse_blockers();
$$;

comment on function catalog.add_alias is 'Lets a variant also be another dish, where its primary is not OK.';

grant execute on function catalog.add_alias to vitrina_admin;
