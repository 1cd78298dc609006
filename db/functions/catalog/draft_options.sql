create function catalog.draft_options(source_restaurant_id bigint)
returns void
language plpgsql
as $$
declare
    modifier record;
    new_id bigint;
begin
    for modifier in
        select m.modifier_id, min(m.name) as name, min(m.group_name) as group_name
        from iiko_import.dish_modifier m
        where m.restaurant_id = source_restaurant_id and m.state <> 'MISSING'
        group by m.modifier_id
        having m.modifier_id not in (
            select b.modifier_id from catalog.option_iiko_binding b
            union all
            select i.iiko_id from catalog.drafted_item i where i.role = 'MODIFIER'
        )
        order by min(m.group_position), min(m.position), 2, 1
    loop
        insert into catalog.option (kind, name)
        values (catalog.guess_option_kind(modifier.name, modifier.group_name), modifier.name)
        returning id into new_id;
        insert into catalog.option_iiko_binding (option_id, modifier_id)
        values (new_id, modifier.modifier_id);
        insert into catalog.drafted_item (role, iiko_id) values ('MODIFIER', modifier.modifier_id);
    end loop;
end;
$$;

comment on function catalog.draft_options is 'Makes an option of each modifier that has had none.';
