create function catalog.remember_variant_sources()
returns trigger
language plpgsql
as $$
begin
    delete from catalog.former_source f where f.variant_id = old.id;
    insert into catalog.former_source (variant_id, dish_id, size_id, alias_id, shared_with)
    select s.variant_id, s.dish_id, s.size_id, s.alias_id, array(
        select other.variant_id from catalog.variant_source other
        where other.dish_id = s.dish_id and other.size_id is not distinct from s.size_id
            and other.variant_id <> old.id
    )
    from catalog.variant_source s where s.variant_id = old.id;
    return old;
end;
$$;

comment on function catalog.remember_variant_sources is
'Keeps the iiko ids of a variant that is being deleted.';

create trigger remember_variant_sources before delete on catalog.product_variant
for each row execute function catalog.remember_variant_sources();
