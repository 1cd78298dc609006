create function storefront.option_bindings(content storefront.content, of_restaurant bigint)
returns storefront.content_binding[]
language plpgsql stable
as $$
begin
    if not exists (
        select from iiko_import.modifier m
        where m.restaurant_id = of_restaurant and m.successor_id is not null
    ) then
        return content.bindings;
    end if;
    -- A confirmed one counts too, since the content is rendered a moment after the rebind.
    return content.bindings || array(
        select (b.option_list, s.modifier_id, b.option_id, b.position, false)::storefront.content_binding
        from catalog.stand_in_modifier s
        join unnest(content.bindings) b on (b.option_id, b.modifier_id) = (s.option_id, s.lost_id)
        where s.restaurant_id = of_restaurant and (b.option_list, s.modifier_id) not in (
            select x.option_list, x.modifier_id from unnest(content.bindings) x
        )
    );
end;
$$;

comment on function storefront.option_bindings is
'The content''s bindings of options to modifiers, with the certain successors of one restaurant.';
