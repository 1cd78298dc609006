create function catalog.start_watching_descriptions(of_variant bigint)
returns void
-- One edit may call it for thousands of variants, and PL/pgSQL keeps its plans.
language plpgsql
as $$
begin
    insert into catalog.checked_description (restaurant_id, variant_id, description)
    select w.restaurant_id, w.variant_id, w.description from catalog.watched_description w
    where w.variant_id = of_variant and not w.is_checked;

    -- A draft raises nothing, so a change that it sat through is raised when it goes on sale.
    perform platform.publish('review_due', jsonb_build_object('restaurant_id', w.restaurant_id))
    from catalog.watched_description w where w.variant_id = of_variant and w.has_changed;
end;
$$;

comment on function catalog.start_watching_descriptions is
'Notes what iiko says of a variant in each restaurant where that is not known yet.';

grant execute on function catalog.start_watching_descriptions to vitrina_admin;
