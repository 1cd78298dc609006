create function iiko_import.apply_order_terms(
    job_id bigint, order_types jsonb, payment_types jsonb, listed_restrictions jsonb, cities jsonb
)
returns void
language plpgsql
as $$
declare
    place restaurant.restaurant;
begin
    perform iiko_import.lock_job(job_id);
    select * into place from iiko_import.job_restaurants(job_id);
    if found then
        perform iiko_import.replace_order_types(place, order_types),
            iiko_import.replace_payment_types(place.id, payment_types),
            iiko_import.merge_restrictions(job_id, listed_restrictions);
        update iiko_import.order_terms t set has_types = true
        where t.restaurant_id = place.id and not t.has_types;
        perform iiko_import.merge_streets(place.id, cities) where jsonb_typeof(cities) = 'array';
    end if;
    perform iiko_import.finish_job(job_id);
end;
$$;

comment on function iiko_import.apply_order_terms is
'Mirrors a restaurant''s order types, payment types and delivery restrictions, and its streets if given.';
