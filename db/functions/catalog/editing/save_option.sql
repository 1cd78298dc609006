create function catalog.save_option(edited_id bigint, expected integer, changes jsonb)
returns catalog.saved_option
language plpgsql
as $$
declare
    fields jsonb := platform.check_fields('catalog.option_fields', changes);
    saved_id bigint := (catalog.save_row('catalog.option', edited_id, expected, fields)).id;
    wanted uuid[]
        := coalesce((jsonb_populate_record(null::catalog.option_fields, fields)).modifier_ids, '{}');
    removed_ids uuid[];
begin
    if fields ? 'modifier_ids' then
        with removed as (
            delete from catalog.option_iiko_binding b
            where b.option_id = saved_id and b.modifier_id <> all(array_remove(wanted, null))
            returning b.modifier_id
        )
        select array_agg(r.modifier_id) into removed_ids from removed r;
        perform catalog.bind_modifier(saved_id, modifier_id, 'modifier_ids') from unnest(wanted) modifier_id;
    end if;
    return (
        saved_id, (catalog.saved_row('catalog.option', saved_id)).version,
        to_jsonb(array(
            select catalog.name_losing_restaurants(catalog.restaurants_losing_option(saved_id, removed_ids))
        ))
    )::catalog.saved_option;
end;
$$;

comment on function catalog.save_option is 'Adds an option, or sets its given fields and modifiers.';

grant execute on function catalog.save_option to vitrina_admin;
