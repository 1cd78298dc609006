create function storefront.replace_deals(ids bigint[], fresh storefront.deal[])
returns void
language sql
as $$
    with gone as (delete from storefront.deal d where d.id = any(ids) and d <> all(fresh) returning d.*),
    shown as (
        select d.restaurant_ids, to_jsonb(d) - 'restaurant_ids' as terms from gone d
        union all
        select d.restaurant_ids, to_jsonb(d) - 'restaurant_ids' from unnest(fresh) d
        where d not in (select k from storefront.deal k where k.id = any(ids))
    )
    -- A restaurant that has the same terms before and after is listed twice for them.
    select platform.publish('snapshot_outdated', jsonb_build_object('restaurant_id', changed.place_id))
    from (
        select distinct place_id from shown s, unnest(s.restaurant_ids) place_id
        group by place_id, s.terms having count(*) = 1 order by 1
    ) changed;

    insert into storefront.deal select * from unnest(fresh) on conflict do nothing;
$$;

comment on function storefront.replace_deals is
'Replaces some deals, and rebuilds the menus that this changes.';
