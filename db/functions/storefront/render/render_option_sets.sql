create function storefront.render_option_sets(
    content storefront.content, offer storefront.offer, hides boolean
)
returns table (option_set integer, groups text, option_ids bigint[])
language sql stable
as $$
    with option as materialized (
        select o.*, o.is_available or not hides as is_shown from unnest(offer.options) o
    ),
    option_group as (
        select o.option_set, o.group_id, min(o.position) as position, jsonb_build_object(
            'id', o.group_id, 'name', o.group_name, 'min', o.group_min, 'free', o.group_free,
            'max', greatest(o.group_min, o.group_max - coalesce(
                sum(o.max) filter (where not o.is_shown and not o.has_group_max), 0
            )),
            'options', jsonb_agg(jsonb_build_object(
                'option_id', o.option_id, 'price', o.price, 'min', o.min, 'max', o.max,
                'default', o.by_default, 'free', o.free, 'available', o.is_available
            ) || case when o.is_independent then '{"is_per_line": true}'::jsonb else '{}' end
            order by o.position) filter (where o.is_shown)
        ) || case when bool_or(o.is_splittable) then '{"is_splittable": true}'::jsonb else '{}' end
            as document
        from option o
        group by o.option_set, o.group_id, o.group_name, o.group_min, o.group_max, o.group_free
        having bool_or(o.is_shown)
    )
    select * from (
        select g.option_set, storefront.json_list(array_agg((
            '{"hint": null, "ui_type": "AUTO", "is_collapsed": false}'
            || coalesce(profile.document, '{}') || g.document
        )::text order by g.position))
        from option_group g left join unnest(content.groups) profile on profile.group_key = g.group_id
        group by g.option_set
    ) written
    join (
        select o.option_set, array_agg(distinct o.option_id) from option o where o.is_shown group by 1
    ) used using (option_set);
$$;

comment on function storefront.render_option_sets is 'The groups of each set that has an option to show.';
