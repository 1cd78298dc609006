create function api_admin.publish_drafts(restaurant_id bigint)
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    select jsonb_build_object(
        'published', count(*) filter (where d.blockers = '[]'),
        'blocked', coalesce(
            jsonb_agg(jsonb_build_object('name', d.name, 'blockers', d.blockers))
                filter (where d.blockers <> '[]'),
            '[]'
        ),
        'priced_zero', coalesce(jsonb_agg(d.name) filter (where d.blockers = '[]' and d.is_priced_zero), '[]')
    )
    from catalog.publish_drafts(platform.visible('restaurant.restaurant', restaurant_id)) d;
$$;

comment on function api_admin.publish_drafts is
'Publishes a restaurant''s drafts, and lists those left: by the checklist, as fees, or as costing nothing.';

grant execute on function api_admin.publish_drafts to vitrina_admin;
