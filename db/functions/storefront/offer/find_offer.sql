create function storefront.find_offer(
    of_restaurant bigint, moment timestamptz, variant_ids bigint[], option_ids bigint[],
    is_preview boolean default false
)
returns storefront.offer
language plpgsql stable
as $$
declare
    is_stored boolean := not is_preview and storefront.is_offer_stored(of_restaurant, moment);
    -- A secret product is sold by its link, and a preview shows a restaurant before it opens.
    tolerated text[] := storefront.shown_reasons() || '{SECRET}'::text[]
        || case when is_preview then '{RESTAURANT_OFF}'::text[] end;
    content storefront.content;
    offer storefront.offer;
begin
    if not is_stored then
        content := case
            when is_preview then storefront.render_content(with_drafts => true, of_variants => variant_ids)
            else storefront.current_content()
        end;
        content.variants := array(select v from unnest(content.variants) v where v.id = any(variant_ids));
        offer := storefront.make_offer(content, storefront.current_prices(of_restaurant, moment), moment);
    end if;

    with variant (listed) as materialized (
        select v from storefront.offered_variant v
        where is_stored and v.restaurant_id = of_restaurant and v.variant_id = any(variant_ids)
        union all
        select v from unnest(offer.variants) v
    ),
    option_set (options) as (
        select s.options from storefront.offered_option_set s
        where is_stored and s.restaurant_id = of_restaurant
            and s.option_set = any(array(select (v.listed).option_set from variant v))
        union all
        select offer.options
    )
    select of_restaurant, moment,
        array(select v.listed from variant v where (v.listed).reasons <@ tolerated),
        array(
            select o from (select unnest(s.options) from option_set s) x (o)
            where (o).option_id = any(option_ids) or (o).min > 0 or (o).group_min > 0
        )
    into offer;
    return offer;
end;
$$;

comment on function storefront.find_offer is
'The offer of those of these variants that a guest may see, with these options and the required ones. '
'It is read from storage where that holds, and is otherwise made anew.';
