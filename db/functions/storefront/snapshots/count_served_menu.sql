create function storefront.count_served_menu(payload text)
returns json
language plpgsql stable
as $$
declare
    served integer := coalesce(nullif(current_setting('vitrina.menus_served', true), '')::integer, 0);
begin
    if served >= 100 then
        perform platform.refuse(422, 'TOO_MANY_MENUS.in_one_reply', 'limit');
    end if;
    perform set_config('vitrina.menus_served', (served + 1)::text, true);
    return payload::json;
end;
$$;

comment on function storefront.count_served_menu is
'A whole menu, unless this request has had its share of them.';

grant execute on function storefront.count_served_menu to vitrina_anon;
