create function catalog.refresh_oddities(of_restaurant bigint)
returns void
language sql
as $$
    -- Only then is the menu read, so that a slow refresh cannot undo a later one.
    select pg_advisory_xact_lock(hashtextextended('oddities ' || of_restaurant, 0));

    with list as (
        select o.kind,
            jsonb_agg(jsonb_build_object('name', o.name, 'items', o.items) order by o.name, o.items)
                as findings
        from catalog.find_oddities(of_restaurant) o group by o.kind
    ),
    mended as (
        delete from catalog.oddity_list x
        where x.restaurant_id = of_restaurant and x.kind not in (select l.kind from list l)
    )
    insert into catalog.oddity_list as x (restaurant_id, kind, digest, findings)
    select of_restaurant, l.kind, md5(l.findings::text)::uuid, l.findings from list l
    on conflict (restaurant_id, kind) do update set digest = excluded.digest, findings = excluded.findings
    where x.digest <> excluded.digest;
$$;

comment on function catalog.refresh_oddities is
'Stores what looks wrong in a restaurant''s menu, if that has changed.';

create policy franchise_read on catalog.oddity_list for select to vitrina_franchise
using (restaurant_id in (select r.id from restaurant.restaurant as r));
