create function catalog.accept_modifiers(item_ids bigint[], with_replacements boolean)
returns bigint[]
language plpgsql
as $$
declare
    suggestion record;
    owner_id bigint;
    option_ids bigint[] := '{}'::bigint[];
    connection bigint;
begin
    for connection in
        select distinct r.iiko_connection_id
        from catalog.item_triage t, catalog.live_modifier(t.iiko_item_id) m, restaurant.restaurant r
        where t.id in (select unnest(item_ids)) and (t.role, t.status) = ('MODIFIER', 'NEW')
            and r.id = m.restaurant_id
        order by 1
    loop
        for suggestion in
            select s.*, (s.modifier).modifier_id, (s.modifier).group_name,
                catalog.option_name((s.modifier).name, (s.modifier).restaurant_id) as name
            from catalog.suggest_modifiers() s
            where s.connection_id = connection and s.suggestion_id in (select unnest(item_ids))
                and (with_replacements or s.kind <> 'REPLACEMENT')
            order by s.suggestion_id
        loop
            owner_id := suggestion.option_id;
            if suggestion.kind = 'OPTION' then
                insert into catalog.option (kind, name)
                values (catalog.guess_option_kind(suggestion.name, suggestion.group_name), suggestion.name)
                returning id into owner_id;
                option_ids := option_ids || owner_id;
            end if;
            if suggestion.kind = 'REPLACEMENT' then
                perform catalog.rebind_option(owner_id, suggestion.lost_id, suggestion.modifier_id);
            else
                perform catalog.bind_modifier(owner_id, suggestion.modifier_id, 'suggestion_ids');
            end if;
        end loop;
    end loop;
    return option_ids;
end;
$$;

comment on function catalog.accept_modifiers is 'The same for modifiers. Gives the options that it made.';

grant execute on function catalog.accept_modifiers to vitrina_admin;
