-- The catalog's small lists differ only in their fields, so each gets the same three things:
-- a view, save_NAME and delete_NAME, on the shapes that stand beside catalog.tag_fields.
do $$
declare
    list record;
begin
    for list in
        select * from (values
            ('tag', 'tag', 'tags', 'product_tag'), ('badge', 'badge', 'badges', 'product_badge'),
            ('variant_axis', 'axis', 'axes', null),
            ('variant_option', 'axis_value', 'axis_values', 'product_variant'),
            ('attribute', 'attribute', 'attributes', null),
            ('attribute_value', 'attribute_value', 'attribute_values', 'product_attribute_value'),
            ('modifier_group_profile', 'group_profile', 'group_profiles', null)
        ) l (source, one, many, uses)
    loop
        execute format($sql$
            create view api_admin.%3$s with (security_invoker) as
            select d.* %4$s from catalog.%1$s d where platform.require('catalog.read') order by id;
            comment on view api_admin.%3$s is 'The catalog''s %3$s.';
            grant select on api_admin.%3$s to vitrina_admin;

            create function api_admin.save_%2$s(
                fields catalog.%1$s_fields_json, %2$s_id bigint default null, version integer default null
            )
            returns catalog.saved language sql as $body$
                select platform.require('catalog.write');
                select case
                    when platform.is_repeat(row($1, $2, $3)) then catalog.kept_save_reply()
                    else platform.keep_reply(
                        catalog.save_row(
                            'catalog.%1$s', $2, $3, platform.check_fields('catalog.%1$s_fields', $1)
                        )
                    )
                end;
            $body$;
            comment on function api_admin.save_%2$s is
            'Adds one, or sets the given fields of one at its version.';

            create function api_admin.delete_%2$s(%2$s_id bigint, version integer)
            returns void language sql as $body$
                select platform.require('catalog.write');
                select catalog.delete_row('catalog.%1$s', $1, $2);
            $body$;
            comment on function api_admin.delete_%2$s is 'Deletes one at its version.';
            grant execute on function api_admin.save_%2$s, api_admin.delete_%2$s to vitrina_admin
        $sql$, list.source, list.one, list.many, case when list.uses is not null then format(
            ', (select count(distinct u.product_id) from catalog.%s u where u.%s_id = d.id) as product_count',
            list.uses, list.source
        ) end);
    end loop;
end;
$$;
