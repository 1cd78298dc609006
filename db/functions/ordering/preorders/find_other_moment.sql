create function ordering.find_other_moment(of_restaurant bigint, typed text)
returns timestamptz
language plpgsql stable
as $$
declare
    due_at timestamptz := ordering.read_due_at(of_restaurant, typed);
begin
    if due_at is null or storefront.is_offer_stored(of_restaurant, due_at) then
        return null;
    end if;
    return due_at;
end;
$$;

comment on function ordering.find_other_moment is
'The time that a request asks about, if the stored menu will have changed by then.';
