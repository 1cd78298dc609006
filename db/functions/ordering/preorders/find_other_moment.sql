create function ordering.find_other_moment(of_restaurant bigint, typed text)
returns timestamptz
language sql stable
as $$
    select due_at from ordering.read_due_at(of_restaurant, typed) due_at
    where not storefront.is_offer_stored(of_restaurant, due_at);
$$;

comment on function ordering.find_other_moment is
'The time that a request asks about, if the stored menu will have changed by then.';
