create function ordering.read_due_at(of_restaurant bigint, typed text)
returns timestamptz
language plpgsql stable
as $$
declare
    parts text[];
    due_at timestamptz;
begin
    if coalesce(btrim(typed), '') = '' then
        return null;
    end if;
    -- A query string turns the plus of an offset into a space.
    parts := regexp_match(
        upper(btrim(typed)),
        '^(\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(Z|[-+ ]\d\d(?::?\d\d)?)?$'
    );
    begin
        select coalesce(
            (parts[1] || replace(parts[2], ' ', '+'))::timestamptz,
            timezone(coalesce(r.timezone, 'UTC'), parts[1]::timestamp)
        ) into due_at from restaurant.restaurant r where r.id = of_restaurant;
    exception when data_exception then
        due_at := null;
    end;

    if due_at is null then
        perform platform.invalid('due_at', 'INVALID_VALUE.due_at');
    elsif due_at not between now() and now() + interval '7 days 1 hour' then
        perform platform.invalid('due_at', 'SLOT_UNAVAILABLE.choose_another');
    end if;
    return due_at;
end;
$$;

comment on function ordering.read_due_at is
'A time within the coming week, or null for none. Without an offset it is on the restaurant''s clock.';
