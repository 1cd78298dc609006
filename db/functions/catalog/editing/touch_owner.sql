create function catalog.touch_owner()
returns trigger
language plpgsql
as $$
begin
    execute format(
        'update catalog.%I set updated_at = now() where id = any($1) and updated_at <> now()', tg_argv[0]
    ) using array(select distinct (to_jsonb(c) ->> (tg_argv[0] || '_id'))::bigint from changed c);
    return null;
end;
$$;

comment on function catalog.touch_owner is 'A change to a part is a new version of the whole.';

do $$
declare
    part record;
begin
    for part in
        select * from (values
            ('product_variant', 'product'), ('product_option', 'product'), ('product_tag', 'product'),
            ('product_badge', 'product'), ('product_attribute_value', 'product'), ('grid_item', 'grid'),
            ('product_image', 'product'), ('option_iiko_binding', 'option')
        ) p (name, owner), (values ('insert', 'new'), ('update', 'new'), ('delete', 'old')) e (event, side)
    loop
        execute format(
            'create trigger touch_owner_on_%1$s after %1$s on catalog.%2$I referencing %3$s table as changed
             for each statement execute function catalog.touch_owner(%4$L)',
            part.event, part.name, part.side, part.owner
        );
    end loop;
end;
$$;
