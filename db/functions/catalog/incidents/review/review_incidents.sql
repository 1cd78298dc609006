create function catalog.review_incidents(of_restaurant bigint)
returns void
language plpgsql
as $$
declare
    items catalog.sold_item[];
    causes catalog.incident_cause[];
    raised bigint[];
    cleared bigint[];
begin
    perform catalog.lock_incidents();
    items := catalog.sold_items(of_restaurant);
    causes := catalog.find_causes(of_restaurant, items);
    raised := catalog.raise_incidents(of_restaurant, causes);

    with gone as (
        update catalog.incident_restaurant x set cleared_at = now()
        from catalog.binding_incident i
        where x.restaurant_id = of_restaurant and x.cleared_at is null and i.id = x.incident_id
            and i.cause not in (select c.key from unnest(causes) c)
        returning i.id
    )
    select array_agg(g.id) into cleared from gone g;
    perform catalog.close_cleared_incidents(raised || cleared);
    perform platform.publish(
        'incident_raised', jsonb_build_object('incident_id', id, 'restaurant_id', of_restaurant)
    ) from unnest(raised) id;

    perform catalog.advance_baselines(of_restaurant, causes),
        catalog.advance_sold_prices(of_restaurant, causes);
    perform catalog.follow_descriptions(of_restaurant);
    delete from catalog.pending_review r where r.restaurant_id = of_restaurant;
    insert into catalog.pending_review (restaurant_id, due_at)
    select of_restaurant, min(coming.at)
    from (
        select i.grace_ends_at from unnest(items) i
        union all
        select f.ends_at from iiko_import.current_till_refusal f where f.restaurant_id = of_restaurant
    ) coming (at)
    where coming.at > now()
    having count(*) > 0;
end;
$$;

comment on function catalog.review_incidents is
'Brings incidents in line with what is wrong in one restaurant now.';
