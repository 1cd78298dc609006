create function api_admin.draft_catalog(restaurant_id bigint)
returns jsonb
language plpgsql
as $$
declare
    added jsonb;
begin
    perform platform.require('catalog.write'), platform.visible('restaurant.restaurant', restaurant_id);
    if platform.is_repeat(row(restaurant_id)) then
        return platform.kept_reply();
    end if;
    added := to_jsonb(catalog.draft_catalog(restaurant_id));
    return platform.keep_reply(added || (
        select jsonb_build_object('left_for_review', x.dishes + x.modifiers)
        from catalog.count_replacements(restaurant_id) x
    ));
end;
$$;

comment on function api_admin.draft_catalog is
'Accepts the suggestions for all that is new in a restaurant''s menu, and counts what that added.';

grant execute on function api_admin.draft_catalog to vitrina_admin;
